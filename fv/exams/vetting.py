"""Answers beside the key: the score, and the questions that the paper's author should look at again."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from fv.exams.answers import Answer, is_decided
from fv.exams.paper import Condition
from fv.result import Verdict


class Flaw(StrEnum):
    DISAGREES = "disagrees"  # the books give another answer than the key
    SEVERAL_HOLD = "several-hold"
    NOT_COVERED = "not-covered"


class Marked(NamedTuple):
    """An answer, and what the key makes of it."""

    answer: Answer
    key: int | None = None  # the position of the key's choice, from 0
    flaw: Flaw | None = None

    @property
    def is_right(self) -> bool | None:
        return None if self.key is None else self.answer.choice == self.key


def mark(answers: Sequence[Answer], key: Sequence[int | None] | None = None) -> list[Marked]:
    pairs = zip(answers, key or [None] * len(answers), strict=True)
    return [Marked(answer, right, None if right is None else _flaw(answer, right)) for answer, right in pairs]


def holding(answer: Answer) -> list[int]:
    """The choices that the books bear out in every part."""
    return [
        at
        for at, condition in enumerate(answer.question.conditions)
        if (found := _agreements(answer, condition)) and all(found)
    ]


def _flaw(answer: Answer, key: int) -> Flaw | None:
    if answer.choice is None:
        return None
    if len(holding(answer)) > 1:
        return Flaw.SEVERAL_HOLD
    if answer.is_guess:
        return Flaw.NOT_COVERED
    if answer.choice != key:
        return Flaw.DISAGREES
    conditions = answer.question.conditions
    own = [answer.results[at] for at in (*conditions[key].true, *conditions[key].false)]
    by_elimination = all(False in _agreements(answer, one) for at, one in enumerate(conditions) if at != key)
    is_covered = all(answer.dates) if answer.dates else any(map(is_decided, own)) or by_elimination
    return None if is_covered else Flaw.NOT_COVERED


def _agreements(answer: Answer, condition: Condition) -> list[bool | None]:
    """For each proposition of the condition, whether the verdict agrees with it; None if it is unknown."""
    wanted = dict.fromkeys(condition.true, Verdict.SUPPORTED) | dict.fromkeys(
        condition.false, Verdict.CONTRADICTED
    )
    verdicts = ((answer.results[at].verdict, verdict) for at, verdict in wanted.items())
    return [None if found is Verdict.UNKNOWN else found is verdict for found, verdict in verdicts]
