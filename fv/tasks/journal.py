"""What an unfinished run has judged so far, kept in the cache so that the same run can go on."""

import hashlib
import json
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock, Timeout

from fv.errors import InputError
from fv.render.records import from_record, json_line, to_record
from fv.settings import cache_dir
from fv.tasks.judging import Outcome

FORMAT = 1
KEPT_SECONDS = 30 * 24 * 3600


class Journal:
    """Outcomes in the order of the rows, one JSON line each. Iterating leaves out those that failed."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self.stem = path.with_suffix("")  # of the run's other files, which are deleted with this one
        self.has_errors = False
        self.done = self._keep_whole_lines()

    def add(self, outcomes: Iterable[Outcome]) -> None:
        with self._path.open("a", encoding="utf-8", newline="\n") as file:
            for outcome in outcomes:
                reverse = outcome.reverse and to_record(outcome.reverse)
                file.write(json_line({"result": to_record(outcome.result), "reverse": reverse}) + "\n")
                self.done += 1
                self.has_errors |= bool(outcome.error)

    def __iter__(self) -> Iterator[Outcome]:
        with self._path.open("rb") as file:
            yield from (outcome for outcome in map(_outcome, file) if not outcome.error)

    def _keep_whole_lines(self) -> int:
        """Cut off what a kill or a full disk left half written, and all from the first row that failed."""
        count = size = 0
        with self._path.open("a+b") as file:
            file.seek(0)
            with suppress(ValueError, KeyError, TypeError):
                for line in file:
                    if not line.endswith(b"\n") or _outcome(line).error:
                        break
                    count, size = count + 1, size + len(line)
            file.truncate(size)
        return count


@contextmanager
def open_journal(output: Path | None, identity: Iterable[str]) -> Iterator[Journal]:
    """The journal of the run with this identity, which only the user can read.

    It is deleted when the block ends with every row judged, as are those of earlier tries at that output.
    """
    folder = cache_dir() / "runs"
    folder.mkdir(parents=True, exist_ok=True, mode=0o700)
    _forget_old(folder)
    name = _digest([str(FORMAT), version("fv"), *identity])
    target = _digest([str(output.resolve())]) if output else name
    path = folder / f"{target}.{name}.jsonl"
    try:
        with FileLock(folder / f"{target}.lock", blocking=False, mode=0o600):
            path.touch(mode=0o600)
            yield (journal := Journal(path))
            for done in () if journal.has_errors else folder.glob(f"{target}.*.jsonl"):
                done.unlink()
    except Timeout:
        raise InputError("the same run is going on in another process") from None


def _digest(parts: Iterable[str]) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(json.dumps(part).encode())
    return digest.hexdigest()[:32]


def _outcome(line: bytes) -> Outcome:
    record = json.loads(line)
    return Outcome(from_record(record["result"]), record["reverse"] and from_record(record["reverse"]))


def _forget_old(folder: Path) -> None:
    for path in folder.iterdir():
        with suppress(OSError):  # another run may have just removed it
            if path.stat().st_mtime < time.time() - KEPT_SECONDS:
                path.unlink()
