"""A `Result` as styled text. Words and signs carry everything that colour does."""

from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len
from rich.text import Text

from fv.render.endings import with_endings
from fv.render.grades import Grade, grade_of
from fv.render.marks import Piece, mark_correction, mark_evidence, mark_lead, mark_result
from fv.render.safe import printable
from fv.render.wording import Wording
from fv.result import Evidence, Result, Status, Verdict

_COLOURS = {Verdict.SUPPORTED: "green", Verdict.CONTRADICTED: "red", Verdict.UNKNOWN: "yellow"}
STATUS_STYLES = {
    Status.MATCHED: "green",
    Status.CONFLICTING: "bold underline red",
    Status.MISSING: "italic underline yellow",
}

EVIDENCE_SHOWN = 3


def styled(pieces: Iterable[Piece], unmarked: str = "") -> Text:
    return Text.assemble(*((text, STATUS_STYLES[status] if status else unmarked) for text, status in pieces))


def verdict_text(result: Result, wording: Wording) -> Text:
    colour = _COLOURS[result.verdict]
    style = colour if grade_of(result) is Grade.WEAK else f"bold {colour}"
    return Text.assemble((wording.headline(result), style))


def evidence_text(evidence: Evidence) -> Text:
    return styled(mark_lead(evidence), "dim") + styled(mark_evidence(evidence))


def shown_evidence(result: Result) -> list[tuple[int, Evidence]]:
    """The best evidence and any other that a reason cites, numbered from 1."""
    cited = {reason.evidence for reason in result.reasons}
    return [(at + 1, one) for at, one in enumerate(result.evidence) if at < EVIDENCE_SHOWN or at in cited]


def result_text(result: Result, wording: Wording, note: str = "") -> Text:
    """`note` follows the verdict: where the claim stands in its document, say."""
    result = with_endings(result)
    best = result.evidence[0] if result.evidence else None
    lines = [
        Text.assemble(verdict_text(result, wording), "  ", wording.sureness(result)),
        Text("  ") + styled(mark_result(result)),
    ]
    if note:
        lines[0].append(f"  {printable(note)}", "dim")
    for reason in result.reasons:
        cited = "" if reason.evidence is None else f" [{reason.evidence + 1}]"
        lines.append(Text(f"  - {printable(wording.reason(reason))}{cited}"))
    if result.correction:
        lines.append(Text(f"  {wording.correction_label()}") + styled(mark_correction(result)))
    for number, evidence in shown_evidence(result):
        lines.append(Text(f"  [{number}] ") + evidence_text(evidence))
        if citation := wording.citation(evidence):
            lines.append(Text(f"      {printable(citation)}", "dim"))
        if evidence is best:
            lines.extend(Text("      ") + line for line in _structures(evidence, wording))
    return Text("\n").join(lines)


def _structures(evidence: Evidence, wording: Wording) -> Iterator[Text]:
    """Each predicate of the claim, its arguments under it, and the source's counterparts beside them."""
    links = [
        (prefix, link)
        for structure in evidence.structures
        for prefix, link in [("", structure.predicate), *((f"  {a.case} ", a) for a in structure.arguments)]
    ]
    rows = aligned([(prefix + link.claim, link.text) for prefix, link in links])
    for (claim, text), (_, link) in zip(rows, links, strict=True):
        yield Text.assemble(f"{claim} | {text}  ", (wording.link(link), STATUS_STYLES[link.status]))


def aligned(rows: Sequence[Sequence[str]], right_from: int | None = None) -> list[list[str]]:
    """Printable cells, padded so that columns line up with double-width text in them."""
    columns = []
    for position, column in enumerate(zip(*rows, strict=True)):
        cells = list(map(printable, column))
        width = max(map(cell_len, cells))
        padded = [(cell, " " * (width - cell_len(cell))) for cell in cells]
        to_right = right_from is not None and position >= right_from
        columns.append([gap + cell if to_right else cell + gap for cell, gap in padded])
    return [list(row) for row in zip(*columns, strict=True)]
