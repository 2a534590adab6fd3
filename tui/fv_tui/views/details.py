"""How one piece of evidence compares with the claim."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from textual.content import Content

from fv.render.wording import Wording
from fv.result import Evidence, Link, Relation, Status
from fv_tui import phrases
from fv_tui.views.flow import MUTED, NOTHING, pad, plain, wrap
from fv_tui.views.styles import MARKS, STATUS_COLOURS, bar, sentence

_SIGNS = {Status.MATCHED: "=", Status.CONFLICTING: "≠", Status.MISSING: "?"}
_GAP = 2
_NARROWEST = 6
_LINES_BEFORE = 2  # more would push the sentence itself off a small screen


def passage(evidence: Evidence, wording: Wording, width: int) -> Iterator[Content]:
    if evidence.before:
        lines = list(wrap(plain(_joined(evidence.before), MUTED), width - 2))
        for number, line in enumerate(lines[-_LINES_BEFORE:]):
            yield plain("… " if number == 0 and len(lines) > _LINES_BEFORE else "  ", MUTED) + line
    yield from wrap(sentence(evidence), width, plain("> ", "bold $text-primary"))
    if evidence.after:
        yield from wrap(plain(_joined(evidence.after), MUTED), width, plain("  "))
    if citation := wording.citation(evidence):
        yield from wrap(plain(citation, "$text-primary"), width, plain("  "))


def _joined(sentences: Sequence[str]) -> str:
    """Cells and a list's items end in no full stop, and would run together."""
    return "".join(one if one.endswith("。") else f"{one} " for one in sentences).rstrip()


def legend(wording: Wording) -> Content:
    return Content(" ").join(Content.styled(wording.status(status), MARKS[status]) for status in Status)


def structures(evidence: Evidence, wording: Wording, width: int) -> Iterator[Content]:
    """Each predicate of the claim over its arguments, and the source's counterparts beside them."""
    rows = []
    for structure in evidence.structures:
        rows.append(_link_row(NOTHING, structure.predicate, "bold", wording))
        for link in structure.arguments:
            branch = "└" if link is structure.arguments[-1] else "├"
            rows.append(_link_row(plain(f"{branch} {link.case} ", MUTED), link, "", wording))
    yield from _table(rows, wording.say(phrases.RELATION), wording, width)


def triples(evidence: Evidence, wording: Wording, width: int) -> Iterator[Content]:
    rows = [
        [
            _triple(match.claim),
            _triple(match.text),
            plain(f"{match.similarity:.2f} ") + bar(match.similarity, 5, "$text-primary"),
        ]
        for match in evidence.triples
    ]
    yield from _table(rows, wording.say(phrases.SIMILARITY), wording, width)


def _link_row(branch: Content, link: Link, style: str, wording: Wording) -> list[Content]:
    is_bare = link.relation is Relation.NONE or link.status is Status.MISSING
    relation = wording.link(link) if is_bare else wording.relation(link.relation)
    if link.status is Status.CONFLICTING:
        style = MARKS[link.status]
    return [
        branch + plain(link.claim, style),
        plain(link.text, style) if link.text else plain("-", MUTED),
        plain(f"{_SIGNS[link.status]} {relation}", STATUS_COLOURS[link.status]),
    ]


def _triple(words: tuple[str, str, str] | None) -> Content:
    if words is None:
        return plain("-", MUTED)
    dependent, relation, head = words
    return plain(dependent) + plain(f" {relation}→ ", MUTED) + plain(head)


def _table(rows: list[list[Content]], last_heading: str, wording: Wording, width: int) -> Iterator[Content]:
    if not rows:
        yield from wrap(plain(wording.say(phrases.NOT_COMPUTED), MUTED), width)
        return
    headings = wording.say(phrases.CLAIM), wording.say(phrases.SOURCE), last_heading
    rows = [[plain(heading, MUTED) for heading in headings], *rows]
    widths = _column_widths(rows, width)
    for row in rows:
        for cells in zip_longest(*map(wrap, row, widths), fillvalue=NOTHING):
            yield Content(" " * _GAP).join(map(pad, cells, widths))


def _column_widths(rows: Sequence[Sequence[Content]], width: int) -> list[int]:
    """The widest column gives way, and its cells wrap."""
    widths = [min(width, max(cell.cell_length for cell in column)) for column in zip(*rows, strict=True)]
    while sum(widths) + _GAP * (len(widths) - 1) > width and max(widths) > _NARROWEST:
        widths[widths.index(max(widths))] -= 1
    return widths
