"""Which files to read, and which indexed files have moved or gone."""

import hashlib
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from fv.corpus import Document, find_files, read_documents
from fv.errors import InputError
from fv.indexing.records import IndexedFile


class UnreadableError(InputError):
    """One file cannot be indexed, which need not stop the others."""


class Source(NamedTuple):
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
    files: list[Source]
    folders: list[Path]
    passed_over: list[Path]


class Fingerprint(NamedTuple):
    """What tells a file among the indexed ones: under any name, as it was before an edit, or as a copy."""

    path: str
    identity: object
    sha256: str | None

    @classmethod
    def of(cls, file: Path) -> "Fingerprint":
        source = Source(file, str(canonical(file)), named=True)
        # Reading a pipe would use it up.
        return cls(source.path, _identity(file), source.sha256() if file.is_file() else None)

    def matches(self, file: IndexedFile) -> bool:
        is_same = self.identity is not None and self.identity == _identity(Path(file.path))
        return is_same or self.path == file.path or self.sha256 == file.sha256


def canonical(path: Path) -> Path:
    """An absolute path without links, but for a link to a file, whose name tells the format."""
    return path.resolve() if path.is_dir() else path.parent.resolve() / path.name


def find_sources(paths: Iterable[Path], index_folder: Path) -> Sources:
    """Each file once, however many paths lead to it. An index kept among them is no part of the corpus."""
    files: dict[object, Source] = {}
    sources = Sources([], [], [])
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
                    files.setdefault(_identity(file) or file, Source(file, str(place), not is_folder))
                else:
                    sources.passed_over.append(file)
    sources.files.extend(files.values())
    return sources


class Catalogue:
    """The indexed files, as they stand to the files on disk."""

    def __init__(self, files: Sequence[IndexedFile]) -> None:
        self._by_path = {file.path: file for file in files}
        self._by_identity: defaultdict[object, list[IndexedFile]] = defaultdict(list)
        self._gone_by_content: defaultdict[str, list[IndexedFile]] = defaultdict(list)
        for file in files:
            if identity := _identity(Path(file.path)):
                self._by_identity[identity].append(file)
            elif _is_gone(Path(file.path)):
                self._gone_by_content[file.sha256].append(file)

    def earlier_versions(self, source: Source, content: str) -> list[IndexedFile]:
        """What the source replaces: the file at its path, itself by another name, itself before a move."""
        same_path = [self._by_path[source.path]] if source.path in self._by_path else []
        same_file = self._by_identity.get(_identity(source.given), [])
        return list(dict.fromkeys(same_path + same_file + self._gone_by_content.pop(content, [])))

    def gone_from(self, folders: Sequence[Path]) -> list[IndexedFile]:
        """The files that have left these folders, and that no source has been found to replace."""
        gone = (file for files in self._gone_by_content.values() for file in files)
        return [file for file in gone if any(map(Path(file.path).is_relative_to, folders))]


def _identity(file: Path) -> object:
    try:
        status = file.stat()
    except OSError:
        return None
    return (status.st_dev, status.st_ino) if status.st_ino else file.resolve()


def _is_gone(file: Path) -> bool:
    """A file that cannot be reached, such as one behind a broken link, is not gone."""
    for path in (file, *file.parents):
        try:
            os.lstat(path)
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError:
            return False
        return path != file and path.exists()
    return False  # its drive is not there
