"""Which rows and columns of a table are headers, and which way the table reads."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from fv.corpus.blocks import Cell, TableRow
from fv.corpus.phrasing import is_date, says_nothing

LONGEST_HEADER = 100  # characters; every cell's statement repeats its headers
YES_MARKS, NO_MARKS, DASHES = "○◯〇◎●✓✔✅", "×✕✖✗❌☓", "-－−―—–‐ー…"

_MOST_HEADERS = 4  # rows above, or columns beside, the values
_SAMPLE = 30  # rows and columns from which a table's shape is judged
_QUANTITY = re.compile(r"[約△▲\-−－+＋¥￥$]?\s?\d[\d,.，．]*\s?([^\dぁ-ゖ]{0,6}|か月)")  # 3,300円, △640
_YEAR = re.compile(r"(?:1\d|20)\d\d")
_SERIAL = re.compile(r"(?i:no\.?|id)|[#＃№]|Ｎｏ．?|番号|項番|連番|通番|通し番号")
_ATTRIBUTES = re.compile(
    "(?:比較)?(?:項目|科目|勘定科目|費目|機能|仕様|指標)名?"
)  # above a column of attributes
# What heads a column and is seldom a value: 意味, 所在地, 連絡先, 人数
_COLUMN_NAME = re.compile(
    "名称|名前|意味|定義|備考|料金|価格|可否|対処|原因|担当|読み|[一-鿿]{1,4}[名地先者数額費率量]|場所|期[間限]|方法"
)


class TableShape(NamedTuple):
    head: list[list[Cell]]  # the rows of column headers, outermost first
    body: list[TableRow]
    stubs: list[int]  # the columns of row headers
    values: list[int]  # the other columns, but for one that only numbers the rows
    names_columns: bool  # whether the things described are the columns (plans as columns), not the rows


def table_shape(rows: list[TableRow]) -> TableShape:
    count = _header_rows(rows)
    head, body = _filled_rightward([row.cells for row in rows[:count]]), rows[count:]
    columns = [k for k in range(len(rows[0].cells)) if any(row.cells[k].text for row in body)]
    if len(columns) > 1 and _is_serial(columns[0], head, body):
        columns = columns[1:]
    if head and columns and all(shape_of(row.cells[columns[0]].text) == "mark" for row in body[:_SAMPLE]):
        # ○ names no row, so the first column of words does.
        words = [k for k in columns if not shape_of(body[0].cells[k].text)][:1]
        columns = words + [k for k in columns if k not in words]
    stubs = columns[: _stub_count(columns, head, body)]
    values = columns[len(stubs) :]
    return TableShape(head, body, stubs, values, _names_columns(head, body, stubs, values))


def shape_of(text: str) -> str:
    """What kind of value a cell holds: the unit of a quantity, "date", "mark", or "" for words."""
    if len(text) == 1 and text in YES_MARKS + NO_MARKS + "△":
        return "mark"
    if is_date(text):
        return "date"
    quantity = _QUANTITY.fullmatch(text)
    return f"#{quantity[1]}" if quantity else ""


def _header_rows(rows: list[TableRow]) -> int:
    most = min(_MOST_HEADERS, len(rows) - 1)
    marked = next((i for i in range(most) if not _is_marked(rows[i].cells)), most)
    if not marked and (most < 1 or not _opens_with_header(rows)):
        return 0
    count = max(marked, 1)
    while count < most and _goes_on(*(row.cells for row in rows[count - 1 : count + 2])):
        count += 1
    return count


def _is_marked(cells: list[Cell]) -> bool:
    return any(cell.is_header for cell in cells[1:]) and all(
        cell.is_header or not cell.text for cell in cells
    )


def _opens_with_header(rows: list[TableRow]) -> bool:
    first, second = rows[0].cells, rows[1].cells
    if any("。" in cell.text or len(cell.text) > LONGEST_HEADER for cell in first):
        return False
    if not first[0].text or _ATTRIBUTES.fullmatch(first[0].text):
        return True
    if shape_of(first[0].text) or first[0].is_header:  # 1192年｜源頼朝 is a row like the others
        return False
    if len(first) == 2:  # 会社名｜白帆フーズ, unless the rest are of one kind
        below = {shape_of(row.cells[1].text) for row in rows[1:_SAMPLE]}
        keys = {shape_of(row.cells[0].text) for row in rows[1:_SAMPLE]}
        if (
            not shape_of(first[1].text)
            and len(rows) > 2
            and any(len(s) == 1 and all(s) for s in (below, keys))
        ):
            return True
        name = first[1].text
        return says_nothing(name) or _COLUMN_NAME.fullmatch(name) is not None or keys == {"date"}
    return not any(
        _is_value(a.text) and shape_of(a.text) == shape_of(b.text) for a, b in zip(first, second, strict=True)
    )


def _is_value(text: str) -> bool:
    return shape_of(text) not in ("", "date") and not _YEAR.fullmatch(text)


def _goes_on(above: list[Cell], cells: list[Cell], below: list[Cell]) -> bool:
    """Whether a row divides the headers above it: 売上高 into 2023年 and 2024年."""
    if any(_is_value(cell.text) for cell in cells):
        return False
    divides = any(
        a is b and c is not d for (a, b), (c, d) in zip(pairwise(above[1:]), pairwise(cells[1:]), strict=True)
    )
    under_corner = cells[0] is above[0] or not cells[0].text
    heads_values = all(c.text and not shape_of(c.text) for c in cells) and any(
        shape_of(c.text) for c in below
    )
    has_gaps = not all(cell.text for cell in above[1:])
    return (
        under_corner
        or (divides and not any(is_date(cell.text) for cell in cells[:1]))
        or (has_gaps and (not above[0].text or heads_values))
    )


def _filled_rightward(head: list[list[Cell]]) -> list[list[Cell]]:
    """CSV cannot merge cells: there, an outer header is followed by empty cells."""
    for cells, below in pairwise(head):
        for k in range(2, len(cells)):
            if not cells[k].text and below[k].text and below[k - 1].text and below[k - 1] is not cells[k - 1]:
                cells[k] = cells[k - 1]
    return head


def _is_serial(column: int, head: list[list[Cell]], body: list[TableRow]) -> bool:
    numbers = [text.rstrip(".．") for row in body if (text := row.cells[column].text)]
    name = head[-1][column].text if head else ""
    if not all(number.isdigit() and len(number) < 8 for number in numbers):
        return False
    if name:
        return _SERIAL.fullmatch(name) is not None
    return len(numbers) > 1 and all(
        number.isdecimal() and int(number) == i for i, number in enumerate(numbers, 1)
    )


def _stub_count(columns: list[int], head: list[list[Cell]], body: list[TableRow]) -> int:
    """A row is named by its first cell, and by those after it until no two rows have the same name."""
    if len(columns) < 2:
        return 0
    count = 1
    while count < min(_MOST_HEADERS, len(columns) - 1):
        last, column = columns[count - 1], columns[count]
        cells = [row.cells[column] for row in body if row.cells[column].text]
        shapes = {shape_of(cell.text) for cell in cells[:_SAMPLE]}
        is_marked = all(cell.is_header for cell in cells) or any(h[last] is h[column] for h in head[-1:])
        names = [tuple(row.cells[k].text for k in columns[:count]) for row in body]
        is_ambiguous = len(set(names)) < len(names) or not all(name[-1] for name in names)
        # In a chronology the date is not the subject: 1192年｜源頼朝｜征夷大将軍になる
        is_dated = all(
            is_date(name[-1]) or _YEAR.fullmatch(name[-1]) or not name[-1] for name in names[:_SAMPLE]
        )
        is_event = not head or says_nothing(head[-1][columns[count + 1]].text)
        are_names = shapes <= {"", "date"} and all(
            len(cell.text) <= 30 and "。" not in cell.text for cell in cells
        )
        is_told = (
            bool(head)
            and says_nothing(head[-1][column].text)
            and not _ATTRIBUTES.fullmatch(head[-1][column].text)
        )
        if not (is_marked or (are_names and not is_told and (is_ambiguous or (is_dated and is_event)))):
            break
        count += 1
    return count


def _names_columns(head: list[list[Cell]], body: list[TableRow], stubs: list[int], values: list[int]) -> bool:
    if not head or not stubs:
        return False
    corner = next((text for cells in reversed(head) if (text := cells[stubs[-1]].text)), "")
    if _ATTRIBUTES.fullmatch(corner):
        return True
    # An attribute's values are of one kind, so they are alike along the line that it names.
    shapes = [[shape_of(row.cells[k].text) for k in values[:_SAMPLE]] for row in body[:_SAMPLE]]
    along_rows, along_columns = _likeness(shapes), _likeness(zip(*shapes, strict=True))
    if len(values) > 1 and len(body) > 1 and along_rows != along_columns:
        return along_rows > along_columns
    return len(values) > 1 and not corner


def _likeness(lines: Iterable[Sequence[str]]) -> float:
    """The share of cells that are of their line's commonest kind."""
    counts = [(max(Counter(line).values()), len(line)) for line in lines if line]
    return sum(common for common, _ in counts) / max(sum(size for _, size in counts), 1)
