"""From claims to their candidate passages, with each step asked of the source for all claims at once."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, islice, repeat
from typing import NamedTuple, Protocol

from fv.indexing.snapshot import Hit
from fv.language.text import fold
from fv.lexicon import Fact, Lexicon
from fv.retrieval.passages import (
    AFTER,
    BEFORE,
    Passage,
    section,
    select_passages,
    single_sentence,
    whole_text,
)
from fv.retrieval.query import SearchTerms, wholes
from fv.retrieval.ranker import ContentWordRanker, Ranked, Ranker, rank
from fv.retrieval.texts import Bm25Ranker, Texts
from fv_index import Query

HITS = 40
_WIDENED = 3  # the best hits, whose neighbours are fetched and ranked too
_SINGLE_SENTENCES = 5
_SHORT_TEXT = 300  # characters: the reader is trained on passages up to about this long


class Source(Protocol):
    """A snapshot of an index, or documents in memory."""

    def search(self, queries: Sequence[Query], k: int) -> list[list[Hit]]: ...

    def sentences(self, ranges: Iterable[tuple[str, int, int]]) -> list[list[Hit]]: ...

    def facts(self, words: Iterable[str]) -> list[Fact]: ...


class Request(NamedTuple):
    claim: str  # normalized
    hints: Sequence[str] = ()  # search terms from its context


@dataclass(frozen=True, slots=True)
class Retrieval:
    terms: SearchTerms
    ranked: Sequence[Ranked]
    passages: Sequence[Passage]  # best first
    lexicon: Lexicon  # with the corpus's own aliases for the claim's words
    is_whole_text: bool  # the source was short, and is the one passage


def retrieve(
    requests: Sequence[Request], source: Source, lexicon: Lexicon, ranker: Ranker | None
) -> list[Retrieval]:
    """Without a ranker, this is the Shibaura paper's search for single sentences."""
    lexicons = _with_aliases(requests, source, lexicon)
    claims = [SearchTerms(request.claim, own) for request, own in zip(requests, lexicons, strict=True)]
    if isinstance(source, Texts) and _is_short(source.hits):
        ranked, whole = [Ranked(hit, 0.0) for hit in source.hits], whole_text(source.hits)
        return [
            Retrieval(claim, ranked, [whole], own, True) for claim, own in zip(claims, lexicons, strict=True)
        ]
    if ranker is None:
        found = source.search([Query(dict.fromkeys(claim.terms, 1.0)) for claim in claims], HITS)
        rankings = [rank(claim, hits, ContentWordRanker()) for claim, hits in zip(claims, found, strict=True)]
        passages = [[single_sentence(hit) for hit, _ in ranked[:_SINGLE_SENTENCES]] for ranked in rankings]
    else:
        queries = [claim.query(request.hints) for claim, request in zip(claims, requests, strict=True)]
        ranker = Bm25Ranker(source, ranker) if isinstance(source, Texts) else ranker
        rankings = _with_neighbours(claims, source.search(queries, HITS), source, ranker)
        passages = list(map(select_passages, claims, rankings))
    return list(map(Retrieval, claims, rankings, passages, lexicons, repeat(False)))


def _is_short(hits: Sequence[Hit]) -> bool:
    is_one_section = len({(hit.key, section(hit)) for hit in hits}) == 1
    return is_one_section and sum(len(hit.statement) for hit in hits) <= _SHORT_TEXT


def _with_neighbours(
    claims: Sequence[SearchTerms], found: Sequence[list[Hit]], source: Source, ranker: Ranker
) -> list[list[Ranked]]:
    ranges = [
        [
            (hit.key, hit.position - BEFORE, hit.position + AFTER + 1)
            for hit, _ in rank(claim, hits, ranker)[:_WIDENED]
        ]
        for claim, hits in zip(claims, found, strict=True)
    ]
    neighbours = iter(source.sentences(chain(*ranges)))
    return [
        rank(claim, chain(hits, *islice(neighbours, len(own))), ranker)
        for claim, hits, own in zip(claims, found, ranges, strict=True)
    ]


def _with_aliases(requests: Sequence[Request], source: Source, lexicon: Lexicon) -> list[Lexicon]:
    """Each claim gets only the facts of its own words, so that its verdict does not depend on its batch."""
    expressions = [list(wholes(request.claim)) for request in requests]
    facts = source.facts(chain(*expressions))
    return [
        lexicon.with_facts(fact for fact in facts if fold(fact.word) in own or fold(fact.other) in own)
        for own in (set(map(fold, one)) for one in expressions)
    ]
