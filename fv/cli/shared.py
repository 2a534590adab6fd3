"""What `fv check` and `fv run` do alike, before and after judging."""

from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from fv.cli import console
from fv.cli.index import note_missing, report_changes
from fv.result import Verdict
from fv.settings import Engine

if TYPE_CHECKING:
    from fv.validation.index import Index


def choose_index(index: str | None, corpus: list[Path] | None, *checked: Path) -> "Index | str | None":
    if not corpus:
        return index
    if index:
        raise typer.BadParameter("give --index or --corpus, not both")
    from fv.validation.index import Index

    with console.progress_bar("Indexing") as progress:
        return Index.cached(corpus, progress, report_changes, checked=checked)


def note_evidence(index: "Index") -> None:
    """Say what the index leaves out, that it is empty, and which of its files are not found."""
    if not index.exists():
        return
    with index.snapshot() as snapshot:
        for file in snapshot.left_out:
            console.message(f"{file.path} is what is being checked, so it is no evidence")
    if not index.stats().sentences:
        console.message("there are no sentences to check against, so every claim is unknown")
    note_missing(index)


def note_sent(engine: Engine, sent: int, claims: int) -> None:
    if engine is Engine.LLM:
        console.message(f"{sent:,} of {claims:,} went to the language model")


def tally(verdicts: Counter[Verdict]) -> str:
    return ", ".join(f"{verdicts[verdict]:,} {verdict}" for verdict in Verdict)


def finish(verdicts: Counter[Verdict], *, bad_rows: bool, on_contradicted: bool, on_unknown: bool) -> None:
    if (on_contradicted or on_unknown) and verdicts[Verdict.CONTRADICTED]:
        raise typer.Exit(console.ExitStatus.CONTRADICTED)
    if on_unknown and verdicts[Verdict.UNKNOWN]:
        raise typer.Exit(console.ExitStatus.UNKNOWN)
    if bad_rows:
        raise typer.Exit(console.ExitStatus.BAD_ROWS)
