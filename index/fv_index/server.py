"""A store on Elasticsearch or OpenSearch.

Bulk writes are not atomic, so an index that readers can see is never written to. A writer clones it, which
only links its files, changes the clone, and commits by moving an alias.
"""

import functools
import secrets
import time
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import NamedTuple

from fv_index.address import Address
from fv_index.connection import Connection, Json, RefusedError, unless_missing
from fv_index.errors import BusyError, ForeignError, FormatError, MissingError, ReadOnlyError, StoreError
from fv_index.lease import Lease
from fv_index.protocol import FORMAT, Record
from fv_index.server_view import MAPPING, SIMILARITY, ServerView, any_key, document_of

DEFAULT_SHARDS = 1

_READ_ATTEMPTS = 5
_DELETIONS = 100_000
_HEALTH_WAITS = 20  # of the server's 30 seconds each
_MERGE_TIMEOUT = 3_600  # seconds


class _Commit(NamedTuple):
    name: str  # of the physical index
    format: int


class _Indexes:
    """The physical indexes behind one name. Each says in its mapping that it is ours, and whose."""

    def __init__(self, address: Address) -> None:
        self.connection = Connection(address)
        self.alias = address.index
        self.lock = f"{self.alias}.fv-lock"

    def new_name(self) -> str:
        return f"{self.alias}.fv-{secrets.token_hex(6)}"

    def current(self) -> _Commit | None:
        found = self._marks(self.alias)
        if not found:
            return None
        (name, mark), *others = found.items()
        if others or name == self.alias or not mark:
            raise ForeignError(str(self.connection.address))
        if mark.get("format") not in range(1, FORMAT + 1):
            raise FormatError(str(self.connection.address), mark.get("format"), FORMAT)
        return _Commit(name, mark["format"])

    def create(self, name: str, mapping: Json, settings: Json) -> None:
        mappings = mapping | {"_meta": {"fv": {"format": FORMAT, "alias": self.alias}}}
        self.connection.request("PUT", [name], {"mappings": mappings, "settings": settings})

    def await_shards(self, name: str, shards: int) -> None:
        """Wait until no shard is being copied. A replica may lack a node, but every primary must be there."""
        path = ["_cluster", "health", name]
        settled: Json = {"wait_for_no_initializing_shards": "true", "wait_for_events": "languid"}
        for _ in range(_HEALTH_WAITS):
            try:
                # A new replica is not yet being copied while the cluster looks for a node to hold it.
                if not self.connection.request("GET", path, **settled)["number_of_in_flight_fetch"]:
                    break
                time.sleep(0.2)
            except RefusedError as error:
                if error.status != 408:  # the wait has run out
                    raise
        if (active := self.connection.request("GET", path)["active_primary_shards"]) < shards:
            cause = f"only {active} of its {shards} shards are available: see to the cluster's health"
            raise StoreError(f"cannot write the index at {self.connection.address}: {cause}")

    def ensure_lock(self) -> None:
        if not self._marks(self.lock):
            try:
                self.create(self.lock, {"dynamic": False}, {"number_of_shards": 1} | _replication(None))
            except RefusedError:
                if not self._marks(self.lock):  # unless another writer has just made it
                    raise
        if not self._marks(self.lock).get(self.lock):
            raise ForeignError(f"{self.connection.address.server}/{self.lock}")

    def sweep(self, lease: Lease) -> None:
        """Delete unfinished writes, and old commits that nobody reads."""
        ours = [
            name for name, mark in self._marks(f"{self.alias}.fv-*").items() if mark and name != self.lock
        ]
        lease.renew()  # so none of them belongs to a later writer
        current = self.current()
        others = [name for name in ours if not (current and name == current.name)]
        for name in others:
            # Without that alias, an earlier writer that is still alive cannot commit.
            with unless_missing():
                self.change_aliases(_removal(name, _draft_alias(name)))
        current = self.current()  # it may have just done so
        for name in others:
            if not (current and name == current.name) and not self._is_read(name):
                self.connection.request("DELETE", [name])

    def change_aliases(self, *actions: Json) -> None:
        """All at once, or not at all."""
        self.connection.request("POST", ["_aliases"], {"actions": list(actions)})

    def _is_read(self, name: str) -> bool:
        stats = self.connection.request("GET", [name, "_stats", "search"])["_all"]["total"]
        return bool(stats.get("search", {}).get("open_contexts"))

    def _marks(self, pattern: str) -> dict[str, Json]:
        """Each index that the pattern names, with our mark if it has it."""
        found = {}
        with unless_missing():
            found = self.connection.request("GET", [pattern, "_mapping"])
        marks = {name: index.get("mappings", {}).get("_meta", {}).get("fv") for name, index in found.items()}
        return {
            name: mark if isinstance(mark, dict) and mark.get("alias") == self.alias else {}
            for name, mark in marks.items()
        }


