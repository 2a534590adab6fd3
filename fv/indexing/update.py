"""One write to an index: all of it is committed, or none."""

import functools
import secrets
from collections.abc import Callable, Collection, Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from importlib.metadata import version
from itertools import islice, tee
from pathlib import Path

from fv.corpus import READER_VERSION, Document
from fv.errors import InputError
from fv.indexing import records
from fv.indexing.analysis import Stretch, analysed
from fv.indexing.catalogue import OPENING, Catalogue, mount_of
from fv.indexing.plan import SourceFile, Sources, UnreadableError, canonical
from fv.indexing.records import Header, IndexedDocument, IndexedFile
from fv.indexing.snapshot import Snapshot
from fv.language.words import ANALYSER_VERSION
from fv_index import Writer

Progress = Callable[[int, int], None]  # the work done, and all the work, in any one unit

# A reader does not say how far it is, so progress within a file is estimated from the text that came out.
_BYTES_A_CHARACTER = 3
_COMPRESSION = {".gz": 3, ".bz2": 4}


@dataclass(slots=True)
class Changes:
    """What a write did. The counts are of documents."""

    added: int = 0
    updated: int = 0
    unchanged: int = 0
    removed: list[IndexedDocument] = field(default_factory=list)
    moved: list[tuple[str, str]] = field(default_factory=list)  # a file's old and new path
    passed_over: list[Path] = field(default_factory=list)  # in a folder, and of no format that is read
    warnings: list[str] = field(default_factory=list)  # about parts of files that gave no text
    failed: list[str] = field(default_factory=list)  # why a folder's file is indexed as before, if at all


