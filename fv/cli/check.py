"""`fv check` and `fv judge`: verdicts for claims on the command line or in a document."""

import os
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fv.cli import console, options
from fv.cli.shared import choose_index, finish, note_if_empty, tally
from fv.render.safe import printable

if TYPE_CHECKING:
    from fv.render.wording import Wording
    from fv.result import Result
    from fv.tasks.documents import Item, Manuscript


def check(
    claims: Annotated[
        list[str] | None, typer.Argument(metavar="CLAIM...", help="Japanese statements.")
    ] = None,
    file: Annotated[
        Path | None, typer.Option("--file", metavar="PATH", help="Check every statement of this document.")
    ] = None,
    index: options.IndexOption = None,
    corpus: options.CorpusOption = None,
    engine: options.EngineOption = None,
    model: options.ModelOption = None,
    reader: options.ReaderOption = None,
    as_json: options.JsonOption = False,
    report: options.ReportOption = None,
    overwrite: options.OverwriteOption = False,
    fail_on_contradicted: options.FailOption = False,
) -> None:
    """Check claims, or a whole document, against your books."""
    if bool(claims) == bool(file):
        raise typer.BadParameter("give either claims or --file")
    if named := next(filter(_is_file_name, claims or []), None):
        raise typer.BadParameter(f"{printable(named)} names a file: check it with --file")
    from fv.render.wording import Wording
    from fv.tasks.documents import from_claims, read_manuscript
    from fv.tasks.outputs import check_report
    from fv.validation.validator import Validator

    wording = Wording()
    manuscript = read_manuscript(file) if file else from_claims(claims or [])
    if report:
        check_report(report, [*filter(None, [file]), *(corpus or [])], overwrite=overwrite)
    validator = Validator(choose_index(index, corpus), engine, model=model, reader=reader)
    note_if_empty(validator.index)
    with console.progress_bar("Checking") as progress:
        manuscript = manuscript.checked(validator, progress)
    if report:
        manuscript.save_report(report, validator.signature)
    _show(manuscript.results(), wording, as_json=as_json)
    verdicts = Counter(result.verdict for _, result in manuscript.results())
    if file:
        _report_left_out(file, manuscript)
        console.message(tally(verdicts))
    bad_rows = any(item.problem for item in manuscript.items)
    finish(verdicts, bad_rows=bad_rows, fail_on_contradicted=fail_on_contradicted)


def judge(
    text: Annotated[str, typer.Argument(metavar="T1", help="The text.")],
    claim: Annotated[str, typer.Argument(metavar="T2", help="The claim.")],
    engine: options.EngineOption = None,
    model: options.ModelOption = None,
    reader: options.ReaderOption = None,
    as_json: options.JsonOption = False,
) -> None:
    """Judge whether one text supports one claim. Needs no index."""
    from fv.render.wording import Wording
    from fv.tasks.documents import Item
    from fv.validation.validator import Validator

    wording = Wording()
    result = Validator(None, engine, model=model, reader=reader).judge(text, claim)
    _show([(Item("1", claim), result)], wording, as_json=as_json)


def _is_file_name(claim: str) -> bool:
    """A mistyped name counts too: 作文.docx is Japanese enough to get a verdict."""
    from fv.corpus.formats import SUFFIXES

    # Path.is_file raises on a claim that is too long for a file name.
    return os.path.isfile(claim) or claim.lower().endswith(SUFFIXES)  # noqa: PTH113


def _show(results: "list[tuple[Item, Result]]", wording: "Wording", *, as_json: bool) -> None:
    from fv.render.terminal import result_text

    for position, (item, result) in enumerate(results):
        if as_json:
            console.echo_json(item.record(result))
            continue
        if position:
            console.echo()
        notes = wording.place(item.page, item.line), item.context and wording.context(item.context)
        console.show(result_text(result, wording, "  ".join(filter(None, notes))))


def _report_left_out(file: Path, manuscript: "Manuscript") -> None:
    for warning in manuscript.warnings:
        console.message(warning)
    for item in manuscript.items:
        if item.problem:
            where = f"{file}:{item.line}" if item.line else file
            console.message(f"fv: {where}: " + (f"id {item.id}: " if item.id else "") + item.problem)
    if skipped := Counter(item.skipped for item in manuscript.items if item.skipped):
        counts = ", ".join(f"{why.replace('_', ' ')} {count:,}" for why, count in skipped.items())
        console.message(f"sentences that claim nothing were skipped: {counts}")
