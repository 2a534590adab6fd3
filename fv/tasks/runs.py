"""Running a task: judge what is not judged yet, then write the run and its report."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TextIO

from fv.errors import InputError, LlmError
from fv.render.records import write_json
from fv.render.report import Entry, write_report
from fv.result import Verdict
from fv.settings import Engine
from fv.tasks.fields import BadRow
from fv.tasks.journal import open_journal
from fv.tasks.judging import chunks, judge_chunk, one_commit
from fv.tasks.labels import RunFormat, Task
from fv.tasks.outputs import check_output, check_report, is_device, writing
from fv.tasks.plans import Plan
from fv.tasks.run_files import JudgedRow, sidecar, sidecar_record, write_run
from fv.validation.index import Index
from fv.validation.validator import Validator

_FORMATS = {".csv": RunFormat.CSV, ".jsonl": RunFormat.JSONL}


@dataclass(frozen=True, slots=True)
class RunSummary:
    verdicts: Counter[Verdict]
    resumed: int  # rows that an interrupted run had judged
    answers: dict[str, str]  # for each question, the id of the row chosen
    signature: str
    sent: int = 0  # rows that went to the language model
    failed: tuple[BadRow, ...] = ()  # those of them that it did not answer, which are left out


def format_of(output: Path | None) -> RunFormat:
    return _FORMATS.get(output.suffix.lower() if output else "", RunFormat.RITE)


def run_plan(
    plan: Plan,
    validator: Validator,
    output: Path | TextIO,
    *,
    run_format: RunFormat | None = None,
    report: Path | None = None,
    overwrite: bool = False,
    keep: Iterable[Path] = (),
    progress: Callable[[int, int], None] = lambda done, total: None,
    on_failure: Callable[[BadRow], None] = lambda row: None,
) -> RunSummary:
    """Nothing is written until every row is judged. The same call after an interruption goes on from there.

    The format defaults to that of a .csv or .jsonl `output`, else to RITE. The plan's file is no evidence.
    Neither it, nor an indexed file, nor one in `keep` is ever written over.
    """
    file = output if isinstance(output, Path) else None
    run_format = run_format or format_of(file)
    outputs = (
        [file, sidecar(file)] if file and run_format is RunFormat.RITE and not is_device(file) else [file]
    )
    index = validator.index if plan.searches else None
    _check_targets([plan.path, *keep], filter(None, outputs), report, index, overwrite=overwrite)
    with ExitStack() as stack:
        if plan.searches:
            stack.enter_context(one_commit(validator, without=plan.path))
        signature = validator.signature if plan.searches else validator.pair_signature
        texts = (text for row in plan.rows for text in (row.t1, row.t2, row.context))
        identity = [signature, plan.method.name, run_format, str(validator.corrections), *texts]
        journal = stack.enter_context(open_journal(file, identity))
        resumed = journal.done
        validator.load(len(plan.rows) - resumed)
        progress(resumed, len(plan.rows))
        stack.enter_context(validator.keeping_answers(journal.stem))
        failed = []
        for chunk in chunks(plan.rows[resumed:]):
            journal.add(outcomes := judge_chunk(chunk, plan.method, validator))
            for row, outcome in zip(chunk, outcomes, strict=True):
                if outcome.error:
                    failed.append(BadRow(plan.path, row.line, row.id, outcome.error, row.question))
                    on_failure(failed[-1])
            progress(journal.done, len(plan.rows))
        plan = _without(plan, failed)
        sent = len(failed) + sum(one.was_sent for one in journal) if validator.engine is Engine.LLM else 0
        ranks = plan.ranks(journal)
        verdicts = Counter(outcome.result.verdict for outcome in journal)
        if report:
            with writing(report) as stream:
                entries = _entries(plan, plan.judgements(journal, ranks))
                write_report(stream, plan.path.name, entries, verdicts, signature)
        judgements = plan.judgements(journal, ranks)
        if isinstance(output, Path):
            for path in filter(None, outputs):
                check_output(path, (), overwrite=overwrite)  # it may have been made since the start
            _save(judgements, output, run_format, plan.task, validator.engine, signature)
        else:
            write_run(judgements, output, run_format, plan.task, signature)
    answers = {row.question: row.id for row in plan.rows if ranks.get(row.id) == 1}
    return RunSummary(verdicts, resumed, answers, signature, sent, tuple(failed))


def _without(plan: Plan, failed: list[BadRow]) -> Plan:
    """A row that failed is a bad row, and its question gets no answer."""
    ids, questions = {row.id for row in failed}, {row.question for row in failed}
    rows = [row for row in plan.rows if row.id not in ids]
    if not rows:
        raise LlmError(f"no row was judged: {failed[0].problem}")
    whole = [question for question in plan.questions if question.id not in questions]
    return replace(plan, rows=rows, bad_rows=[*plan.bad_rows, *failed], questions=whole)


def _check_targets(
    used: list[Path], outputs: Iterable[Path], report: Path | None, index: Index | None, *, overwrite: bool
) -> None:
    for output in outputs:
        if output.suffix.lower() in (".xlsx", ".xls"):
            raise InputError(f"{output}: a run cannot be a workbook; name a .csv file, which Excel opens")
        check_output(output, used, overwrite=overwrite, index=index)
        used.append(output)
    if report:
        check_report(report, used, overwrite=overwrite, index=index)


def _save(
    judgements: Iterable[JudgedRow],
    path: Path,
    run_format: RunFormat,
    task: Task,
    engine: str,
    signature: str,
) -> None:
    with writing(path) as stream:
        write_run(judgements, stream, run_format, task, signature)
    if run_format is RunFormat.RITE and not is_device(path):
        with writing(sidecar(path)) as stream:
            write_json(sidecar_record(path, task, engine, signature), stream)


def _entries(plan: Plan, judgements: Iterable[JudgedRow]) -> Iterator[Entry]:
    """Bad rows come first, so that the page hides nothing."""
    for bad in plan.bad_rows:
        yield Entry(f"{plan.path.name}:{bad.line}", id=bad.id, problem=bad.problem)
    question = ""
    for row, one in zip(plan.rows, judgements, strict=True):
        if row.question != question:
            question = row.question
            yield Entry(f"{question} {row.context}".strip(), is_heading=True)
        label = one.label if plan.task is Task.MC else ""
        yield Entry(row.t2, one.result, id=one.id, label=label, chosen=one.rank == 1)
