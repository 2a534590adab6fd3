"""What outlasts a session: the latest results, every correction and the theme."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from fv import settings
from fv.errors import InputError
from fv.render.records import from_record, json_line, to_record, write_json
from fv.result import Verdict
from fv_tui.core.cases import LABELS, ClaimCase, Key

FORMAT = 1
HISTORY_LENGTH = 500

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS history (
    id INTEGER PRIMARY KEY, text, claim, context, index_name, engine, result,
    UNIQUE (text, claim, context, index_name, engine)
);
CREATE TABLE IF NOT EXISTS corrections (
    id INTEGER PRIMARY KEY, text, claim, context, verdict, UNIQUE (text, claim, context)
);
CREATE TABLE IF NOT EXISTS preferences (name PRIMARY KEY, value);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class Notebook:
    """Each call is a transaction, so nothing waits for a clean exit and two sessions can share the file."""

    def __init__(self) -> None:
        self.path = settings.data_dir() / "notebook.sqlite"

    def remember(self, case: ClaimCase) -> None:
        assert case.result
        row = (*case.key, case.index, case.result.engine, json_line(to_record(case.result)))
        with self._open() as database:
            database.execute("REPLACE INTO history VALUES (NULL, ?, ?, ?, ?, ?, ?)", row)
            database.execute(
                "DELETE FROM history WHERE id NOT IN (SELECT id FROM history ORDER BY id DESC LIMIT ?)",
                [HISTORY_LENGTH],
            )

    def history(self) -> list[ClaimCase]:
        """Latest first."""
        with self._open() as database:
            query = "SELECT text, claim, context, index_name, result FROM history ORDER BY id DESC"
            return [
                ClaimCase(claim, text, context, index=index, result=from_record(json.loads(result)))
                for text, claim, context, index, result in database.execute(query)
            ]

    def clear_history(self) -> None:
        with self._open() as database:
            database.execute("DELETE FROM history")

    def correct(self, key: Key, verdict: Verdict | None) -> None:
        """None withdraws the correction."""
        with self._open() as database:
            database.execute("DELETE FROM corrections WHERE (text, claim, context) = (?, ?, ?)", key)
            if verdict:
                database.execute("INSERT INTO corrections VALUES (NULL, ?, ?, ?, ?)", (*key, str(verdict)))

    def corrections(self) -> dict[Key, Verdict]:
        with self._open() as database:
            rows = database.execute("SELECT text, claim, context, verdict FROM corrections ORDER BY id")
            return {(text, claim, context): Verdict(verdict) for text, claim, context, verdict in rows}

    def export(self, path: Path) -> int:
        """Write the corrections as the JSONL that `fv train` reads, and count them."""
        from fv.tasks.outputs import check_output, writing

        corrections = self.corrections()
        check_output(path, [self.path], overwrite=True)
        with writing(path) as stream:
            for number, ((text, claim, context), verdict) in enumerate(corrections.items(), 1):
                row = {
                    "id": str(number),
                    "t1": text,
                    "t2": claim,
                    "context": context,
                    "label": LABELS[verdict],
                }
                write_json({name: value for name, value in row.items() if value}, stream)
        return len(corrections)

    def preference(self, name: str) -> str | None:
        with self._open() as database:
            row = database.execute("SELECT value FROM preferences WHERE name = ?", [name]).fetchone()
        return row[0] if row else None

    def prefer(self, name: str, value: str) -> None:
        with self._open() as database:
            database.execute("REPLACE INTO preferences VALUES (?, ?)", [name, value])

    @contextmanager
    def _open(self) -> Iterator[sqlite3.Connection]:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self.path.exists():
                self.path.touch(mode=0o600)
            with closing(sqlite3.connect(self.path)) as database, database:
                database.execute("PRAGMA secure_delete = ON")
                (version,) = database.execute("PRAGMA user_version").fetchone()
                if version == 0:
                    database.executescript(_SCHEMA)
                elif version != FORMAT:
                    raise InputError(f"{self.path}: format {version} is unknown to this version of fv")
                yield database
        except (sqlite3.Error, OSError) as error:
            raise InputError(f"{self.path}: cannot keep history and corrections ({error})") from None
