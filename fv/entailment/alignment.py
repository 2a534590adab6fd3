"""Alignment of dependency triples and the subsumption score (Sugimoto, Mizukoshi and Masuda, NTCIR-11)."""

import functools
from collections.abc import Callable, Sequence
from statistics import fmean

from fv.entailment.matching import Match
from fv.language.numeric.measures import relate_measures
from fv.language.pa.structures import Case
from fv.language.parse import Parse
from fv.language.triples import Node, Triple, expanded_triples, find_triples
from fv.lexicon import Lexicon, Relation
from fv.result import TripleMatch, Verdict

FEATURES = (
    "triple_subsumption",  # the paper's score
    "triple_worst",  # the similarity of the claim's least matched triple
    "triple_matched",  # the share of the claim's triples whose two words are linked in the text too
    "triple_reversed",  # 1 if two words are linked in the text only the other way round
    "triple_role",  # 1 if a word is the subject in one and the object in the other
)
_CORE_CASES = {Case.GA, Case.WO, Case.NI}

_WordSimilarity = Callable[[Node, Node], float]


def align_triples(text: Parse, claim: Parse, lexicon: Lexicon) -> Match:
    """Pair each triple of the claim with the text's most similar one. The threshold is the caller's."""
    stated, claimed = expanded_triples(text), find_triples(claim)
    if not stated or not claimed:
        unmatched = tuple(TripleMatch(triple.words, None, 0.0) for triple in claimed)
        return Match(dict.fromkeys(FEATURES, 0.0), triples=unmatched)
    similar = functools.cache(functools.partial(word_similarity, lexicon=lexicon))
    aligned = tuple(_align(stated, triple, similar) for triple in claimed)
    scores = [match.similarity for match in aligned]

    # Ours, not the paper's: 建てた寺 is read as 寺を建てた on both sides, and the passive as the active.
    facts = [triple for triple in stated if not triple.is_adnominal]
    wanted = [triple.turned if triple.is_adnominal else triple for triple in claimed]
    found = [(triple, _linking(facts, triple, similar)) for triple in wanted]
    unlinked = [triple for triple, links in found if not links and not triple.cases]
    features = {
        "triple_subsumption": fmean(scores),
        "triple_worst": min(scores),
        "triple_matched": fmean(bool(links) and not _roles_conflict(one, links) for one, links in found),
        "triple_reversed": float(any(_linking(facts, triple.turned, similar) for triple in unlinked)),
        "triple_role": float(any(_roles_conflict(triple, links) for triple, links in found)),
    }
    return Match(features, triples=aligned)


def word_similarity(text: Node, claim: Node, lexicon: Lexicon) -> float:
    """1 if the text's word is, contains or is a kind of the claim's; else their Wu-Palmer similarity."""
    contained = claim.morphemes <= text.morphemes
    if claim.measure:  # 1467年 is to 15世紀 as a word is to its hypernym
        return float(contained and relate_measures(text.measure, claim.measure) is Verdict.SUPPORTED)
    if contained and claim.morphemes:
        return 1.0
    relation = lexicon.relate(text.lemma, claim.lemma)
    if relation in (Relation.SAME, Relation.SYNONYM, Relation.IS_A):
        return 1.0
    # A thesaurus puts a word next to its opposite, and one shogun next to another.
    if relation is Relation.ANTONYM or text.is_name or claim.is_name or text.measure:
        return 0.0
    return lexicon.wu_palmer(text.lemma, claim.lemma)


def _align(stated: Sequence[Triple], claimed: Triple, similar: _WordSimilarity) -> TripleMatch:
    def similarity(triple: Triple) -> float:
        words = similar(triple.dependent, claimed.dependent) + similar(triple.head, claimed.head)
        return (words + (not triple.classes.isdisjoint(claimed.classes))) / 3

    best = max(stated, key=similarity)
    score = similarity(best)
    return TripleMatch(claimed.words, best.words if score else None, score)


def _linking(stated: Sequence[Triple], claimed: Triple, similar: _WordSimilarity) -> list[Triple]:
    """The triples that link the same two words, by whatever relation."""
    return [
        triple
        for triple in stated
        if similar(triple.dependent, claimed.dependent) == 1 and similar(triple.head, claimed.head) == 1
    ]


def _roles_conflict(claimed: Triple, links: Sequence[Triple]) -> bool:
    def conflicts(stated: Triple) -> bool:
        likeliest = {*stated.cases[:1], *claimed.cases[:1]}
        is_core = len(likeliest) == 2 and Case.GA in likeliest and likeliest <= _CORE_CASES
        return is_core and set(stated.cases).isdisjoint(claimed.cases)

    return bool(links) and all(map(conflicts, links))
