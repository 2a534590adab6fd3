"""Stores and finds records, in a folder or on a search server. Knows no Japanese."""

from importlib.util import find_spec
from pathlib import Path

from fv_index.address import is_url, parse_address
from fv_index.errors import BusyError, DamagedError, ForeignError, MissingError, ReadOnlyError, StoreError
from fv_index.protocol import FORMAT, Query, Record, Scored, Storage, Store, View, Writer

__all__ = [
    "FORMAT",
    "BusyError",
    "DamagedError",
    "ForeignError",
    "MissingError",
    "Query",
    "ReadOnlyError",
    "Record",
    "Scored",
    "Storage",
    "Store",
    "StoreError",
    "View",
    "Writer",
    "open_store",
]


def open_store(location: str | Path, *, shards: int | None = None, replicas: int | None = None) -> Store:
    """The store in a folder or at a URL. Nothing is touched before `read` or `write`."""
    if is_url(str(location)):
        if not all(map(find_spec, ("elasticsearch", "opensearchpy"))):
            raise StoreError("a server needs an extra: install fv again as fv[server], as its README shows")
        from fv_index.server import ServerStore

        return ServerStore(parse_address(str(location)), shards, replicas)
    if shards is not None or replicas is not None:
        raise StoreError("shards and replicas are for an index on a server")
    from fv_index.embedded import EmbeddedStore

    return EmbeddedStore(Path(location).expanduser())
