"""Alignment of dependency triples and the subsumption score (Sugimoto, Mizukoshi and Masuda, NTCIR-11)."""

import functools
from collections.abc import Iterator

from fv.language.pa.chunks import Chunk
from fv.language.text import fold
from fv.language.triples import Triple, expanded_triples, find_triples
from fv.matching.alignment import Alignment
from fv.matching.findings import Finding, Kind
from fv.matching.relations import INCLUDING
from fv.result import Relation, TripleMatch


def match_triples(alignment: Alignment) -> Iterator[Finding]:
    """Each triple of the claim with the text's most similar one. Their strengths add up to the score."""
    stated, claimed = expanded_triples(alignment.text), find_triples(alignment.claim)
    similar = functools.cache(functools.partial(_word_similarity, alignment))

    def similarity(said: Triple, triple: Triple) -> float:
        words = similar(said.dependent, triple.dependent) + similar(said.head, triple.head)
        return (words + (not said.classes.isdisjoint(triple.classes))) / 3

    for triple in claimed:
        best = max(stated, key=lambda said: similarity(said, triple), default=None)
        score = similarity(best, triple) if best else 0.0
        match = TripleMatch(triple.words, best.words if best and score else None, score)
        yield Finding(Kind.TRIPLE_SUBSUMPTION, score / len(claimed), detail=match)


def _word_similarity(alignment: Alignment, text: Chunk, claim: Chunk) -> float:
    """1 if the text's word is, contains or is a kind of the claim's; else their Wu-Palmer similarity."""
    said, claimed = alignment.text.chunk_terms[text][-1], alignment.claim.chunk_terms[claim][-1]
    relation = alignment.relations.relate(said, claimed)
    if relation in INCLUDING or (not claimed.measure and _morphemes(claim) <= _morphemes(text)):
        return 1.0
    # A thesaurus puts a word next to its opposite, and one shogun next to another.
    if relation is Relation.ANTONYM or any(one.is_named or one.measure for one in (said, claimed)):
        return 0.0
    return alignment.lexicon.wu_palmer(said.lemma, claimed.lemma)


def _morphemes(chunk: Chunk) -> set[str]:
    return {fold(token.normalized) for token in chunk.content}
