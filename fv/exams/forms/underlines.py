"""The underlines of a passage as the choices: 下線部①～④のうち、誤っているものを選べ."""

from collections.abc import Sequence
from dataclasses import replace

from fv.exams.clauses import SLOTS, filled
from fv.exams.forms.statement import one_claim_each
from fv.exams.instructions import asks_for_wrong
from fv.exams.labels import narrow, ranges
from fv.exams.paper import ExamQuestion, Interpretation, Labelled, QuestionForm
from fv.exams.passages import UNDERLINE, find_underline, without_marks
from fv.exams.stems import Stem
from fv.language.text import normalize
from fv.validation.validator import Claim


def interpret(
    question: ExamQuestion, stem: Stem, underlined: Sequence[str]
) -> tuple[ExamQuestion, Interpretation] | None:
    """For a question that lists no choices. It also gives the question with its choices."""
    typed = narrow(question.stem)
    pointer = UNDERLINE.search(typed)
    labels = next(iter(ranges(typed[pointer.start() :])), []) if pointer else []
    if not 0 < len(labels) <= len(SLOTS) or asks_for_wrong(typed) is None:
        return None
    passage = "\n".join([*map(narrow, question.leads[-1:]), stem.told])
    choices = []
    for label, slot in zip(labels, SLOTS, strict=False):
        if not (found := find_underline(label, passage, underlined)):
            return None
        (start, end), words = found
        passage = passage[:start] + slot + passage[end:]
        choices.append(Labelled(label, words))
    passage = "\n".join(map(normalize, without_marks(passage).splitlines()))
    statements = filled(passage, [normalize(choice.text) for choice in choices])
    reading = one_claim_each(QuestionForm.STATEMENT, map(Claim, statements), stem)
    return replace(question, choices=tuple(choices)), reading
