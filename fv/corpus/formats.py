"""Which files can be read, and by which reader."""

import pkgutil
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from fv.corpus.document import Document
from fv.corpus.files import suffix
from fv.errors import InputError

# Raise it whenever a file is read differently, so that an index reads its files again.
READER_VERSION = 2

# By name, so that a format's library is imported only when such a file is read.
_READERS = {
    "plain:read": (".txt", ".text"),
    "markdown:read": (".md", ".markdown"),
    "html:read": (".html", ".htm", ".xhtml"),
    "pdf:read": (".pdf",),
    "word:read": (".docx",),
    "epub:read": (".epub",),
    "records:read_json_lines": (".jsonl", ".ndjson"),
    "records:read_sheets": (".csv", ".tsv", ".xlsx"),
    "pages:read": (".xml",),
}
_READER_OF = {ending: reader for reader, endings in _READERS.items() for ending in endings}
SUFFIXES = tuple(_READER_OF)


class Files(NamedTuple):
    readable: list[Path]
    passed_over: list[Path]  # found in a folder, in no format that we read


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
            _reader(path)
            found.setdefault(path.resolve(), path)
    files = Files([], [])
    for file in found.values():
        (files.readable if suffix(file) in _READER_OF and file.is_file() else files.passed_over).append(file)
    return files


def read_documents(path: Path | str) -> Iterator[Document]:
    """The documents of one file, as they are read."""
    path = Path(path)
    for document in pkgutil.resolve_name(f"fv.corpus.{_reader(path)}")(path):
        is_empty_file = document.id == path.name and not document.sentences
        yield document._replace(warnings=(f"{path}: no text found",)) if is_empty_file else document


def document_of_text(text: str) -> Document:
    """A text that is given in memory, plain or in Markdown. No text is refused."""
    from fv.corpus import markdown

    return markdown.document(text, "", "")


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