class Update:
    """Call one of `add`, `remove` and `rebuild`, and then `commit`."""

    def __init__(self, writer: Writer, before: Snapshot | None, progress: Progress | None) -> None:
        self.changes = Changes()
        self.is_outdated = writer.is_outdated or bool(before and not before.is_current)
        self.is_purge_due = bool(before and before.is_purge_due)
        self._writer = writer
        self._before = before
        self._old_files = before.files() if before else []
        self._files = {file.path: file for file in self._old_files}
        self._doomed: list[str] = []  # keys; deleted last, when every record is in the store
        self._cleared = False
        self._reader = f"{version('fv')}/{READER_VERSION}"
        self._mount_of = functools.cache(mount_of)
        self._progress = progress
        self._done = self._total = 0

    def add(self, sources: Sources, *, only: bool = False) -> None:
        """With `only`, the index keeps nothing else."""
        self.changes.passed_over = list(sources.passed_over.values())
        catalogue = Catalogue(self._old_files, self._opening)
        self._store(self._add_files(sources, catalogue))
        gone = set(catalogue.deleted_from(sources.folders, self.changes.moved))
        wanted = {source.path for source in sources.files}
        for path, file in list(self._files.items()):
            is_refused = path in sources.passed_over and Path(path).is_file()
            if file in gone or is_refused or (only and path not in wanted):
                self.changes.removed += self._drop(file)

    def remove(self, paths: Sequence[Path], ids: Collection[str]) -> None:
        """Whole files and folders, or with `ids` only those documents, from the paths if any are given."""
        files = dict.fromkeys(file for path in paths for file in self._files_at(path))
        if not ids:
            for file in files:
                self.changes.removed += self._drop(file)
            return
        for file in files or self._old_files:
            self._remove_documents(file, ids)
        for id in ids:
            owners = [document.path for document in self.changes.removed if document.id == id]
            if not owners:
                raise InputError(f"the index has no document with the id {id!r}{' there' if paths else ''}")
            if len(owners) > 1 and not paths:
                raise InputError(f"{owners[0]} and {owners[1]} both have the id {id!r}: name the file too")

    def rebuild(self) -> None:
        self._writer.clear()
        self._cleared, self.is_purge_due = True, False
        self._total = sum(file.tally.sentences for file in self._old_files)
        self._store(self._stored_documents())

    def commit(self) -> None:
        files = set(self._files.values())
        stored = set() if self._cleared else set(self._old_files)
        if self._before and not self._cleared and files == stored and not self._doomed:
            return
        tally = records.total(file.tally for file in files)
        self._writer.delete([*self._doomed, *map(records.file_key, stored - files), records.HEADER_KEY])
        header = records.header_record(Header(ANALYSER_VERSION, len(files), tally, secrets.token_hex(8)))
        self._writer.add([*map(records.file_record, files - stored), header])
        if self._doomed and not self.is_purge_due:
            self.is_purge_due = True
            self._writer.add([records.PURGE_DUE])
        self._writer.commit()

    def _add_files(self, sources: Sources, catalogue: Catalogue) -> Iterator[Stretch]:
        sizes = [_work(source.given) for source in sources.files]
        self._total = sum(sizes)
        for source, size in zip(sources.files, sizes, strict=True):
            end = self._done + size
            try:
                yield from self._add_file(source, catalogue, end)
            except UnreadableError as error:
                if source.named:
                    raise
                self.changes.failed.append(str(error))
            self._advance(end)

    def _add_file(self, source: SourceFile, catalogue: Catalogue, end: int) -> Iterator[Stretch]:
        content = source.sha256()
        earlier = catalogue.earlier_versions(source, content)
        if earlier and earlier[0][:3] == (source.path, content, self._reader):
            file = earlier[0]
            self.changes.unchanged += file.tally.documents
        else:
            documents, ahead = tee(source.documents())
            opening = islice((one.text for document in ahead for one in document.sentences), OPENING)
            earlier = earlier or catalogue.before_an_edit(source, opening)
            del ahead, opening  # or they would hold every document
            file = IndexedFile(source.path, content, self._reader, records.Tally(), ())
            file = yield from self._read(file, documents, earlier[0] if earlier else None, end)
        for other in earlier:
            if other.path != source.path:
                self._drop(other)
                self.changes.moved.append((other.path, source.path))
        self._files[source.path] = file
        self.changes.warnings += file.warnings
        if file.removed:
            remedy = "to have all of the file again, --remove it and index it"
            self.changes.warnings.append(f"{source.given}: {len(file.removed):,} removed by id; {remedy}")
        elif not (file.tally.documents or file.warnings):
            self.changes.warnings.append(f"{source.given}: no text found")

    def _read(
        self, file: IndexedFile, documents: Iterable[Document], earlier: IndexedFile | None, end: int
    ) -> Generator[Stretch, None, IndexedFile]:
        """Yields the documents that are not stored yet, and returns the file with what it holds."""
        # A document without an id of its own has its file's name, and so is renamed with it.
        renamed = {Path(earlier.path).name: Path(file.path).name} if earlier else {}
        old = {renamed.get(one.id, one.id): one for one in (self._documents(earlier) if earlier else ())}
        removed = {renamed.get(id, id) for id in (earlier.removed if earlier else ())}
        # Format 1 noted that a file had lost documents, but not which.
        has_unnamed_losses = earlier is not None and (earlier.sha256, earlier.reader) == (file.sha256, "")
        stored = {document.key for document in old.values()}
        new: list[IndexedDocument] = []
        warnings: list[str] = []
        try:
            for document in documents:
                warnings += document.warnings
                if has_unnamed_losses and document.sentences and document.id not in old:
                    removed.add(document.id)
                if document.sentences and document.id not in removed:
                    new.append(entry := records.describe(file.path, document))
                    if entry.key not in stored:
                        yield Stretch(entry, document.sentences)
                characters = sum(len(sentence.text) for sentence in document.sentences)
                self._advance(min(self._done + _BYTES_A_CHARACTER * characters, end))
        except UnreadableError:
            self._doomed += [entry.key for entry in new if entry.key not in stored]
            raise
        self._doomed += stored - {document.key for document in new}
        self._count(old, new, is_same=earlier is not None and earlier[1:3] == file[1:3])
        tally, mount = records.total(one.tally for one in new), self._mount_of(Path(file.path).parent)
        return file._replace(
            tally=tally, warnings=tuple(warnings), mount=mount, removed=tuple(sorted(removed))
        )

    def _count(
        self, old: dict[str, IndexedDocument], new: Iterable[IndexedDocument], *, is_same: bool
    ) -> None:
        """A file that `is_same` has only been renamed, though that may give its document another title."""
        for document in new:
            if (before := old.pop(document.id, None)) is None:
                self.changes.added += 1
            elif is_same or before.digest == document.digest:
                self.changes.unchanged += 1
            else:
                self.changes.updated += 1
        self.changes.removed += old.values()

    def _files_at(self, path: Path) -> list[IndexedFile]:
        places = (canonical(path), path.resolve())
        files = [file for file in self._old_files if any(map(Path(file.path).is_relative_to, places))]
        if not files:
            raise InputError(f"the index has nothing from {path}")
        return files

    def _remove_documents(self, file: IndexedFile, ids: Collection[str]) -> None:
        documents = self._documents(file)
        if removed := [document for document in documents if document.id in ids]:
            self.changes.removed += removed
            self._doomed += [document.key for document in removed]
            tally = records.total(document.tally for document in documents if document.id not in ids)
            # The file stays, even without documents, so that indexing it again does not bring them back.
            all_removed = tuple(sorted([*file.removed, *(document.id for document in removed)]))
            self._files[file.path] = file._replace(tally=tally, removed=all_removed)

    def _drop(self, file: IndexedFile) -> list[IndexedDocument]:
        documents = self._documents(file)
        self._doomed += [document.key for document in documents]
        del self._files[file.path]
        return documents

    def _documents(self, file: IndexedFile) -> list[IndexedDocument]:
        return self._before.documents(file) if self._before else []

    def _opening(self, file: IndexedFile) -> list[str]:
        return self._before.opening(file, OPENING) if self._before else []

    def _stored_documents(self) -> Iterator[Stretch]:
        for document, sentences in self._before.contents() if self._before else ():
            yield Stretch(document, sentences)
            self._advance(self._done + len(sentences))

    def _store(self, stretches: Iterable[Stretch]) -> None:
        for batch in analysed(stretches):
            self._writer.add(batch)
            self._advance(self._done)  # a chance to cancel within one long document

    def _advance(self, done: int) -> None:
        self._done = done
        if self._progress:
            self._progress(done, self._total)


def _work(file: Path) -> int:
    return file.stat().st_size * _COMPRESSION.get(file.suffix.lower(), 1)
