"""Words compared by their neighbours, which survives another verb or a wrong attachment."""

import functools
from collections import defaultdict
from itertools import combinations, product
from statistics import fmean

from fv.entailment.pa.word_matching import is_same_word
from fv.language.pa.structures import Analysis, Case, Term

_BESIDE = "beside"  # two arguments of one predicate
_Neighbours = dict[Term, set[tuple[str, Term]]]  # for each word, how it stands to which other
# What makes two names rivals for one place.
_ANY_NAME = 0.2
_SAME_BOND = 0.6  # they fill the same case of the same predicate, or modify the same noun
_WEAK_SIGN = 0.2  # they share only a fellow argument, or only the case
_OTHER_KIND = 0.5  # the factor for a person against a place


class Neighbourhoods:
    """Each word of the claim, the same word in the text, and what stands next to both."""

    def __init__(self, text: Analysis, claim: Analysis) -> None:
        self._text, self._claim = text, claim
        self._ours, self._theirs = _neighbours(text), _neighbours(claim)
        said = [*self._ours, *(topic.head for topic in text.topics)]
        self._same = {word: {one for one in said if _is_alike(one, word)} for word in self._theirs}
        self._kept = {
            (word, other): self._are_neighbours(word, other)
            for word, neighbours in self._theirs.items()
            for _, other in neighbours
            if self._same[word] and self._same[other]
        }

    def links_kept(self) -> float:
        """Of the claim's neighbours that are both in the text, the share that are neighbours there too."""
        return fmean(self._kept.values()) if self._kept else 0

    def is_crossed(self) -> bool:
        """The claim pairs A with X and B with Y, the text A with Y and B with X."""
        broken = [link for link, is_kept in self._kept.items() if not is_kept]
        return any(
            len({a.key, x.key, b.key, y.key}) == 4
            and self._are_neighbours(a, y)
            and self._are_neighbours(b, x)
            for (a, x), (b, y) in combinations(broken, 2)
        )

    def agents_swapped(self) -> bool:
        """One name acts only in the claim, and another only in the text, though both have both."""
        ours, theirs = _agents(self._text), _agents(self._claim)
        names = [word for word, same in self._same.items() if word.name and same]
        acting = {(word.text in theirs, any(one.text in ours for one in self._same[word])) for word in names}
        return {(True, False), (False, True)} <= acting

    def other_name(self) -> float:
        """How far a name that only the claim has, and one that only the text has, share a place."""
        matched = {one for same in self._same.values() for one in same}
        said, claimed = ("".join(term.text for term in side.terms) for side in (self._text, self._claim))
        rivals = [one for one in self._ours if one.name and one not in matched and one.text not in claimed]
        lacking = [
            word for word, same in self._same.items() if word.name and not same and word.text not in said
        ]
        return max((self._likeness(word, rival) for word in lacking for rival in rivals), default=0)

    def _likeness(self, word: Term, rival: Term) -> float:
        score = _ANY_NAME
        for kind, neighbour in self._theirs[word]:
            alike = {one for other_kind, one in self._ours[rival] if other_kind == kind}
            if alike & self._same[neighbour]:
                score += _WEAK_SIGN if kind == _BESIDE else _SAME_BOND
            elif alike and kind != _BESIDE:
                score += _WEAK_SIGN
        is_same_kind = word.name and rival.name and word.name.kind is rival.name.kind
        return min(score, 1) * (1 if is_same_kind else _OTHER_KIND)

    def _are_neighbours(self, word: Term, other: Term) -> bool:
        wanted = self._same[other]
        return any(near in wanted for one in self._same[word] for _, near in self._ours.get(one, ()))


def _agents(analysis: Analysis) -> set[str]:
    stated = (one for structure in analysis.structures for one in structure.filling(Case.GA))
    return {one.term.head.text for one in stated if not one.term.in_context}


def _is_alike(one: Term, other: Term) -> bool:
    """Also 真言宗 and 真言宗系."""
    short, long = sorted((one.text, other.text), key=len)
    return (len(short) > 1 and long.startswith(short)) or is_same_word(one, other)


@functools.lru_cache(maxsize=256)
def _neighbours(analysis: Analysis) -> _Neighbours:
    found: _Neighbours = defaultdict(set)

    def join(word: Term, kind: str, other: Term, inverse: str) -> None:
        if word.text and other.text:
            found[word.head].add((kind, other.head))
            found[other.head].add((inverse, word.head))

    for term in analysis.terms:
        for modifier in term.attributes:
            join(modifier, "modifies", term, "is modified by")
    for structure in analysis.structures:
        for argument in structure.arguments:
            join(argument.term, argument.case, structure.predicate, f"has {argument.case}")
        for one, other in combinations(structure.arguments, 2):
            if one.slot != other.slot or one.slot < 0:
                phrases = [(term, *term.modifiers) for term in (one.term, other.term)]
                for word, near in product(*phrases):
                    join(word, _BESIDE, near, _BESIDE)
    return dict(found)
