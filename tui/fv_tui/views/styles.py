"""The looks of verdicts and marks. Each differs in more than its colour."""

from collections.abc import Iterable

from textual.content import Content

from fv.render.marks import Piece
from fv.render.wording import VERDICT_SIGNS, Wording
from fv.result import Status, Verdict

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


def verdict_text(verdict: Verdict, wording: Wording) -> str:
    return f"{VERDICT_SIGNS[verdict]} {wording.verdict(verdict)}"


def verdict_word(verdict: Verdict, wording: Wording) -> Content:
    return Content.styled(verdict_text(verdict, wording), f"$text-{COLOURS[verdict]}")


def bar(share: float, width: int, style: str) -> Content:
    filled = round(min(max(share, 0), 1) * width)
    return Content.assemble(("━" * filled, style), ("─" * (width - filled), "$foreground 25%"))
