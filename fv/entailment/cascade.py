"""`symbolic` and `full`: the SVM judges every text, and again with the reader where that could matter."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from fv.entailment.comparison import Comparison
from fv.entailment.guards import guarded, is_refuted
from fv.entailment.judgement import Assessment, Judgement
from fv.entailment.model import Classifier, Weights
from fv.entailment.reading import head_margins, reader_features
from fv.entailment.svm import Features, Probabilities, decide
from fv.result import Verdict

if TYPE_CHECKING:
    from fv.entailment.reader import Reading

Read = Callable[[Sequence[Comparison]], Sequence["Reading"]]

_SETTLED = 0.97  # the reader does not overturn a verdict that is this likely without it
_SUPPORTED = 0.7  # no further text is read for a claim that is this well supported
_PROMISING = 0.1  # a further text is read if it is this likely to support the claim
# What each place down the ranking costs a text that supports the claim, and any other.
_LATE_SUPPORT, _LATE_OTHER = 0.05, 0.2


def assess(comparison: Comparison, classifier: Classifier, extra: Features | None = None) -> Assessment:
    features = {**comparison.features, **(extra or {})}
    assessment = conclude(comparison, classifier.calibration.probabilities(classifier.svm.margins(features)))
    return replace(assessment, contributions=classifier.svm.contributions(features, assessment.verdict))


def conclude(comparison: Comparison, probabilities: Probabilities) -> Assessment:
    probabilities = guarded(probabilities, comparison)
    verdict = decide(probabilities)
    return Assessment(comparison, verdict, probabilities[verdict], probabilities)


def judge_symbolically(comparisons: Sequence[Comparison], classifier: Classifier) -> Judgement:
    assessments = [assess(comparison, classifier) for comparison in comparisons]
    return Judgement(assessments, deciding(dict(enumerate(assessments))))


def judge_fully(groups: Sequence[Sequence[Comparison]], weights: Weights, read: Read) -> list[Judgement]:
    """Each round reads one more text for every claim that is still open."""
    assert weights.full and weights.head
    first = [judge_symbolically(comparisons, weights.symbolic) for comparisons in groups]
    second: list[dict[int, Assessment]] = [{} for _ in groups]
    while wanted := [
        (claim, position)
        for claim, judgement in enumerate(first)
        if (position := next_to_read(judgement, second[claim])) is not None
    ]:
        comparisons = [groups[claim][position] for claim, position in wanted]
        for (claim, position), reading in zip(wanted, read(comparisons), strict=True):
            extra = reader_features(reading, head_margins(weights.head, reading))
            second[claim][position] = assess(groups[claim][position], weights.full, extra)
    return list(map(revised, first, second))


def revised(symbolic: Judgement, done: Mapping[int, Assessment]) -> Judgement:
    """Once any text has been read, the verdict comes from those that were, or from a refutation by rule."""
    if not done:
        return symbolic
    assessments = [done.get(i, one) for i, one in enumerate(symbolic.assessments)]
    counted = {i: one for i, one in enumerate(assessments) if i in done or is_refuted(one.comparison)}
    return Judgement(assessments, deciding(counted))


def worth_reading(symbolic: Judgement) -> list[int]:
    """The texts on which the reader could still change the verdict, in the order to read them."""
    if symbolic.outcome.confidence > _SETTLED:
        return []
    support = dict(enumerate(map(_support, symbolic.assessments)))
    others = [i for i in support if i != symbolic.deciding and support[i] > _PROMISING]
    return [symbolic.deciding, *sorted(others, key=lambda i: -support[i])]


def next_to_read(symbolic: Judgement, done: Mapping[int, Assessment]) -> int | None:
    if any(_support(one) > _SUPPORTED for one in done.values()):
        return None
    return next((position for position in worth_reading(symbolic) if position not in done), None)


def deciding(assessments: Mapping[int, Assessment]) -> int:
    """Firm support, else a refutation by rule, else weak support, else the text that says most.

    Support comes first because a source that gives one filler of a slot does not rule out another. Later
    texts must do better than earlier ones, as the reranker found them less relevant.
    """

    def strength(position: int) -> tuple[bool, bool, bool, float]:
        one = assessments[position]
        if one.verdict is Verdict.SUPPORTED:
            return one.confidence > _SUPPORTED, False, True, one.confidence - _LATE_SUPPORT * position
        telling = 1 - one.probabilities[Verdict.UNKNOWN] - _LATE_OTHER * position
        return False, is_refuted(one.comparison), False, telling

    return max(assessments, key=strength)


def _support(assessment: Assessment) -> float:
    return assessment.probabilities[Verdict.SUPPORTED]
