"""Sentences to records. A change to what this gives needs a higher `ANALYSER_VERSION`."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

from fv.corpus import Sentence
from fv.indexing.records import IndexedDocument, StoredSentence, sentence_record
from fv.language.text import normalize
from fv.language.words import terms, terms_of_each
from fv.lexicon.acquisition import corpus_facts
from fv_index import Record


class Stretch(NamedTuple):
    """Consecutive sentences of one document."""

    document: IndexedDocument
    start: int
    sentences: Sequence[Sentence]
    previous: str  # the sentence before them


def searched_terms(own: str, title: str, heading: str, previous: str) -> tuple[str, str]:
    """A record's two fields. Each part is terms joined by spaces.

    The title often names the subject that the sentence omits, so it counts as part of the sentence. The
    second field finds a claim that is spread over two sentences.
    """
    return f"{own} {title} {title} {heading}", f"{title} {heading} {previous} {own}"


def analyse(stretches: Sequence[Stretch]) -> list[Record]:
    # One step at a time over the whole batch, which keeps each step's tables in the processor's cache.
    texts = [normalize(sentence.statement) for stretch in stretches for sentence in stretch.sentences]
    analysed = zip(map(" ".join, terms_of_each(texts)), list(map(corpus_facts, texts)), strict=True)
    records = []
    for document, start, sentences, before in stretches:
        title, previous = _terms_of(document.title), _terms_of(before)
        for position, sentence in enumerate(sentences, start):
            own, facts = next(analysed)
            fields = searched_terms(own, title, _terms_of(sentence.heading), previous)
            records.append(sentence_record(StoredSentence(document, position, sentence, facts), *fields))
            previous = own
    return records


@functools.lru_cache(maxsize=64)
def _terms_of(text: str) -> str:
    return " ".join(terms(normalize(text)))
