"""Files that hold a document in each record: JSONL, and tables with a text column."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from fv.corpus import plain, sheets, tables
from fv.corpus.blocks import Block
from fv.corpus.document import Document
from fv.corpus.files import read_jsonl, stem
from fv.corpus.outputs import is_run_header
from fv.corpus.statements import build_document
from fv.errors import InputError

_FIELDS = {
    "id": ("_id", "docid", "番号", "no"),
    "title": ("タイトル", "題名", "見出し", "表題"),
    "text": ("contents", "content", "body", "本文", "テキスト"),
}


def read_json_lines(path: Path) -> Iterator[Document]:
    rows = (tables.NamedRow(line, _fields(row, f"{path}:{line}")) for line, row in read_jsonl(path))
    return unique(path, _documents(rows))


def read_sheets(path: Path) -> Iterator[Document]:
    """A document a row if a column is named as the text; otherwise one document of tables."""
    records: list[tables.NamedRow] = []
    blocks: list[Block] = []
    warnings: list[str] = []
    for sheet in tables.read_sheets(path, _FIELDS, left_out=warnings.append):
        if is_run_header(sheet.rows[0][1]):  # a run, saved again from a spreadsheet
            warnings.append(f"{path}: passed over the sheet {sheet.name}, which holds fv's own results")
        elif (rows := tables.named_rows(path, [sheet], _FIELDS, ["text"])) is not None:
            records += rows
        else:
            blocks += sheets.blocks(sheet)
    rest = build_document(blocks, path.name, default_title=stem(path))
    documents = [*unique(path, _documents(records)), *[rest] * bool(rest.sentences or not records)]
    yield documents[0]._replace(warnings=tuple(warnings))
    yield from documents[1:]


def unique(path: Path, documents: Iterable[tuple[int, Document]]) -> Iterator[Document]:
    """Refuse a repeated id. A document without one is named by its content, so that it may move."""
    seen: dict[str, int] = {}
    copies: Counter[str] = Counter()
    for line, document in documents:
        if not document.id:
            content = "\n".join([document.title, *(sentence.text for sentence in document.sentences)])
            digest = hashlib.blake2b(content.encode(), digest_size=6).hexdigest()
            copies[digest] += 1
            document = document._replace(id=digest if copies[digest] == 1 else f"{digest}-{copies[digest]}")
        if document.id in seen:
            raise InputError(
                f"{path}:{line}: the id {document.id!r} is already used on line {seen[document.id]}"
            )
        seen[document.id] = line
        yield document


def _documents(rows: Iterable[tables.NamedRow]) -> Iterator[tuple[int, Document]]:
    for line, cells in rows:
        blocks = plain.text_blocks(cells["text"], line)
        yield line, build_document(blocks, cells.get("id", ""), cells.get("title", ""))


def _fields(row: dict[str, Any], where: str) -> dict[str, str]:
    fields = {}
    row = {key.strip().lower(): value for key, value in row.items()}
    for name, aliases in _FIELDS.items():
        value = next((row[key] for key in (name, *aliases) if row.get(key) is not None), None)
        if isinstance(value, list) and name == "text" and all(isinstance(part, str) for part in value):
            value = "\n\n".join(value)
        if isinstance(value, list | dict | bool):
            raise InputError(f'{where}: "{name}" must be a string')
        if value is not None:
            fields[name] = str(value)
    if "text" not in fields:
        raise InputError(f'{where}: no "text" field')
    return fields
