"""The papers' own engines: Kyoto's three runs, and Shibaura's."""

from collections.abc import Callable, Sequence

import numpy as np

from fv.entailment.assessment import Assessment, Judgement
from fv.entailment.model import Weights
from fv.entailment.svm import VERDICTS, sigmoid
from fv.matching.alignment import Alignment
from fv.matching.findings import Finding, Kind, features_of
from fv.result import Verdict
from fv.retrieval.passages import Passage
from fv.settings import Engine

KYOTO_FEATURES = (
    *(kind for kind in Kind if kind.startswith("overlap_")),
    *(Kind.PA_ENTAILS, Kind.PA_CONTRADICTS, Kind.PA_PREDICATE, Kind.PA_NEGATION),
)
_EXACT, _INEXACT = 1.0, 0.8  # the paper's confidence in PA matching
_STEEPNESS = 20  # of the probability of support around the subsumption threshold


def judge(passages: Sequence[Passage], read: Callable[[Passage], Assessment]) -> Judgement:
    """As in the Shibaura paper, a claim is entailed if any one text entails it."""
    done = dict(enumerate(map(read, passages)))
    deciding = min(
        done, key=lambda at: (VERDICTS.index(done[at].verdict), -done[at].probabilities[Verdict.SUPPORTED])
    )
    return Judgement(done, deciding)


def assess(alignment: Alignment, findings: Sequence[Finding], engine: Engine, weights: Weights) -> Assessment:
    features = features_of(findings)
    if engine is Engine.TRIPLES:
        score = features[Kind.TRIPLE_SUBSUMPTION]
        support = float(sigmoid(np.array(_STEEPNESS * (score - weights.subsumption))))
        verdict, confidence = (Verdict.SUPPORTED, score) if support > 0.5 else (Verdict.UNKNOWN, 1 - score)
        probabilities = dict(zip(VERDICTS, (support, 0.0, 1 - support), strict=True))
        return Assessment(alignment, findings, verdict, min(confidence, 1.0), probabilities)

    verdict = Verdict.CONTRADICTED if features[Kind.PA_CONTRADICTS] else Verdict.UNKNOWN
    verdict = Verdict.SUPPORTED if features[Kind.PA_ENTAILS] else verdict
    if engine is Engine.PA or (engine is Engine.TWO_STAGE and verdict is not Verdict.UNKNOWN):
        confidence = _EXACT if features[Kind.PA_EXACT] else _INEXACT
        probabilities = dict.fromkeys(VERDICTS, (1 - confidence) / 2) | {verdict: confidence}
        return Assessment(alignment, findings, verdict, confidence, probabilities)

    margins = weights.kyoto.svm.margins(features)
    verdict = VERDICTS[int(margins.argmax())]
    confidence = abs(float(sigmoid(margins.max())) - 0.5) * 2  # the paper's equation 5
    probabilities = weights.kyoto.calibration.probabilities(margins)
    contributions = weights.kyoto.svm.contributions(features, verdict)
    return Assessment(alignment, findings, verdict, confidence, probabilities, contributions)
