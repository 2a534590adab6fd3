"""The few blocks in which every reader describes a document, whatever its format."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fv.corpus.document import one_line

MAX_COLUMNS = 16_384  # Excel's own limit
MAX_CELLS = 5_000_000  # of one table, counting every place that a merged cell covers


class LimitError(ValueError):
    """A stated limit is passed. Whoever knows the file's name turns this into an InputError."""


class Line(NamedTuple):
    """A part of a block, and where it stands in its file."""

    text: str
    number: int | None = None
    page: int | None = None


class Heading(NamedTuple):
    """Opens a section, and closes those of the same or a deeper level. An empty heading only closes."""

    line: Line
    level: int
    is_guess: bool = False  # told by its looks alone, so it stays a sentence too


class Provision(NamedTuple):
    """A place in a statute or a set of rules: 第8条第2項第3号."""

    article: str  # 第8条, 第8条の2
    neighbours: tuple[str, str]  # the articles before and after it
    paragraph: int = 0  # 0 in an article whose only paragraph has no number
    item: int = 0


class Paragraph(NamedTuple):
    lines: Sequence[Line]  # they run on into each other
    marker: str = ""  # typed before the text, and no part of what it says: "２　", "Q. "
    provision: Provision | None = None


class ListItem(NamedTuple):
    lines: Sequence[Line]
    marker: str = ""  # "・", "（1）"
    provision: Provision | None = None
    depth: int = 0
    number: int = 0  # in an ordered list
    is_term: bool = False  # of a definition list: the items under it describe it


class Note(NamedTuple):
    """A footnote, or a note under a table."""

    lines: Sequence[Line]
    marker: str = ""  # "※1 "


@dataclass(eq=False, slots=True)
class Cell:
    """A merged cell is one object, which stands at each place that it covers."""

    text: str = ""  # its paragraphs are separated by line breaks
    is_header: bool = False
    rows: int = 1
    columns: int = 1


class TableRow(NamedTuple):
    cells: list[Cell]
    number: int | None = None
    page: int | None = None


class Table(NamedTuple):
    rows: list[TableRow]  # all of one length
    caption: Line = Line("")


Prose = Paragraph | ListItem | Note
Block = Heading | Paragraph | ListItem | Note | Table


def text_of(block: Prose) -> str:
    lines = block.lines
    return lines[0].text.strip() if len(lines) == 1 else one_line("\n".join(line.text for line in lines))


def grid(rows: Iterable[TableRow]) -> list[TableRow]:
    """Rows that list each merged cell once, as HTML does, with each cell at every place that it covers."""
    placed: list[TableRow] = []
    hanging: dict[int, tuple[Cell, int]] = {}  # by column, with the last row that the cell covers
    width = 0
    for i, row in enumerate(rows):
        hanging = {column: held for column, held in hanging.items() if held[1] >= i}
        cells: list[Cell] = []
        for cell in row.cells:
            while len(cells) in hanging:
                cells.append(hanging[len(cells)][0])
            check_size(i + 1, max(width, len(cells) + cell.columns))
            if cell.rows > 1:
                hanging |= {len(cells) + k: (cell, i + cell.rows - 1) for k in range(cell.columns)}
            cells += [cell] * cell.columns
        rest = range(len(cells), max(hanging, default=-1) + 1)
        cells += [hanging[column][0] if column in hanging else Cell() for column in rest]
        width = max(width, len(cells))
        check_size(i + 1, width)
        placed.append(row._replace(cells=cells))
    return padded(placed)


def padded(rows: list[TableRow]) -> list[TableRow]:
    """The rows, filled up to one length."""
    width = max((len(row.cells) for row in rows), default=0)
    check_size(len(rows), width)
    for row in rows:
        row.cells.extend(Cell() for _ in range(width - len(row.cells)))
    return rows


def check_size(rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise LimitError(f"a table's row has more than the limit of {MAX_COLUMNS:,} cells")
    if rows * columns > MAX_CELLS:
        raise LimitError(f"a table has more than the limit of {MAX_CELLS:,} cells; split it")
