<?xml version="1.0" encoding="UTF-8"?>
<dataset>
  <pair id="1" label="Y" verdict="supported" kind="voice">
    <t2>御成敗式目は、北条泰時によって定められた。</t2>
  </pair>
  <pair id="2" label="N" verdict="contradicted" kind="date">
    <t2>源頼朝は、1185年に征夷大将軍に任じられた。</t2>
  </pair>
  <pair id="3" label="N" verdict="unknown" kind="unmentioned">
    <t2>徳川家康は、鷹狩りを好んだ。</t2>
  </pair>
  <pair id="4" label="Y" verdict="supported" kind="paraphrase">
    <t2>卑弥呼は、魏に使いを派遣して称号を授かった。</t2>
  </pair>
  <pair id="5" label="N" verdict="contradicted" kind="name">
    <t2>京都の北山に金閣を建てたのは、足利義政である。</t2>
  </pair>
  <pair id="6" label="Y" verdict="supported" kind="alias">
    <t2>聖徳太子は、斑鳩に法隆寺を建立した。</t2>
  </pair>
  <pair id="7" label="N" verdict="contradicted" kind="role">
    <t2>壬申の乱では、大友皇子が大海人皇子を破った。</t2>
  </pair>
  <pair id="8" label="Y" verdict="supported" kind="time">
    <t2>平城京への遷都は、8世紀前半に元明天皇のもとで行われた。</t2>
  </pair>
  <pair id="9" label="N" verdict="contradicted" kind="negation">
    <t2>北条時宗は、フビライの朝貢の要求に応じた。</t2>
  </pair>
  <pair id="10" label="N" verdict="unknown" kind="added-clause">
    <t2>鑑真は日本に戒律を伝え、薬の知識も広めた。</t2>
  </pair>
  <pair id="11" label="Y" verdict="supported" kind="omitted-subject">
    <t2>織田信長は、足利義昭を京都から追い出した。</t2>
  </pair>
  <pair id="12" label="N" verdict="contradicted" kind="antonym">
    <t2>倭の軍は、白村江の戦いで唐・新羅の連合軍に勝利した。</t2>
  </pair>
  <pair id="13" label="Y" verdict="supported" kind="time">
    <t2>憲法十七条が定められたのは、604年である。</t2>
  </pair>
  <pair id="14" label="N" verdict="contradicted" kind="name">
    <t2>空海は、唐から帰国して天台宗を開いた。</t2>
  </pair>
  <pair id="15" label="Y" verdict="supported" kind="two-sentences">
    <t2>空海は真言宗の開祖で、高野山に金剛峯寺を建立した。</t2>
  </pair>
  <pair id="16" label="N" verdict="unknown" kind="unmentioned">
    <t2>紫式部は、父の赴任に従って越前で暮らしたことがある。</t2>
  </pair>
  <pair id="17" label="Y" verdict="supported" kind="paraphrase">
    <t2>平清盛は、大輪田泊を整備して宋との貿易に力を入れた。</t2>
  </pair>
  <pair id="18" label="N" verdict="contradicted" kind="number">
    <t2>御成敗式目は、17か条からなる法典である。</t2>
  </pair>
  <pair id="19" label="Y" verdict="supported" kind="omitted-subject">
    <t2>後鳥羽上皇は、承久の乱に敗れて隠岐へ配流された。</t2>
  </pair>
  <pair id="20" label="N" verdict="contradicted" kind="name">
    <t2>道元は、宋で禅を学んで日本に臨済宗を伝えた。</t2>
  </pair>
  <pair id="21" label="Y" verdict="supported" kind="voice">
    <t2>明智光秀は、山崎の戦いで豊臣秀吉に敗れた。</t2>
  </pair>
  <pair id="22" label="N" verdict="contradicted" kind="date">
    <t2>ザビエルが日本にキリスト教を伝えたのは、17世紀のことである。</t2>
  </pair>
  <pair id="23" label="N" verdict="unknown" kind="unmentioned">
    <t2>武田信玄は、甲斐で信玄堤とよばれる堤防を築いた。</t2>
  </pair>
  <pair id="24" label="Y" verdict="supported" kind="paraphrase">
    <t2>豊臣秀吉は、刀狩令によって農民の武器を没収した。</t2>
  </pair>
  <pair id="25" label="N" verdict="contradicted" kind="role">
    <t2>桶狭間の戦いで、今川義元は織田信長を破った。</t2>
  </pair>
  <pair id="26" label="Y" verdict="supported" kind="time">
    <t2>徳川家光は、17世紀前半に参勤交代を大名の義務とした。</t2>
  </pair>
  <pair id="27" label="N" verdict="contradicted" kind="antonym">
    <t2>江戸幕府は、1639年にポルトガル船の来航を許可した。</t2>
  </pair>
  <pair id="28" label="Y" verdict="supported" kind="omitted-subject">
    <t2>徳川吉宗は、庶民の意見を聞くために目安箱を設置した。</t2>
  </pair>
  <pair id="29" label="N" verdict="contradicted" kind="name">
    <t2>寛政の改革をおこなった老中は、水野忠邦である。</t2>
  </pair>
  <pair id="30" label="N" verdict="unknown" kind="added-clause">
    <t2>本居宣長は『古事記伝』を著すかたわら、松坂で医者を営んだ。</t2>
  </pair>
  <pair id="31" label="Y" verdict="supported" kind="time">
    <t2>1854年の日米和親条約で、下田と箱館が開港された。</t2>
  </pair>
  <pair id="32" label="N" verdict="contradicted" kind="number">
    <t2>ペリーは、1853年に軍艦7隻を率いて浦賀に現れた。</t2>
  </pair>
  <pair id="33" label="Y" verdict="supported" kind="time">
    <t2>徳川慶喜は、1867年に朝廷へ政権を返した。</t2>
  </pair>
  <pair id="34" label="N" verdict="contradicted" kind="date">
    <t2>大日本帝国憲法は、明治10年に発布された。</t2>
  </pair>
  <pair id="35" label="Y" verdict="supported" kind="paraphrase">
    <t2>日本の最初の内閣総理大臣は、伊藤博文である。</t2>
  </pair>
  <pair id="36" label="N" verdict="contradicted" kind="negation">
    <t2>日本は、ポーツマス条約で賠償金を得た。</t2>
  </pair>
  <pair id="37" label="N" verdict="unknown" kind="unmentioned">
    <t2>福沢諭吉は、『学問のすゝめ』を著した。</t2>
  </pair>
  <pair id="38" label="Y" verdict="supported" kind="negation">
    <t2>1925年の普通選挙法では、女性に選挙権は与えられなかった。</t2>
  </pair>
  <pair id="39" label="N" verdict="contradicted" kind="name">
    <t2>五・一五事件で暗殺された首相は、原敬である。</t2>
  </pair>
  <pair id="40" label="Y" verdict="supported" kind="time">
    <t2>日本国憲法は、1947年に施行された。</t2>
  </pair>
  <pair id="41" label="N" verdict="unknown" kind="unmentioned">
    <t2>吉田茂は、外交官としてイギリスに駐在した。</t2>
  </pair>
  <pair id="42" label="Y" verdict="supported" kind="voice">
    <t2>アケメネス朝ペルシアは、アレクサンドロス大王に滅ぼされた。</t2>
  </pair>
  <pair id="43" label="N" verdict="contradicted" kind="role">
    <t2>カルタゴは、ポエニ戦争でローマを破った。</t2>
  </pair>
  <pair id="44" label="Y" verdict="supported" kind="time">
    <t2>キリスト教は、4世紀にコンスタンティヌス帝によって公認された。</t2>
  </pair>
  <pair id="45" label="N" verdict="unknown" kind="added-clause">
    <t2>カエサルはガリアを征服し、太陽暦を採用した。</t2>
  </pair>
  <pair id="46" label="Y" verdict="supported" kind="spelling">
    <t2>バスコ・ダ・ガマは、15世紀末にインドに到達した。</t2>
  </pair>
  <pair id="47" label="N" verdict="contradicted" kind="name">
    <t2>インカ帝国は、コルテスによって滅ぼされた。</t2>
  </pair>
  <pair id="48" label="Y" verdict="supported" kind="omitted-subject">
    <t2>ルターは、『新約聖書』のドイツ語訳をおこなった。</t2>
  </pair>
  <pair id="49" label="N" verdict="unknown" kind="unmentioned">
    <t2>ガリレオ＝ガリレイは、望遠鏡で木星の衛星を発見した。</t2>
  </pair>
  <pair id="50" label="Y" verdict="supported" kind="alias">
    <t2>東ローマ帝国は、オスマン帝国のメフメト2世に滅ぼされた。</t2>
  </pair>
  <pair id="51" label="N" verdict="contradicted" kind="date">
    <t2>フランス革命は、17世紀後半に始まった。</t2>
  </pair>
  <pair id="52" label="Y" verdict="supported" kind="spelling">
    <t2>ベルサイユ宮殿は、ルイ14世によって建設された。</t2>
  </pair>
  <pair id="53" label="N" verdict="contradicted" kind="antonym">
    <t2>ナポレオンは、ロシア遠征に成功した。</t2>
  </pair>
  <pair id="54" label="N" verdict="unknown" kind="added-clause">
    <t2>ビスマルクはドイツを統一し、社会保険の制度を整えた。</t2>
  </pair>
  <pair id="55" label="Y" verdict="supported" kind="two-sentences">
    <t2>アヘン戦争をおこしたイギリスは、南京条約で香港島を獲得した。</t2>
  </pair>
  <pair id="56" label="N" verdict="contradicted" kind="negation">
    <t2>アメリカは、ウィルソンが提案した国際連盟に加盟した。</t2>
  </pair>
  <pair id="57" label="Y" verdict="supported" kind="paraphrase">
    <t2>第二次世界大戦は、ドイツのポーランド侵攻によって始まった。</t2>
  </pair>
  <pair id="58" label="N" verdict="unknown" kind="unmentioned">
    <t2>ガンディーは、イギリスの塩の専売に抗議して行進した。</t2>
  </pair>
  <pair id="59" label="Y" verdict="supported" kind="voice">
    <t2>奴隷解放宣言は、1863年にリンカンによって出された。</t2>
  </pair>
  <pair id="60" label="N" verdict="unknown" kind="unmentioned">
    <t2>ワットは、グラスゴー大学で器具の修理をしていた。</t2>
  </pair>
</dataset>
