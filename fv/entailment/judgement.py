"""What an engine decides about a claim, and about each text that it was given."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from fv.entailment.comparison import Comparison
from fv.entailment.svm import Probabilities
from fv.result import Verdict


@dataclass(frozen=True, slots=True)
class Assessment:
    comparison: Comparison
    verdict: Verdict
    confidence: float
    probabilities: Probabilities
    contributions: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Judgement:
    """`assessments` are in the order of the question's premises; `deciding` is a position among them."""

    assessments: Sequence[Assessment]
    deciding: int

    @property
    def outcome(self) -> Assessment:
        return self.assessments[self.deciding]
