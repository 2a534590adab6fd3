import pytest
from hypothesis import given
from hypothesis import strategies as st

from fv.entailment.engines import MATCHERS
from fv.lexicon import Fact
from fv.matching.findings import Kind
from fv.matching.terms import match_terms

WORDS = "太郎 犬 走っ 白い 3人 1467年 すべて 嘘 より 多い"
GRAMMAR = "が を に は の と か 、 。 た ない ば こと だ ( ) ・ だけ という"
JUMBLES = st.lists(st.sampled_from(f"{WORDS} {GRAMMAR}".split()), max_size=10).map("".join)


def differences(alignment):
    findings = (one for one in match_terms(alignment) if one.link and one.kind is not Kind.TERM_MATCHED)
    return {(one.kind, one.link.claim, one.link.text) for one in findings}


@pytest.mark.parametrize(
    ("text", "claim"),
    [
        ("信長は城を築いた。", "織田信長は城を築いた。"),
        ("織田は城を築いた。", "織田信長は城を築いた。"),
        ("ベルサイユで会議が開かれた。", "ヴェルサイユで会議が開かれた。"),
        ("聖徳太子(厩戸王)は寺を建てた。", "厩戸王は寺を建てた。"),
        ("農民は年貢を納めざるを得なかった。", "農民は年貢を納めた。"),
        ("彼は金閣だけでなく銀閣も訪れた。", "彼は金閣を訪れた。"),
        ("計画は成功しなかった。", "計画は失敗した。"),
        ("農業の生産が伸びた。", "農業生産が伸びた。"),
    ],
)
def test_no_difference(align, text, claim):
    assert differences(align(text, claim)) == set()


@pytest.mark.parametrize(
    ("text", "claim", "expected"),
    [
        ("足利義満が寺を建てた。", "足利義政が寺を建てた。", (Kind.NAME_RIVAL, "足利義政", "足利義満")),
        ("後白河天皇が即位した。", "白河天皇が即位した。", (Kind.NAME_MISSING, "白河天皇", "")),
        ("足利氏は寺を建てた。", "足利義政は寺を建てた。", (Kind.NAME_MISSING, "足利義政", "")),
        ("東京都に都を移した。", "京都に都を移した。", (Kind.NAME_RIVAL, "京都", "東京都")),
        ("皇帝は郡県制を施行した。", "皇帝は郡国制を施行した。", (Kind.TERM_RIVAL, "郡国制", "郡県制")),
        (
            "憲法第9条は戦争を放棄する。",
            "憲法第25条は戦争を放棄する。",
            (Kind.TERM_RIVAL, "憲法第25条", "憲法第9条"),
        ),
        ("KA-300は静かだ。", "KA-500は静かだ。", (Kind.TERM_MISSING, "KA-500", "")),
        ("泰時は法を定めた。", "泰時は御成敗式目を定めた。", (Kind.TERM_MISSING, "御成敗式目", "")),
        ("幕府は港を開かなかった。", "幕府は港を開いた。", (Kind.TERM_NEGATED, "開い", "開か")),
        ("人口が増加した。", "人口が減少した。", (Kind.TERM_ANTONYM, "減少", "増加")),
        (
            "足利義満は北山に金閣を建てた。足利義政は連歌を好んだ。",
            "足利義政は北山に金閣を建てた。",
            (Kind.TERM_DISPLACED, "足利義政", "足利義満"),
        ),
    ],
)
def test_a_difference_is_named_by_its_whole_term(align, text, claim, expected):
    assert expected in differences(align(text, claim))


def test_headings_and_aliases_supply_a_name_but_the_sentences_before_only_hint(align):
    pair = "寺を建てた。", "足利義満が寺を建てた。"
    assert differences(align(*pair, headings="足利義満の政治")) == set()
    assert differences(align(*pair, before="足利義満は将軍である。")) == {(Kind.NAME_NEARBY, "足利義満", "")}
    assert (Kind.NAME_RIVAL, "足利義満", "足利義政") in differences(align(*pair, subject="足利義政"))
    alias = Fact("synonym", "長尾景虎", "武田信繁")
    assert differences(align("長尾景虎が出陣した。", "武田信繁が出陣した。", [alias])) == set()


@given(JUMBLES, JUMBLES)
def test_every_matcher_gives_spans_of_what_it_quotes(align, text, claim):
    alignment = align(text, claim)
    for matcher in {matcher for own in MATCHERS.values() for matcher in own}:
        for finding in matcher(alignment):
            assert 0 <= finding.strength <= 1
            if finding.link:
                assert finding.link.claim[0] == alignment.claim.text[finding.link.claim_span[0]]
                assert finding.link.text_span is None or finding.link.text_span[1] <= len(alignment.text.text)
