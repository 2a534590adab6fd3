from pathlib import Path

import pytest

from fv.lexicon import Fact
from fv.matching.findings import Kind, features_of
from fv.matching.pa.matcher import match_as_kyoto, match_structures
from fv.result import Relation, Status

LINES = Path(__file__).with_name("pairs.tsv").read_text(encoding="utf-8").splitlines()
PAIRS = [line.split("\t") for line in LINES if line and not line.startswith("#")]


def label(findings):
    kinds = {finding.kind for finding in findings}
    if Kind.PA_ENTAILS in kinds:
        return "Y"
    return "C" if kinds & {Kind.PA_CONTRADICTS, Kind.PA_ROLE_SWAP, Kind.PA_ONE_VALUE} else "U"


@pytest.mark.parametrize(("expected", "text", "claim"), PAIRS)
def test_what_follows_and_what_conflicts(align, expected, text, claim):
    assert label(match_structures(align(text, claim))) == expected


@pytest.mark.parametrize("matcher", [match_structures, match_as_kyoto])
def test_every_sentence_supports_itself(align, matcher):
    sentences = sorted({sentence for _, *pair in PAIRS for sentence in pair})
    assert [one for one in sentences if label(matcher(align(one, one))) != "Y"] == []


@pytest.mark.parametrize(
    ("text", "claim", "paper", "ours"),
    [
        ("太郎がマグロを食べた。", "太郎が魚を食べた。", "Y", "Y"),
        ("寺は行基によって建てられた。", "行基が寺を建てた。", "Y", "Y"),
        ("幕府は港を開かなかった。", "幕府は港を開いた。", "C", "C"),
        ("塔の高さは50mだ。", "塔の高さは80m以上だ。", "C", "C"),
        ("寺は759年に建てられた。", "寺は710年に建てられた。", "C", "U"),
        ("船が沈んだと勘違いした。", "船が沈んだ。", "C", "C"),
        # The paper knows no mood, no direction of inference and no antonyms in matching.
        ("幕府は港を開こうとした。", "幕府は港を開いた。", "Y", "U"),
        ("太郎はマグロを食べなかった。", "太郎は魚を食べなかった。", "Y", "U"),
        ("人口が増加した。", "人口が減少した。", "U", "C"),
    ],
)
def test_the_papers_matcher_holds_only_the_paper(align, text, claim, paper, ours):
    assert [label(matcher(align(text, claim))) for matcher in (match_as_kyoto, match_structures)] == [
        paper,
        ours,
    ]


@pytest.mark.parametrize(
    ("kind", "text", "claim"),
    [
        (Kind.PA_NEGATION, "幕府は港を開かなかった。", "幕府は港を開いた。"),
        (Kind.PA_UNASSERTED, "幕府は港を開こうとした。", "幕府は港を開いた。"),
        (Kind.PA_ROLE_SWAP, "唐が百済を破った。", "百済が唐を破った。"),
        (Kind.PA_ONE_VALUE, "家康は1616年に死んだ。", "家康は1603年に死んだ。"),
        (Kind.PA_OTHER_FILLER, "道元は宋に渡った。", "栄西は宋に渡った。"),
        (Kind.PA_EXTRA_MODIFIER, "太郎が車を買った。", "太郎が赤い車を買った。"),
    ],
)
def test_a_difference_is_found(align, kind, text, claim):
    assert features_of(match_structures(align(text, claim)))[kind] > 0
    assert features_of(match_structures(align(text, text)))[kind] == 0


def test_a_match_through_the_lexicon_is_not_exact(align):
    text = "太郎がマグロを食べた。"
    exact = [
        features_of(match_as_kyoto(align(text, claim)))[Kind.PA_EXACT]
        for claim in (text, "太郎が魚を食べた。")
    ]
    assert exact == [1, 0]


@pytest.mark.parametrize("matcher", [match_structures, match_as_kyoto])
@pytest.mark.parametrize("step", [1, -1])
def test_an_expression_of_several_words_matches_its_synonym(align, matcher, step):
    pair = ["僧は山で筆を折った。", "僧は山で断筆した。"][::step]
    assert label(matcher(align(*pair))) == "U"
    assert label(matcher(align(*pair, [Fact("synonym", "筆を折る", "断筆")]))) == "Y"


def test_an_omitted_subject_has_no_span_in_the_text(align):
    pair = "唐から帰って真言宗を開いた。", "空海は真言宗を開いた。"
    assert label(match_structures(align(*pair))) == "U"
    (table,) = [one.detail for one in match_structures(align(*pair, subject="空海")) if one.detail]
    assert [(link.case, link.text, link.text_span) for link in table.arguments] == [
        ("ガ", "空海", None),
        ("ヲ", "真言宗", (6, 9)),
    ]


@pytest.mark.parametrize(
    ("text", "claim", "expected"),
    [
        ("家康は1616年に死んだ。", "家康は1603年に死んだ。", (Relation.DATE, "1603年", "1616年")),
        ("塔の高さは50mだ。", "塔の高さは80mだ。", (Relation.NUMBER, "80m", "50m")),
        ("猫が犬を追った。", "犬が猫を追った。", (Relation.ROLE, "犬", "猫")),
        ("猫は来なかった。", "猫は来た。", (Relation.NEGATION, "来", "来")),
        ("人口が増加した。", "人口が減少した。", (Relation.ANTONYM, "減少", "増加")),
    ],
)
def test_a_finding_names_what_conflicts(align, text, claim, expected):
    links = [one.link for one in match_structures(align(text, claim)) if one.link]
    assert [(one.relation, one.claim, one.text) for one in links if one.status is Status.CONFLICTING] == [
        expected
    ]
