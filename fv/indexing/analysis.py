"""Sentences to records. A change to what this gives needs a higher `ANALYSER_VERSION`."""

import functools
import gc
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain, islice
from typing import Any, NamedTuple

from fv import settings
from fv.corpus import Sentence
from fv.indexing.records import IndexedDocument, StoredSentence, sentence_record
from fv.language.text import normalize
from fv.language.words import terms, terms_of_each
from fv.lexicon.acquisition import corpus_facts
from fv.workers.pool import Team
from fv_index import Record

BATCH = 1_000  # sentences
BATCHES_WITHOUT_WORKERS = 12  # about the time that a worker takes to start
_BATCHES_AHEAD = 9  # in memory at once: three for each worker


class Stretch(NamedTuple):
    """Consecutive sentences of one document."""

    document: IndexedDocument
    sentences: Sequence[Sentence]
    start: int = 0
    previous: str = ""  # the statement before them


def analysed(stretches: Iterable[Stretch]) -> Iterator[list[Record]]:
    """Their records, in order, a batch at a time. Workers share a long job."""
    batches = _batches(stretches)
    yield from map(analyse, islice(batches, BATCHES_WITHOUT_WORKERS))
    if (batch := next(batches, None)) is None:
        return
    with closing(Team(list)) as team:
        # A worker for every core, since the caller has the reading and storing to do.
        team.hire(settings.cores() if settings.cores() > 1 else 0)
        for rows in team.stream(analyse, _analyse_in_a_worker, chain([batch], batches), _BATCHES_AHEAD):
            yield list(map(Record._make, rows))


def searched_terms(own: str, title: str, heading: str, previous: str) -> tuple[str, str]:
    """A record's two fields. Each part is terms joined by spaces.

    The title often names the subject that the sentence omits, so it counts as part of the sentence. The
    second field finds a claim that is spread over two sentences.
    """
    return f"{own} {title} {title} {heading}", f"{title} {heading} {previous} {own}"


def analyse(stretches: Sequence[Stretch]) -> list[Record]:
    # One step at a time over the whole batch, which keeps each step's tables in the processor's cache.
    texts = [normalize(sentence.statement) for stretch in stretches for sentence in stretch.sentences]
    analyses = zip(map(" ".join, terms_of_each(texts)), list(map(corpus_facts, texts)), strict=True)
    records = []
    for document, sentences, start, before in stretches:
        title, previous = _terms_of(document.title), _terms_of(before)
        for position, sentence in enumerate(sentences, start):
            own, facts = next(analyses)
            fields = searched_terms(own, title, _terms_of(sentence.heading), previous)
            records.append(sentence_record(StoredSentence(document, position, sentence, facts), *fields))
            previous = own
    return records


def _analyse_in_a_worker(batch: Sequence[Stretch]) -> list[Any]:
    gc.disable()  # analysis makes no cycles, and each collection would walk the cache of words
    return list(map(tuple, analyse(batch)))  # plain tuples pickle several times faster


def _batches(stretches: Iterable[Stretch]) -> Iterator[list[Stretch]]:
    batch, room = [], BATCH
    for document, sentences, start, previous in stretches:
        done = 0
        while part := sentences[done : done + room]:
            batch.append(Stretch(document, part, start + done, previous))
            done, room, previous = done + len(part), room - len(part), part[-1].statement
            if not room:
                yield batch
                batch, room = [], BATCH
    if batch:
        yield batch


@functools.lru_cache(maxsize=64)
def _terms_of(text: str) -> str:
    return " ".join(terms(normalize(text)))
