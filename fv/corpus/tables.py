"""CSV, TSV and xlsx tables, as spreadsheets save them."""

import csv
import io
import unicodedata
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from fv.corpus.files import MAX_RECORD, read_text, suffix
from fv.errors import InputError

SUFFIXES = (".csv", ".tsv", ".xlsx")
Columns = Mapping[str, Iterable[str]]  # each column's name, and the other headers that mean it
Shapes = Mapping[str, Callable[[str], bool]]  # whether a cell could belong to the column of that name

_HEADER_WITHIN = 10  # rows; titles and notes may stand above the header


class NamedRow(NamedTuple):
    line: int
    cells: dict[str, str]  # by column name, for the columns that the table has


class Sheet(NamedTuple):
    name: str  # empty for CSV and TSV
    rows: list[tuple[int, list[str]]]  # the rows that are not empty, with their line numbers
    merged: Sequence[tuple[int, int, int, int]] = ()  # first and last line, first and last column from 0


def read_table(
    path: Path, columns: Columns, required: Collection[str], shapes: Shapes | None = None
) -> list[NamedRow]:
    """The rows under the header.

    No header is needed for a table of only the one required column, or if `shapes` tells every column apart.
    """
    sheets = read_sheets(path, columns)
    wanted = " and ".join(f"{name} ({', '.join(columns[name])})".removesuffix(" ()") for name in required)
    if (rows := named_rows(path, sheets, columns, required)) is not None:
        for sheet in sheets:
            if not has_header(sheet, columns, required) and _could_hold(sheet, required, shapes or {}):
                raise InputError(
                    f"{path}: the sheet {sheet.name} has no header row that names {wanted}; "
                    "add one, or remove the sheet"
                )
        return rows
    if not sheets:
        return []
    if len(sheets) == 1 and (names := _guess_header(sheets[0], required, shapes or {})):
        return [_row(line, cells, names) for line, cells in sheets[0].rows]
    raise InputError(f"{path}:{sheets[0].rows[0][0]}: add a header row that names {wanted}")


def read_sheets(path: Path, columns: Columns, left_out: Callable[[str], None] | None = None) -> list[Sheet]:
    """The sheets that hold anything. The expected columns help to tell a text file's delimiter.

    With `left_out`, what a workbook hides or strikes out is not read, and is reported there.
    """
    sheets = _read_workbook(path, left_out) if suffix(path) == ".xlsx" else [_read_delimited(path, columns)]
    return [sheet for sheet in sheets if sheet.rows]


def named_rows(
    path: Path, sheets: list[Sheet], columns: Columns, required: Collection[str]
) -> list[NamedRow] | None:
    """The rows of every sheet whose header has the required columns; None if there is no such sheet."""
    found = None
    for sheet in sheets:
        if not has_header(sheet, columns, required):
            continue
        start, names = _header(sheet, columns)
        line, header = sheet.rows[start]
        if len(set(names.values())) < len(names):
            twice = [header[i] for i, name in names.items() if list(names.values()).count(name) > 1]
            raise InputError(f"{path}:{line}: the columns {' and '.join(twice)} mean the same; rename one")
        found = found or []
        for line, cells in sheet.rows[start + 1 :]:
            if not sheet.name and any(cells[len(header) :]):
                raise InputError(f"{path}:{line}: more cells than the header; quote text that has a comma")
            if cells != header:
                found.append(_row(line, cells, names))
    return found


def has_header(sheet: Sheet, columns: Columns, required: Collection[str]) -> bool:
    names = _header(sheet, columns)[1]
    return bool(names) and set(required) <= set(names.values())


def _could_hold(sheet: Sheet, required: Collection[str], shapes: Shapes) -> bool:
    """Whether any row could be one of the table's. A cover or a sheet of marks has none."""
    rows = (list(filter(None, cells)) for _, cells in sheet.rows)
    return any(
        len(cells) >= len(required) and all(any(map(shapes.get(name, bool), cells)) for name in required)
        for cells in rows
    )


def _row(line: int, cells: list[str], names: dict[int, str]) -> NamedRow:
    return NamedRow(line, {name: cells[i] if i < len(cells) else "" for i, name in names.items()})


def _guess_header(sheet: Sheet, required: Collection[str], shapes: Shapes) -> dict[int, str]:
    """The name of each column, if every one of them can be only one thing."""
    columns = enumerate(zip_longest(*(cells for _, cells in sheet.rows), fillvalue=""))
    filled = {i: values for i, column in columns if (values := list(filter(None, column)))}
    if len(filled) == len(required) == 1:
        return dict(zip(filled, required, strict=True))
    fitting = {
        i: [name for name, fits in shapes.items() if all(map(fits, cells))] for i, cells in filled.items()
    }
    names = {i: found[0] for i, found in fitting.items() if len(found) == 1}
    return names if len(set(names.values())) == len(filled) and set(required) <= set(names.values()) else {}


def _header(sheet: Sheet, columns: Columns) -> tuple[int, dict[int, str]]:
    """The row that names most columns, and the name at each of its positions."""
    names = {_key(alias): name for name, aliases in columns.items() for alias in (name, *aliases)}
    named = [
        {i: names[_key(cell)] for i, cell in enumerate(cells) if _key(cell) in names}
        for _, cells in sheet.rows[:_HEADER_WITHIN]
    ]
    return max(enumerate(named), key=lambda row: len(row[1]), default=(0, {}))


def _key(header: str) -> str:
    return "".join(unicodedata.normalize("NFKC", header).casefold().split()).rstrip(".:")


def _read_delimited(path: Path, columns: Columns) -> Sheet:
    text = read_text(path)
    csv.field_size_limit(MAX_RECORD)
    delimiters = "\t,;" if suffix(path) == ".tsv" else ",\t;"
    delimiter = max(delimiters, key=lambda d: _fit(text[:100_000], d, columns))
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}:{line}: a quotation mark is out of place ({error})") from None
    return _sheet("", rows)


def _fit(text: str, delimiter: str, columns: Columns) -> tuple[int, bool, bool]:
    """How well a delimiter explains the text: columns named, then rows of one width, then several cells."""
    sheet = _sheet("", enumerate(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)))
    start, names = _header(sheet, columns)
    widths = [len(cells) for _, cells in sheet.rows[start:][:50]]
    mostly_several = sum(width > 1 for width in widths) * 5 >= len(widths) * 4
    return len(names), mostly_several and (not names or widths[0] > 1), len(set(widths)) == 1


def _read_workbook(path: Path, left_out: Callable[[str], None] | None) -> list[Sheet]:
    from fv.corpus.workbook import read_workbook

    return [
        _sheet(name, rows)._replace(merged=merged) for name, rows, merged in read_workbook(path, left_out)
    ]


def _sheet(name: str, rows: Iterable[tuple[int, list[str]]]) -> Sheet:
    stripped = ((line, [cell.strip() for cell in cells]) for line, cells in rows)
    # A table copied from a chat comes between ``` lines.
    return Sheet(name, [(line, cells) for line, cells in stripped if any(cells) and cells[0][:3] != "```"])
