"""Search and reranking: the sentences most likely to decide a claim."""

import functools
import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from fv.language.rarity import rarity
from fv.lexicon import Fact
from fv.validation.index import Hit, Query
from fv.validation.wording import Wording

HITS = 40
_TELLING = 0.5  # a commoner synonym would only bring noise
_EXPANSION = 0.3
_HINT = 0.3
_WIDENED = 3  # the best hits, whose neighbours are fetched and ranked too
BEFORE, AFTER = 4, 3  # sentences
_NEAR, _REGION = 2, 25  # sentences
RANKING_FEATURES = (
    "own", "titled", "near", "region", "names", "subject", "predicate", "distinctive", "related",
    "related_distinctive", "title_named", "pairs", "bigrams", "density", "length", "kanji", "dates",
    "title_subject",
)  # fmt: skip


class Source(Protocol):
    """A snapshot of an index, or the sentences of one long text."""

    def search(self, queries: Sequence[Query], k: int) -> list[list[Hit]]: ...

    def sentences(self, ranges: Iterable[tuple[str, int, int]]) -> list[list[Hit]]: ...

    def facts(self, words: Iterable[str]) -> list[Fact]: ...


class Ranked(NamedTuple):
    hit: Hit
    score: float


def query(wording: Wording, hints: Iterable[str] = ()) -> Query:
    """`hints` are the terms of a question's stem.

    Any term may be missing from a hit, so this also finds what the corpus has in the place of a false word.
    """
    own = wording.terms
    others = (other for term in own for other in sorted(wording.others[term]) if rarity(other) > _TELLING)
    terms = dict.fromkeys(others, _EXPANSION) | dict.fromkeys(own, 1.0)
    return Query(terms, dict.fromkeys(hints, _HINT) | dict.fromkeys(own, 1.0))


def headed(wording: Wording, hit: Hit) -> np.ndarray:
    """The credits of the title and heading."""
    return wording.credits(f"{hit.title} {hit.heading}")


def ranking_features(wording: Wording, hits: Sequence[Hit]) -> np.ndarray:
    """A row for each hit. None is a search score, so the back end and the corpus's size do not matter."""
    if not hits:
        return np.zeros((0, len(RANKING_FEATURES)))
    own = np.array([wording.credits(hit.text) for hit in hits])
    titled = np.maximum(own, [headed(wording, hit) for hit in hits])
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
    distinctive = wording.weights * (1 - titled.mean(axis=0))
    distinctive /= distinctive.sum() or 1
    related = np.maximum(titled, wording.related([hit.text for hit in hits]))
    shares = [
        *(credits @ wording.weights for credits in (own, titled, near, region)),
        *(titled @ weights for weights in (wording.name_weights, wording.subject_weights)),
        own @ wording.predicate_weights,
        titled @ distinctive,
        related @ wording.weights,
        related @ distinctive,
    ]
    surfaces = [_surface_features(wording, hit.text, hit.title) for hit in hits]
    return np.column_stack([*shares, np.array(surfaces)])


@functools.lru_cache(maxsize=4096)  # most hits are ranked twice
def _surface_features(wording: Wording, text: str, title: str) -> tuple[float, ...]:
    return (
        wording.density(title) == 1,
        wording.pair_share(text),
        wording.bigram_share(text),
        wording.density(text),
        math.log(len(text) + 20) / 4,
        wording.kanji_share(text),
        wording.dates_shared(text),
        float(wording.credits(title) @ wording.subject_weights),
    )


def rerank(wording: Wording, hits: Iterable[Hit], weights: Mapping[str, float]) -> list[Ranked]:
    distinct = list({(hit.key, hit.position): hit for hit in hits}.values())
    scores = (
        (ranking_features(wording, distinct) @ np.array([weights[name] for name in RANKING_FEATURES]))
        .round(6)
        .tolist()
    )
    ranked = map(Ranked, distinct, scores)
    return sorted(ranked, key=lambda one: (-one.score, one.hit.text, one.hit.document, one.hit.position))


def by_content_words(wording: Wording, hits: Iterable[Hit]) -> list[Ranked]:
    """The Shibaura paper's search: the sentences with the most of the claim's content words."""
    ranked = (Ranked(hit, float((wording.credits(hit.text) == 1).sum())) for hit in hits)
    return sorted(ranked, key=lambda one: -one.score)


def neighbourhoods(ranked: Sequence[Ranked]) -> list[tuple[str, int, int]]:
    return [(hit.key, hit.position - BEFORE, hit.position + AFTER + 1) for hit, _ in ranked[:_WIDENED]]
