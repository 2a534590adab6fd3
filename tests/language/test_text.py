import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fv.language.text import fold, is_japanese, normalize, written_span

AWKWARD = st.text(
    st.sampled_from("執権國（）しっけん，．１2ｶﾞか゛㍻〜…「」 \x00\ud800a&") | st.characters(), max_size=30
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
    ],
)
def test_normalize(written, expected):
    assert normalize(written) == expected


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
