"""Reading a paper: each question gets its form and its claims, or the reason why it has none."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from fv.corpus import files
from fv.errors import InputError
from fv.exams import instructions
from fv.exams.forms import FORMS, blank, underlines
from fv.exams.labels import JOINERS, LABEL, narrow
from fv.exams.layout import find_questions
from fv.exams.lines import Typed, from_text, read_lines
from fv.exams.paper import (
    ExamQuestion,
    Interpretation,
    Labelled,
    Obstacle,
    Paper,
    QuestionForm,
    UnreadableQuestionError,
)
from fv.exams.passages import BLANK
from fv.exams.stems import Stem, read_stem
from fv.language.text import is_japanese
from fv.validation.limits import MAX_CLAIM

MAX_PASSAGES = 20_000  # characters of one stem and its leads, which is as long as a whole entrance exam

_MARK_EACH = re.compile("[○〇◯].{0,30}[×✕✖☓]")  # 正しければ○、誤っていれば×
_MARKS = (Labelled("○", "正"), Labelled("×", "誤"))
# ａ・ｃ, Ｘ正Ｙ誤, ア－正, but not the names アイヌ or GHQ
_ONLY_LABELS = re.compile(rf"(?:(?!\d){LABEL}(?:[{JOINERS}と]+|(?=[正誤○×])|$)|[正誤○×][{JOINERS}]*)++")
_LONGEST_TITLE = 60


def read_paper(path: Path | str) -> Paper:
    """A paper in any corpus format. A file in which no question has choices is an InputError."""
    path = Path(path)
    return _paper(read_lines(path), files.stem(path), path)


def parse_paper(text: str, title: str = "paper") -> Paper:
    """As `read_paper`, for text that is in no file."""
    return _paper(from_text(text, title), title, title)


def interpreted(question: ExamQuestion, underlined: Sequence[str] = ()) -> ExamQuestion:
    """A typed question with its form, propositions and conditions, or else with its obstacle."""
    if _is_too_long(question):
        return replace(question, obstacle=Obstacle.TOO_LONG)
    stem = read_stem(question, underlined)
    own = None if question.choices else underlines.interpret(question, stem, underlined)
    question = own[0] if own else question
    try:
        form, propositions, conditions = _checked(own[1] if own else _interpretation(question, stem), stem)
    except UnreadableQuestionError as error:
        return replace(question, obstacle=error.obstacle)
    return replace(question, form=form, propositions=propositions, conditions=conditions)


def is_only_labels(choice: str) -> bool:
    """Whether a choice says nothing without the sentences that it refers to."""
    return _ONLY_LABELS.fullmatch(narrow(choice)) is not None


def _paper(typed: Typed, name: str, source: Path | str) -> Paper:
    underlined = [narrow(words) for words in typed.underlined]
    questions = [
        interpreted(one, underlined) for question in find_questions(typed.lines) for one in _parts(question)
    ]
    if not any(question.choices for question in questions):
        raise InputError(f"{source}: no question with choices found; label them ①, ア or (1) under each stem")
    first = next(line.strip() for line in typed.lines if line.strip())
    is_title = any(lead.startswith(first) for lead in questions[0].leads[:1]) and not instructions.asks(
        narrow(first)
    )
    return Paper(
        first if is_title and len(first) <= _LONGEST_TITLE else name, tuple(questions), typed.warnings
    )


def _is_too_long(question: ExamQuestion) -> bool:
    longest = max((len(one.text) for one in (*question.choices, *question.items)), default=0)
    return longest > MAX_CLAIM or sum(map(len, (question.stem, *question.leads))) > MAX_PASSAGES


def _parts(question: ExamQuestion) -> Iterator[ExamQuestion]:
    """One stem may set several questions: sentences to mark ○ or ×, or blanks that share a word bank."""
    names = [] if _is_too_long(question) else blank.asked_blanks(question, read_stem(question))
    if _MARK_EACH.search(question.stem) and question.choices and not question.items:
        for item in question.choices:
            yield replace(question, number=f"{question.number} {item.label}", items=(item,), choices=_MARKS)
    elif (
        question.items and all(BLANK.search(narrow(item.text)) for item in question.items) and not any(names)
    ):
        for item in question.items:
            yield replace(question, number=f"{question.number} {item.label}", items=(item,))
    elif question.choices and blank.is_word_bank(question, names):
        for name in names:
            yield replace(question, number=f"{question.number} ({name})", blank=name)
    else:
        yield question


def _interpretation(question: ExamQuestion, stem: Stem) -> Interpretation:
    if instructions.needs_figure(stem.asking + stem.told * (not BLANK.search(stem.told))):
        raise UnreadableQuestionError(Obstacle.FIGURE)
    if question.obstacle or not question.choices:
        raise UnreadableQuestionError(question.obstacle or Obstacle.NO_CHOICES)
    if not question.items and all(is_only_labels(one.text) for one in question.choices):
        raise UnreadableQuestionError(Obstacle.NO_PASSAGE)
    found = next(filter(None, (interpret(question, stem) for interpret in FORMS)), None)
    if not found or ("正誤" in stem.asking and found.form is not QuestionForm.TRUE_FALSE):
        raise UnreadableQuestionError(Obstacle.UNKNOWN_FORM)
    return found


def _checked(found: Interpretation, stem: Stem) -> Interpretation:
    if not all(is_japanese(one.claim.text) for one in found.propositions):
        raise UnreadableQuestionError(Obstacle.UNKNOWN_FORM)
    if instructions.asks_for_several(stem.asking) and found.form is not QuestionForm.COMBINATION:
        raise UnreadableQuestionError(Obstacle.SEVERAL_ANSWERS)
    if any(len(one.claim.text) > MAX_CLAIM for one in found.propositions):
        raise UnreadableQuestionError(Obstacle.TOO_LONG)
    return found
