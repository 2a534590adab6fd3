import pytest

from fv.render.endings import with_endings
from fv.result import Evidence, Link, Reason, ReasonKind, Relation, Result, Status, StructureMatch, Verdict


@pytest.mark.parametrize(
    ("sentence", "stem", "shown"),
    [
        ("信長は義元を破った。", "破っ", "破った"),
        ("信長は義元を破らなかった。", "破ら", "破らなかった"),
        ("頼朝は１１９２年に将軍に任命された。", "任命", "任命された"),
        ("ﾍﾟﾘｰは艦隊を率いていた。", "率い", "率いていた"),
        ("刀狩令を出して百姓から武器を取り上げた。", "出し", "出して"),
        ("城を築き，楽市令を出した。", "築き", "築き"),
        ("税は重くなかった。", "重く", "重くなかった"),
        ("建てたのは義満である。", "義満", "義満"),
        ("寺を建てる", "建てる", "建てる"),
    ],
)
def test_a_predicate_is_shown_as_written(sentence, stem, shown):
    span = (sentence.index(stem), sentence.index(stem) + len(stem))
    link = Link(Status.MATCHED, Relation.SAME, stem, span, stem, span)
    evidence = Evidence(sentence, structures=(StructureMatch(link, ()),))
    # Its counterpart is in a neighbouring sentence, so it has no span.
    reason = Reason(ReasonKind.NEGATION, 0, stem, span, stem, None)
    result = with_endings(Result(sentence, Verdict.UNKNOWN, 1, {}, (evidence,), (reason,)))
    predicate = result.evidence[0].structures[0].predicate
    assert (predicate.claim, predicate.text) == (shown, shown)
    assert (result.reasons[0].claim, result.reasons[0].text) == (shown, stem)


def test_a_conflict_is_marked_with_its_ending_even_in_a_lead_in():
    link = Link(Status.CONFLICTING, Relation.NEGATION, "貸さ", (3, 5), "貸し")
    evidence = Evidence("辞書", links=(link,), lead="次の資料は貸します。")
    result = with_endings(Result("辞書は貸さない。", Verdict.CONTRADICTED, 1, {}, (evidence,)))
    assert result.evidence[0].links == (
        Link(Status.CONFLICTING, Relation.NEGATION, "貸さない", (3, 7), "貸します"),
    )
