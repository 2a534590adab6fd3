"""Tables among a PDF's lines: columns from how their parts line up, and rows from the rules between them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise

from fv.corpus.blocks import Cell, Table, TableRow, check_size
from fv.corpus.document import one_line
from fv.corpus.markers import NUMBER, find_marker
from fv.corpus.pdf.glyphs import Stroke
from fv.corpus.pdf.lines import LinePart, TextLine
from fv.corpus.statements.headers import shape_of

Column = tuple[float, float]
Level = list[tuple[TextLine, LinePart]]  # what stands at one height

_DIVISION = re.compile(f"第{NUMBER}[編部章節条]")
_ROW_GAP = 4  # sizes between two lines, past which they are not of one table
_FIRST_CELL_LINES = 4  # how far back the wrapped first cell of a table is looked for


def with_tables(lines: list[TextLine], strokes: Sequence[list[Stroke]]) -> Iterator[list[TextLine] | Table]:
    """The tables, and the runs of lines between them."""
    done = start = 0
    while start < len(lines):
        if not _is_row(lines[start]):
            start += 1
            continue
        first, end = _extent(lines, start, done)
        if sum(map(_is_row, lines[first:end])) > 1 and (table := _table(lines[first:end], strokes)):
            yield from (lines[done:first], table)
            done = end
        start = end
    yield lines[done:]


def _is_row(line: TextLine) -> bool:
    if line.vertical or len(line.parts) < 2:
        return False
    is_item = (
        len(line.parts) == 2
        and (marker := find_marker(line.text))
        and marker.text.strip() == line.parts[0].text
    )
    return not is_item and not _DIVISION.match(line.text)


def _extent(lines: list[TextLine], start: int, floor: int) -> tuple[int, int]:
    """The lines of a table: its rows, and the single parts that lie within one of their columns."""
    row = lines[start]
    end = start + 1
    while end < len(lines) and _is_near(lines[end - 1], lines[end]):
        if _is_row(lines[end]):
            row = lines[end] if len(lines[end].parts) >= len(row.parts) else row
        elif not _is_cell(lines[end], row, lines[end + 1 : end + _FIRST_CELL_LINES]):
            break
        end += 1
    first = start
    # A cell that is drawn first, but does not stand above the first row, belongs to the table.
    while first > max(floor, start - _FIRST_CELL_LINES) and lines[first - 1].page == lines[start].page:
        if (
            not -lines[start].size
            < lines[first - 1].across - lines[start].across
            < _ROW_GAP * lines[start].size
        ):
            break
        first -= 1
    return first, end


def _is_near(before: TextLine, line: TextLine) -> bool:
    is_close = line.page != before.page or line.across - before.across < _ROW_GAP * line.size
    return is_close and not line.vertical and line.size < 1.3 * before.size


def _is_cell(line: TextLine, row: TextLine, ahead: list[TextLine]) -> bool:
    if sum(part.start < line.end and line.start < part.end for part in row.parts) > 1:
        return False
    if line.start > row.parts[0].end:
        return line.end < row.end + 20 * line.size and not line.text.startswith(("（単位", "(単位"))
    # In the first column it may as well be a heading or a note, unless the row goes on beside it.
    return any(
        other.page == line.page and other.start > line.end and other.across < line.across + line.size
        for other in ahead
    )


def _table(lines: list[TextLine], strokes: Sequence[list[Stroke]]) -> Table | None:
    levels = _levels(lines)
    columns = _columns(levels)
    prose = sum(
        len(part.text) > 12 and bool(re.search("[、，。]", part.text))
        for level in levels
        for _, part in level[:1]
    )
    if len(columns) < 2 or prose * 2 > len(levels):  # columns of prose, drawn line by line
        return None
    check_size(len(levels), len(columns))
    ruled = [
        [_is_ruled(above, below, column, strokes) for column in columns] for above, below in pairwise(levels)
    ]
    has_grid = sum(map(any, ruled)) > 1
    rows: list[TableRow] = []
    last: dict[int, LinePart] = {}  # the latest line of each cell of the present row
    for i, level in enumerate(levels):
        parts = {k: part for _, part in level for k in _covered(part, columns)}
        page, size = level[0][0].page, level[0][0].size
        is_ruled = i > 0 and any(ruled[i - 1])
        if not i or is_ruled or not _goes_on(parts, last, columns, size, has_grid and page == rows[-1].page):
            # Where a rule stops short of a column, the cell above reaches into this row.
            merged = (
                [is_ruled and has_grid and not rule for rule in ruled[i - 1]] if i else [False] * len(columns)
            )
            rows.append(
                TableRow([rows[-1].cells[k] if merged[k] else Cell() for k in range(len(columns))], page=page)
            )
            last = {}
        cells = rows[-1].cells
        for _, part in level:
            covered = _covered(part, columns)
            cell = cells[covered[0]]
            are_numbers = cell.text[-1:].isdigit() and part.text[0].isdigit()
            cell.text = f"{cell.text} {part.text}" if are_numbers else one_line(f"{cell.text}\n{part.text}")
            cells[covered[0] : covered[-1] + 1] = [cell] * len(covered)
        last |= parts
    return Table(rows)


def _levels(lines: list[TextLine]) -> list[Level]:
    levels: list[Level] = []
    for line in sorted(lines, key=lambda line: (line.page, line.across)):
        before = levels[-1][0][0] if levels else None
        if before is None or before.page != line.page or line.across - before.across > 0.3 * line.size:
            levels.append([])
        levels[-1] += [(line, part) for part in line.parts]
    return [sorted(level, key=lambda entry: entry[1].start) for level in levels]


def _columns(levels: list[Level]) -> list[Column]:
    """From the fullest rows, since a merged header in another would join the columns under it."""
    widest = max(map(len, levels))
    spans = sorted((part.start, part.end) for level in levels if len(level) == widest for _, part in level)
    columns: list[Column] = []
    for start, end in spans:
        if columns and start < columns[-1][1]:
            columns[-1] = (columns[-1][0], max(end, columns[-1][1]))
        else:
            columns.append((start, end))
    return columns


def _covered(part: LinePart, columns: list[Column]) -> list[int]:
    """The columns that a part lies over; for one centred between two, both."""
    first = bisect_right(columns, part.start, key=lambda column: column[1])
    end = bisect_left(columns, part.end, key=lambda column: column[0])
    if first < end:
        return list(range(first, end))
    return [k for k in (first - 1, first) if 0 <= k < len(columns)]


def _is_ruled(above: Level, below: Level, column: Column, strokes: Sequence[list[Stroke]]) -> bool:
    upper, lower = above[0][0], below[0][0]
    if upper.page != lower.page:
        return False
    rules = strokes[upper.page - 1]
    between = rules[bisect_left(rules, (upper.across,)) : bisect_left(rules, (lower.across,))]
    return any(rule.left < sum(column) / 2 < rule.right for rule in between)


def _goes_on(
    parts: dict[int, LinePart], last: dict[int, LinePart], columns: list[Column], size: float, has_grid: bool
) -> bool:
    """Whether a level only continues wrapped cells. A number never wraps."""
    under = [(last[k], part, columns[k]) for k, part in parts.items() if k in last]
    if any(shape_of(above.text) and shape_of(part.text) for above, part, _ in under):
        return False
    if has_grid:
        return True
    are_full = all(len(above.text) > 3 and above.end > column[1] - 1.5 * size for above, _, column in under)
    return are_full and len(parts) < len(columns)
