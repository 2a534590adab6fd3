"""Cases from a claims file, a document, an exam paper, a run or pasted text."""

import tempfile
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from fv.corpus import files, tables
from fv.errors import InputError
from fv.exams.instructions import offers_choices
from fv.exams.keys import read_key
from fv.exams.labels import narrow
from fv.exams.paper import ExamQuestion, Paper
from fv.exams.reading import read_paper
from fv.exams.wording import label_of
from fv.render.records import from_record
from fv.result import Result
from fv.tasks.documents import read_manuscript
from fv.tasks.fields import BadRow, is_table
from fv.tasks.labels import Task
from fv.tasks.predictions import read_labelled, read_run
from fv.tasks.questions import find_questions, share_stems
from fv.tasks.rows import COLUMNS, Row, id_key, scan_rows
from fv_tui.core.cases import ClaimCase
from fv_tui.core.questions import QuestionCase

_ROW_SUFFIXES = (*tables.SUFFIXES, ".jsonl", ".ndjson", ".json", ".xml")


class Opened(NamedTuple):
    cases: list[ClaimCase]
    warnings: tuple[str, ...] = ()
    questions: tuple[QuestionCase, ...] = ()  # of a paper, whose claims are the cases


def open_file(path: Path, gold: Path | None = None, *, as_paper: bool | None = None) -> Opened:
    """`gold` is a run's claims file, or a paper's key. `as_paper` overrules what the file looks like."""
    opened = _read(path, gold, as_paper)
    for case in opened.cases:
        case.files = (path, gold) if gold else (path,)
    return opened


def _read(path: Path, gold: Path | None, as_paper: bool | None) -> Opened:
    if as_paper is not None:
        return _paper(path, read_paper(path), gold) if as_paper else _document(path)
    is_run = _is_run(path)
    if not is_run and (paper := _evident_paper(path, has_key=bool(gold))):
        return _paper(path, paper, gold)
    if gold or is_run:
        return _run(path, gold)
    if files.suffix(path) in _ROW_SUFFIXES:
        return Opened(_cases(path, scan_rows(path)))
    with suppress(InputError):  # Excel calls its tab-separated files .txt
        if files.suffix(path) == ".txt" and _is_table(rows := scan_rows(path)):
            return Opened(_cases(path, rows))
    return _document(path)


def open_text(text: str, *, as_paper: bool | None = None) -> Opened:
    """Several lines, read just as a text file of them would be."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "pasted.txt"
        path.write_text(text, encoding="utf-8")
        try:
            return _read(path, None, as_paper)
        except InputError as error:
            raise InputError(str(error).removeprefix(f"{path}:").strip()) from None


def _is_table(rows: list[Row | BadRow]) -> bool:
    return any(isinstance(row, Row) and (row.label or row.t1 or row.question) for row in rows)


def _is_run(path: Path) -> bool:
    """A run has labels as a claims file has, but also confidences, or no claims."""
    with suppress(InputError):
        return all("confidence" in row.attributes or not row.t2 for row in read_labelled(path))
    return False


def _cases(path: Path, scanned: list[Row | BadRow]) -> list[ClaimCase]:
    rows = [row for row in scanned if isinstance(row, Row)]
    stemmed = iter(share_stems(rows, find_questions(path, [row for row in rows if row.question])))
    return [
        ClaimCase("", id=row.id, problem=str(row)) if isinstance(row, BadRow) else _case(next(stemmed))
        for row in scanned
    ]


def _case(row: Row) -> ClaimCase:
    return ClaimCase(row.t2, row.t1, row.context, id=row.id, gold=row.label)


def _evident_paper(path: Path, *, has_key: bool) -> Paper | None:
    with suppress(InputError):  # another kind of file, then, whose reader has the last word on any fault
        if path.is_file() and not is_table(path, COLUMNS):
            paper = read_paper(path)
            return paper if has_key or any(map(_sets_a_choice, paper.questions)) else None
    return None


def _sets_a_choice(question: ExamQuestion) -> bool:
    """An essay or an FAQ has numbered lists too, but does not say 一つ選べ."""
    texts = map(narrow, (question.stem, *question.leads[-1:]))
    return bool(question.form) and any(map(offers_choices, texts))


def _paper(path: Path, paper: Paper, gold: Path | None) -> Opened:
    key = read_key(gold, paper.questions, path.name) if gold else None
    questions = tuple(map(_question, paper.questions, key or [None] * len(paper.questions)))
    return Opened([case for one in questions for case in one.cases], paper.warnings, questions)


def _question(question: ExamQuestion, key: int | None) -> QuestionCase:
    cases = [
        ClaimCase(one.claim.text, context=one.claim.context, id=f"  {label_of(question, at)}")
        for at, one in enumerate(question.propositions)
    ]
    return QuestionCase(question, cases, key)


def _document(path: Path) -> Opened:
    manuscript = read_manuscript(path)
    cases = [
        ClaimCase(
            item.claim or item.text,
            context=item.context,
            id=item.id,
            skipped=item.skipped or "",
            problem=item.problem,
        )
        for item in manuscript.items
    ]
    return Opened(cases, manuscript.warnings)


def _run(path: Path, gold: Path | None) -> Opened:
    run = read_run(path)
    rows = read_labelled(path)
    asked = {id_key(case.id): case for case in _cases(gold, scan_rows(gold))} if gold else {}
    if gold and asked.keys().isdisjoint(id_key(row.id) for row in rows):
        raise InputError(f"{path} and {gold} have no id in common")
    results = _results(path) if "reasons" in rows[0].attributes else {}
    cases = []
    for row, prediction in zip(rows, run.predictions, strict=True):
        alone = ClaimCase(
            row.t2, row.t1, id=row.id, is_partial=not (row.t2 and (row.t1 or run.task == Task.FV))
        )
        case = asked.pop(id_key(row.id), alone)
        if row.t2 and case.claim and row.t2 != case.claim:
            raise InputError(f"{path}:{row.line}: id {row.id} is another claim in {gold}")
        case = replace(case, run_label=row.label, run_confidence=prediction.confidence)
        case.result = results.get(row.line)
        if run.task == Task.FV:
            case.text = ""  # that task searches the index, whatever else the file has
        cases.append(case)
    left_out = [replace(case, problem=case.problem or f"not in {path.name}") for case in asked.values()]
    return Opened(cases + left_out)


def _results(path: Path) -> dict[int, Result]:
    """By line. Only a JSONL run holds them."""
    results = {}
    for line, record in files.read_jsonl(path):
        try:
            results[line] = from_record(record)
        except (KeyError, TypeError, ValueError, AttributeError):
            raise InputError(f"{path}:{line}: not a result as `fv run` writes it") from None
    return results
