"""What a back end does: keep records, find them by key, rank them by terms, and change all at once."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

FORMAT = 2  # a store of an earlier one can be read, and is outdated


class Record(NamedTuple):
    """`keys`, `terms` and `context` are tokens joined by spaces. Only `data` can be read back."""

    keys: str
    data: bytes  # UTF-8
    terms: str = ""
    context: str = ""
    order: int = 0  # of two records with one score, the lower ranks first; below 2**53


@dataclass(frozen=True, slots=True)
class Query:
    """Any of these terms, scored by BM25 times the term's weight. A term is never read as query syntax.

    In a large store, a record that has only the commonest of them is not a hit.
    """

    terms: Mapping[str, float]
    context: Mapping[str, float] = field(default_factory=dict)


class Scored(NamedTuple):
    score: float
    data: bytes


class Storage(NamedTuple):
    engine: str  # with its version
    size: int  # in bytes


class View(Protocol):
    """One commit, whatever is written meanwhile. Threads may share it."""

    format: int

    def find(self, keys: Collection[str]) -> Iterator[bytes]:
        """The data of each record that has any of the keys, in no order."""

    def search(self, queries: Sequence[Query], k: int) -> list[list[Scored]]:
        """The best `k` records for each query, best first."""

    def without(self, keys: Collection[str]) -> "View":
        """The same commit, as if the records that have any of the keys had been deleted."""

    def storage(self) -> Storage: ...


class Writer(Protocol):
    """Readers see nothing of a write before `commit`, and all of it afterwards."""

    is_outdated: bool  # the current format, and the settings asked for, take effect only after `clear`

    def clear(self) -> None:
        """Start from an empty store. Only before any other change."""

    def add(self, records: Sequence[Record]) -> None: ...

    def delete(self, keys: Collection[str]) -> None:
        """Delete the records so far, committed or not, that have any of the keys."""

    def purge(self) -> Iterator[bytes]:
        """Take off the disk what earlier commits deleted, which until now was only hidden. Before any change.

        It gives the data of the records, if any, that the caller must delete and add again to that end.
        """

    def commit(self) -> None:
        """The writer's last call."""


class Store(Protocol):
    @property
    def name(self) -> str:
        """The folder or the URL, without credentials."""

    def read(self) -> AbstractContextManager[View]:
        """The latest commit."""

    def write(self) -> AbstractContextManager[Writer]:
        """Become the only writer. Leaving without `commit` changes nothing."""
