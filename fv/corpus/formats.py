"""Which files can be read, and by which reader."""

import pkgutil
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from fv.corpus import plain
from fv.corpus.blocks import LimitError, Line, Paragraph
from fv.corpus.document import Document
from fv.corpus.files import suffix
from fv.corpus.outputs import is_own_output
from fv.corpus.statements import build_document
from fv.errors import InputError

# Raise it whenever a file is read differently, so that an index reads its files again.
READER_VERSION = 3

# By name, so that a format's library is imported only when such a file is read.
_READERS = {
    "plain:read": (".txt", ".text"),
    "markdown:read": (".md", ".markdown"),
    "html:read": (".html", ".htm", ".xhtml"),
    "pdf:read": (".pdf",),
    "word:read": (".docx",),
    "slides:read": (".pptx",),
    "epub:read": (".epub",),
    "records:read_json_lines": (".jsonl", ".ndjson"),
    "records:read_sheets": (".csv", ".tsv", ".xlsx"),
    "pages:read": (".xml",),
}
_READER_OF = {ending: reader for reader, endings in _READERS.items() for ending in endings}
SUFFIXES = tuple(_READER_OF)
# ## 見出し, - 項目, **強調**, [文字](url), |---|, <br>. Typed lists and tables are read in plain text too.
_MARKDOWN = re.compile(
    r"^ {0,8}(?:#{1,6} |[-*+] |>|=== *$)|\*\*|~~|`|\]\(|\[\^|--\s?\||\|\s?:?--|</[a-z]|<br|<!--", re.M
)


class Files(NamedTuple):
    readable: list[Path]
    passed_over: list[Path]  # fv's own outputs, and files found in a folder in no format that is read


def find_files(paths: Iterable[Path | str]) -> Files:
    """The files named, and those below the folders named, each once. Hidden files are not looked at."""
    found: dict[Path, Path] = {}
    for path in map(Path, paths):
        if path.is_dir():
            for file in _walk(path, set()):
                found.setdefault(file.resolve(), file)
        elif not path.exists():
            raise InputError(f"{path}: no such file or folder")
        else:
            if not is_own_output(path):
                _reader(path)
            found.setdefault(path.resolve(), path)
    files = Files([], [])
    for file in found.values():
        is_readable = suffix(file) in _READER_OF and file.is_file() and not is_own_output(file)
        (files.readable if is_readable else files.passed_over).append(file)
    return files


def read_documents(path: Path | str) -> Iterator[Document]:
    """The documents of one file, as they are read."""
    path = Path(path)
    try:
        for document in pkgutil.resolve_name(f"fv.corpus.{_reader(path)}")(path):
            if document.id == path.name and not document.sentences:
                document = document._replace(warnings=(*document.warnings, f"{path}: no text found"))
            yield document
    except LimitError as error:
        raise InputError(f"{path}: {error}") from None


def document_of_text(text: str) -> Document:
    """A text that is given in memory, plain or in Markdown. No text is refused."""
    try:
        if not _MARKDOWN.search(text):
            return build_document(plain.text_blocks(text, 1, count_lines=True), "")
        from fv.corpus import markdown

        return build_document(markdown.text_blocks(text), "")
    except LimitError:  # a table too large to lay out is still text
        lines = (Line(line, number) for number, line in enumerate(text.splitlines(), 1))
        return build_document([Paragraph([line]) for line in lines], "")


def _reader(path: Path) -> str:
    if path.is_dir():
        raise InputError(f"{path}: expected a file, not a folder")
    if suffix(path) not in _READER_OF:
        raise InputError(f"{path}: unknown format; fv reads {' '.join(SUFFIXES)}")
    return _READER_OF[suffix(path)]


def _walk(folder: Path, visited: set[Path]) -> Iterator[Path]:
    if folder.resolve() in visited:  # a link to a folder above
        return
    visited.add(folder.resolve())
    try:
        entries = sorted(folder.iterdir())
    except OSError as error:
        raise InputError(f"{folder}: cannot be read ({error.strerror})") from None
    for entry in entries:
        if entry.name.startswith((".", "~$", "__MACOSX")):  # ~$ is the lock file of an open Word document
            continue
        if entry.is_dir():
            yield from _walk(entry, visited)
        else:
            yield entry
