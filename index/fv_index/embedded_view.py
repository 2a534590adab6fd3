"""Finding and ranking the records of one commit in a folder."""

import copy
import errno
import os
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib.metadata import version
from itertools import takewhile
from typing import cast

import tantivy

from fv_index.errors import DamagedError, MissingError, ReadOnlyError, StoreError
from fv_index.folder import Folder, Segment
from fv_index.protocol import Query, Scored, Storage
from fv_index.ranking import Candidate, Term, best, idf, plan, tied

EVERY_RECORD = "*"  # a key that counts the records, deleted ones included

_TIE_LIMITS = (128, 16_384)  # hits past the last one wanted, among which its ties are looked for
_FEW = 512  # keys or hits
_PAGE = 100_000  # hits
_OS_ERROR = re.compile(r"(?:os error|Os \{ code:) (\d+)")  # (os error 28), Os { code: 28, kind: StorageFull


class EmbeddedView:
    def __init__(self, folder: Folder, format: int, index: tantivy.Index, segments: list[Segment]) -> None:
        self.format = format
        self._name = folder.name
        self._folder = folder
        self._segments = segments
        self._schema = index.schema
        index.config_reader("manual")
        self._searcher = index.searcher()
        self._ever_added = self._searcher.doc_freq("keys", EVERY_RECORD)
        self._live = self._searcher.num_docs
        if self._ever_added != sum(segment.records for segment in segments):
            raise DamagedError(self._name, "meta.json does not agree with its segments")
        if not self._live:
            raise MissingError(self._name)
        self._hidden: list[tuple[tantivy.Occur, tantivy.Query]] = []
        self._frequencies: dict[Term, int] = {}

    def without(self, keys: Collection[str]) -> "EmbeddedView":
        view = copy.copy(self)
        view._hidden = [*self._hidden, (tantivy.Occur.MustNot, self._any_key(keys))]
        view._frequencies = {}
        with failures("read", self._name):
            view._live = view._count(tantivy.Query.all_query())
        return view

    def find(self, keys: Collection[str]) -> Iterator[bytes]:
        with failures("read", self._name):
            query = self._visible(self._any_key(keys))
            hits = self._searcher.search(query, _FEW, count=False).hits
            if len(hits) == _FEW:
                hits = self._searcher.search(query, self._count(query), count=False).hits
            for _, address in hits:
                yield self._data(address)

    def search(self, queries: Sequence[Query], k: int) -> list[list[Scored]]:
        with failures("read", self._name):
            return [
                [Scored(score, self._data(address)) for score, _, address in self._best(query, k)]
                for query in queries
            ]

    def storage(self) -> Storage:
        size = 0
        for path in self._folder.segments.iterdir():
            with suppress(FileNotFoundError):  # a writer has just merged it away
                size += path.stat().st_size
        return Storage(f"Tantivy {version('tantivy')}", size)

    def beside_deleted(self) -> Iterator[bytes]:
        """The data of the live records of each segment that also holds deleted ones, as they were added."""
        end = 0
        for records, deleted, _ in self._segments:
            start, end = end, end + records - deleted
            for offset in range(start, end, _PAGE) if deleted else ():
                with failures("read", self._name):
                    # All score alike, and Tantivy gives equal hits by segment, then by arrival.
                    everything, size = tantivy.Query.all_query(), min(_PAGE, end - offset)
                    for _, address in self._searcher.search(everything, size, False, offset=offset).hits:
                        yield self._data(address)

    def _best(self, query: Query, k: int) -> list[Candidate[tantivy.DocAddress]]:
        choosing, scoring = plan(query, self._frequency, self._live)
        if not choosing or k < 1:
            return []
        clauses = [(tantivy.Occur.Must, self._any_term(choosing)), *self._hidden]
        if scoring:
            clauses.append((tantivy.Occur.Should, self._any_term(scoring)))
        union = tantivy.Query.boolean_query(clauses)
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

    def _frequency(self, term: Term) -> int:
        """Among the live records."""
        if term not in self._frequencies:
            is_exact = self._ever_added == self._live
            count = self._searcher.doc_freq(*term) if is_exact else self._count(self._term(term))
            self._frequencies[term] = count
        return self._frequencies[term]

    def _any_term(self, boosts: dict[Term, float]) -> tantivy.Query:
        clauses = []
        for term, boost in boosts.items():
            # Tantivy multiplies by an inverse document frequency of its own, which counts deleted records.
            own = idf(self._searcher.doc_freq(*term), self._ever_added)
            clauses.append((tantivy.Occur.Should, tantivy.Query.boost_query(self._term(term), boost / own)))
        return tantivy.Query.boolean_query(clauses)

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


@contextmanager
def failures(action: str, name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _os_failure(action, name, error.errno, error.strerror or str(error)) from None
    except ValueError as error:  # Tantivy's every error
        message = " ".join(str(error).split())
        if found := _OS_ERROR.search(message):
            raise _os_failure(action, name, int(found[1]), os.strerror(int(found[1]))) from None
        if action == "read":
            raise DamagedError(name, message[:100]) from None
        if "index writer was killed" in message:  # by an error in its thread, which Tantivy does not pass on
            message = "a file could not be written; is the disk full?"
        raise StoreError(f"cannot {action} the index at {name}: {message}") from None


def _os_failure(action: str, name: str, number: int | None, cause: str) -> StoreError:
    message = f"cannot {action} the index at {name}: {cause}"
    if number == errno.EACCES and action == "read":
        return StoreError(f"{message}; its owner can share it with `chmod -R a+rX`")
    is_refusal = number in (errno.EACCES, errno.EPERM, errno.EROFS)
    return ReadOnlyError(message) if is_refusal else StoreError(message)
