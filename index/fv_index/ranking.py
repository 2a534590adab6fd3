"""The parts of BM25 that must not depend on the back end or on what a store once held.

Both engines go on counting deleted records, and break ties by order of arrival. So the inverse document
frequency is ours, from counts of live records, and so is the order of ties.
"""

import math
from collections.abc import Callable, Iterable
from typing import Generic, NamedTuple, TypeVar

from fv_index.protocol import Query

Term = tuple[str, str]  # field, token
T = TypeVar("T")

# Sums of the same 32-bit floats differ by this much with the order in which they are added.
_ROUNDING = 2e-6
MAX_TERMS = 1_000  # a server refuses a query of more than 1,024 clauses by default
# The terms that choose candidates may have this many postings, or this share of the records if that is more.
# On 440,000 sentences the first changed no hit of the training claims, and the second lost no evidence.
POSTINGS, _SHARE = 50_000, 0.025
_LEAST_POSTINGS = 200  # until then even a common term chooses, so that there are enough hits


class Candidate(NamedTuple, Generic[T]):
    score: float
    order: int
    record: T


class QueryPlan(NamedTuple):
    """Terms, each with its weight times its inverse document frequency."""

    choosing: dict[Term, float]  # a hit has one of these
    scoring: dict[Term, float]  # these only add to its score


def weighted_terms(query: Query) -> dict[Term, float]:
    fields = {"terms": query.terms, "context": query.context}
    return {
        (field, token): weight
        for field, weights in fields.items()
        for token, weight in weights.items()
        if weight > 0
    }


def plan(query: Query, frequency: Callable[[Term], int], records: int) -> QueryPlan:
    """The rarest terms choose the candidates, as scoring every record that has a common one is slow.

    Of more than `MAX_TERMS` that the store has, those are left out that could add least to a score.
    """
    boosts = {
        term: weight * idf(frequency(term), records)
        for term, weight in weighted_terms(query).items()
        if frequency(term)
    }
    strongest = sorted(boosts, key=lambda term: -boosts[term])[:MAX_TERMS]
    terms, postings, budget = QueryPlan({}, {}), 0, max(POSTINGS, _SHARE * records)
    for term in sorted(strongest, key=frequency):
        is_needed = postings < _LEAST_POSTINGS
        postings += frequency(term)
        (terms.choosing if is_needed or postings <= budget else terms.scoring)[term] = boosts[term]
    return terms


def idf(frequency: int, records: int) -> float:
    return math.log(1 + (records - frequency + 0.5) / (frequency + 0.5))


def tied(score: float, other: float) -> bool:
    return math.isclose(score, other, rel_tol=_ROUNDING)


def best(candidates: Iterable[Candidate[T]], k: int) -> list[Candidate[T]]:
    """The first `k` of candidates that come by falling score, with ties settled by `order`."""
    levelled: list[Candidate[T]] = []
    for score, order, record in candidates:
        level = levelled[-1].score if levelled and tied(score, levelled[-1].score) else score
        levelled.append(Candidate(level, order, record))
    return sorted(levelled, key=lambda candidate: (-candidate.score, candidate.order))[:k]
