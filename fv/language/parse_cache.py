"""Tokens of sentences on disk. All of it can be made again, so a cache that fails is only a cache missed."""

import contextlib
import hashlib
import json
import sqlite3
import sys
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from importlib.metadata import version
from pathlib import Path

from fv.language.parse import Token

FORMAT = 1
CAPACITY = 200_000  # sentences, of about 800 bytes each


class ParseCache:
    """One SQLite file for each version of the model, which several processes may share."""

    def __init__(self, folder: Path, capacity: int = CAPACITY) -> None:
        models = "-".join(version(name) for name in ("ja-ginza", "sudachipy", "sudachidict-core"))
        self._path = folder / f"parses-{FORMAT}-{models}.sqlite"
        self._capacity = capacity

    def get(self, sentences: Iterable[str]) -> dict[str, list[Token]]:
        found = {}
        with contextlib.suppress(sqlite3.Error, OSError), self._open() as database:
            for sentence in sentences:
                row = database.execute("SELECT tokens FROM parses WHERE key = ?", [_key(sentence)]).fetchone()
                if row:
                    with contextlib.suppress(zlib.error, ValueError, TypeError):
                        found[sentence] = _decode(row[0])
        return found

    def put(self, parsed: Mapping[str, Sequence[Token]]) -> None:
        rows = [(_key(sentence), _encode(tokens)) for sentence, tokens in parsed.items()]
        with contextlib.suppress(sqlite3.Error, OSError), self._open() as database:
            database.executemany("INSERT OR REPLACE INTO parses VALUES (?, ?)", rows)
            oldest_first = "DELETE FROM parses WHERE rowid <= (SELECT max(rowid) FROM parses) - ?"
            database.execute(oldest_first, [self._capacity])

    @contextlib.contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        # A connection for each batch, as one must not cross threads or a fork.
        self._path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        try:
            with contextlib.closing(sqlite3.connect(self._path, timeout=2)) as database, database:
                database.execute("PRAGMA synchronous = OFF")
                database.execute("CREATE TABLE IF NOT EXISTS parses (key BLOB UNIQUE, tokens BLOB)")
                yield database
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                self._path.unlink(missing_ok=True)
            raise


def _key(sentence: str) -> bytes:
    return hashlib.blake2b(sentence.encode(), digest_size=16).digest()


def _encode(tokens: Sequence[Token]) -> bytes:
    return zlib.compress(json.dumps(tokens, ensure_ascii=False, separators=(",", ":")).encode(), 1)


def _decode(stored: bytes) -> list[Token]:
    rows = json.loads(zlib.decompress(stored))
    return [Token._make([*map(sys.intern, row[:-3]), *row[-3:]]) for row in rows]
