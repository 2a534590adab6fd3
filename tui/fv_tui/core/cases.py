"""A claim on its way through the interface: what was asked, and what has been said of it."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from fv.result import Result, Verdict
from fv.tasks.labels import MC_ONLY, verdict_of

LABELS = {Verdict.SUPPORTED: "Y", Verdict.CONTRADICTED: "C", Verdict.UNKNOWN: "U"}

Key = tuple[str, str, str]


@dataclass(eq=False, slots=True)
class ClaimCase:
    claim: str
    text: str = ""  # of a pair; without one, the index decides
    context: str = ""
    id: str = ""
    gold: str = ""
    run_label: str = ""
    run_confidence: float | None = None
    is_partial: bool = False  # a run holds neither a pair's text nor a question's stem
    is_skipped: bool = False  # a heading or a question
    is_waiting: bool = False
    result: Result | None = None
    problem: str = ""
    index: str = ""  # the name of the one that gave `result`
    file: Path | None = None  # that it was read from, which is no evidence for it

    @property
    def key(self) -> Key:
        return self.text, self.claim, self.context

    @property
    def is_checkable(self) -> bool:
        return bool(self.claim) and not (self.is_partial or self.is_skipped)

    @property
    def label(self) -> str:
        """The system's answer: the run's, if it came from one."""
        return self.run_label or (LABELS[self.result.verdict] if self.result else "")

    @property
    def confidence(self) -> float | None:
        return self.run_confidence if self.run_label or not self.result else self.result.confidence

    @property
    def verdicts(self) -> set[Verdict]:
        """Those that the answer may stand for: a run's N is either of two."""
        return _verdicts(self.label) if self.label else set()

    @property
    def disagrees(self) -> bool:
        if not (self.gold and self.label):
            return False
        if {self.gold, self.label} <= MC_ONLY:
            return self.gold != self.label
        return self.verdicts.isdisjoint(_verdicts(self.gold))


class Filter(StrEnum):
    ALL = "all"
    CONTRADICTED = Verdict.CONTRADICTED
    UNKNOWN = Verdict.UNKNOWN
    SUPPORTED = Verdict.SUPPORTED
    DISAGREEING = "disagreeing"

    def admits(self, case: ClaimCase) -> bool:
        if self is Filter.DISAGREEING:
            return case.disagrees
        return self is Filter.ALL or Verdict(self) in case.verdicts


def _verdicts(label: str) -> set[Verdict]:
    verdict = verdict_of(label)
    return {verdict} if verdict else {Verdict.CONTRADICTED, Verdict.UNKNOWN}
