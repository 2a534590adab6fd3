"""Compiled tables: SQLite files that are written once and then read in place, a row at a time."""

import functools
import hashlib
import sqlite3
import tempfile
import threading
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from fv.errors import InputError, ModelError

FORMAT_VERSION = 1
SHIPPED = Path(__file__).parent / "data"
SYNONYMY_FILE = "synonymy.sqlite"
VERBS_FILE = "verbs.sqlite"

_CACHED_ROWS = 1 << 16
_SYNONYMY_SCHEMA = """
CREATE TABLE words (key TEXT PRIMARY KEY, standard TEXT, synids TEXT) WITHOUT ROWID;
CREATE TABLE groups (
    synid INTEGER PRIMARY KEY, words TEXT, parents TEXT, antonyms TEXT, depth INT, reach INT
);
"""
_VERBS_SCHEMA = "CREATE TABLE verbs (key TEXT PRIMARY KEY, similar TEXT) WITHOUT ROWID;"


class WordRow(NamedTuple):
    standard: str  # the key of the word's standard spelling
    synids: tuple[int, ...]  # one for each of its senses


class Group(NamedTuple):
    """A synonymous group or, if it has a depth, a WordNet concept, whose words need not be synonyms."""

    words: tuple[str, ...]
    parents: tuple[int, ...] = ()
    antonyms: tuple[int, ...] = ()
    depth: int = 0  # in WordNet, where a root has 1
    reach: int = 0  # it counts as a hypernym of words at most this many steps below


class _Table:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        try:
            # A table is replaced whole and never edited, so it needs no file locks.
            uri = f"{path.resolve().as_uri()}?mode=ro&immutable=1"
            self._connection = sqlite3.connect(uri, uri=True, check_same_thread=False)
        except sqlite3.Error as error:
            raise ModelError(f"{path}: cannot open the lexicon: {error}") from None
        (version,) = self._row("PRAGMA user_version")
        if version != FORMAT_VERSION:
            raise ModelError(f"{path}: lexicon format {version} is unknown: this fv reads {FORMAT_VERSION}")
        self._row("PRAGMA mmap_size = 1000000000")  # no system call for a row, and workers share the pages
        self.digest: str = self._row("SELECT digest FROM about")[0]

    def __del__(self) -> None:
        if hasattr(self, "_connection"):
            self._connection.close()

    def _row(self, query: str, *values: str | int) -> Any:
        try:
            with self._lock:
                return self._connection.execute(query, values).fetchone()
        except sqlite3.Error as error:
            raise ModelError(f"{self._path}: cannot read the lexicon: {error}") from None


class SynonymyTable(_Table):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.entry = functools.lru_cache(_CACHED_ROWS)(self._entry)
        self.group = functools.lru_cache(_CACHED_ROWS)(self._group)

    def _entry(self, key: str) -> WordRow:
        row = self._row("SELECT standard, synids FROM words WHERE key = ?", key)
        if row is None:
            return WordRow(key, ())
        return self.entry(row[0]) if row[0] else WordRow(key, _numbers(row[1]))

    def _group(self, synid: int) -> Group:
        _, words, parents, antonyms, depth, reach = self._row("SELECT * FROM groups WHERE synid = ?", synid)
        members = tuple(words.split("\t")) if words else ()
        return Group(members, _numbers(parents), _numbers(antonyms), depth, reach)


class VerbTable(_Table):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.similar = functools.lru_cache(_CACHED_ROWS)(self._similar)

    def _similar(self, key: str) -> dict[str, float]:
        row = self._row("SELECT similar FROM verbs WHERE key = ?", key)
        fields = row[0].split("\t") if row and row[0] else []
        return dict(zip(fields[::2], map(float, fields[1::2]), strict=True))


def write_synonymy(path: Path, entries: Mapping[str, WordRow], groups: Sequence[Group]) -> None:
    word_rows = [
        (key, None, _joined(entry.synids)) if entry.standard == key else (key, entry.standard, None)
        for key, entry in sorted(entries.items())
    ]
    group_rows = [
        (synid, "\t".join(group.words), _joined(group.parents), _joined(group.antonyms), *group[3:])
        for synid, group in enumerate(groups)
    ]
    _write(path, _SYNONYMY_SCHEMA, {"words": word_rows, "groups": group_rows})


def write_verbs(path: Path, similar: Mapping[str, Mapping[str, float]]) -> None:
    rows = [
        (verb, "\t".join(f"{other}\t{score:.3f}" for other, score in sorted(others.items())))
        for verb, others in sorted(similar.items())
    ]
    _write(path, _VERBS_SCHEMA, {"verbs": rows})


def _write(path: Path, schema: str, tables: Mapping[str, Sequence[tuple[object, ...]]]) -> None:
    """Readers see the old table or the new one, never a part."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder) / path.name
            with closing(sqlite3.connect(draft)) as connection:
                connection.executescript(f"PRAGMA user_version = {FORMAT_VERSION}; {schema}")
                digest = hashlib.sha256(repr(tables).encode()).hexdigest()
                connection.execute("CREATE TABLE about AS SELECT ? AS digest", (digest,))
                for name, rows in tables.items():
                    if rows:
                        slots = ", ".join("?" * len(rows[0]))
                        connection.executemany(f"INSERT INTO {name} VALUES ({slots})", rows)
                connection.commit()
                connection.execute("VACUUM")
            draft.replace(path)
    except (OSError, sqlite3.Error) as error:
        raise InputError(f"{path}: cannot write the lexicon: {error}") from None


def _joined(numbers: Iterable[int]) -> str:
    return " ".join(map(str, numbers))


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))
