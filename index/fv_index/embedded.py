"""A store in a folder, by Tantivy, whose commit is one atomic rename."""

import copy
import json
import os
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib.metadata import version
from itertools import takewhile
from pathlib import Path
from typing import cast

import filelock
import tantivy

from fv_index.errors import BusyError, ForeignError, FormatError, MissingError, StoreError
from fv_index.protocol import FORMAT, Query, Record, Scored, Storage
from fv_index.ranking import Candidate, Term, best, idf, tied, weighted_terms

_MARKER, _DRAFT, _LOCK, _SEGMENTS = "fv-index.json", "fv-index.tmp", "fv-index.lock", "tantivy"
_HEAP = 96_000_000
_EVERY_RECORD = "*"  # a key that counts the records, deleted ones included
_TIE_LIMITS = (128, 16_384)  # hits past the last one wanted, among which its ties are looked for
_FEW = 512  # keys or hits
_OS_ERROR = re.compile(r"(?:os error|Os \{ code:) (\d+)")  # (os error 28), Os { code: 28, kind: StorageFull


class EmbeddedStore:
    def __init__(self, folder: Path) -> None:
        self._folder = folder.absolute()
        self._segments = str(self._folder / _SEGMENTS)
        self.name = str(folder)

    @contextmanager
    def read(self) -> Iterator["_View"]:
        with _failures("read", self.name):
            if not (self._is_marked() and (self._folder / _SEGMENTS / "meta.json").exists()):
                raise MissingError(self.name)
            index = tantivy.Index.open(self._segments)
            index.config_reader("manual")
            searcher = index.searcher()
        if not searcher.num_docs:
            raise MissingError(self.name)
        yield _View(self.name, self._folder, index.schema, searcher)

    @contextmanager
    def write(self) -> Iterator["_Writer"]:
        # The system drops this lock with the process that holds it, so it is never stale.
        lock = filelock.FileLock(self._folder / _LOCK, blocking=False, thread_local=False)
        try:
            with _failures("write", self.name):
                marked = self._is_marked()
                self._folder.mkdir(parents=True, exist_ok=True)
                try:
                    lock.acquire()
                except filelock.Timeout:
                    raise BusyError(self.name) from None
                if not marked:
                    (self._folder / _DRAFT).write_text(json.dumps({"format": FORMAT}) + "\n")
                    (self._folder / _DRAFT).replace(self._folder / _MARKER)
                (self._folder / _SEGMENTS).mkdir(exist_ok=True)
                writer = _Writer(self.name, tantivy.Index(_schema(), self._segments))
            try:
                yield writer
            finally:
                writer.close()
        finally:
            lock.release()

    def _is_marked(self) -> bool:
        """False where an index may be made. Anything that is not ours is refused."""
        if not self._folder.exists():
            return False
        if not self._folder.is_dir():
            raise ForeignError(self.name)
        names = {path.name for path in self._folder.iterdir()} - {_LOCK, _DRAFT, ".DS_Store", "lost+found"}
        if not names:
            return False
        if _MARKER not in names:
            raise ForeignError(self.name)
        marker = json.loads((self._folder / _MARKER).read_bytes())
        found = marker.get("format") if isinstance(marker, dict) else None
        if found != FORMAT:
            raise FormatError(self.name, found, FORMAT)
        return True


