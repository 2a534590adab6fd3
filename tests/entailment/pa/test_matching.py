from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fv.entailment.pa.matching import FEATURES, match_structures
from fv.language.parser import Parser
from fv.language.text import normalize
from fv.lexicon import Fact, Lexicon
from fv.result import Relation, Status, Verdict

PARSER = Parser()
VERDICTS = {"Y": Verdict.SUPPORTED, "C": Verdict.CONTRADICTED, "U": Verdict.UNKNOWN}
LINES = Path(__file__).with_name("pairs.tsv").read_text(encoding="utf-8").splitlines()
PAIRS = [line.split("\t") for line in LINES if line and not line.startswith("#")]
WORDS = "太郎 犬 走っ 白い 3人 1467年 すべて 嘘"
GRAMMAR = "が を に は の と か 、 。 た ない ば こと だ ( ) ・ だけ という"
JUMBLES = st.lists(st.sampled_from(f"{WORDS} {GRAMMAR}".split()), max_size=10).map("".join)


@pytest.fixture(scope="module")
def lexicon(tmp_path_factory):
    return Lexicon.open(tmp_path_factory.mktemp("lexicon"))


def match(text, claim, lexicon, *context):
    said, claimed, *earlier = PARSER.parse([normalize(one) for one in (text, claim, *context)])
    return match_structures(said, claimed, lexicon, earlier)


def conflicts(found):
    return {
        (link.relation, link.claim, link.text) for link in found.links if link.status is Status.CONFLICTING
    }


@pytest.mark.parametrize(("label", "text", "claim"), PAIRS)
def test_verdict(label, text, claim, lexicon):
    assert match(text, claim, lexicon).verdict is VERDICTS[label]


def test_every_sentence_supports_itself(lexicon):
    sentences = sorted({sentence for _, *pair in PAIRS for sentence in pair})
    sentences.append("政府は藩を廃して県を置くことを決めた。")
    assert [one for one in sentences if not match(one, one, lexicon).features["pa_exact"]] == []


@pytest.mark.parametrize(
    ("feature", "text", "claim"),
    [
        ("pa_negation", "幕府は港を開かなかった。", "幕府は港を開いた。"),
        ("pa_unasserted", "幕府は港を開こうとした。", "幕府は港を開いた。"),
        ("pa_antonym", "人口が増加した。", "人口が減少した。"),
        ("pa_role_swap", "唐が百済を破った。", "百済が唐を破った。"),
        ("pa_one_value", "銀閣は足利義政が建てた。", "銀閣は足利尊氏が建てた。"),
        ("pa_role_of_agent", "信長が義元を破った。", "義元が信長に勝った。"),
        ("pa_other_filler", "道元は宋に渡った。", "栄西は宋に渡った。"),
        ("pa_other_name", "秀吉の命令で城が築かれた。", "家康の命令で城が築かれた。"),
        ("pa_hyponym", "太郎が魚を食べた。", "太郎がマグロを食べた。"),
        ("pa_extra_modifier", "太郎が車を買った。", "太郎が赤い車を買った。"),
        ("pa_crossed", "兄が米を、弟が麦を育てた。", "弟は米を売り、兄は麦を売った。"),
    ],
)
def test_a_difference_shows_in_its_feature(feature, text, claim, lexicon):
    assert match(text, claim, lexicon).features[feature] > 0
    assert match(text, text, lexicon).features[feature] == 0


def test_a_match_through_the_lexicon_is_not_exact(lexicon):
    features = match("太郎がマグロを食べた。", "太郎が魚を食べた。", lexicon).features
    assert (features["pa_entails"], features["pa_exact"]) == (1, 0)


def test_a_phrase_of_several_words_matches_its_synonym(lexicon):
    pair = "僧は山で筆を折った。", "僧は山で断筆した。"
    assert match(*pair, lexicon).verdict is Verdict.UNKNOWN
    assert (
        match(*pair, lexicon.with_facts([Fact("synonym", "筆を折る", "断筆")])).verdict is Verdict.SUPPORTED
    )


def test_a_subject_from_the_title_has_no_span_in_the_text(lexicon):
    pair = "唐から帰って真言宗を開いた。", "空海は真言宗を開いた。"
    assert match(*pair, lexicon).verdict is Verdict.UNKNOWN
    found = match(*pair, lexicon, "空海")
    assert found.verdict is Verdict.SUPPORTED
    assert [(link.case, link.text, link.text_span) for link in found.structures[0].arguments] == [
        ("ガ", "空海", None),
        ("ヲ", "真言宗", (6, 9)),
    ]


def test_a_title_names_no_rival(lexicon):
    assert match("延暦寺を開いた。", "最澄は延暦寺を開いた。", lexicon, "空海").verdict is Verdict.UNKNOWN


@pytest.mark.parametrize(
    ("text", "claim", "expected"),
    [
        ("家康は1616年に死んだ。", "家康は1603年に死んだ。", {(Relation.DATE, "1603年", "1616年")}),
        ("塔の高さは50mだ。", "塔の高さは80mだ。", {(Relation.NUMBER, "80m", "50m")}),
        ("銀閣は義政が建てた。", "銀閣は尊氏が建てた。", {(Relation.OTHER, "尊氏", "義政")}),
        ("猫が犬を追った。", "犬が猫を追った。", {(Relation.ROLE, "犬", "犬"), (Relation.ROLE, "猫", "猫")}),
        ("猫は来なかった。", "猫は来た。", {(Relation.NEGATION, "来", "来")}),
        ("人口が増加した。", "人口が減少した。", {(Relation.ANTONYM, "減少", "増加")}),
        ("道元は宋に渡った。", "栄西は宋に渡った。", set()),
    ],
)
def test_links_name_what_conflicts(text, claim, expected, lexicon):
    assert conflicts(match(text, claim, lexicon)) == expected


@given(text=JUMBLES, claim=JUMBLES)
def test_any_text_gives_the_same_features_in_range_and_spans_inside_it(text, claim, lexicon):
    found = match(text, claim, lexicon)
    assert tuple(found.features) == FEATURES
    assert all(0 <= value <= 1 for value in found.features.values())
    for link in found.links:
        assert 0 <= link.claim_span[0] < link.claim_span[1] <= len(normalize(claim))
        assert link.text_span is None or link.text_span[1] <= len(normalize(text))
