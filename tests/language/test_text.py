import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fv.language.text import fold, is_japanese, normalize, written_span

AWKWARD = st.text(
    st.sampled_from("執権國（）しっけん，．１2ｶﾞか゛㍻〜…「」 \x00\ud800a&①²[]H30/:") | st.characters(),
    max_size=30,
)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("１１９２年，幕府を開いた．", "1192年、幕府を開いた。"),
        ("２５，０００人が３．５キロ進んだ．", "25,000人が3.5キロ進んだ。"),
        ("北條氏の國", "北条氏の国"),
        ("ｶﾞﾝｼﾞｰ", "ガンジー"),
        (unicodedata.normalize("NFD", "ガンジー"), "ガンジー"),
        ("カ゛ンシ゛ー", "ガンジー"),
        ("執権（しっけん）となった", "執権となった"),
        ("聖徳太子（厩戸王）", "聖徳太子(厩戸王)"),
        ("京\x00都\ud800", "京都"),
        ("あ……………", "あ..."),
        ("⻑崎の⻄山と⺠俗、⾼⼭の内田百閒", "長崎の西山と民俗、高山の内田百間"),
        ("五賢帝①の時代に，最大となった➋。", "五賢帝の時代に、最大となった。"),
        ("行われます[2][10]。次に［１，３］進む【4】", "行われます。次に進む"),
        ("空海は835年¹に没し²⁾、GHQ³は(注1)去った※2。", "空海は835年に没し、GHQは去った。"),
        ("門弟は300²人いた", "門弟は300人いた"),
        ("①1192年に開いた", "1192年に開いた"),
        ("①10②20", "10、20"),
        ("１０³人、3×10⁻⁸m、5m²、(a+b)²、2¹⁰", "10^3人、3×10^-8m、5m^2、(a+b)^2、2^10"),
        ("¹⁴CとNa⁺とCO₂", "14CとNa+とCO2"),
        ("城は 1588 年に 2 万 5000 人で", "城は1588年に2万5000人で"),
        ("5 月に開く", "5月に開く"),
        ("Ｈ３０年度とH30に", "平成30年度と平成30年に"),
        ("R5.4.1から2021/04/15、1999-12-31", "令和5年4月1日から2021年4月15日、1999年12月31日"),
        ("受付:9:00〜18:30", "受付:9時〜18時30分"),
    ],
)
def test_normalize(written, expected):
    assert normalize(written) == expected
    assert normalize(expected) == expected


@pytest.mark.parametrize(
    "text",
    [
        "下線部①の人物",
        "①と②は正しい",
        "次の①〜④のうち",
        "正解は③。",
        "空欄[1]に入る",
        "平安遷都[794]",
        "argv[1]と2*3",
        "※3人まで",
        "二 十八歳以上",
        "2 本規程は",
        "100万 200万",
        "KA-300 本体",
        "M7.3の地震とEOS R5とH2OとH30×W20",
        "縮尺1:50とv2021.4.15と2021/13/45と1467-77年",
    ],
)
def test_what_only_looks_like_a_mark_or_a_date_is_kept(text):
    assert normalize(text) == text


@pytest.mark.parametrize(
    ("written", "part", "expected"),
    [
        ("五賢帝①の時代[2]に2人", "五賢帝", "五賢帝"),
        ("五賢帝①の時代[2]に2人", "2人", "2人"),
        ("①１１９２年¹に", "1192年", "１１９２年"),
        ("光は3×10⁸m進む", "3×10^8m", "3×10⁸m"),
        ("城は 1588 年に", "1588年", "1588 年"),
        ("⻑崎で R5.04.01に開館", "令和5年4月1日", "R5.04.01"),
        ("開館は2021/04/15 9:00だ", "2021年4月15日9時", "2021/04/15 9:00"),
    ],
)
def test_notation_maps_back(written, part, expected):
    start = normalize(written).index(part)
    assert written[slice(*written_span(written, (start, start + len(part))))] == expected


@pytest.mark.parametrize(
    ("one", "other"),
    [("ヴェルサイユ", "ベルサイユ"), ("マルコ=ポーロ", "マルコ・ポーロ"), ("関ヶ原", "関ケ原")],
)
def test_spellings_fold_together(one, other):
    assert fold(one) == fold(other)


def test_japanese_is_told_from_other_text():
    assert is_japanese("ｶﾞﾝｼﾞｰ")
    assert not is_japanese("Kyoto, 794.")


def test_a_span_is_found_in_the_text_as_written():
    written = "執権（しっけん）の北條氏は，１２７４年に戦った．ｶﾞｯｺｳ"
    analysed = normalize(written)
    for part, expected in [("北条氏", "北條氏"), ("1274年", "１２７４年"), ("ガッコウ", "ｶﾞｯｺｳ")]:
        start = analysed.index(part)
        assert written[slice(*written_span(written, (start, start + len(part))))] == expected


@given(AWKWARD)
def test_every_character_maps_into_the_written_text(written):
    for position in range(len(normalize(written))):
        start, end = written_span(written, (position, position + 1))
        assert 0 <= start <= end <= len(written)
