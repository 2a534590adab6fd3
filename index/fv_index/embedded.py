"""A store in a folder, by Tantivy, whose commit is one atomic rename."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import filelock
import tantivy

from fv_index.embedded_view import EVERY_RECORD, EmbeddedView, failures
from fv_index.errors import BusyError, MissingError, StoreError
from fv_index.folder import Folder
from fv_index.protocol import FORMAT, Record

_HEAP = 96_000_000


class EmbeddedStore:
    def __init__(self, folder: Path) -> None:
        self._folder = Folder(folder)
        self.name = str(folder)

    @contextmanager
    def read(self) -> Iterator[EmbeddedView]:
        with ExitStack() as stack:
            with failures("read", self.name):
                view = self._open(stack)
            yield view

    @contextmanager
    def write(self) -> Iterator["_EmbeddedWriter"]:
        folder = self._folder
        with ExitStack() as stack:
            with failures("write", self.name):
                folder.format()  # refuse what is not ours before making anything
                folder.path.mkdir(parents=True, exist_ok=True, mode=0o700)
                # The system drops this lock with the process that holds it, so it is never stale.
                try:
                    stack.enter_context(filelock.FileLock(folder.lock, blocking=False, thread_local=False))
                except filelock.Timeout:
                    raise BusyError(self.name) from None
                if (found := folder.format()) != FORMAT:
                    folder.make_private()
                if found is None:
                    folder.mark()
                folder.segments.mkdir(exist_ok=True)
                before = None
                with suppress(MissingError):
                    before = stack.enter_context(self.read())
                writer = _EmbeddedWriter(folder, before)
            stack.callback(writer.close)
            yield writer

    def _open(self, stack: ExitStack) -> EmbeddedView:
        folder = self._folder
        while (found := folder.format()) and (commit := folder.last_commit()) is not None:
            try:
                segments = folder.verified(commit)
                # Tantivy writes a lock file even to read.
                place = (
                    folder.segments
                    if folder.is_writable()
                    else stack.enter_context(folder.mirrored(commit, segments))
                )
                with failures("read", self.name):
                    view = EmbeddedView(folder, found, tantivy.Index.open(str(place)), segments)
                if folder.last_commit() == commit:
                    return view
            except StoreError:
                if folder.last_commit() == commit:  # or else a writer has just replaced its files
                    raise
        raise MissingError(self.name)


class _EmbeddedWriter:
    def __init__(self, folder: Folder, before: EmbeddedView | None) -> None:
        self.is_outdated = folder.format() != FORMAT
        self._name = folder.name
        self._folder = folder
        self._before = before
        self._committed = False
        index = tantivy.Index(_schema(), str(folder.segments))
        index.config_reader("manual")
        # One thread keeps a document's sentences together, which makes them quick to fetch.
        self._writer = index.writer(_HEAP, num_threads=1)
        # What a killed writer left has names that the next commit may need.
        self._writer.garbage_collect_files()

    def clear(self) -> None:
        with failures("write", self._name):
            self._writer.delete_all_documents()

    def add(self, records: Sequence[Record]) -> None:
        with failures("write", self._name):
            for record in records:
                document = tantivy.Document()
                document.add_text("keys", f"{EVERY_RECORD} {record.keys}")
                document.add_text("terms", record.terms)
                document.add_text("context", record.context)
                document.add_unsigned("order", record.order)
                document.add_bytes("data", record.data)
                self._writer.add_document(document)

    def delete(self, keys: Collection[str]) -> None:
        with failures("write", self._name):
            for key in keys:
                self._writer.delete_documents_by_term("keys", key)

    def purge(self) -> Iterator[bytes]:
        # The binding cannot merge segments on request, but Tantivy drops one that has no live record left.
        return self._before.beside_deleted() if self._before else iter(())

    def commit(self) -> None:
        with failures("write", self._name):
            self._writer.commit()
            self._committed = True
            if self.is_outdated:
                self._folder.mark()
            self._folder.spread_permissions()

    def close(self) -> None:
        """Give back the space of what was not committed. If that fails, the next writer does it."""
        if not self._committed:  # a rollback would also abandon the merges
            with suppress(ValueError):
                self._writer.rollback()
                self._writer.garbage_collect_files()
        with suppress(ValueError):
            self._writer.wait_merging_threads()
        self._folder.spread_permissions()


def _schema() -> tantivy.Schema:
    builder = tantivy.SchemaBuilder()
    builder.add_text_field("keys", tokenizer_name="whitespace", index_option="basic")
    builder.add_text_field("terms", tokenizer_name="whitespace", index_option="freq")
    builder.add_text_field("context", tokenizer_name="whitespace", index_option="freq")
    builder.add_unsigned_field("order", fast=True)
    builder.add_bytes_field("data", stored=True)
    return builder.build()
