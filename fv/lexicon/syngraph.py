"""SynGraph: the SYN nodes that pack a sentence's other wordings above its basic nodes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fv.lexicon.lexicon import Lexicon

# A node's score falls as its expression shifts from the original, whose basic node has 1.
SYNONYM_SCORE = 0.99
HYPERNYM_SCORE = 0.7
MAX_WORDS = 6


class SynNode(NamedTuple):
    """`words[start:end]` can be said as any member of the group `synid`."""

    start: int
    end: int
    synid: int
    score: float


def syn_nodes(words: Sequence[tuple[str, str]], lexicon: Lexicon) -> list[SynNode]:
    """The nodes over each word, and each run of words, that the lexicon has. Words are (surface, lemma)."""
    nodes = []
    for start, end, forms in _expressions(words):
        known = [form for form in forms if form in lexicon]
        scores = {synid: HYPERNYM_SCORE for form in known for synid in lexicon.hypernym_synids(form)}
        scores |= {synid: SYNONYM_SCORE for form in known for synid in lexicon.synids(form)}
        nodes += [SynNode(start, end, synid, score) for synid, score in sorted(scores.items())]
    return nodes


def _expressions(words: Sequence[tuple[str, str]]) -> Iterator[tuple[int, int, set[str]]]:
    """Each run of words, as written and with its last word in dictionary form."""
    for start in range(len(words)):
        stem = ""
        for end, (surface, lemma) in enumerate(words[start : start + MAX_WORDS], start + 1):
            yield start, end, {stem + surface, stem + lemma}
            stem += surface
