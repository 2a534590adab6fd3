import pytest

from fv.entailment import cascade
from fv.entailment.assessment import Assessment
from fv.entailment.svm import decide
from fv.entailment.vetoes import vetoed
from fv.matching.findings import Finding, Kind
from fv.result import Verdict
from fv.retrieval.passages import Passage

FIRM_Y, WEAK_Y, FIRM_C, WEAK_C = (0.95, 0.03, 0.02), (0.6, 0.3, 0.1), (0.02, 0.95, 0.03), (0.2, 0.7, 0.1)
SILENT, DOUBTFUL = (0.03, 0.02, 0.95), (0.1, 0.4, 0.5)


def judged(*chances, other_versions=(), findings=()):
    def read(passage):
        probabilities = dict(zip(Verdict, chances[passage.anchor], strict=True))
        verdict = decide(probabilities)
        return Assessment(None, findings, verdict, probabilities[verdict], probabilities)

    judgement = cascade.judge(
        [Passage(at, (), None, at in other_versions) for at in range(len(chances))], read
    )
    return list(judgement.assessments), judgement.deciding


@pytest.mark.parametrize(
    ("chances", "read", "deciding"),
    [
        ([FIRM_Y, FIRM_C], [0], 0),
        ([FIRM_C, FIRM_Y], [0], 0),
        ([WEAK_C, WEAK_Y, SILENT], [0, 1, 2], 0),
        ([WEAK_C, FIRM_Y, FIRM_C], [0, 1], 1),
        ([SILENT, SILENT, FIRM_Y], [0, 1, 2], 2),
        ([SILENT, WEAK_Y], [0, 1], 0),
        ([SILENT, FIRM_C], [0, 1], 0),
        ([DOUBTFUL, FIRM_C], [0, 1], 1),
    ],
)
def test_which_passages_are_read_and_which_decides(chances, read, deciding):
    assert judged(*chances) == (read, deciding)


@pytest.mark.parametrize("kind", [Kind.PA_OTHER_FILLER, Kind.PA_ONE_VALUE])
def test_a_later_passage_with_another_word_in_a_slot_lends_no_support(kind):
    assert judged(DOUBTFUL, FIRM_Y, findings=[Finding(kind)]) == ([0, 1], 0)


def test_another_files_version_is_read_but_does_not_decide():
    assert judged(FIRM_Y, SILENT, FIRM_C, other_versions=[2]) == ([0, 2], 0)


@pytest.mark.parametrize(
    ("kind", "verdict"),
    [
        (Kind.DATE_CONFLICT, "contradicted"),
        (Kind.NUMBER_CONFLICT, "contradicted"),
        (Kind.NAME_MISSING, "unknown"),
        (Kind.NUMBER_OUTSIDE, "unknown"),
        (Kind.TERM_ANTONYM, "supported"),  # it rests on a word list
    ],
)
def test_only_what_is_certain_overrules_the_weights(kind, verdict):
    probabilities = vetoed(dict(zip(Verdict, FIRM_Y, strict=True)), [Finding(kind)])
    assert (decide(probabilities), sum(probabilities.values())) == (verdict, pytest.approx(1))


@pytest.mark.parametrize(
    ("chances", "found", "verdict"),
    [
        (SILENT, {Kind.PA_ROLE_SWAP: 1}, "contradicted"),
        (SILENT, {Kind.DATE_CONFLICT: 1}, "contradicted"),
        (SILENT, {Kind.DATE_CONFLICT: 0.45}, "unknown"),
        (SILENT, {Kind.DATE_CONFLICT: 1, Kind.READER_CONTRADICTION: 0.3}, "contradicted"),
        (SILENT, {Kind.DATE_CONFLICT: 1, Kind.READER_CONTRADICTION: 0.02}, "unknown"),
        (WEAK_Y, {Kind.TERM_MATCHED: 0.7, Kind.READER_ENTAILMENT: 0.4}, "supported"),
        (WEAK_Y, {Kind.TERM_MATCHED: 0.7, Kind.READER_ENTAILMENT: 0.4, Kind.PA_OTHER_FILLER: 1}, "unknown"),
        (WEAK_Y, {Kind.TERM_MATCHED: 0.7, Kind.READER_ENTAILMENT: 0.4, Kind.TERM_MISSING: 0.3}, "unknown"),
        (WEAK_Y, {Kind.TERM_MATCHED: 0.7, Kind.READER_ENTAILMENT: 0.6, Kind.TERM_MISSING: 0.3}, "supported"),
    ],
)
def test_where_findings_and_the_reader_meet(chances, found, verdict):
    findings = [Finding(*one) for one in found.items()]
    assert decide(vetoed(dict(zip(Verdict, chances, strict=True)), findings)) == verdict
