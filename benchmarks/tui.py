"""How soon `fv tui` draws, and how soon it answers a claim.

    python benchmarks/tui.py INDEX CLAIMS_FILE [--engine NAME] [--count N]

The real command runs on a pseudo-terminal that nobody watches, so the times include Python's start, the
imports, the layout and the writing of the screen.
"""

import argparse
import fcntl
import os
import select
import statistics
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from fv.tasks.rows import read_rows

COLUMNS, LINES = 120, 40
WARM_UP = "鎌倉幕府は源頼朝が開いた。"

_PATIENCE = 300  # seconds
_QUIET = 0.3


class Timings(NamedTuple):
    first_draw: float  # from the start of the process
    claims: list[float]  # from Enter to the verdict on screen, once the models have loaded


def measure(index: str | Path, engine: str, claims: Sequence[str]) -> Timings:
    """In seconds. The history goes to a temporary folder; the cache is the caller's."""
    started = time.perf_counter()
    with _running(str(index), engine) as terminal:
        _wait_for(terminal, "then press Enter")
        first_draw = time.perf_counter() - started
        _answer(terminal, WARM_UP)
        return Timings(first_draw, [_answer(terminal, claim) for claim in claims])


def _answer(terminal: int, claim: str) -> float:
    os.write(terminal, f"\x1b[200~{claim}\x1b[201~".encode())
    _wait_for_quiet(terminal)  # so that the last verdict, drawn again, is not taken for this one
    started = time.perf_counter()
    os.write(terminal, b"\r")
    _wait_for(terminal, "confidence")
    seconds = time.perf_counter() - started
    _wait_for_quiet(terminal)
    return seconds


def _wait_for_quiet(terminal: int) -> None:
    while select.select([terminal], [], [], _QUIET)[0]:
        os.read(terminal, 1 << 16)


def _wait_for(terminal: int, text: str) -> None:
    output = b""
    deadline = time.monotonic() + _PATIENCE
    while text.encode() not in output:
        if not select.select([terminal], [], [], max(0, deadline - time.monotonic()))[0]:
            raise TimeoutError(f"{text!r} never appeared; the last output was {output[-2000:]!r}")
        output += os.read(terminal, 1 << 16)


@contextmanager
def _running(index: str, engine: str) -> Iterator[int]:
    ours, theirs = os.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", LINES, COLUMNS, 0, 0))
    with tempfile.TemporaryDirectory() as folder:
        process = subprocess.Popen(
            [sys.executable, "-m", "fv", "tui", "--index", index, "--engine", engine],
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env=os.environ | {"FV_DATA_DIR": folder, "FV_LANGUAGE": "en", "TERM": "xterm-256color"},
            start_new_session=True,
        )
        os.close(theirs)
        try:
            yield ours
        finally:
            process.kill()
            process.wait()
            os.close(ours)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the TUI's first drawing and its answers.")
    parser.add_argument("index")
    parser.add_argument("claims", type=Path)
    parser.add_argument("--engine", default="full")
    parser.add_argument("--count", type=int, default=40)
    arguments = parser.parse_args()
    claims = [row.t2 for row in read_rows(arguments.claims)[: arguments.count]]
    timings = measure(arguments.index, arguments.engine, claims)
    p95 = statistics.quantiles(timings.claims, n=20, method="inclusive")[-1]
    print(f"first draw {timings.first_draw:.2f} s")
    print(f"{len(claims)} claims: median {statistics.median(timings.claims):.3f} s, p95 {p95:.3f} s")


if __name__ == "__main__":
    main()
