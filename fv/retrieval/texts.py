"""Documents in memory as a small corpus, so that their sentences are chosen just as an index's are."""

import functools
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Self

import numpy as np

from fv.corpus import Document, document_of_text
from fv.indexing.snapshot import Hit
from fv.language.text import fold
from fv.language.words import terms
from fv.lexicon import Fact
from fv.lexicon.acquisition import corpus_facts
from fv.retrieval.query import SearchTerms, Vector, normalized
from fv.retrieval.ranker import Ranker
from fv_index import Query

if TYPE_CHECKING:
    from rank_bm25 import BM25Plus

_BM25_WEIGHT = 2.0  # of the best sentence's score, in the ranker's log-odds: half of a candidate's margin


class Texts:
    def __init__(self, documents: Sequence[Document]) -> None:
        self._documents = {
            str(number): [
                Hit(str(number), position, one.text, "", document.id, document.title, one.heading,
                    one.paragraph, one.page, one.line, lead=one.lead, restated=one.restated)
                for position, one in enumerate(document.sentences)
            ]
            for number, document in enumerate(documents)
        }  # fmt: skip
        self.hits = [hit for hits in self._documents.values() for hit in hits]
        self._rows = {(hit.key, hit.position): row for row, hit in enumerate(self.hits)}
        self._facts = [fact for hit in self.hits for fact in corpus_facts(normalized(hit.statement))]

    @classmethod
    @functools.lru_cache(maxsize=8)  # many claims may be judged by one text
    def of(cls, text: str) -> Self:
        """A text that comes from no file, and so has no lines to cite."""
        sentences = tuple(one._replace(line=None) for one in document_of_text(text).sentences)
        return cls([Document("", "", sentences)])

    def search(self, queries: Sequence[Query], k: int) -> list[list[Hit]]:
        scores = (self.bm25(query.terms) for query in queries)
        return [[self.hits[row] for row in np.argsort(-one, kind="stable")[:k]] for one in scores]

    def sentences(self, ranges: Iterable[tuple[str, int, int]]) -> list[list[Hit]]:
        return [self._documents[key][max(0, start) : stop] for key, start, stop in ranges]

    def facts(self, words: Iterable[str]) -> list[Fact]:
        wanted = set(map(fold, words))
        return [fact for fact in self._facts if fold(fact.word) in wanted or fold(fact.other) in wanted]

    def bm25(self, wanted: Iterable[str], hits: Sequence[Hit] | None = None) -> Vector:
        """For these hits, or for all."""
        scores: Vector = self._index.get_scores(list(wanted)) if self.hits else np.zeros(0)
        return scores if hits is None else scores[[self._rows[hit.key, hit.position] for hit in hits]]

    @functools.cached_property
    def _index(self) -> "BM25Plus":
        from rank_bm25 import BM25Plus

        # BM25Okapi would give nothing to a word that is in half of the sentences. `delta` adds a constant.
        sentences = (normalized(f"{hit.title} {hit.heading} {hit.statement}") for hit in self.hits)
        return BM25Plus([terms(sentence) or [""] for sentence in sentences], delta=0)


class Bm25Ranker:
    """Adds BM25 to a ranker, as a word that is rare in general may be in every sentence of one text."""

    def __init__(self, texts: Texts, ranker: Ranker) -> None:
        self._texts, self._ranker = texts, ranker

    def scores(self, claim: SearchTerms, hits: Sequence[Hit]) -> Vector:
        bm25 = self._texts.bm25(claim.terms, hits)
        return self._ranker.scores(claim, hits) + _BM25_WEIGHT * bm25 / (float(bm25.max(initial=0)) or 1)
