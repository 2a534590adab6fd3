"""What an engine makes of a claim beside one passage."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from fv.entailment.svm import Probabilities
from fv.matching.alignment import Alignment
from fv.matching.findings import Finding, Kind
from fv.result import Verdict


@dataclass(frozen=True, slots=True)
class Assessment:
    alignment: Alignment
    findings: Sequence[Finding]
    verdict: Verdict
    confidence: float
    probabilities: Probabilities
    contributions: Mapping[str, float] = field(default_factory=dict)  # by feature, towards the verdict

    def found(self, *kinds: Kind) -> list[Finding]:
        """In the order of `kinds`."""
        return [finding for kind in kinds for finding in self.findings if finding.kind is kind]


@dataclass(frozen=True, slots=True)
class Judgement:
    """`assessments` holds the passages that were read, by position. `deciding` is one of those."""

    assessments: Mapping[int, Assessment]
    deciding: int

    @property
    def outcome(self) -> Assessment:
        return self.assessments[self.deciding]
