"""The named fields of each record in an XML, JSONL, CSV, TSV, xlsx or plain file."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from fv.corpus import files, tables
from fv.errors import InputError
from fv.tasks.labels import is_label

Fields = dict[str, Any]

_DOCUMENTS = (".pdf", ".docx", ".epub")
_FIRST_LINE = re.compile(r"[^\s\ufeff].*")  # <?xml version="1.0"?>
_HIRAGANA = re.compile("[ぁ-ん]")  # a statement has particles, unlike the title 2学期中間テスト
# What tells the columns of a table with no header apart.
_SHAPES: tables.Shapes = {
    "id": str.isdigit,
    "t2": lambda cell: len(cell) > 5 and bool(_HIRAGANA.search(cell)),
    "label": is_label,
}


class RawRow(NamedTuple):
    line: int
    fields: Fields


@dataclass(frozen=True, slots=True)
class BadRow:
    path: Path
    line: int
    id: str  # empty if that could not be read either
    problem: str
    question: str = ""

    def __str__(self) -> str:
        place = f"{self.path}:{self.line}: " if self.line else f"{self.path}: "
        return place + (f"id {self.id}: " if self.id else "") + self.problem


def read_records(
    path: Path,
    columns: tables.Columns,
    required: Collection[str],
    parse_line: Callable[[str], Fields],
) -> Iterator[RawRow | BadRow]:
    """Fields get their column's name, whichever alias the file uses. `parse_line` reads a plain file."""
    if path.exists() and not path.is_file():
        raise InputError(f"{path}: expected a file, not a folder or a pipe")
    if files.suffix(path) in _DOCUMENTS:
        raise InputError(f"{path}: a document, not a file of rows; check it with `fv check --file`")
    records: Iterable[RawRow | BadRow]
    match _format(path, columns):
        case "xml":
            records = _xml_records(path)
        case "json":
            records = _json_records(path)
        case "table":
            records = (RawRow(*row) for row in tables.read_table(path, columns, required, _SHAPES))
        case _:
            records = _line_records(path, parse_line)
    names = {alias.casefold(): name for name, aliases in columns.items() for alias in aliases}
    for record in records:
        yield record if isinstance(record, BadRow) else RawRow(record.line, _renamed(record.fields, names))


def is_table(path: Path, columns: tables.Columns) -> bool:
    """Whether the file has records with named fields, and not text."""
    return files.suffix(path) not in _DOCUMENTS and _format(path, columns) != "lines"


def text_field(fields: Fields, name: str) -> str:
    """A field as text: empty if absent or null, and "7" for the number 7."""
    value = fields.get(name)
    if isinstance(value, list | dict):
        raise InputError(f"{name} must be text")
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value).strip()


def name_field(fields: Fields, name: str) -> str:
    """A field that is compared or parsed, in one spelling: "Ｑ１" is "Q1"."""
    return unicodedata.normalize("NFKC", text_field(fields, name))


def _format(path: Path, columns: tables.Columns) -> str:
    """What is inside counts for more than the name: Excel calls its tab-separated files .txt."""
    suffix = files.suffix(path)
    first = "" if suffix == ".xlsx" else _first_line(path)
    if suffix == ".xml" or first.startswith(("<?xml", "<dataset")):
        return "xml"
    if suffix in (".jsonl", ".ndjson", ".json") or first.startswith('{"'):
        return "json"
    return "table" if suffix in tables.SUFFIXES or _is_header(first, columns) else "lines"


def _first_line(path: Path) -> str:
    with files.open_text(path) as stream:
        line = _FIRST_LINE.search(stream.read(1 << 16))
    return line[0] if line else ""


def _is_header(line: str, columns: tables.Columns) -> bool:
    cells = {cell.strip('" ').casefold() for cell in re.split("[\t,;]", line)}
    return len(cells) > 1 and any(cells & {name, *aliases} for name, aliases in columns.items())


def _renamed(fields: Fields, names: dict[str, str]) -> Fields:
    """An alias never takes the place of a field that has the column's own name."""
    fields = {key.strip().casefold(): value for key, value in fields.items()}
    renamed = {names[key]: value for key, value in fields.items() if key in names}
    return renamed | {key: value for key, value in fields.items() if key not in names}


def _xml_records(path: Path) -> Iterator[RawRow | BadRow]:
    for line, pair in files.read_xml(path, "pair"):
        fields: Fields = dict(pair.attrib)
        for child in pair:
            text = "".join(child.itertext())
            fields[child.tag] = f"{fields[child.tag]}\n{text}" if child.tag in fields else text
        yield RawRow(line, fields)


def _line_records(path: Path, parse: Callable[[str], Fields]) -> Iterator[RawRow | BadRow]:
    with files.open_text(path) as stream:
        for number, line in enumerate(stream, 1):
            try:
                if (line := line.strip().strip("\ufeff\x1a")) and (fields := parse(line)):
                    yield RawRow(number, fields)
            except InputError as error:
                yield BadRow(path, number, "", str(error))


def _json_records(path: Path) -> list[RawRow | BadRow]:
    records: list[RawRow | BadRow] = []

    def keep_bad(line: int, error: InputError) -> None:
        records.append(BadRow(path, line, "", str(error).removeprefix(f"{path}:{line}: ")))

    for line, fields in files.read_jsonl(path, keep_bad):
        records.append(RawRow(line, fields))
    return records
