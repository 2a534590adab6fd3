"""Orders a search's hits by how likely each is to decide the claim."""

import functools
import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from fv.indexing.snapshot import Hit
from fv.retrieval.query import SearchTerms, Vector

_NEAR, _REGION = 2, 25  # sentences
RANKING_FEATURES = (
    "own", "titled", "near", "region", "names", "subject", "predicate", "distinctive", "related",
    "related_distinctive", "title_named", "pairs", "bigrams", "density", "length", "kanji", "dates",
    "title_subject",
)  # fmt: skip


class Ranked(NamedTuple):
    hit: Hit
    score: float


class Ranker(Protocol):
    def scores(self, claim: SearchTerms, hits: Sequence[Hit]) -> Vector:
        """Higher is better, on the scale of log-odds."""


@dataclass(frozen=True)
class LinearRanker:
    weights: Mapping[str, float]  # for each of RANKING_FEATURES

    def scores(self, claim: SearchTerms, hits: Sequence[Hit]) -> Vector:
        weights: Vector = np.array([self.weights[name] for name in RANKING_FEATURES])
        return ranking_features(claim, hits) @ weights


class ContentWordRanker:
    """The Shibaura paper's: the sentences with the most of the claim's content words."""

    def scores(self, claim: SearchTerms, hits: Sequence[Hit]) -> Vector:
        return np.array([(claim.credits(hit.statement) == 1).sum() for hit in hits], dtype=float)


def rank(claim: SearchTerms, hits: Iterable[Hit], ranker: Ranker) -> list[Ranked]:
    """Ties fall by content, so that the back end does not matter."""
    distinct = list({(hit.key, hit.position): hit for hit in hits}.values())
    ranked = map(Ranked, distinct, ranker.scores(claim, distinct).round(6).tolist())
    return sorted(ranked, key=lambda one: (-one.score, one.hit.text, one.hit.document, one.hit.position))


def headed(claim: SearchTerms, hit: Hit) -> Vector:
    """The credits of the title and heading."""
    return claim.credits(f"{hit.title} {hit.heading}")


def ranking_features(claim: SearchTerms, hits: Sequence[Hit]) -> Vector:
    """A row for each hit. None is a search score, so the back end and the corpus's size do not matter."""
    if not hits:
        return np.zeros((0, len(RANKING_FEATURES)))
    own = np.array([claim.credits(hit.statement) for hit in hits])
    titled = np.maximum(own, [headed(claim, hit) for hit in hits])
    near, region = titled.copy(), titled.copy()
    by_document: defaultdict[str, list[int]] = defaultdict(list)
    for row, hit in enumerate(hits):
        by_document[hit.key].append(row)
    for rows in (rows for rows in by_document.values() if len(rows) > 1):
        positions = np.array([hits[row].position for row in rows])
        distances = np.abs(positions[:, None] - positions)
        for widened, reach in ((near, _NEAR), (region, _REGION)):
            widened[rows] = ((distances <= reach)[:, :, None] * titled[rows]).max(axis=1)
    # A term that most of the hits have cannot tell them apart.
    distinctive = claim.weights * (1 - titled.mean(axis=0))
    distinctive /= distinctive.sum() or 1
    related = np.maximum(titled, claim.related([hit.statement for hit in hits]))
    shares = [
        *(credits @ claim.weights for credits in (own, titled, near, region)),
        *(titled @ weights for weights in (claim.name_weights, claim.subject_weights)),
        own @ claim.predicate_weights,
        titled @ distinctive,
        related @ claim.weights,
        related @ distinctive,
    ]
    surfaces = [_surface_features(claim, hit.statement, hit.title) for hit in hits]
    return np.column_stack([*shares, np.array(surfaces)])


@functools.lru_cache(maxsize=4096)  # most hits are ranked twice
def _surface_features(claim: SearchTerms, text: str, title: str) -> tuple[float, ...]:
    return (
        claim.density(title) == 1,
        claim.pair_share(text),
        claim.bigram_share(text),
        claim.density(text),
        math.log(len(text) + 20) / 4,
        claim.kanji_share(text),
        claim.dates_shared(text),
        float(claim.credits(title) @ claim.subject_weights),
    )
