<?xml version="1.0" encoding="UTF-8"?>
<dataset type="bc">
  <pair id="1" label="Y" verdict="supported" kind="voice">
    <t1>北条泰時は1232年に御成敗式目を制定した。</t1>
    <t2>御成敗式目は北条泰時によって制定された。</t2>
  </pair>
  <pair id="2" label="N" verdict="contradicted" kind="role">
    <t1>平清盛は平治の乱で源義朝を破った。</t1>
    <t2>源義朝は平治の乱で平清盛を破った。</t2>
  </pair>
  <pair id="3" label="N" verdict="unknown" kind="name">
    <t1>最澄は804年に唐へ渡った。</t1>
    <t2>空海は804年に唐へ渡った。</t2>
  </pair>
  <pair id="4" label="Y" verdict="supported" kind="dropped-phrase">
    <t1>藤原頼通は1053年、宇治に平等院鳳凰堂を建てた。</t1>
    <t2>藤原頼通は平等院鳳凰堂を建てた。</t2>
  </pair>
  <pair id="5" label="N" verdict="unknown" kind="added-clause">
    <t1>雪舟は明で絵を学んだ。</t1>
    <t2>雪舟は明で絵を学び、山口に住んだ。</t2>
  </pair>
  <pair id="6" label="Y" verdict="supported" kind="synonym">
    <t1>聖武天皇は奈良に東大寺を建立した。</t1>
    <t2>聖武天皇は東大寺を建てた。</t2>
  </pair>
  <pair id="7" label="N" verdict="contradicted" kind="antonym">
    <t1>幕府はポルトガル船の来航を禁止した。</t1>
    <t2>幕府はポルトガル船の来航を許可した。</t2>
  </pair>
  <pair id="8" label="Y" verdict="supported" kind="is-a">
    <t1>ポルトガル人が種子島に鉄砲を伝えた。</t1>
    <t2>ポルトガル人が種子島に武器を伝えた。</t2>
  </pair>
  <pair id="9" label="N" verdict="unknown" kind="is-a">
    <t1>ポルトガル人が種子島に武器を伝えた。</t1>
    <t2>ポルトガル人が種子島に鉄砲を伝えた。</t2>
  </pair>
  <pair id="10" label="N" verdict="contradicted" kind="negation">
    <t1>アメリカは国際連盟に加盟しなかった。</t1>
    <t2>アメリカは国際連盟に加盟した。</t2>
  </pair>
  <pair id="11" label="Y" verdict="supported" kind="relative-clause">
    <t1>『源氏物語』を書いた紫式部は、中宮彰子に仕えた。</t1>
    <t2>紫式部は『源氏物語』を書いた。</t2>
  </pair>
  <pair id="12" label="Y" verdict="supported" kind="time">
    <t1>応仁の乱は1467年に始まった。</t1>
    <t2>応仁の乱は15世紀後半に始まった。</t2>
  </pair>
  <pair id="13" label="N" verdict="contradicted" kind="date">
    <t1>鎌倉幕府は1333年に滅亡した。</t1>
    <t2>鎌倉幕府は13世紀に滅亡した。</t2>
  </pair>
  <pair id="14" label="Y" verdict="supported" kind="time">
    <t1>日米修好通商条約は安政5年に結ばれた。</t1>
    <t2>日米修好通商条約は1858年に結ばれた。</t2>
  </pair>
  <pair id="15" label="Y" verdict="supported" kind="number">
    <t1>ペリーは4隻の軍艦を率いて来航した。</t1>
    <t2>ペリーは3隻以上の軍艦を率いて来航した。</t2>
  </pair>
  <pair id="16" label="N" verdict="contradicted" kind="number">
    <t1>地租は地価の3％と定められた。</t1>
    <t2>地租は地価の3割と定められた。</t2>
  </pair>
  <pair id="17" label="N" verdict="unknown" kind="unasserted">
    <t1>豊臣秀吉は明を征服しようとした。</t1>
    <t2>豊臣秀吉は明を征服した。</t2>
  </pair>
  <pair id="18" label="Y" verdict="supported" kind="coordination">
    <t1>杉田玄白と前野良沢は解剖書を翻訳した。</t1>
    <t2>前野良沢は解剖書を翻訳した。</t2>
  </pair>
  <pair id="19" label="Y" verdict="supported" kind="apposition">
    <t1>大老の井伊直弼は桜田門外で暗殺された。</t1>
    <t2>井伊直弼は大老であった。</t2>
  </pair>
  <pair id="20" label="N" verdict="unknown" kind="unmentioned">
    <t1>松尾芭蕉は東北を旅した。</t1>
    <t2>松尾芭蕉は伊賀で生まれた。</t2>
  </pair>
  <pair id="21" label="Y" verdict="supported" kind="shared-subject">
    <t1>徳川家康は関ヶ原の戦いに勝ち、江戸に幕府を開いた。</t1>
    <t2>徳川家康は江戸に幕府を開いた。</t2>
  </pair>
  <pair id="22" label="N" verdict="contradicted" kind="name">
    <t1>初代の内閣総理大臣は伊藤博文である。</t1>
    <t2>初代の内閣総理大臣は大隈重信である。</t2>
  </pair>
  <pair id="23" label="Y" verdict="supported" kind="verbal-noun">
    <t1>ドイツのポーランドへの侵攻で大戦が始まった。</t1>
    <t2>ドイツはポーランドに侵攻した。</t2>
  </pair>
  <pair id="24" label="Y" verdict="supported" kind="spelling">
    <t1>ヴェルサイユ条約は1919年に調印された。</t1>
    <t2>ベルサイユ条約は1919年に調印された。</t2>
  </pair>
  <pair id="25" label="N" verdict="contradicted" kind="role">
    <t1>ビザンツ帝国はオスマン帝国に滅ぼされた。</t1>
    <t2>ビザンツ帝国がオスマン帝国を滅ぼした。</t2>
  </pair>
  <pair id="26" label="N" verdict="unknown" kind="unasserted">
    <t1>源義経は大陸に渡ったといううわさがある。</t1>
    <t2>源義経は大陸に渡った。</t2>
  </pair>
  <pair id="27" label="Y" verdict="supported" kind="voice">
    <t1>水野忠邦は株仲間を解散させた。</t1>
    <t2>株仲間は解散した。</t2>
  </pair>
  <pair id="28" label="N" verdict="contradicted" kind="negation">
    <t1>小村寿太郎は関税自主権の回復に成功した。</t1>
    <t2>小村寿太郎は関税自主権を回復できなかった。</t2>
  </pair>
  <pair id="29" label="Y" verdict="supported" kind="word-order">
    <t1>1492年に大西洋をコロンブスが横断した。</t1>
    <t2>コロンブスは1492年に大西洋を横断した。</t2>
  </pair>
  <pair id="30" label="N" verdict="unknown" kind="added-clause">
    <t1>ルターは聖書を翻訳した。</t1>
    <t2>ルターはヴァルトブルク城で聖書を翻訳した。</t2>
  </pair>
</dataset>
