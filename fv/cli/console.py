"""Results go to stdout, messages and progress to stderr. Neither interprets markup or escape sequences."""

import io
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from enum import IntEnum
from typing import Any

from rich.console import Console, RenderableType
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn
from rich.text import Text

from fv.render.records import write_json
from fv.render.safe import printable


class ExitStatus(IntEnum):
    ERROR = 1
    BAD_ROWS = 3  # 2 is a usage error
    CONTRADICTED = 4
    UNKNOWN = 5


def tolerate_any_encoding() -> None:
    """Spell out what the terminal's encoding lacks, instead of failing on it."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def drop_unwritable_output() -> None:
    """Otherwise Python tries a full disk again on exit, and reports it a second time."""
    try:
        sys.stdout.flush()
    except OSError:
        with suppress(OSError):
            sys.stdout.close()


def echo(line: str = "") -> None:
    """One line of a result, on stdout."""
    print(printable(line), flush=True)


def echo_json(record: Mapping[str, Any]) -> None:
    write_json(record, sys.stdout)
    sys.stdout.flush()


def show(renderable: RenderableType) -> None:
    """A styled result, on stdout. The caller makes users' text `printable`; markup is never read."""
    _console().print(renderable, soft_wrap=isinstance(renderable, Text))


def message(line: str) -> None:
    """One line for the user, on stderr."""
    print(printable(line), file=sys.stderr, flush=True)


@contextmanager
def progress_bar(description: str) -> Iterator[Callable[[int, int | None], None]]:
    """A bar on stderr, if that is a terminal. Call what it yields with the work done so far and the total."""
    console = _console(stderr=True)
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn()
    bar = Progress(
        *columns,
        TimeRemainingColumn(),
        console=console,
        transient=True,
        redirect_stdout=False,
        disable=not console.is_interactive,
    )
    task = bar.add_task(printable(description), total=None)

    def report(done: int, total: int | None) -> None:
        # Shown only while there is work: a download's own bar may come before it, and results after it.
        bar.update(task, completed=done, total=total)
        if done == total:
            bar.stop()
        else:
            bar.start()

    try:
        yield report
    finally:
        bar.stop()


def _console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)
