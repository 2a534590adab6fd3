"""A claim's search terms with their other wordings, and how much of them a sentence has."""

import functools
from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from fv.language.names import Name, NameKind, compounds, find_names
from fv.language.numeric.dates import Date, find_dates, relate
from fv.language.numeric.quantities import Quantity, find_quantities
from fv.language.numeric.timeline import YEAR
from fv.language.rarity import rarity
from fv.language.text import Span, fold, normalize
from fv.language.vectors import relatedness, unit_vectors
from fv.language.words import terms, words
from fv.lexicon import Lexicon
from fv.result import Verdict
from fv_index import Query

Vector = NDArray[np.float64]

_OTHER_WORDING = 0.7  # what a synonym or an antonym counts for beside the word itself
_MOST_WORDINGS = 6
_TELLING = 0.5  # the rarity below which a synonym would only bring noise
_EXPANSION = _HINT = (
    0.3  # the weights of a synonym and of a stem's word in a query, chosen on training claims
)


class SearchTerms:
    """Retrieval compares bags of words, which is quick. The alignment of whole terms comes later."""

    def __init__(self, claim: str, lexicon: Lexicon) -> None:
        self.claim = claim
        self._words = [word for word in words(claim) if word.term]
        self.terms = list(dict.fromkeys(word.term for word in self._words))
        self.weights = self._weights([(0, len(claim))])
        self.name_weights = self._weights([name.span for name in find_names(claim)])
        topic = next((word.start for word in words(claim) if word.surface == "は"), 0)
        self.subject_weights = self._weights(
            [(word.start, word.end) for word in self._words if word.end <= topic][-2:]
        )
        self.predicate_weights = self._weights([(word.start, word.end) for word in self._words[-3:]])
        self.others = self._other_wordings(lexicon)
        self._pairs = set(pairwise(word.term for word in self._words))
        self._bigrams = _bigrams(claim)
        self._dates = find_dates(claim)
        self.is_date = self.within([date.span for date in self._dates])
        self.is_plain = ~self.is_date & (self.name_weights == 0)
        self._kanji = {
            kanji: weight * (1 - named) / len(term)
            for term, weight, named in zip(self.terms, self.weights, self.name_weights > 0, strict=True)
            for kanji in term
            if "一" <= kanji <= "鿿"
        }
        self._credits: dict[str, Vector] = {}
        self._related: dict[str, Vector] = {}

    @functools.cached_property
    def slots(self) -> list[set[str]]:
        """The terms of each name, date and number: what a false claim most often has wrong."""
        parts: list[Name | Date | Quantity] = [
            *find_names(self.claim),
            *self._dates,
            *find_quantities(self.claim),
        ]
        return [found for part in parts if (found := self._terms_in(part.span))]

    def query(self, hints: Iterable[str] = ()) -> Query:
        """`hints` are the terms of a question's stem.

        Any term may be missing from a hit, so this also finds what the corpus has for a false word.
        """
        others = (
            other for term in self.terms for other in sorted(self.others[term]) if rarity(other) > _TELLING
        )
        own = dict.fromkeys(self.terms, 1.0)
        return Query(dict.fromkeys(others, _EXPANSION) | own, dict.fromkeys(hints, _HINT) | own)

    def credits(self, written: str) -> Vector:
        """For each term, how far the text has it."""
        if written not in self._credits:
            present = _term_set(written)
            self._credits[written] = np.array(
                [
                    1.0 if term in present else _OTHER_WORDING * (not present.isdisjoint(self.others[term]))
                    for term in self.terms
                ]
            )
        return self._credits[written]

    def related(self, texts: Sequence[str]) -> Vector:
        """For each text and term, how near in meaning the text's nearest word is. Names have no near word."""
        new = [text for text in texts if text not in self._related]
        distinct = sorted({term for text in new for term in _terms(text)})
        columns = {term: column for column, term in enumerate(distinct)}
        table = relatedness(unit_vectors(self.terms), unit_vectors(distinct)) * _OTHER_WORDING
        table[self.name_weights > 0] = 0
        for text in new:
            self._related[text] = table[:, [columns[term] for term in _terms(text)]].max(axis=1, initial=0)
        return np.array([self._related[text] for text in texts])

    def share(self, credits: Vector) -> float:
        return float(self.weights @ credits)

    def pair_share(self, written: str) -> float:
        """Neighbouring terms that are neighbours in the text too, as those of a whole name are."""
        return len(self._pairs.intersection(pairwise(_terms(written)))) / (len(self._pairs) or 1)

    def bigram_share(self, written: str) -> float:
        """By characters, which finds a word however the dictionary cut it."""
        text = normalized(written)
        return sum(bigram in text for bigram in self._bigrams) / (len(self._bigrams) or 1)

    def kanji_share(self, written: str) -> float:
        """By rarity. A kanji often survives rewording, as 髪 does in 断髪."""
        text = normalized(written)
        return sum(weight for kanji, weight in self._kanji.items() if kanji in text)

    def dates_shared(self, written: str) -> float:
        """1 if the text has a date inside one of the claim's, a half if it only has a date."""
        dates = find_dates(normalized(written)) if self._dates else []
        if any(relate(date, claimed) is Verdict.SUPPORTED for date in dates for claimed in self._dates):
            return 1.0
        return 0.5 if any(not date.is_period for date in dates) else 0.0

    def density(self, written: str) -> float:
        present = _term_set(written)
        return len(present.intersection(self.terms)) / (len(present) or 1)

    def within(self, spans: Iterable[Span]) -> NDArray[np.bool_]:
        """For each term, whether it stands in one of these spans."""
        chosen = set().union(*map(self._terms_in, spans))
        return np.array([term in chosen for term in self.terms], dtype=bool)

    def _weights(self, spans: Iterable[Span]) -> Vector:
        """By rarity, over the terms in these spans; they add up to 1 if there are any."""
        weights: Vector = np.array(list(map(rarity, self.terms))) * self.within(spans)
        return weights / (float(weights.sum()) or 1)

    def _terms_in(self, span: Span) -> set[str]:
        return {word.term for word in self._words if span[0] <= word.start < span[1]}

    def _other_wordings(self, lexicon: Lexicon) -> dict[str, set[str]]:
        """Antonyms count too: a source that contradicts the claim is evidence as well."""
        others: dict[str, set[str]] = {term: set() for term in self.terms}
        for word in self._words:
            others[word.term] |= _search_terms(lexicon.synonyms(word.lemma) | lexicon.antonyms(word.lemma))
        for whole, span in wholes(self.claim).items():
            aliases = _search_terms(lexicon.synonyms(whole))
            for term in self._terms_in(span):
                others[term] |= aliases
        for name in find_names(self.claim):
            if name.kind is NameKind.PERSON:  # 信長 stands for 織田信長
                for term in self._terms_in(name.span):
                    others[term].add(name.parts[-1])
        for date in find_dates(self.claim):
            if date.interval.width < YEAR and not date.cycle:  # 慶応3年 is also found as 1867
                for term in self._terms_in(date.span) - {"年", "月", "日"}:
                    others[term].add(str(int(date.interval.low // YEAR)))
        return {term: found - {term} for term, found in others.items()}


def wholes(claim: str) -> dict[str, Span]:
    """The names and compounds, which may have aliases of their own."""
    spans = [(compound[0].start, compound[-1].end) for compound in compounds(claim)]
    return {
        claim[start:end]: (start, end) for start, end in spans + [name.span for name in find_names(claim)]
    }


@functools.lru_cache(maxsize=8192)
def normalized(written: str) -> str:
    return normalize(written)


@functools.lru_cache(maxsize=8192)
def _terms(written: str) -> list[str]:
    return terms(normalized(written))


@functools.lru_cache(maxsize=1024)
def _term_set(written: str) -> set[str]:
    return set(_terms(written))


def _search_terms(expressions: Iterable[str]) -> set[str]:
    """The most telling term of each expression; of a long list, those of the commonest expressions."""
    found = {max(_terms(expression), key=rarity, default=fold(expression)) for expression in expressions}
    return set(sorted(found, key=lambda term: (rarity(term), term))[:_MOST_WORDINGS])


def _bigrams(text: str) -> set[str]:
    """Those with a kanji, katakana or digit: two hiragana are mostly grammar."""
    pairs = (a + b for a, b in pairwise(text) if a.isalnum() and b.isalnum())
    return {pair for pair in pairs if not all("ぁ" <= letter <= "ゖ" for letter in pair)}
