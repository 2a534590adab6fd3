"""CSV, TSV and xlsx tables, as spreadsheets save them."""

import csv
import datetime
import io
import unicodedata
import warnings
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from fv.corpus.files import MAX_RECORD, parsing, read_text, read_zip, suffix
from fv.errors import InputError

SUFFIXES = (".csv", ".tsv", ".xlsx")
Columns = Mapping[str, Iterable[str]]  # each column's name, and the other headers that mean it

_HEADER_WITHIN = 10  # rows; titles and notes may stand above the header


class Row(NamedTuple):
    line: int
    cells: dict[str, str]  # by column name, for the columns that the table has


class Sheet(NamedTuple):
    name: str
    rows: list[tuple[int, list[str]]]  # the rows that are not empty, with their line numbers


def read_table(path: Path, columns: Columns, required: Collection[str]) -> list[Row]:
    """The rows under the header. A table of one column needs no header if one column is required."""
    sheets = read_sheets(path, columns)
    if (rows := named_rows(path, sheets, columns, required)) is not None:
        return rows
    if not sheets:
        return []
    filled = {i for _, cells in sheets[0].rows for i, cell in enumerate(cells) if cell}
    if len(sheets) == len(filled) == len(required) == 1:
        (name,), (i,) = required, filled
        return [Row(line, {name: cells[i]}) for line, cells in sheets[0].rows]
    wanted = " and ".join(f"{name} ({', '.join(columns[name])})".removesuffix(" ()") for name in required)
    raise InputError(f"{path}:{sheets[0].rows[0][0]}: add a header row that names {wanted}")


def read_sheets(path: Path, columns: Columns) -> list[Sheet]:
    """The sheets that hold anything. The expected columns help to tell a text file's delimiter."""
    sheets = _read_workbook(path) if suffix(path) == ".xlsx" else [_read_delimited(path, columns)]
    return [sheet for sheet in sheets if sheet.rows]


def named_rows(
    path: Path, sheets: list[Sheet], columns: Columns, required: Collection[str]
) -> list[Row] | None:
    """The rows of every sheet whose header has the required columns; None if there is no such sheet."""
    found = None
    for sheet in sheets:
        start, names = _header(sheet, columns)
        if not names or not set(required) <= set(names.values()):
            continue
        line, header = sheet.rows[start]
        if len(set(names.values())) < len(names):
            twice = [header[i] for i, name in names.items() if list(names.values()).count(name) > 1]
            raise InputError(f"{path}:{line}: the columns {' and '.join(twice)} mean the same; rename one")
        found = found or []
        for line, cells in sheet.rows[start + 1 :]:
            if any(cells[len(header) :]):
                raise InputError(f"{path}:{line}: more cells than the header; quote text that has a comma")
            if cells != header:
                found.append(Row(line, {name: "".join(cells[i : i + 1]) for i, name in names.items()}))
    return found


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


def _read_workbook(path: Path) -> list[Sheet]:
    import openpyxl

    sheets = []
    # openpyxl warns of styles and extensions that it drops; only values matter here.
    with parsing(path), warnings.catch_warnings(action="ignore"):
        for sheet in openpyxl.load_workbook(read_zip(path), read_only=True, data_only=True).worksheets:
            sheet.reset_dimensions()  # some programs record a wrong size, which would cut rows off
            rows = ([_shown(value) for value in row] for row in sheet.iter_rows(values_only=True))
            sheets.append(_sheet(sheet.title, enumerate(rows, 1)))
    return sheets


def _shown(value: object) -> str:
    if isinstance(value, datetime.date):
        return f"{value.year}年{value.month}月{value.day}日"
    if isinstance(value, float):
        return f"{value:.15g}"
    return "" if value is None else str(value)


def _sheet(name: str, rows: Iterable[tuple[int, list[str]]]) -> Sheet:
    stripped = ((line, [cell.strip() for cell in cells]) for line, cells in rows)
    return Sheet(name, [(line, cells) for line, cells in stripped if any(cells)])
