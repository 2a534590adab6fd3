"""The reader with a memory. Reading takes most of training's time, and no weight changes what it reads."""

import hashlib
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import numpy as np

from fv import settings
from fv.entailment.reader import Reader, Reading


class RememberingReader(Reader):
    """Keeps each reading in the cache folder, under a hash of its pair."""

    def __init__(self, folder: Path | None = None, threads: int | None = None) -> None:
        super().__init__(folder, threads)
        self._file = settings.cache_dir() / f"readings-{self.signature}.sqlite"

    def read(self, pairs: Iterable[tuple[str, str]]) -> list[Reading]:
        keyed = [(hashlib.sha256(repr(pair).encode()).digest()[:16], pair) for pair in pairs]
        with closing(sqlite3.connect(self._file, timeout=60)) as database:
            database.execute("CREATE TABLE IF NOT EXISTS readings (key BLOB PRIMARY KEY, numbers BLOB)")
            select = "SELECT key, numbers FROM readings WHERE key = ?"
            known = dict(row for key, _ in keyed for row in database.execute(select, [key]))
            missing = {key: pair for key, pair in keyed if key not in known}
            fresh = dict(zip(missing, map(_packed, super().read(missing.values())), strict=True))
            with database:
                database.executemany("INSERT OR REPLACE INTO readings VALUES (?, ?)", fresh.items())
        return [_unpacked(known.get(key) or fresh[key]) for key, _ in keyed]


def _packed(reading: Reading) -> bytes:
    return np.append(reading.logits, reading.pooled).astype(np.float32).tobytes()


def _unpacked(stored: bytes) -> Reading:
    numbers = np.frombuffer(stored, dtype=np.float32)
    entailment, neutral, contradiction = numbers[:3].tolist()
    return Reading((entailment, neutral, contradiction), numbers[3:])
