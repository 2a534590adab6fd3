"""How much a verdict says, which every interface shows beside it."""

from enum import Enum, auto

from fv.result import ReasonKind, Result, Verdict

_FIRM = 0.8  # as in the cascade; below it, more than one verdict in five would be wrong


class Grade(Enum):
    PLAIN = auto()
    WEAK = auto()  # supported or contradicted, but not firmly
    PARTIAL = auto()  # unknown, though the source lacks only a detail
    UNDECIDED = auto()  # unknown, as the evidence points both ways


def grade_of(result: Result) -> Grade:
    """By probability, since the papers' engines give confidences on scales of their own."""
    if result.verdict is not Verdict.UNKNOWN:
        return grade_at(result.verdict, result.probabilities[result.verdict])
    if any(reason.kind is ReasonKind.UNDECIDED for reason in result.reasons):
        return Grade.UNDECIDED
    return Grade.PARTIAL if result.partly_supported else Grade.PLAIN


def grade_at(verdict: Verdict, probability: float) -> Grade:
    """Rounded as it is shown, so that no weak verdict reads 0.80."""
    return Grade.WEAK if verdict is not Verdict.UNKNOWN and round(probability, 2) < _FIRM else Grade.PLAIN