class ServerStore:
    def __init__(self, address: Address, shards: int | None, replicas: int | None) -> None:
        self.name = str(address)
        self._address = address
        self._shards = shards
        self._replicas = replicas
        self._view: ServerView | None = None  # kept for its counts of terms

    @functools.cached_property
    def _indexes(self) -> _Indexes:
        return _Indexes(self._address)

    @contextmanager
    def read(self) -> Iterator[ServerView]:
        for _ in range(_READ_ATTEMPTS):
            if (current := self._indexes.current()) is None:
                raise MissingError(self.name)
            view = self._view
            if view is None or view.index != current.name:
                view = self._view = ServerView(self._indexes.connection, *current)
            with ExitStack() as stack:
                try:
                    stack.enter_context(view.pinned())
                except StoreError:
                    if self._indexes.current() == current:
                        raise
                # Only a pin that was there before the alias moved is sure to have been seen.
                if self._indexes.current() == current:
                    yield view
                    return
        raise BusyError(self.name)

    @contextmanager
    def write(self) -> Iterator["_ServerWriter"]:
        indexes = self._indexes
        indexes.current()  # refuse what is not ours before making anything
        lease = Lease(indexes.connection, indexes.lock)
        with ExitStack() as stack:
            try:
                indexes.ensure_lock()
                stack.enter_context(lease.held())
            except RefusedError as error:
                raise (ReadOnlyError(str(error)) if error.status == 403 else error) from None
            indexes.sweep(lease)
            writer = _ServerWriter(indexes, lease, self._shards, self._replicas)
            try:
                yield writer
            except RefusedError as error:
                if error.status == 404:
                    lease.renew()  # if another writer has deleted the draft, say so
                raise
            finally:
                with suppress(StoreError):  # then the next writer does it
                    writer.discard()
                    indexes.sweep(lease)


class _ServerWriter:
    def __init__(self, indexes: _Indexes, lease: Lease, shards: int | None, replicas: int | None) -> None:
        self._indexes = indexes
        self._connection = indexes.connection
        self._lease = lease
        current = indexes.current()
        self._base = current.name if current else None
        self._cleared = self._purging = False
        self._uncommitted: str | None = None
        self._replication = _replication(replicas)
        self._shards = self._base_shards = shards or DEFAULT_SHARDS
        if self._base:
            path = [self._base, "_settings"]
            settings = self._connection.request("GET", path)[self._base]["settings"]["index"]
            self._base_shards = int(settings["number_of_shards"])
            self._shards = shards or self._base_shards
            if replicas is not None:
                self._connection.request("PUT", path, self._replication)
            elif settings.get("auto_expand_replicas", "false") == "false":
                self._replication = _replication(int(settings["number_of_replicas"]))
        self.is_outdated = self._shards != self._base_shards or bool(current and current.format != FORMAT)

    def clear(self) -> None:
        self._cleared = True

    def add(self, records: Sequence[Record]) -> None:
        if records:
            self._connection.bulk(_draft_alias(self._draft), map(document_of, records))

    def delete(self, keys: Collection[str]) -> None:
        # In parts, so that no request outlasts its timeout.
        while keys:
            self._refresh()
            body = {"query": any_key(keys), "max_docs": _DELETIONS}
            answer = self._connection.request("POST", [self._draft, "_delete_by_query"], body)
            if self._connection.check_complete(answer)["deleted"] < _DELETIONS:
                break

    def purge(self) -> Iterator[bytes]:
        # An index keeps what it has deleted for its replicas to catch up on, but a new clone does not.
        self._purging = True
        path = [self._draft, "_forcemerge"]
        merged = self._connection.request(
            "POST", path, only_expunge_deletes="true", request_timeout=_MERGE_TIMEOUT
        )
        self._connection.check_complete(merged)
        return iter(())

    def commit(self) -> None:
        draft, alias = self._draft, self._indexes.alias
        self._refresh()
        self._connection.request("POST", [draft, "_flush"])
        self._connection.request("PUT", [draft, "_settings"], {"blocks.write": True} | self._replication)
        # The last commit is about to be deleted, so this one needs its replicas first.
        self._indexes.await_shards(draft, self._shards if self._cleared else self._base_shards)
        self._uncommitted = None  # from here on, only the server knows
        self._indexes.change_aliases(
            _removal(draft, _draft_alias(draft)),
            *([_removal(self._base, alias)] if self._base else []),
            {"add": {"index": draft, "alias": alias}},
        )

    def discard(self) -> None:
        """Not left to `sweep`: a server with a full disk allows deleting an index, and nothing else."""
        if self._uncommitted:
            with unless_missing():
                self._connection.request("DELETE", [self._uncommitted])

    @functools.cached_property
    def _draft(self) -> str:
        """Made at the first change, so that a write of nothing costs nothing."""
        name = self._uncommitted = self._indexes.new_name()
        if self._cleared or self._base is None:
            settings = {"number_of_shards": self._shards, "refresh_interval": -1, "similarity": SIMILARITY}
            self._indexes.create(name, MAPPING, settings | self._replication)
        else:
            self._clone(self._base, name)
        self._indexes.change_aliases({"add": {"index": name, "alias": _draft_alias(name)}})
        self._lease.renew()  # so any later writer will find this draft
        return name

    def _clone(self, base: str, name: str) -> None:
        settings = {"number_of_shards": self._base_shards, "blocks.write": False} | self._replication
        if self._purging:  # its replicas are made at the commit, from the purged files
            settings |= _replication(0) | {"merge.policy.expunge_deletes_allowed": 0}
        self._indexes.await_shards(base, self._base_shards)
        answer = self._connection.request("POST", [base, "_clone", name], {"settings": settings})
        if not answer["shards_acknowledged"]:  # slow to copy, or without a node
            self._indexes.await_shards(name, self._base_shards)

    def _refresh(self) -> None:
        self._connection.check_complete(self._connection.request("POST", [self._draft, "_refresh"]))


def _draft_alias(index: str) -> str:
    return f"{index}-draft"


def _removal(index: str, alias: str) -> Json:
    return {"remove": {"index": index, "alias": alias, "must_exist": True}}


def _replication(replicas: int | None) -> Json:
    if replicas is None:
        return {"auto_expand_replicas": "0-1"}  # one where there is a second node to hold it
    return {"auto_expand_replicas": "false", "number_of_replicas": replicas}
