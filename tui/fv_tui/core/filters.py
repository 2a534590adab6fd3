"""The groups of a list. Each row is in just one, so their counts add up; two more groups cut across them."""

from collections.abc import Sequence
from enum import StrEnum, auto

from fv.result import Verdict
from fv_tui.core.cases import ClaimCase
from fv_tui.core.questions import AnyCase, QuestionCase


class Filter(StrEnum):
    ALL = auto()
    CONTRADICTED = Verdict.CONTRADICTED
    UNKNOWN = Verdict.UNKNOWN
    SUPPORTED = Verdict.SUPPORTED
    NO = auto()  # a run's bare N, which is either of two verdicts
    ANSWERED = auto()
    GUESSED = auto()
    UNREAD = auto()  # a question that gets no answer
    UNCHECKED = auto()  # skipped, faulty or still waiting
    DISAGREEING = auto()  # with the gold label
    FLAWED = auto()  # a question that the paper's author should look at again


def claim_groups(cases: Sequence[ClaimCase]) -> dict[Filter, list[AnyCase]]:
    groups = _groups(cases, Filter.CONTRADICTED, Filter.UNKNOWN, Filter.SUPPORTED)
    if any(case.gold for case in cases):
        groups[Filter.DISAGREEING] = [case for case in cases if case.disagrees]
    return groups


def question_groups(questions: Sequence[QuestionCase]) -> dict[Filter, list[AnyCase]]:
    groups = _groups(questions, Filter.ANSWERED, Filter.GUESSED, Filter.UNREAD)
    if any(one.key is not None for one in questions):
        groups[Filter.FLAWED] = [one for one in questions if one.marked and one.marked.flaw]
    return groups


def _groups(cases: Sequence[AnyCase], *even_if_empty: Filter) -> dict[Filter, list[AnyCase]]:
    groups: dict[Filter, list[AnyCase]] = {Filter.ALL: list(cases)} | {one: [] for one in even_if_empty}
    for case in cases:
        groups.setdefault(_group_of(case), []).append(case)
    return groups


def _group_of(case: AnyCase) -> Filter:
    if isinstance(case, ClaimCase):
        return Filter(case.verdict) if case.verdict else Filter.NO if case.label else Filter.UNCHECKED
    if not (marked := case.marked):
        return Filter.UNCHECKED
    if marked.answer.choice is None:
        return Filter.UNREAD
    return Filter.GUESSED if marked.answer.is_guess else Filter.ANSWERED
