"""An index of documents, in a folder or on a search server."""

import functools
import logging
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self, TypeVar

from fv import settings
from fv.errors import IndexAccessError, InputError
from fv.indexing import cache
from fv.indexing.plan import Fingerprint, canonical, find_sources, identity
from fv.indexing.purge import purge
from fv.indexing.records import IndexedDocument
from fv.indexing.snapshot import Hit, Snapshot, access_errors
from fv.indexing.update import Changes, Progress, Update
from fv.language.words import ANALYSER_VERSION
from fv_index import BusyError, DamagedError, ForeignError, MissingError, Query, ReadOnlyError, open_store

__all__ = ["Changes", "Hit", "Index", "IndexedDocument", "Progress", "Query", "Snapshot", "Stats"]

Paths = str | Path | Iterable[str | Path]
T = TypeVar("T")

_log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Stats:
    location: str
    files: int
    documents: int
    sentences: int
    size: int  # in bytes
    engine: str
    format: int
    analyser: int
    signature: str


class _Pin:
    """A commit that is kept open until the last of its holders, in any thread, has left."""

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.stack = ExitStack()
        self.holders = 0
        self.snapshots: dict[tuple[Fingerprint, ...], Snapshot] = {}  # by what they leave out


class Index:
    """`location` is a folder or http://host:9200/name; None is the `index` setting or the default folder.

    Making one does not touch it. Each write takes effect whole or not at all, and so an exception from its
    `progress` callback cancels it safely. `shards` and `replicas` apply to writes to a server.
    """

    def __init__(
        self, location: str | Path | None = None, *, shards: int | None = None, replicas: int | None = None
    ) -> None:
        # It may hold credentials, so only `location` is ever shown.
        self.address = str(location or settings.default_index())
        with access_errors():
            self._store = open_store(self.address, shards=shards, replicas=replicas)
        self._pin = _Pin()
        self._left_out: tuple[Fingerprint, ...] = ()

    def __reduce__(self) -> tuple[object, ...]:
        """A worker process opens it again. No pin goes with it, so the worker must compare headers."""
        return _reopen, (self.address, self._left_out)

    def __repr__(self) -> str:
        return f"Index({self.location!r})"

    @classmethod
    def cached(
        cls,
        paths: Paths,
        progress: Progress | None = None,
        report: Callable[[Changes], None] | None = None,
        *,
        checked: Paths = (),
    ) -> Self:
        """An index of just these files and folders, kept in the cache and brought up to date.

        A file that cannot be read is an error, unless it is being `checked`, and so is no book. `report` is
        told the rest, such as the files passed over.
        """
        given = _paths(paths)
        index = cls(cache.place(map(canonical, given)))
        sources = find_sources(given, settings.cache_dir() / "indexes")
        changes = index._write_in_cache(
            lambda: index._write(lambda one: one.add(sources, only=True), progress)
        )
        no_books = set(map(identity, _paths(checked)))
        excused = tuple(f"{one.given}:" for one in sources.files if identity(one.given) in no_books)
        changes.failed[:] = [reason for reason in changes.failed if not reason.startswith(excused)]
        if changes.failed:
            raise InputError(changes.failed[0])
        if report:
            report(changes)
        return index

    @property
    def location(self) -> str:
        """Without any credentials."""
        return self._store.name

    @property
    def signature(self) -> str:
        with self.snapshot() as snapshot:
            return snapshot.signature

    def without(self, paths: Paths) -> Self:
        """The same index, read as if it lacked these files and any copy of them. The two share their pin."""
        index = object.__new__(type(self))
        vars(index).update(vars(self), _left_out=(*self._left_out, *map(Fingerprint.of, _paths(paths))))
        return index

    @contextmanager
    def pinned(self) -> Iterator[Self]:
        """Within it, all that is read through this object is of one commit, whatever is written meanwhile."""
        pin = self._pin
        with pin.lock:
            if not pin.holders:
                pin.snapshots = {(): pin.stack.enter_context(self._upgraded())}
            pin.holders += 1
        try:
            yield self
        finally:
            with pin.lock:
                pin.holders -= 1
                if not pin.holders:
                    pin.snapshots = {}
                    pin.stack.close()

    @contextmanager
    def snapshot(self) -> Iterator[Snapshot]:
        """The pinned commit, or else the latest."""
        with ExitStack() as stack:
            with self._pin.lock:
                if self._pin.holders:
                    stack.enter_context(self.pinned())
                made = self._pin.snapshots if self._pin.holders else {}
            if self._left_out not in made:
                whole = made.get(()) or stack.enter_context(self._upgraded())
                made[self._left_out] = whole.without(self._left_out)
            yield made[self._left_out]

    def exists(self) -> bool:
        with access_errors(), suppress(MissingError), self._store.read():
            return True
        return False

    def add(self, paths: Paths, progress: Progress | None = None) -> Changes:
        """Make the index agree with these files and folders, and leave the rest of it alone.

        A named file that cannot be read is an error. One found in a folder is listed in `Changes.failed`.
        """
        sources = find_sources(_paths(paths), Path(self.location))
        with access_errors():
            return self._write(lambda update: update.add(sources), progress)

    def remove(self, paths: Paths = (), ids: str | Iterable[str] = ()) -> Changes:
        """Remove what came from these files and folders or, given `ids`, only those documents.

        Cached indexes that hold the same files are deleted too.
        """
        given, wanted = _paths(paths), {ids} if isinstance(ids, str) else set(ids)
        with self._latest():
            pass  # so that a mistyped location is reported, and not created
        with access_errors():
            changes = self._write(lambda update: update.remove(given, wanted), None)
        removed = {document.path for document in changes.removed}
        for folder in cache.folders():
            with suppress(IndexAccessError, OSError):
                with Index(folder)._latest() as snapshot:
                    holds_one = any(file.path in removed for file in snapshot.files())
                if holds_one and str(folder) != self.location:
                    cache.delete(folder)
        return changes

    def rebuild(self, progress: Progress | None = None) -> None:
        """Analyse the stored sentences again. The source files are not needed."""
        with self._latest():
            pass
        with access_errors(), self._update(progress) as update:
            update.rebuild()

    def documents(self) -> Iterator[IndexedDocument]:
        """By file, then by id."""
        with self._as_it_is() as snapshot:
            for file in snapshot.files():
                yield from snapshot.documents(file)

    def missing(self) -> list[str]:
        """The indexed files that are not at their place now. Their text is evidence until it is removed."""
        with self._as_it_is() as snapshot:
            return [
                one.path for one in snapshot.files() if one.tally.documents and not identity(Path(one.path))
            ]

    def stats(self) -> Stats:
        with self._as_it_is() as snapshot:
            analyser, files, (documents, sentences, _), _ = snapshot.header
            engine, size = snapshot.storage()
        versions = snapshot.format, analyser
        return Stats(self.location, files, documents, sentences, size, engine, *versions, snapshot.signature)

    @contextmanager
    def _latest(self) -> Iterator[Snapshot]:
        with access_errors():
            try:
                with self._store.read() as view:
                    yield Snapshot(view)
            except MissingError as error:
                raise IndexAccessError(f"{error}: make one with `fv index FILE_OR_FOLDER`") from None

    @contextmanager
    def _as_it_is(self) -> Iterator[Snapshot]:
        """To look at an index is no reason to upgrade it."""
        with self.snapshot() if self._pin.holders or self._left_out else self._latest() as snapshot:
            yield snapshot

    @contextmanager
    def _upgraded(self) -> Iterator[Snapshot]:
        """An index of an earlier fv is rebuilt. If it is read-only, or of a later fv, a cached copy is."""
        with self._latest() as snapshot:
            if snapshot.is_current:
                yield snapshot
                return
            is_later = snapshot.header.analyser > ANALYSER_VERSION
            folder = cache.place(
                map(repr, (self.location, snapshot.header, ANALYSER_VERSION, *snapshot.files()))
            )
        index = Index(folder)
        with access_errors():
            if not folder.exists():
                _log.warning("Analysing the index at %s for this version of fv, once.", self.location)
            if not (folder.exists() or is_later):
                with suppress(ReadOnlyError):
                    _when_free(lambda: self._write(lambda _: None, None))
                    index = self
            if index is not self:
                index._write_in_cache(lambda: index._copy(self))
        with index._latest() as snapshot:
            yield snapshot

    def _copy(self, original: "Index") -> None:
        with suppress(MissingError), self._store.read():
            return
        with self._store.write() as writer, original._latest() as snapshot:
            update = Update(writer, snapshot, None)
            update.rebuild()
            update.commit()

    def _write_in_cache(self, write: Callable[[], T]) -> T:
        with access_errors():
            try:
                return _when_free(write)
            except (DamagedError, ForeignError):
                cache.delete(Path(self.location))
                return _when_free(write)

    def _write(self, change: Callable[[Update], None], progress: Progress | None) -> Changes:
        """Up to three commits: a rebuild if the index is outdated, the change, and a purge."""
        cache.expire()
        with self._update(progress) as update:
            (Update.rebuild if update.is_outdated else change)(update)
        if update.is_outdated:
            return self._write(change, progress)
        if update.is_purge_due:
            with suppress(BusyError), self._store.write() as writer:  # or else that writer will do it
                with self._latest() as snapshot:
                    purge(writer, snapshot)
                writer.commit()
        return update.changes

    @contextmanager
    def _update(self, progress: Progress | None) -> Iterator[Update]:
        with self._store.write() as writer, ExitStack() as stack:
            before = None
            with suppress(MissingError):
                before = Snapshot(stack.enter_context(self._store.read()))
            update = Update(writer, before, progress)
            yield update
            stack.close()  # a server keeps a commit for as long as someone reads it
            update.commit()


@functools.lru_cache(maxsize=1)
def _reopen(address: str, left_out: tuple[Fingerprint, ...]) -> Index:
    index = Index(address)
    index._left_out = left_out
    return index


def _when_free(write: Callable[[], T]) -> T:
    """For a write that the user did not ask for, and that another command may be making too."""
    while True:
        with suppress(BusyError):
            return write()
        time.sleep(0.1)


def _paths(paths: Paths) -> list[Path]:
    return [Path(path).expanduser() for path in ([paths] if isinstance(paths, str | Path) else paths)]
