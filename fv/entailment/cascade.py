"""`symbolic` and `full`: the best passage decides, and another is read only if it does not."""

from collections.abc import Callable, Sequence

from fv.entailment.assessment import Assessment, Judgement
from fv.entailment.model import Classifier
from fv.entailment.svm import decide
from fv.entailment.vetoes import OTHER_FILLERS, vetoed
from fv.matching.alignment import Alignment
from fv.matching.findings import Finding, features_of
from fv.result import Verdict
from fv.retrieval.passages import Passage

# The confidence that a later passage needs to overturn an earlier one, and at which a contradiction is final.
# Chosen on training claims.
FIRM = 0.8


def assess(alignment: Alignment, findings: Sequence[Finding], classifier: Classifier) -> Assessment:
    features = features_of(findings)
    probabilities = vetoed(classifier.calibration.probabilities(classifier.svm.margins(features)), findings)
    verdict = decide(probabilities, classifier.contradicts_from)
    contributions = classifier.svm.contributions(features, verdict)
    return Assessment(alignment, findings, verdict, probabilities[verdict], probabilities, contributions)


def judge(passages: Sequence[Passage], read: Callable[[Passage], Assessment]) -> Judgement:
    """Another file's version of the claim is read in any case, so that a disagreement can be shown."""
    done = {0: read(passages[0])}
    deciding = 0
    for position, passage in enumerate(passages[1:], 1):
        is_open = not _is_final(done[deciding])
        if is_open or passage.is_other_version:
            done[position] = read(passage)
            deciding = position if is_open and _overturns(done[position], done[deciding]) else deciding
    return Judgement(done, deciding)


def _is_final(one: Assessment) -> bool:
    return one.verdict is Verdict.SUPPORTED or (
        one.verdict is Verdict.CONTRADICTED and one.confidence >= FIRM
    )


def _overturns(later: Assessment, earlier: Assessment) -> bool:
    """Each further passage is one more chance for a false claim to pass, so weak support does not count."""
    if later.verdict is Verdict.UNKNOWN or later.confidence < FIRM:
        return False
    if later.verdict is Verdict.SUPPORTED:
        # Beside 泰時は御成敗式目を制定した, a stitched-on 武家諸法度 must not pass for what he enacted.
        return not later.found(*OTHER_FILLERS)
    # A worse passage that gives another name or date is mostly about a sibling of the claim's subject.
    return earlier.probabilities[Verdict.CONTRADICTED] > 1 - FIRM
