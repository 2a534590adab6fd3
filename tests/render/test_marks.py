from dataclasses import replace

from fv.render.marks import mark_claim, mark_correction, mark_evidence, mark_lead, mark_result
from fv.result import Evidence, Link, Reason, ReasonKind, Relation, Status, Verdict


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


def test_each_sentence_of_a_claim_is_marked_against_its_own_evidence(result):
    rain = Link(Status.MATCHED, Relation.SAME, "雨", (0, 1), "雨", (0, 1))
    result = replace(
        result,
        claim="雨だ。雪だ。",
        verdict=Verdict.UNKNOWN,
        evidence=(Evidence("晴れだ。"), Evidence("雨だ。", links=(rain,))),
        reasons=(Reason(ReasonKind.NO_EVIDENCE, None, "雪だ。", (3, 6)),),
    )
    assert mark_result(result) == [("雨", Status.MATCHED), ("だ。", None), ("雪だ。", Status.MISSING)]


def test_what_another_passage_denies_is_not_marked_as_wrong(result):
    dissent = replace(result.reasons[0], kind=ReasonKind.DISAGREEMENT, evidence=1)
    result = replace(
        result, verdict=Verdict.SUPPORTED, evidence=(Evidence("文。"), *result.evidence), reasons=(dissent,)
    )
    assert Status.CONFLICTING not in dict(mark_result(result)).values()


def test_the_sources_words_are_marked_in_a_correction(result):
    result = replace(result, correction="1185（文治元）年に守護を設けた。")
    assert mark_correction(result) == [("1185（文治元）年", Status.MATCHED), ("に守護を設けた。", None)]


def test_a_conflict_is_marked_in_the_lead():
    link = Link(Status.CONFLICTING, Relation.OTHER, "教員", (0, 2), "学生")
    assert mark_lead(Evidence("10冊", links=(link,), lead="学生 / 冊数")) == [
        ("学生", Status.CONFLICTING),
        (" / 冊数 › ", None),
    ]
