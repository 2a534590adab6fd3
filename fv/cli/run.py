"""`fv run`: a file of claims or pairs in, a run out."""

import sys
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fv.cli import console, options, stdin
from fv.cli.shared import choose_index, finish, note_evidence, note_sent, tally
from fv.tasks.labels import LabelSet, RunFormat, Task

if TYPE_CHECKING:
    from fv.tasks.plans import Plan
    from fv.tasks.runs import RunSummary

_ANSWERS_SHOWN = 50


def run(
    task: Annotated[
        Task, typer.Argument(metavar="TASK", case_sensitive=False, help="fv, sv, bc, mc, exam or rite4qa.")
    ],
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", help="RITE XML, JSONL, CSV, TSV, xlsx, or one claim a line; - is stdin."
        ),
    ],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="OUT", help="Write here instead of to stdout.")
    ] = None,
    run_format: Annotated[
        RunFormat | None,
        typer.Option("--format", case_sensitive=False, help="rite, unless OUT ends in .jsonl or .csv."),
    ] = None,
    labels: Annotated[
        LabelSet, typer.Option(case_sensitive=False, help="The labels of mc: rite2 has no R.")
    ] = LabelSet.RITE1,
    index: options.IndexOption = None,
    corpus: options.CorpusOption = None,
    engine: options.EngineOption = None,
    model: options.ModelOption = None,
    reader: options.ReaderOption = None,
    report: options.ReportOption = None,
    overwrite: options.OverwriteOption = False,
    fail_on_contradicted: options.FailOption = False,
    fail_on_unknown: options.FailOnUnknownOption = False,
) -> None:
    """Judge a file of claims or pairs. An interrupted run resumes."""
    from fv.tasks.judging import one_commit
    from fv.tasks.outputs import model_files
    from fv.tasks.plans import plan_run
    from fv.tasks.runs import format_of, run_plan
    from fv.validation.validator import Validator

    with ExitStack() as stack:
        path = stack.enter_context(stdin.as_file(file, ".txt"))
        plan = plan_run(task, path, search=bool(index or corpus), labels=labels)
        name = stdin.NAME if file == stdin.DASH else path
        plan = replace(plan, bad_rows=[replace(bad, path=name) for bad in plan.bad_rows])
        _announce(plan, has_index=bool(index or corpus))
        chosen = choose_index(index, corpus, path) if plan.searches else None
        shows_corrections = bool(report) or (run_format or format_of(output)) is RunFormat.JSONL
        validator = Validator(chosen, engine, model=model, reader=reader, corrections=shows_corrections)
        if plan.searches:
            stack.enter_context(one_commit(validator, without=path))
            note_evidence(validator.index)
        try:
            with console.progress_bar("Judging") as progress:
                summary = run_plan(
                    plan,
                    validator,
                    sys.stdout if output is None or output == stdin.DASH else output,
                    run_format=run_format,
                    report=report,
                    overwrite=overwrite,
                    keep=[*(corpus or []), *model_files(model, reader)],
                    progress=progress,
                    on_failure=lambda row: console.message(f"fv: {replace(row, path=name)}"),
                )
        except KeyboardInterrupt:
            console.message("interrupted; the same command goes on from here")
            raise
    note_sent(validator.engine, summary.sent, len(plan.rows))
    _conclude(plan, summary)
    verdicts, bad_rows = summary.verdicts, bool(plan.bad_rows or summary.failed)
    finish(verdicts, bad_rows=bad_rows, on_contradicted=fail_on_contradicted, on_unknown=fail_on_unknown)


def _announce(plan: "Plan", *, has_index: bool) -> None:
    for bad in plan.bad_rows:
        console.message(f"fv: {bad}")
    if has_index and not plan.searches:
        console.message("each row is judged by its own t1; the index is not used")
    if plan.task.has_questions and not any(row.question for row in plan.rows):
        console.message("the rows have no `question`, so each is judged alone and none is chosen")
    for question in dict.fromkeys(bad.question for bad in plan.bad_rows if bad.question):
        if plan.task.has_questions:
            console.message(f"question {question} has a bad row, so none of its choices is chosen")


def _conclude(plan: "Plan", summary: "RunSummary") -> None:
    if summary.failed:
        console.message(
            f"{len(summary.failed):,} got no answer and are left out; "
            "the same command with --overwrite asks for those alone"
        )
    if summary.resumed:
        console.message(f"resumed after {summary.resumed:,} of {len(plan.rows):,} rows")
    if 0 < len(summary.answers) <= _ANSWERS_SHOWN:
        console.message("answers: " + ", ".join(f"{name}: {row}" for name, row in summary.answers.items()))
    left_out = f"; {len(plan.bad_rows):,} bad and left out" if plan.bad_rows else ""
    console.message(f"{tally(summary.verdicts)}{left_out} ({summary.signature})")
