<?xml version="1.0" encoding="UTF-8"?>
<dataset type="exam">
  <pair id="1" label="N" question="Q1" ask="right" context="鎌倉時代の政治について述べた文として正しいものを選べ。">
    <t2>源頼朝は、平治の乱で源義朝を破った。</t2>
  </pair>
  <pair id="2" label="Y" question="Q1" ask="right" context="鎌倉時代の政治について述べた文として正しいものを選べ。">
    <t2>承久の乱のあと、京都に六波羅探題が設けられた。</t2>
  </pair>
  <pair id="3" label="N" question="Q1" ask="right" context="鎌倉時代の政治について述べた文として正しいものを選べ。">
    <t2>御成敗式目は、北条時宗が制定した。</t2>
  </pair>
  <pair id="4" label="N" question="Q1" ask="right" context="鎌倉時代の政治について述べた文として正しいものを選べ。">
    <t2>永仁の徳政令は、12世紀に出された。</t2>
  </pair>
  <pair id="5" label="Y" question="Q2" ask="wrong" context="織田信長について述べた文として誤っているものを選べ。">
    <t2>桶狭間の戦いで今川義元を倒した。</t2>
  </pair>
  <pair id="6" label="Y" question="Q2" ask="wrong" context="織田信長について述べた文として誤っているものを選べ。">
    <t2>近江に安土城を築いた。</t2>
  </pair>
  <pair id="7" label="N" question="Q2" ask="wrong" context="織田信長について述べた文として誤っているものを選べ。">
    <t2>長篠の戦いで武田勝頼の軍に敗れた。</t2>
  </pair>
  <pair id="8" label="Y" question="Q2" ask="wrong" context="織田信長について述べた文として誤っているものを選べ。">
    <t2>足利義昭を京都から追放した。</t2>
  </pair>
  <pair id="9" label="N" question="Q3" ask="right" context="江戸時代の文化について述べた文として正しいものを選べ。">
    <t2>井原西鶴は、『奥の細道』を著した。</t2>
  </pair>
  <pair id="10" label="N" question="Q3" ask="right" context="江戸時代の文化について述べた文として正しいものを選べ。">
    <t2>『富嶽三十六景』は、歌川広重の作品である。</t2>
  </pair>
  <pair id="11" label="N" question="Q3" ask="right" context="江戸時代の文化について述べた文として正しいものを選べ。">
    <t2>『解体新書』は、17世紀に出版された。</t2>
  </pair>
  <pair id="12" label="Y" question="Q3" ask="right" context="江戸時代の文化について述べた文として正しいものを選べ。">
    <t2>国学は、本居宣長によって大成された。</t2>
  </pair>
  <pair id="13" label="N" question="Q4" ask="wrong" context="15世紀から16世紀の世界について述べた文として誤っているものを選べ。">
    <t2>ヴァスコ＝ダ＝ガマは、1492年に大西洋を横断してカリブ海の島に着いた。</t2>
  </pair>
  <pair id="14" label="Y" question="Q4" ask="wrong" context="15世紀から16世紀の世界について述べた文として誤っているものを選べ。">
    <t2>アステカ王国は、コルテスに滅ぼされた。</t2>
  </pair>
  <pair id="15" label="Y" question="Q4" ask="wrong" context="15世紀から16世紀の世界について述べた文として誤っているものを選べ。">
    <t2>ルターは、免罪符の販売を批判した。</t2>
  </pair>
  <pair id="16" label="Y" question="Q4" ask="wrong" context="15世紀から16世紀の世界について述べた文として誤っているものを選べ。">
    <t2>カルヴァンは、予定説を主張した。</t2>
  </pair>
</dataset>
