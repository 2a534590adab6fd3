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


class Candidate(NamedTuple, Generic[T]):
    score: float
    order: int
    record: T


def weighted_terms(query: Query) -> dict[Term, float]:
    fields = {"terms": query.terms, "context": query.context}
    return {
        (field, token): weight
        for field, weights in fields.items()
        for token, weight in weights.items()
        if weight > 0
    }


def plan(query: Query, frequency: Callable[[Term], int], records: int) -> dict[Term, float]:
    """The terms to search for, each with its weight times its inverse document frequency.

    Of more than `MAX_TERMS` that the store has, those are left out that could add least to a score.
    """
    boosts = {
        term: weight * idf(frequency(term), records)
        for term, weight in weighted_terms(query).items()
        if frequency(term)
    }
    return {term: boosts[term] for term in sorted(boosts, key=lambda term: -boosts[term])[:MAX_TERMS]}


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
