"""Answering: every claim is judged once, and then each question's choices compete."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from fv.exams.dating import Dating, chance_before, date_event
from fv.exams.overlap import best_overlap
from fv.exams.paper import Condition, ExamQuestion, Obstacle, Paper, QuestionForm
from fv.result import Result, Verdict
from fv.validation.validator import Claim, Validator

_LEAST_DOUBT = 0.01  # no one verdict may rule a choice in or out for certain
_SURE = 0.6  # on the papers of benchmarks/exams.py, about half of the answers below it are wrong
_OVERLAP_WEIGHT, _USUAL_OVERLAP = 8, 0.7  # in log-odds, and the mean; both chosen on the same papers
_CHUNK = 64  # claims between reports of progress


@dataclass(frozen=True, slots=True)
class Answer:
    question: ExamQuestion
    results: tuple[Result, ...] = ()  # one for each proposition
    chances: tuple[float, ...] = ()  # for each choice, that it is the answer; they add up to 1
    dates: tuple[Dating | None, ...] = ()  # for each proposition of a question on order

    @property
    def choice(self) -> int | None:
        """The answer's position among the choices, from 0. None if the question could not be read."""
        return self.chances.index(max(self.chances)) if self.chances else None

    @property
    def label(self) -> str:
        """The answer as the paper writes it."""
        return "" if self.choice is None else self.question.choices[self.choice].label

    @property
    def confidence(self) -> float:
        return max(self.chances, default=0.0)

    @property
    def is_guess(self) -> bool:
        """Whether the books leave the answer open."""
        bears = any(self.dates) or any(map(is_decided, self.results))
        return bool(self.chances) and (self.confidence < _SURE or not bears)


def is_decided(result: Result) -> bool:
    return result.verdict is not Verdict.UNKNOWN or result.partly_supported


def answer_paper(
    paper: Paper, validator: Validator, progress: Callable[[int, int], None] = lambda done, total: None
) -> list[Answer]:
    """One answer for each question, in order."""
    claims = paper.claims
    results: list[Result] = []
    if validator.index.exists():  # it should not take a download to learn that there is none
        validator.load(len(claims))
    with validator.index.pinned():
        for start in range(0, len(claims), _CHUNK):
            progress(start, len(claims))
            results += validator.check_many(claims[start : start + _CHUNK])
    progress(len(claims), len(claims))
    judged = dict(zip(claims, results, strict=True))
    return [answer_question(question, judged) for question in paper.questions]


def answer_question(question: ExamQuestion, judged: Mapping[Claim, Result]) -> Answer:
    """`judged` has a result for the claim of each of the question's propositions."""
    results = tuple(judged[one.claim] for one in question.propositions)
    if any(result.error for result in results):
        return Answer(replace(question, form=None, obstacle=Obstacle.LLM_FAILED), results)
    if question.form is not QuestionForm.ORDER:
        found = [likelihood(judged[one.claim], is_term=one.is_term) for one in question.propositions]
        return Answer(question, results, chances(question.conditions, found))
    datings = list(map(date_event, results))
    weights = [sum(_weight(order, datings) for order in one.orders) for one in question.conditions]
    return Answer(question, results, _shares(weights), tuple(one[0] if one else None for one in datings))


def likelihood(result: Result, *, is_term: bool) -> float:
    """That a claim is true, for weighing it against its rivals.

    Of rival terms in one sentence, the books mention the right one with the rest of it. That tells nothing
    of a whole statement, whose false version has all its words nearby.
    """
    if not is_term:
        return result.plausibility
    odds = _doubted(result.plausibility) / _doubted(1 - result.plausibility)
    odds *= math.exp(_OVERLAP_WEIGHT * (best_overlap(result) - _USUAL_OVERLAP))
    return odds / (1 + odds)


def chances(conditions: Sequence[Condition], plausibilities: Sequence[float]) -> tuple[float, ...]:
    """Each choice's chance, given that exactly one is the answer.

    So what only the other choices call true is false if this one is the answer, and the reverse.
    """
    called_true = {at for condition in conditions for at in condition.true}
    log_odds = [math.log(_doubted(p) / _doubted(1 - p)) for p in plausibilities]
    # Each choice is weighed against the case in which none is the answer.
    scores = [
        sum(log_odds[at] for at in one.true) - sum(log_odds[at] for at in one.false if at not in called_true)
        for one in conditions
    ]
    best = max(scores, default=0.0)
    return _shares([math.exp(score - best) for score in scores])


def _weight(order: Sequence[int], datings: Sequence[Sequence[Dating]]) -> float:
    return math.prod(_doubted(chance_before(datings[a], datings[b])) for a, b in combinations(order, 2))


def _doubted(chance: float) -> float:
    """Drawn towards even, which unlike a cap keeps the order of the very sure."""
    return _LEAST_DOUBT + (1 - 2 * _LEAST_DOUBT) * chance


def _shares(weights: Sequence[float]) -> tuple[float, ...]:
    total = sum(weights)
    return tuple(weight / total if total else 1 / len(weights) for weight in weights)
