import pytest
from hypothesis import given
from hypothesis import strategies as st

from fv.entailment.comparison import Question, compare_all
from fv.entailment.coverage import match_words
from fv.entailment.model import Scope
from fv.entailment.overlap import overlap
from fv.entailment.premise import Premise
from fv.language.parser import Parser
from fv.language.text import normalize
from fv.lexicon import Lexicon
from fv.result import Relation, Status

PARTS = [
    "徳川家康",
    "は",
    "が",
    "を",
    "1603年に",
    "幕府",
    "開いた",
    "開かなかった",
    "、",
    "。",
    "三人",
    "「",
    "(",
    ")",
    "翌年",
    "の",
]
TEXTS = st.lists(st.sampled_from(PARTS), min_size=1, max_size=10).map("".join).map(normalize)
PARSER = Parser()


@pytest.mark.parametrize(
    ("text", "claim", "word", "status", "relation"),
    [
        ("物価が上昇した。", "物価が下落した。", "下落", Status.CONFLICTING, Relation.ANTONYM),
        ("年貢を納めた。", "年貢を納めなかった。", "納め", Status.CONFLICTING, Relation.NEGATION),
        ("農民が犬を飼う。", "農民が動物を飼う。", "動物", Status.MATCHED, Relation.IS_A),
        ("農民が犬を飼う。", "農民が犬と鉄砲を飼う。", "鉄砲", Status.MISSING, Relation.NONE),
    ],
)
def test_links(text, claim, word, status, relation):
    links = {link.claim: link for link in match_words(Premise(text), claim, Lexicon.open()).links}
    assert (links[word].status, links[word].relation) == (status, relation)


def test_an_unsupported_clause_is_the_weakest():
    match = match_words(
        Premise("幕府は街道を整備した。"), "幕府は街道を整備し、灯台を建設した。", Lexicon.open()
    )
    assert match.features["words_weakest_clause"] < 0.5 < match.features["words_covered"] + 0.2


def test_overlap_is_the_share_of_the_claim():
    assert overlap("犬が走る。", "猫が走る。") == pytest.approx(
        {
            "overlap_morphemes": 2 / 3,
            "overlap_1grams": 3 / 4,
            "overlap_2grams": 2 / 3,
            "overlap_3grams": 1 / 2,
            "overlap_4grams": 0,
        }
    )


@given(TEXTS, TEXTS)
def test_features_run_from_0_to_1_and_spans_lie_in_their_texts(text, claim):
    ((comparison,),) = compare_all([Question(claim, [Premise(text)], Lexicon.open(), Scope.PAIRS)], PARSER)
    assert all(0 <= value <= 1 + 1e-9 for value in comparison.features.values())
    for match in (comparison.names, comparison.times, comparison.words, comparison.binding, comparison.pa):
        assert all(link.claim_span[1] <= len(claim) for link in match.links)
        assert all(link.text_span[1] <= len(text) for link in match.links if link.text_span)
