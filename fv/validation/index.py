"""An index of documents, in a folder or on a search server."""

import functools
import hashlib
import os
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Self

from fv import settings
from fv.errors import IndexAccessError, InputError
from fv.indexing.plan import Fingerprint, canonical, find_sources
from fv.indexing.records import IndexedDocument
from fv.indexing.snapshot import Hit, Snapshot, access_errors
from fv.indexing.update import Changes, Progress, Update
from fv.language.text import normalize
from fv.language.words import ANALYSER_VERSION
from fv_index import FORMAT, BusyError, MissingError, Query, View, open_store

__all__ = ["Changes", "Hit", "Index", "IndexedDocument", "Progress", "Query", "Snapshot", "Stats"]

Paths = str | Path | Iterable[str | Path]

_PARSE_BATCH = 256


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
        self.view: View | None = None
        self.snapshots: dict[tuple[Fingerprint, ...], Snapshot] = {}


class Index:
    """`location` is a folder or http://host:9200/name; None is the `index` setting or the default folder.

    Making one touches nothing. Each write takes effect whole or not at all, and so an exception from its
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
        cls, paths: Paths, progress: Progress | None = None, report: Callable[[Changes], None] | None = None
    ) -> Self:
        """An index of just these files and folders, kept in the cache and brought up to date.

        A file that cannot be read is an error. `report` is told the rest, such as the files passed over.
        """
        given = _paths(paths)
        name = hashlib.sha256(b"\0".join(sorted({os.fsencode(canonical(path)) for path in given})))
        index = cls(settings.cache_dir() / "indexes" / f"{FORMAT}-{name.hexdigest()[:20]}")
        while True:
            with access_errors(), suppress(BusyError):
                changes = index._add(given, progress)
                break
            time.sleep(0.1)  # another command is bringing the same corpus up to date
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
            pin.view = pin.view or pin.stack.enter_context(self._read())
            pin.holders += 1
        try:
            yield self
        finally:
            with pin.lock:
                pin.holders -= 1
                if not pin.holders:
                    pin.view = None
                    pin.snapshots.clear()
                    pin.stack.close()

    def exists(self) -> bool:
        with access_errors(), suppress(MissingError), self._store.read():
            return True
        return False

    @contextmanager
    def snapshot(self) -> Iterator[Snapshot]:
        """The pinned commit, or else the latest."""
        with self._snapshot() as snapshot:
            if snapshot.header.analyser != ANALYSER_VERSION:
                cause = f"another version of fv analysed the index at {self.location}"
                raise IndexAccessError(f"{cause}: run `fv index --rebuild` on it")
            yield snapshot

    def add(self, paths: Paths, progress: Progress | None = None) -> Changes:
        """Make the index agree with these files and folders, and leave the rest of it alone.

        A named file that cannot be read is an error. One found in a folder is listed in `Changes.failed`.
        """
        with access_errors():
            return self._add(_paths(paths), progress)

    def remove(self, paths: Paths = (), ids: str | Iterable[str] = ()) -> Changes:
        """Remove what came from these files and folders or, given `ids`, only those documents."""
        with self._update_existing(None) as update:
            update.remove(_paths(paths), {ids} if isinstance(ids, str) else set(ids))
        return update.changes

    def rebuild(self, progress: Progress | None = None) -> None:
        """Analyse the stored sentences again. The source files are not needed."""
        with self._update_existing(progress) as update:
            update.rebuild()

    def documents(self) -> Iterator[IndexedDocument]:
        """By file, then by id."""
        with self._snapshot() as snapshot:
            for file in snapshot.files():
                yield from snapshot.documents(file)

    def stats(self) -> Stats:
        with self._snapshot() as snapshot:
            analyser, files, (documents, sentences, _) = snapshot.header
            engine, size = snapshot.storage()
        return Stats(
            self.location, files, documents, sentences, size, engine, FORMAT, analyser, snapshot.signature
        )

    def parse(self, progress: Progress | None = None) -> None:
        """Fill the parse cache with every sentence, so that no check has to wait for the parser."""
        from fv.language.parser import Parser

        parser = Parser()
        with self.snapshot() as snapshot:
            total = snapshot.header.tally.sentences
            texts = (normalize(one.text) for _, sentences in snapshot.contents() for one in sentences)
            for done in range(0, total, _PARSE_BATCH):
                if progress:
                    progress(done, total)
                parser.parse(list(islice(texts, _PARSE_BATCH)))

    def _add(self, paths: list[Path], progress: Progress | None) -> Changes:
        sources = find_sources(paths, Path(self.location))
        with self._update(progress) as update:
            if update.is_outdated:
                update.rebuild()
            else:
                update.add(sources)
                return update.changes
        return self._add(paths, progress)

    @contextmanager
    def _snapshot(self) -> Iterator[Snapshot]:
        with ExitStack() as stack, access_errors():
            with self._pin.lock:
                view, made = self._pin.view, self._pin.snapshots if self._pin.view else {}
                if view:
                    stack.enter_context(self.pinned())
            if self._left_out not in made:
                snapshot = Snapshot(view or stack.enter_context(self._read()))
                if self._left_out:
                    snapshot.leave_out(lambda file: any(one.matches(file) for one in self._left_out))
                made[self._left_out] = snapshot
            yield made[self._left_out]

    @contextmanager
    def _read(self) -> Iterator[View]:
        with access_errors():
            try:
                with self._store.read() as view:
                    yield view
            except MissingError as error:
                raise IndexAccessError(f"{error}: make one with `fv index FILE_OR_FOLDER`") from None

    @contextmanager
    def _update_existing(self, progress: Progress | None) -> Iterator[Update]:
        with self._read():
            pass  # so that a mistyped location is reported, and not created
        with access_errors(), self._update(progress) as update:
            yield update

    @contextmanager
    def _update(self, progress: Progress | None) -> Iterator[Update]:
        with self._store.write() as writer, ExitStack() as stack:
            before = None
            with suppress(MissingError):
                before = Snapshot(stack.enter_context(self._store.read()))
            update = Update(writer, before, progress)
            with update.analyser:
                yield update
                update.analyser.finish()
            stack.close()  # a server keeps a commit for as long as someone reads it
            update.commit()


@functools.lru_cache(maxsize=1)
def _reopen(address: str, left_out: tuple[Fingerprint, ...]) -> Index:
    index = Index(address)
    index._left_out = left_out
    return index


def _paths(paths: Paths) -> list[Path]:
    return [Path(path).expanduser() for path in ([paths] if isinstance(paths, str | Path) else paths)]