class _View:
    def __init__(self, name: str, folder: Path, schema: tantivy.Schema, searcher: tantivy.Searcher) -> None:
        self._name = name
        self._folder = folder
        self._schema = schema
        self._searcher = searcher
        self._ever_added = searcher.doc_freq("keys", _EVERY_RECORD)
        self._live = searcher.num_docs
        self._hidden: list[tuple[tantivy.Occur, tantivy.Query]] = []
        self._corrections: dict[Term, float] = {}

    def without(self, keys: Collection[str]) -> "_View":
        view = copy.copy(self)
        view._hidden = [*self._hidden, (tantivy.Occur.MustNot, self._any_key(keys))]
        view._corrections = {}
        with _failures("read", self._name):
            view._live = view._count(tantivy.Query.all_query())
        return view

    def find(self, keys: Collection[str]) -> Iterator[bytes]:
        with _failures("read", self._name):
            query = self._visible(self._any_key(keys))
            hits = self._searcher.search(query, _FEW, count=False).hits
            if len(hits) == _FEW:
                hits = self._searcher.search(query, self._count(query), count=False).hits
            for _, address in hits:
                yield self._data(address)

    def search(self, queries: Sequence[Query], k: int) -> list[list[Scored]]:
        with _failures("read", self._name):
            return [
                [Scored(score, self._data(address)) for score, _, address in self._best(query, k)]
                for query in queries
            ]

    def storage(self) -> Storage:
        size = 0
        for path in (self._folder / _SEGMENTS).iterdir():
            with suppress(FileNotFoundError):  # a writer has just merged it away
                size += path.stat().st_size
        return Storage(f"Tantivy {version('tantivy')}", size)

    def _best(self, query: Query, k: int) -> list[Candidate[tantivy.DocAddress]]:
        clauses = [
            (
                tantivy.Occur.Should,
                tantivy.Query.boost_query(self._term(term), weight * self._correction(term)),
            )
            for term, weight in weighted_terms(query).items()
        ]
        if not clauses or k < 1:
            return []
        union = self._visible(tantivy.Query.boolean_query(clauses))
        # Tantivy's Python binding scores every match, so more hits cost little and another search much.
        for limit in _TIE_LIMITS:
            hits = self._searcher.search(union, min(k, self._ever_added) + limit, count=False).hits
            if len(hits) < k + limit or not tied(hits[k - 1][0], hits[-1][0]):
                break
        hits[k:] = takewhile(lambda hit: tied(hit[0], hits[k - 1][0]), hits[k:])
        orders = cast(list[int], self._searcher.fast_field_values("order", [address for _, address in hits]))
        return best(
            (Candidate(score, order, address) for (score, address), order in zip(hits, orders, strict=True)),
            k,
        )

    def _correction(self, term: Term) -> float:
        """What turns Tantivy's inverse document frequency into that of the live records."""
        if self._ever_added == self._live:
            return 1.0
        if term not in self._corrections:
            live = idf(self._count(self._term(term)), self._live)
            self._corrections[term] = live / idf(self._searcher.doc_freq(*term), self._ever_added)
        return self._corrections[term]

    def _any_key(self, keys: Collection[str]) -> tantivy.Query:
        if len(keys) > _FEW:  # a set is slow to make, and a union of many slow to run
            return tantivy.Query.term_set_query(self._schema, "keys", list(keys))
        return tantivy.Query.boolean_query(
            [(tantivy.Occur.Should, self._term(("keys", key))) for key in keys]
        )

    def _term(self, term: Term) -> tantivy.Query:
        return tantivy.Query.term_query(self._schema, *term, index_option="freq")

    def _visible(self, query: tantivy.Query) -> tantivy.Query:
        clauses = [(tantivy.Occur.Must, query), *self._hidden]
        return tantivy.Query.boolean_query(clauses) if self._hidden else query

    def _count(self, query: tantivy.Query) -> int:
        return int(self._searcher.search(self._visible(query), 1).count)  # type: ignore[attr-defined]

    def _data(self, address: tantivy.DocAddress) -> bytes:
        return cast(bytes, self._searcher.doc(address).get_first("data"))


class _Writer:
    is_outdated = False

    def __init__(self, name: str, index: tantivy.Index) -> None:
        self._name = name
        self._committed = False
        index.config_reader("manual")
        # One thread keeps a document's sentences together, which makes them quick to fetch.
        self._writer = index.writer(_HEAP, num_threads=1)
        # What a killed writer left has names that the next commit may need.
        self._writer.garbage_collect_files()

    def clear(self) -> None:
        with _failures("write", self._name):
            self._writer.delete_all_documents()

    def add(self, records: Sequence[Record]) -> None:
        with _failures("write", self._name):
            for record in records:
                document = tantivy.Document()
                document.add_text("keys", f"{_EVERY_RECORD} {record.keys}")
                document.add_text("terms", record.terms)
                document.add_text("context", record.context)
                document.add_unsigned("order", record.order)
                document.add_bytes("data", record.data)
                self._writer.add_document(document)

    def delete(self, keys: Collection[str]) -> None:
        with _failures("write", self._name):
            for key in keys:
                self._writer.delete_documents_by_term("keys", key)

    def commit(self) -> None:
        with _failures("write", self._name):
            self._writer.commit()
        self._committed = True

    def close(self) -> None:
        """Give back the space of what was not committed. If that fails, the next writer does it."""
        if not self._committed:  # a rollback would also abandon the merges
            with suppress(ValueError):
                self._writer.rollback()
                self._writer.garbage_collect_files()
        with suppress(ValueError):
            self._writer.wait_merging_threads()


def _schema() -> tantivy.Schema:
    builder = tantivy.SchemaBuilder()
    builder.add_text_field("keys", tokenizer_name="whitespace", index_option="basic")
    builder.add_text_field("terms", tokenizer_name="whitespace", index_option="freq")
    builder.add_text_field("context", tokenizer_name="whitespace", index_option="freq")
    builder.add_unsigned_field("order", fast=True)
    builder.add_bytes_field("data", stored=True)
    return builder.build()


@contextmanager
def _failures(action: str, name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(f"cannot {action} the index at {name}: {error.strerror or error}") from None
    except ValueError as error:  # Tantivy's every error
        raise StoreError(f"cannot {action} the index at {name}: {_cause(str(error))}") from None


def _cause(message: str) -> str:
    if "index writer was killed" in message:  # by an error in its thread, which Tantivy does not pass on
        return "a file could not be written; is the disk full?"
    return os.strerror(int(found[1])) if (found := _OS_ERROR.search(message)) else " ".join(message.split())
