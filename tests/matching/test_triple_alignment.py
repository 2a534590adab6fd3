import pytest
from hypothesis import given
from hypothesis import strategies as st

from fv.matching.triples import match_triples


def subsumption(alignment):
    return sum(finding.strength for finding in match_triples(alignment))


@pytest.mark.parametrize(
    ("text", "claim", "score"),
    [
        ("きれいなツバメが低く飛んだ。", "鳥が低く飛んでいた。", 1),
        ("1492年に大西洋をコロンブスが横断した。", "コロンブスは1492年に大西洋を横断した。", 1),
        ("『源氏物語』を書いた紫式部は、中宮に仕えた。", "紫式部は『源氏物語』を書いた。", 1),
        ("会議は京都において開かれた。", "会議は京都で開かれた。", 1),
        ("戦乱は1467年に始まった。", "戦乱は15世紀に始まった。", 1),
        ("戦乱は1467年に始まった。", "戦乱は1477年に始まった。", (1 + 2 / 3) / 2),
        ("足利義満は金閣を建てた。", "足利義政は金閣を建てた。", (1 + 2 / 3) / 2),
        ("3代将軍徳川家光が死んだ。", "3代将軍徳川綱吉が死んだ。", 2 / 3),
        ("", "鳥が飛んだ。", 0),
    ],
)
def test_subsumption(align, text, claim, score):
    assert subsumption(align(text, claim)) == pytest.approx(score)


def test_a_hyponym_is_near_but_does_not_follow(align):
    assert 2 / 3 < subsumption(align("鳥が飛んだ。", "ツバメが飛んだ。")) < 1


def test_the_alignment_is_shown(align):
    [match] = [one.detail for one in match_triples(align("ツバメが低く飛んだ。", "鳥は飛んだ。"))]
    assert (match.claim, match.text, match.similarity) == (("鳥", "が", "飛ぶ"), ("ツバメ", "が", "飛ぶ"), 1)


PIECES = [
    "信長",
    "寺",
    "と",
    "が",
    "を",
    "は",
    "の",
    "建てた",
    "調査",
    "した",
    "美しい",
    "1582年",
    "、",
    "。",
]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=12).map("".join)


@given(TEXTS)
def test_a_text_subsumes_itself(align, text):
    assert all(finding.detail.similarity == 1 for finding in match_triples(align(text, text)))
