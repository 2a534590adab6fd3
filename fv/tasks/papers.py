"""`fv run exam` on the code of `fv exam`: a row for each choice that makes one claim of its own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path

from fv.errors import InputError
from fv.exams.instructions import asks
from fv.exams.labels import narrow
from fv.exams.paper import ExamQuestion, Labelled, QuestionForm
from fv.exams.passages import BLANK
from fv.exams.reading import interpreted, is_only_labels, read_paper
from fv.exams.wording import why_unread
from fv.language.text import normalize
from fv.render.wording import Wording
from fv.tasks.fields import BadRow, is_table
from fv.tasks.labels import Ask
from fv.tasks.questions import ChoiceGroup, find_questions, share_stems
from fv.tasks.rows import COLUMNS, Row, scan_rows

_NOT_BY_CHOICE = "its choices are not claims of their own; answer it with `fv exam`"


def scan_exam(path: Path) -> list[Row | BadRow]:
    """The rows of a table, or the choices of a typed paper, which are numbered through the whole file."""
    if path.is_file() and not is_table(path, COLUMNS):
        try:
            return list(_paper_rows(path, read_paper(path).questions))
        except InputError:
            pass  # a list of claims without stems, whose reader has the last word on any fault
    scanned = scan_rows(path, labels=False)
    rows = [row for row in scanned if isinstance(row, Row)]
    groups = find_questions(path, share_stems(rows, find_questions(path, rows)))
    claims = {row.id: row for group in groups for row in _as_claims(path, group)}
    return [claims.get(row.id, row) if isinstance(row, Row) else row for row in scanned]


def _as_claims(path: Path, group: ChoiceGroup) -> list[Row | BadRow]:
    """The rows of one question. A term is put into the stem's question or blank."""
    choices = group.choices
    stems = {row.context for row in choices}
    typed = tuple(Labelled(row.id, row.t2) for row in choices)
    question = interpreted(ExamQuestion(choices[0].question, choices[0].context, typed))
    stem = narrow(question.stem)
    is_stem = len(stems) == 1 and (asks(stem) or BLANK.search(stem))
    if not is_stem or question.form is QuestionForm.STATEMENT:
        return list(choices)
    if question.obstacle and not all(map(is_only_labels, (row.t2 for row in choices))):
        return list(choices)  # the table's author has chosen to have them judged as they are
    if question.obstacle or not _is_by_choice(question):
        return [BadRow(path, row.line, row.id, _NOT_BY_CHOICE, row.question) for row in choices]
    ask = next((row.ask for row in choices if row.ask), None)
    return [_with_claim(row, question, at, ask) for at, row in enumerate(choices)]


def _paper_rows(path: Path, questions: Sequence[ExamQuestion]) -> Iterator[Row | BadRow]:
    ids = map(str, count(1))
    names: set[str] = set()
    for question in questions:
        name = "".join(normalize(question.number).split()) or question.number
        name = f"#{len(names) + 1}" if name in names else name
        names.add(name)
        rows = [Row(next(ids), choice.text, question=name) for choice in question.choices]
        if question.obstacle:
            yield BadRow(path, 0, "", f"{name}: {why_unread(question.obstacle, Wording('en'))}")
        elif not _is_by_choice(question):
            yield BadRow(path, 0, "", f"{name}: {_NOT_BY_CHOICE}")
        else:
            yield from (_with_claim(row, question, at) for at, row in enumerate(rows))


def _is_by_choice(question: ExamQuestion) -> bool:
    own = [(*one.true, *one.false) for one in question.conditions]
    return all(len(one) == 1 for one in own) and question.form is not QuestionForm.TRUE_FALSE


def _with_claim(row: Row, question: ExamQuestion, at: int, ask: Ask | None = None) -> Row:
    true, false, _ = question.conditions[at]
    claim, _, is_term = question.propositions[(*true, *false)[0]]
    return replace(
        row,
        t2=claim.text,
        context=claim.context,
        is_term=is_term,
        ask=ask or (Ask.WRONG if false else Ask.RIGHT),
    )
