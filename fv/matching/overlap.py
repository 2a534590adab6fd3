"""The Kyoto paper's shallow features: how much of the claim's morphemes and characters the text has."""

from collections.abc import Iterator, Set

from fv.language.words import words
from fv.matching.alignment import Alignment
from fv.matching.findings import Finding, Kind

_NGRAMS = (Kind.OVERLAP_1GRAMS, Kind.OVERLAP_2GRAMS, Kind.OVERLAP_3GRAMS, Kind.OVERLAP_4GRAMS)


def match_overlap(alignment: Alignment) -> Iterator[Finding]:
    text, claim = f"{alignment.premise.label} {alignment.text.text}", alignment.claim.text
    yield Finding(Kind.OVERLAP_MORPHEMES, _share(_morphemes(claim), _morphemes(text)))
    for order, kind in enumerate(_NGRAMS, 1):
        yield Finding(kind, _share(_ngrams(claim, order), _ngrams(text, order)))


def _morphemes(text: str) -> set[str]:
    return {word.lemma for word in words(text) if word.pos[0] != "補助記号"}


def _ngrams(text: str, order: int) -> set[str]:
    text = text.rstrip("。")
    return {text[start : start + order] for start in range(max(1, len(text) - order + 1))}


def _share(wanted: Set[str], present: Set[str]) -> float:
    return len(wanted & present) / len(wanted) if wanted else 0.0
