"""One write to an index: all of it is committed, or none."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path

from fv.errors import InputError
from fv.indexing import records
from fv.indexing.plan import Catalogue, Source, Sources, UnreadableError, canonical
from fv.indexing.records import Header, IndexedDocument, IndexedFile
from fv.indexing.snapshot import Snapshot
from fv.indexing.workers import Analyser
from fv.language.words import ANALYSER_VERSION
from fv_index import Record, Writer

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
    def __init__(self, writer: Writer, before: Snapshot | None, progress: Progress | None) -> None:
        self.changes = Changes()
        self.analyser = Analyser(self._store)
        self._writer = writer
        self._before = before
        self._old_files = before.files() if before else []
        self._files = {file.path: file for file in self._old_files}
        self._analyser_version = before.header.analyser if before else ANALYSER_VERSION
        self._doomed: list[str] = []  # keys; deleted last, when every record is in the store
        self._cleared = False
        self._reader = version("fv")
        self._progress = progress
        self._done = self._total = 0

    @property
    def is_outdated(self) -> bool:
        return self._writer.is_outdated or self._analyser_version != ANALYSER_VERSION

    def add(self, sources: Sources) -> None:
        self.changes.passed_over = sources.passed_over
        catalogue = Catalogue(self._old_files)
        sizes = [_work(source.given) for source in sources.files]
        self._total = sum(sizes)
        for source, size in zip(sources.files, sizes, strict=True):
            end = self._done + size
            try:
                self._add_file(source, catalogue, end)
            except UnreadableError as error:
                if source.named:
                    raise
                self.changes.failed.append(str(error))
            self._advance(end)
        for file in catalogue.gone_from(sources.folders):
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
        self._cleared = True
        self._analyser_version = ANALYSER_VERSION
        self._total = sum(file.tally.sentences for file in self._old_files)
        for document, sentences in self._before.contents() if self._before else ():
            self.analyser.add(document, sentences)
            self._advance(self._done + len(sentences))

    def commit(self) -> None:
        """Once the analyser has finished."""
        files = set(self._files.values())
        stored = set() if self._cleared else set(self._old_files)
        if self._before and not self._cleared and files == stored:
            return
        tally = records.total(file.tally for file in files)
        self._writer.delete([*self._doomed, *map(records.file_key, stored - files), records.HEADER_KEY])
        header = records.header_record(Header(self._analyser_version, len(files), tally))
        self._writer.add([*map(records.file_record, files - stored), header])
        self._writer.commit()

    def _add_file(self, source: Source, catalogue: Catalogue, end: int) -> None:
        content = source.sha256()
        earlier = catalogue.earlier_versions(source, content)
        same = [file for file in earlier if (file.sha256, file.reader) == (content, self._reader)]
        if same and same[0].path == source.path:
            file = same[0]
            self.changes.unchanged += file.tally.documents
        else:
            old = [document for one in earlier[:1] for document in self._documents(one)]
            new, warnings = self._read(source, {document.key for document in old}, end)
            tally = records.total(document.tally for document in new)
            file = IndexedFile(source.path, content, self._reader, tally, tuple(warnings))
            self._doomed += {document.key for document in old} - {document.key for document in new}
            # A renamed file's document may have a new id and title, yet it is the same one.
            self._count(new if same and same[0] is earlier[0] else old, new)
        for other in earlier:
            if other.path != source.path:
                self._drop(other)
                self.changes.moved.append((other.path, source.path))
        self._files[source.path] = file
        self.changes.warnings += file.warnings

    def _read(
        self, source: Source, stored: Collection[str], end: int
    ) -> tuple[list[IndexedDocument], list[str]]:
        """The file's documents and warnings. The documents not stored yet go to the analyser."""
        found: list[IndexedDocument] = []
        warnings: list[str] = []
        try:
            for document in source.documents():
                warnings += document.warnings
                if not document.sentences:
                    continue
                found.append(entry := records.describe(source.path, document))
                if entry.key not in stored:
                    self.analyser.add(entry, document.sentences)
                characters = sum(len(sentence.text) for sentence in document.sentences)
                self._advance(min(self._done + _BYTES_A_CHARACTER * characters, end))
        except UnreadableError:
            self._doomed += [entry.key for entry in found if entry.key not in stored]
            raise
        return found, warnings if found or warnings else [f"{source.given}: no text found"]

    def _count(self, old: Iterable[IndexedDocument], new: Iterable[IndexedDocument]) -> None:
        left = {document.id: document for document in old}
        for document in new:
            if (before := left.pop(document.id, None)) is None:
                self.changes.added += 1
            elif before.digest == document.digest:
                self.changes.unchanged += 1
            else:
                self.changes.updated += 1
        self.changes.removed += left.values()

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
            self._files[file.path] = file._replace(reader="", tally=tally)
            if not tally.documents:
                del self._files[file.path]

    def _drop(self, file: IndexedFile) -> list[IndexedDocument]:
        documents = self._documents(file)
        self._doomed += [document.key for document in documents]
        del self._files[file.path]
        return documents

    def _documents(self, file: IndexedFile) -> list[IndexedDocument]:
        return self._before.documents(file) if self._before else []

    def _store(self, batch: Sequence[Record]) -> None:
        self._writer.add(batch)
        self._advance(self._done)  # a chance to cancel within one long document

    def _advance(self, done: int) -> None:
        self._done = done
        if self._progress:
            self._progress(done, self._total)


def _work(file: Path) -> int:
    return file.stat().st_size * _COMPRESSION.get(file.suffix.lower(), 1)
