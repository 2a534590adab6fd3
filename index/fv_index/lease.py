"""The right to write on a server, which has no locks: a document that its holder keeps rewriting.

No clocks are compared. A lease that stands still for `PATIENCE` seconds is taken over.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from fv_index.connection import Connection, Json, RefusedError, unless_missing
from fv_index.errors import BusyError, StoreError

BEAT = 1.0  # seconds
PATIENCE = 8.0


class Lease:
    def __init__(self, connection: Connection, index: str) -> None:
        self._connection = connection
        self._index = index
        self._version: Json = {}
        self._renewing = threading.Lock()

    @contextmanager
    def held(self) -> Iterator[None]:
        self._acquire()
        stop = threading.Event()
        heart = threading.Thread(target=self._beat, args=[stop], daemon=True)
        heart.start()
        try:
            yield
        finally:
            stop.set()
            heart.join()
            with suppress(StoreError):  # then it runs out
                self._write(held=False)

    def renew(self) -> None:
        """Raises `BusyError` if another writer has taken over."""
        with self._renewing:
            self._write(held=True)

    def _acquire(self) -> None:
        self._version, held = self._read()
        deadline = time.monotonic() + PATIENCE
        while held and time.monotonic() < deadline:
            time.sleep(BEAT / 4)
            version, held = self._read()
            if held and version != self._version:
                raise BusyError(str(self._connection.address))
            self._version = version
        self.renew()

    def _beat(self, stop: threading.Event) -> None:
        while not stop.wait(BEAT):
            with suppress(StoreError):  # the writer learns of it before it commits
                self.renew()

    def _read(self) -> tuple[Json, bool]:
        with unless_missing():
            answer = self._connection.request("GET", [self._index, "_doc", "lease"])
            return _version(answer), answer["_source"]["held"]
        return {"op_type": "create"}, False

    def _write(self, *, held: bool) -> None:
        path = [self._index, "_doc", "lease"]
        try:
            self._version = _version(self._connection.request("PUT", path, {"held": held}, **self._version))
        except RefusedError as error:
            if error.status == 409:
                raise BusyError(str(self._connection.address)) from None
            raise


def _version(answer: Json) -> Json:
    return {"if_seq_no": answer["_seq_no"], "if_primary_term": answer["_primary_term"]}
