"""The looks of verdicts and marks. Each differs in more than its colour."""

from collections.abc import Iterable

from textual.content import Content

from fv.render.grades import Grade
from fv.render.marks import Piece, mark_evidence, mark_lead
from fv.render.wording import Wording
from fv.result import Evidence, Status, Verdict
from fv_tui.views.flow import MUTED

COLOURS = {Verdict.SUPPORTED: "success", Verdict.CONTRADICTED: "error", Verdict.UNKNOWN: "warning"}
MARKS = {
    Status.MATCHED: "underline $text-success",
    Status.CONFLICTING: "bold reverse $text-error",
    Status.MISSING: "italic $text-warning on $warning-muted",
}
STATUS_COLOURS = {
    Status.MATCHED: "$text-success",
    Status.CONFLICTING: "bold $text-error",
    Status.MISSING: "$text-warning",
}


def marked(pieces: Iterable[Piece]) -> Content:
    return Content.assemble(*((text, MARKS[status]) if status else text for text, status in pieces))


def sentence(evidence: Evidence) -> Content:
    """After its lead-in or headers, if it has any."""
    return marked(mark_lead(evidence)).stylize_before(MUTED) + marked(mark_evidence(evidence))


def verdict_word(verdict: Verdict, wording: Wording, grade: Grade = Grade.PLAIN) -> Content:
    weight = "" if grade is Grade.WEAK or verdict is Verdict.UNKNOWN else "bold "
    return Content.styled(wording.brief(verdict, grade), f"{weight}$text-{COLOURS[verdict]}")


def bar(share: float, width: int, style: str) -> Content:
    filled = round(min(max(share, 0), 1) * width)
    return Content.assemble(("━" * filled, style), ("─" * (width - filled), "$foreground 25%"))
