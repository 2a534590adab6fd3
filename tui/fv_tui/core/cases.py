"""A claim on its way through the interface: what was asked, and what has been said of it."""

from dataclasses import dataclass
from pathlib import Path

from fv.render.grades import Grade, grade_at, grade_of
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
    skipped: str = ""  # why it is not to be checked: a value of `Skip`
    is_waiting: bool = False
    result: Result | None = None
    problem: str = ""
    index: str = ""  # the name of the one that gave `result`
    files: tuple[Path, ...] = ()  # that it was read from, which are no evidence for it

    @property
    def key(self) -> Key:
        return self.text, self.claim, self.context

    @property
    def is_checkable(self) -> bool:
        return bool(self.claim) and not (self.is_partial or self.skipped)

    @property
    def label(self) -> str:
        """The system's answer: the run's, if it came from one."""
        return self.run_label or (LABELS[self.result.verdict] if self.result else "")

    @property
    def confidence(self) -> float | None:
        return self.run_confidence if self.run_label or not self.result else self.result.confidence

    @property
    def verdict(self) -> Verdict | None:
        """None for a run's bare N too, which is either of two."""
        return verdict_of(self.label) if self.label else None

    @property
    def grade(self) -> Grade:
        if self.result and self.result.verdict is self.verdict:
            return grade_of(self.result)
        if self.verdict and self.run_confidence is not None:
            return grade_at(self.verdict, self.run_confidence)
        return Grade.PLAIN

    @property
    def disagrees(self) -> bool:
        if not (self.gold and self.label):
            return False
        if {self.gold, self.label} <= MC_ONLY:
            return self.gold != self.label
        return _verdicts(self.label).isdisjoint(_verdicts(self.gold))


def _verdicts(label: str) -> set[Verdict]:
    verdict = verdict_of(label)
    return {verdict} if verdict else {Verdict.CONTRADICTED, Verdict.UNKNOWN}
