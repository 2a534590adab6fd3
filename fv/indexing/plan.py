"""Which files to read."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from fv.corpus import Document, find_files, read_documents
from fv.errors import InputError
from fv.indexing.records import IndexedFile


class UnreadableError(InputError):
    """One file cannot be indexed, which need not stop the others."""


class SourceFile(NamedTuple):
    given: Path  # as the user would write it
    path: str  # as the index records it
    named: bool  # by the user, not just found in a folder

    def sha256(self) -> str:
        with self._reading(), self.given.open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest()

    def documents(self) -> Iterator[Document]:
        with self._reading():
            yield from read_documents(self.given)

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            raise UnreadableError(str(error)) from None
        except OSError as error:
            raise UnreadableError(f"{self.given}: cannot be read ({error.strerror})") from None


class Sources(NamedTuple):
    files: list[SourceFile]
    folders: list[Path]
    passed_over: dict[str, Path]  # as given, by the path that the index would record


class Fingerprint(NamedTuple):
    """What tells a file among the indexed ones: under any name, as it was before an edit, or as a copy."""

    path: str
    identity: object
    sha256: str | None

    @classmethod
    def of(cls, file: Path) -> "Fingerprint":
        source = SourceFile(file, str(canonical(file)), named=True)
        # Reading a pipe would use it up.
        return cls(source.path, identity(file), source.sha256() if file.is_file() else None)

    def matches(self, file: IndexedFile) -> bool:
        is_same = self.identity is not None and self.identity == identity(Path(file.path))
        return is_same or self.path == file.path or self.sha256 == file.sha256


def canonical(path: Path) -> Path:
    """An absolute path without links, but for a link to a file, whose name tells the format."""
    return path.resolve() if path.is_dir() else path.parent.resolve() / path.name


def find_sources(paths: Iterable[Path], index_folder: Path) -> Sources:
    """Each file once, however many paths lead to it. An index kept among them is no part of the corpus."""
    files: dict[object, SourceFile] = {}
    sources = Sources([], [], {})
    own = index_folder.resolve()
    for given in paths:
        readable, passed_over = find_files([given])
        root, is_folder = canonical(given), given.is_dir()
        if is_folder:
            sources.folders.append(root)
        for found, is_readable in ((readable, True), (passed_over, False)):
            for file in found:
                place = root / file.relative_to(given)
                if place.is_relative_to(own) and own.is_relative_to(root):
                    continue
                if is_readable:
                    files.setdefault(identity(file) or file, SourceFile(file, str(place), not is_folder))
                else:
                    sources.passed_over[str(place)] = file
    sources.files.extend(files.values())
    return sources


def identity(file: Path) -> object:
    try:
        status = file.stat()
    except OSError:
        return None
    return (status.st_dev, status.st_ino) if status.st_ino else file.resolve()
