"""A long text as a small corpus, so that its sentences are chosen just as an index's are."""

from collections.abc import Iterable, Sequence

import numpy as np

from fv.language.sentences import split_sentences
from fv.language.text import fold, normalize
from fv.language.words import terms
from fv.lexicon import Fact
from fv.lexicon.acquisition import corpus_facts
from fv.validation.index import Hit, Query


def bare_hit(text: str, position: int) -> Hit:
    """A sentence that comes from no file."""
    return Hit("", position, text, "", "", "", "", 0, None, None)


class LongText:
    def __init__(self, text: str) -> None:
        from rank_bm25 import BM25Plus

        sentences = split_sentences(text)
        self._hits = [bare_hit(one, i) for i, one in enumerate(sentences)]
        self._facts = [fact for one in sentences for fact in corpus_facts(normalize(one))]
        # BM25Okapi would give nothing to a word that is in half of the sentences.
        self._ranking = BM25Plus([terms(normalize(one)) or [""] for one in sentences])

    def search(self, queries: Sequence[Query], k: int) -> list[list[Hit]]:
        scores = (self._ranking.get_scores(list(query.terms)) for query in queries)
        return [[self._hits[i] for i in np.argsort(-one, kind="stable")[:k]] for one in scores]

    def sentences(self, ranges: Iterable[tuple[str, int, int]]) -> list[list[Hit]]:
        return [self._hits[max(0, start) : stop] for _, start, stop in ranges]

    def facts(self, words: Iterable[str]) -> list[Fact]:
        wanted = set(map(fold, words))
        return [fact for fact in self._facts if fold(fact.word) in wanted or fold(fact.other) in wanted]
