from fv.render.marks import mark_claim, mark_evidence
from fv.result import Status


def test_a_conflict_shows_over_a_gap(result):
    assert mark_claim(result.claim, result.evidence[0]) == [
        ("1192年", Status.CONFLICTING),
        ("に", Status.MISSING),
        ("守護を", None),
        ("設けた", Status.MATCHED),
        ("。", None),
    ]


def test_evidence(result):
    marked = [piece for piece in mark_evidence(result.evidence[0]) if piece[1]]
    assert marked == [("1185年", Status.CONFLICTING), ("置いた", Status.MATCHED)]
