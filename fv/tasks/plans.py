"""A task's file, read and checked before any model loads."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from fv.errors import InputError
from fv.exams.answers import likelihood
from fv.tasks.fields import BadRow
from fv.tasks.judging import Method, Outcome, check_row
from fv.tasks.labels import LabelSet, Task, mc_label, yes_or_no
from fv.tasks.papers import scan_exam
from fv.tasks.questions import ChoiceGroup, find_questions, share_stems
from fv.tasks.rows import Row, only_good, scan_rows
from fv.tasks.run_files import JudgedRow


@dataclass(frozen=True, slots=True)
class Plan:
    task: Task
    path: Path
    method: Method
    labels: LabelSet
    rows: list[Row]
    bad_rows: list[BadRow]
    questions: list[ChoiceGroup]  # those that have lost no choice to a bad row

    @property
    def searches(self) -> bool:
        return self.method is Method.SEARCH

    def ranks(self, outcomes: Iterable[Outcome]) -> dict[str, int]:
        """By row id, each choice's rank within its question."""
        if not self.questions:
            return {}
        pairs = zip(self.rows, outcomes, strict=True)
        support = {row.id: likelihood(outcome.result, is_term=row.is_term) for row, outcome in pairs}
        return {name: rank for one in self.questions for name, rank in one.ranks(support).items()}

    def judgements(self, outcomes: Iterable[Outcome], ranks: dict[str, int]) -> Iterator[JudgedRow]:
        for row, outcome in zip(self.rows, outcomes, strict=True):
            result, reverse = outcome.result, outcome.reverse
            verdict = result.verdict
            label = mc_label(verdict, reverse.verdict, self.labels) if reverse else yes_or_no(verdict)
            t1 = "" if self.searches else row.t1
            yield JudgedRow(row.id, label, result, reverse, t1, row.question, ranks.get(row.id))


def plan_run(
    task: Task | str, path: Path | str, *, search: bool = False, labels: LabelSet = LabelSet.RITE1
) -> Plan:
    """Exam and RITE4QA rows are judged by their `t1` if the file has any; `search` overrides it for exams."""
    task, path = Task(task), Path(path)
    scanned = scan_exam(path) if task is Task.EXAM else scan_rows(path, labels=False)
    readable = [row for row in scanned if isinstance(row, Row)]
    questions = find_questions(path, readable) if task.has_questions else []
    method = _method(task, has_t1=any(row.t1 for row in readable), search=search)
    checked = [row if isinstance(row, BadRow) else _checked(path, row, method) for row in scanned]
    rows = [row for row in checked if isinstance(row, Row)]
    if not rows:
        only_good(checked)  # raises: one line says more than a line for every row
    bad_rows = [row for row in checked if isinstance(row, BadRow)]
    incomplete = {row.question for row in bad_rows}
    whole = [question for question in questions if question.id not in incomplete]
    return Plan(task, path, method, labels, share_stems(rows, questions), bad_rows, whole)


def _method(task: Task, *, has_t1: bool, search: bool) -> Method:
    if task is Task.FV or (task.has_questions and not has_t1) or (task is Task.EXAM and search):
        return Method.SEARCH
    return Method.BOTH_WAYS if task is Task.MC else Method.PAIR


def _checked(path: Path, row: Row, method: Method) -> Row | BadRow:
    try:
        check_row(row, method)
    except InputError as error:
        return BadRow(path, row.line, row.id, str(error), row.question)
    return row
