import pytest
from hypothesis import given
from hypothesis import strategies as st

from fv.entailment.alignment import FEATURES, align_triples
from fv.language.parser import Parser
from fv.lexicon import Lexicon


@pytest.fixture(scope="module")
def align(tmp_path_factory):
    parser, lexicon = Parser(), Lexicon.open(tmp_path_factory.mktemp("lexicon"))
    return lambda text, claim: align_triples(*parser.parse([text, claim]), lexicon)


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
    assert align(text, claim).features["triple_subsumption"] == pytest.approx(score)


def test_a_hyponym_is_near_but_does_not_follow(align):
    assert 2 / 3 < align("鳥が飛んだ。", "ツバメが飛んだ。").features["triple_subsumption"] < 1


def test_the_alignment_is_shown(align):
    [match] = align("ツバメが低く飛んだ。", "鳥は飛んだ。").triples
    assert (match.claim, match.text, match.similarity) == (("鳥", "が", "飛ぶ"), ("ツバメ", "が", "飛ぶ"), 1)


@pytest.mark.parametrize(
    ("claim", "role", "matched"),
    [("義元は信長を破った。", 1, 0), ("義元は信長に破られた。", 0, 1), ("信長は義元に破られた。", 1, 0)],
)
def test_roles_are_compared_in_the_active_voice(align, claim, role, matched):
    features = align("信長は義元を破った。", claim).features
    assert (features["triple_role"], features["triple_matched"]) == (role, matched)


def test_a_reversed_dependency(align):
    assert align("先生の弟が来た。", "弟の先生が来た。").features["triple_reversed"] == 1
    assert align("先生の弟が来た。", "先生の弟が来た。").features["triple_reversed"] == 0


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


@given(TEXTS, TEXTS)
def test_features_are_shares_and_a_text_subsumes_itself(align, text, claim):
    features = align(text, claim).features
    assert tuple(features) == FEATURES
    assert all(0 <= value <= 1 for value in features.values())
    assert all(match.similarity == 1 for match in align(text, text).triples)
