import pytest

from fv.entailment.binding import match_binding
from fv.entailment.counterparts import match_names
from fv.entailment.premise import Premise
from fv.lexicon import Fact, Lexicon
from fv.result import Relation, Status

MATCHED, CONFLICTING, MISSING = Status


def first_link(premise, claim, lexicon=None):
    return match_names(premise, claim, lexicon or Lexicon.open()).links[0]


@pytest.mark.parametrize(
    ("premise", "claim", "status"),
    [
        (Premise("足利義満が寺を建てた。"), "足利義満が寺を建てた。", MATCHED),
        (Premise("足利義満が寺を建てた。"), "足利義政が寺を建てた。", CONFLICTING),
        (Premise("信長は城を築いた。"), "織田信長は城を築いた。", MATCHED),
        (Premise("足利氏は寺を建てた。"), "足利義政は寺を建てた。", CONFLICTING),
        (Premise("後白河天皇が即位した。"), "白河天皇が即位した。", CONFLICTING),
        (Premise("東京都に都を移した。"), "京都に都を移した。", CONFLICTING),
        (Premise("ベルサイユで会議が開かれた。"), "ヴェルサイユで会議が開かれた。", MATCHED),
        (Premise("寺を建てた。", topic="足利義満"), "足利義満が寺を建てた。", MATCHED),
        (
            Premise("寺を建てた。", topic="足利義満", around="足利義政は将軍である。"),
            "足利義政が寺を建てた。",
            CONFLICTING,
        ),
        (Premise("遣隋使が海を渡った。"), "遣唐使が海を渡った。", CONFLICTING),
        (Premise("銀閣が建った。"), "金閣が建った。", CONFLICTING),
        (Premise("寺を建てた。"), "足利義満が寺を建てた。", MISSING),
    ],
)
def test_counterpart(premise, claim, status):
    assert first_link(premise, claim).status is status


def test_a_short_name_that_the_context_gives_to_someone_else_is_no_counterpart():
    premise = Premise("伊藤は憲法を起草した。", around="伊藤博文は渡欧した。")
    assert first_link(premise, "伊藤博文は憲法を起草した。").status is MATCHED
    assert first_link(premise, "伊藤仁斎は憲法を起草した。").status is not MATCHED


def test_an_alias_from_the_corpus_is_a_counterpart():
    premise, claim = Premise("長尾景虎が出陣した。"), "武田信繁が出陣した。"
    assert first_link(premise, claim).status is CONFLICTING
    lexicon = Lexicon.open().with_facts([Fact("synonym", "長尾景虎", "武田信繁")])
    assert first_link(premise, claim, lexicon).relation is Relation.SYNONYM


def test_a_name_from_another_sentence_is_displaced():
    premise = Premise("北条泰時は御成敗式目を制定した。孫の北条時頼は引付衆を置いた。")
    (link,) = match_binding(premise, "北条時頼は御成敗式目を制定した。").links
    assert (link.claim, link.text) == ("北条時頼", "北条泰時")
    assert not match_binding(premise, "北条泰時は御成敗式目を制定した。").links


def test_crossed_pairs_are_noticed():
    premise = Premise("最澄は天台宗を、空海は真言宗を伝えた。")
    assert match_binding(premise, "空海は天台宗を、最澄は真言宗を伝えた。").features["name_crossed"] > 0
    assert match_binding(premise, "空海は真言宗を、最澄は天台宗を伝えた。").features["name_crossed"] == 0
