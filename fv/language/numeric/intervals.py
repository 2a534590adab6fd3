"""Intervals with vague borders: what a date or a quantity means."""

import math
from dataclasses import dataclass

from fv.result import Verdict


@dataclass(frozen=True, slots=True)
class Interval:
    """Every value from `low` to `high`, both included."""

    low: float = -math.inf
    high: float = math.inf
    tolerance: float = 0  # a value this far outside still counts as inside: 約, 頃
    margin: float = 0  # a value this much further out is in doubt, not ruled out: a period's borders

    @property
    def width(self) -> float:
        return self.high - self.low

    def negated(self) -> "Interval":
        return Interval(-self.high, -self.low, self.tolerance, self.margin)

    def contains(self, other: "Interval") -> bool:
        return self.low - self.tolerance <= other.low and other.high <= self.high + self.tolerance

    def precedes(self, other: "Interval") -> bool:
        """Whether it ends before the other begins, however vague the borders are."""
        return self.high + self.tolerance + self.margin < other.low - other.tolerance - other.margin

    def overlaps(self, other: "Interval") -> bool:
        return not self.precedes(other) and not other.precedes(self)


def compare(text: Interval, claim: Interval) -> Verdict:
    """Supported when the text's interval lies inside the claim's, contradicted when they are disjoint."""
    if claim.contains(text):
        return Verdict.SUPPORTED
    return Verdict.UNKNOWN if text.overlaps(claim) else Verdict.CONTRADICTED
