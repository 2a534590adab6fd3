"""A spreadsheet as blocks: one sheet may hold titles, several tables, and notes under them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator

from fv.corpus import plain
from fv.corpus.blocks import Block, Cell, Heading, Line, Table, TableRow, padded
from fv.corpus.markers import find_marker
from fv.corpus.phrasing import LONGEST_LABEL, is_label
from fv.corpus.statements.headers import shape_of
from fv.corpus.statements.units import UNIT_LINE
from fv.corpus.tables import Sheet
from fv.corpus.wrapping import FULL_STOPS

_UNNAMED = re.compile(r"(?:Sheet|シート) ?\d*", re.I)


def blocks(sheet: Sheet) -> Iterator[Block]:
    yield Heading(Line("" if _UNNAMED.fullmatch(sheet.name) else sheet.name), 2)
    rows = _rows(sheet)
    table: list[TableRow] = []
    for i, row in enumerate(rows):
        texts = _texts(row)
        after = rows[i + 1] if i + 1 < len(rows) else None
        follows_gap = bool(table) and (row.number or 0) > (table[-1].number or 0) + 1
        is_text = len(texts) == 1 or any(map(UNIT_LINE.match, texts))
        if is_text and table and (_is_sparse(row, table) or _heads_rows(texts[0], table, after, follows_gap)):
            is_text = False
        if table and (is_text or (follows_gap and _starts_table(row, table))):
            yield _table(table)
            table = []
        if not is_text:
            table.append(row)
            continue
        is_title = _is_title(texts[0]) and any(len(_texts(below)) > 1 for below in rows[i + 1 : i + 4])
        if is_title:
            is_subtitle = i > 0 and len(above := _texts(rows[i - 1])) == 1 and _is_title(above[0])
            yield Heading(Line(texts[0], row.number), 3 + is_subtitle)
        for text in texts[is_title:]:
            yield from plain.text_blocks(text, row.number)
    if table:
        yield _table(table)


def _rows(sheet: Sheet) -> list[TableRow]:
    rows = padded([TableRow([Cell(text) for text in cells], line) for line, cells in sheet.rows])
    lines = [line for line, _ in sheet.rows]
    for top, bottom, left, right in sheet.merged:
        covered = rows[bisect_left(lines, top) : bisect_right(lines, bottom)]
        if covered and left < len(covered[0].cells):
            cell = covered[0].cells[left]
            for row in covered:
                row.cells[left : right + 1] = [cell] * len(row.cells[left : right + 1])
    return rows


def _texts(row: TableRow) -> list[str]:
    return [cell.text for cell in dict.fromkeys(row.cells) if cell.text]


def _is_title(text: str) -> bool:
    marker = find_marker(text)
    is_aside = (
        UNIT_LINE.match(text) or (marker and marker.kind == "note") or shape_of(text.removesuffix("現在"))
    )
    return len(text) <= 2 * LONGEST_LABEL and not (is_aside or text.endswith(FULL_STOPS) or "：" in text)


def _is_sparse(row: TableRow, table: list[TableRow]) -> bool:
    """Whether a lone cell stands right under a value or its header, as a unit or a second value does."""
    column, cell = next((k, cell) for k, cell in enumerate(row.cells) if cell.text)
    is_inside = (
        any(other.text for other in table[0].cells[:column]) and row.number == (table[-1].number or 0) + 1
    )
    return is_inside and len(cell.text) <= LONGEST_LABEL and not UNIT_LINE.match(cell.text)


def _heads_rows(text: str, table: list[TableRow], after: TableRow | None, follows_gap: bool) -> bool:
    """Whether a lone cell is a row of the table, such as 【流動資産】, and not the title of the next."""
    if not (_is_title(text) and is_label(text)) or after is None or len(_texts(after)) < 2:
        return False
    return not _starts_table(after, table) if follows_gap or len(table) > 1 else True


def _starts_table(row: TableRow, table: list[TableRow]) -> bool:
    """Whether a row looks like a new header: it has words where the table has had values."""
    pairs = [(above.text, cell.text) for above, cell in zip(table[-1].cells, row.cells, strict=True)]
    if kinds := [
        (shape_of(above)[0], shape_of(text)[:1]) for above, text in pairs if text and shape_of(above)
    ]:
        return not any(old == new for old, new in kinds)
    return [bool(above) for above, _ in pairs] != [bool(text) for _, text in pairs] and len(table) > 1


def _table(rows: list[TableRow]) -> Table:
    """Without the empty columns around it."""
    used = [k for k in range(len(rows[0].cells)) if any(row.cells[k].text for row in rows)]
    return Table([row._replace(cells=[row.cells[k] for k in used]) for row in rows])
