"""The papers' own engines: Kyoto's three runs, and Shibaura's."""

from collections.abc import Sequence

import numpy as np

from fv.entailment import overlap
from fv.entailment.comparison import Comparison
from fv.entailment.judgement import Assessment, Judgement
from fv.entailment.model import Weights
from fv.entailment.svm import VERDICTS, Probabilities, Vector, sigmoid
from fv.result import Verdict
from fv.settings import Engine

ENGINES = (Engine.PA, Engine.SVM, Engine.TWO_STAGE, Engine.TRIPLES)
KYOTO_FEATURES = (*overlap.FEATURES, "pa_entails", "pa_contradicts", "pa_predicate", "pa_negation")
_EXACT, _INEXACT = 1.0, 0.8  # the paper's confidence in PA matching
_STEEPNESS = 20  # of the probability of support around the subsumption threshold


def judge(
    engine: Engine, comparisons: Sequence[Comparison], weights: Weights, margins: Sequence[Vector] = ()
) -> Judgement:
    """As in the Shibaura paper, a claim is entailed if any one text entails it.

    Cross-validation gives `margins` for the texts, in place of the SVM's own.
    """
    assessments = []
    for position, comparison in enumerate(comparisons):
        is_decided = comparison.pa.verdict is not Verdict.UNKNOWN
        if engine is Engine.TRIPLES:
            assessments.append(_triples(comparison, weights))
        elif engine is Engine.PA or (engine is Engine.TWO_STAGE and is_decided):
            assessments.append(_pa(comparison))
        else:
            own = margins[position] if margins else weights.kyoto.svm.margins(comparison.features)
            assessments.append(_svm(comparison, weights, own))
    precedence = [(VERDICTS.index(one.verdict), -one.probabilities[Verdict.SUPPORTED]) for one in assessments]
    return Judgement(assessments, precedence.index(min(precedence)))


def _pa(comparison: Comparison) -> Assessment:
    verdict = comparison.pa.verdict
    confidence = _EXACT if comparison.features["pa_exact"] else _INEXACT
    probabilities = dict.fromkeys(VERDICTS, (1 - confidence) / 2) | {verdict: confidence}
    return Assessment(comparison, verdict, confidence, probabilities)


def _svm(comparison: Comparison, weights: Weights, margins: Vector) -> Assessment:
    svm = weights.kyoto.svm
    verdict = VERDICTS[int(margins.argmax())]
    confidence = abs(float(sigmoid(margins.max())) - 0.5) * 2  # the paper's equation 5
    probabilities = weights.kyoto.calibration.probabilities(margins)
    contributions = svm.contributions(comparison.features, verdict)
    return Assessment(comparison, verdict, confidence, probabilities, contributions)


def _triples(comparison: Comparison, weights: Weights) -> Assessment:
    score = comparison.features["triple_subsumption"]
    support = float(sigmoid(np.array(_STEEPNESS * (score - weights.subsumption))))
    probabilities: Probabilities = dict(zip(VERDICTS, (support, 0.0, 1 - support), strict=True))
    if score > weights.subsumption:
        return Assessment(comparison, Verdict.SUPPORTED, score, probabilities)
    return Assessment(comparison, Verdict.UNKNOWN, 1 - score, probabilities)
