"""Terms compared by their neighbours, which survives another verb or a wrong attachment in a long sentence."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, permutations

from fv.entailment.monotonicity import Reasoner
from fv.entailment.word_matching import INCLUDING
from fv.language.pas import Analysis, Case, Term
from fv.result import Relation

_MODIFIES, _MODIFIED, _BESIDE = "modifies", "modified", "beside"
_Neighbours = dict[Term, set[tuple[str, Term]]]


class Neighbourhoods:
    """Each word of the claim, the words of the text that it matches, and what stands next to both."""

    def __init__(self, text: Analysis, claim: Analysis, reasoner: Reasoner) -> None:
        self._words = reasoner.words
        self._ours, self._theirs = _neighbours(text), _neighbours(claim)
        said = [*self._ours, *(word for topic in text.topics for word in _words_of(topic))]
        self.counterparts = {
            word: {one for one in said if self._words.relate(one, word) in INCLUDING} for word in self._theirs
        }
        self._spelt_out = {word for word in self._theirs if any(word.text in term.text for term in text.terms)}
        self._matched = {one for found in self.counterparts.values() for one in found}
        self._claimed = "".join(term.text for term in claim.terms)

    def coverage(self) -> float:
        return _share([bool(found) for found in self.counterparts.values()])

    def links_kept(self) -> float:
        """Of the claim's neighbours that are both in the text, the share that are neighbours there too."""
        return _share(
            [
                self._are_neighbours(word, other)
                for word, neighbours in self._theirs.items()
                for _, other in neighbours
                if self.counterparts[word] and self.counterparts[other]
            ]
        )

    def is_crossed(self) -> bool:
        """The claim pairs A with X and B with Y, the text A with Y and B with X."""
        broken = [
            (word, other)
            for word, neighbours in self._theirs.items()
            for _, other in neighbours
            if self.counterparts[word] and self.counterparts[other] and not self._are_neighbours(word, other)
        ]
        return any(
            len({a.key, x.key, b.key, y.key}) == 4 and self._are_neighbours(a, y) and self._are_neighbours(b, x)
            for (a, x), (b, y) in combinations(broken, 2)
        )

    def replacements(self) -> Iterator[tuple[Term, Term, float]]:
        """A word that only the claim has, one that only the text has, and how far they share a place."""
        spare = [one for one in self._ours if one not in self._matched and one.text not in self._claimed]
        for word, neighbours in self._theirs.items():
            if self.counterparts[word] or word in self._spelt_out:
                continue
            for one in spare:
                if likeness := self._likeness(neighbours, self._ours[one]):
                    yield word, one, likeness

    def _likeness(self, theirs: set[tuple[str, Term]], ours: set[tuple[str, Term]]) -> float:
        score = 0.0
        for kind, neighbour in theirs:
            alike = [one for other_kind, one in ours if other_kind == kind]
            if any(one in self.counterparts[neighbour] for one in alike):
                score += 0.25 if kind == _BESIDE else 0.6
            elif alike and kind != _BESIDE:
                is_similar = any(self._words.relate(one, neighbour) is Relation.SIMILAR for one in alike)
                score += 0.5 if is_similar else 0.15
        return min(score, 1.0)

    def _are_neighbours(self, word: Term, other: Term) -> bool:
        found = self.counterparts[other]
        return any(near in found for one in self.counterparts[word] for _, near in self._ours.get(one, ()))


def _share(answers: list[bool]) -> float:
    return sum(answers) / len(answers) if answers else 0.0


def _words_of(term: Term) -> tuple[Term, ...]:
    return term.parts or (term,)


def _neighbours(analysis: Analysis) -> _Neighbours:
    found: _Neighbours = defaultdict(set)

    def join(word: Term, kind: str, other: Term, back: str) -> None:
        if word.text and other.text:
            found[word.head].add((kind, other.head))
            found[other.head].add((back, word.head))

    for term in analysis.terms:
        for modifier in (*term.modifiers, *term.parts[:-1]):
            join(modifier, _MODIFIES, term, _MODIFIED)
    for structure in analysis.structures:
        for argument in structure.arguments:
            join(argument.term, argument.case, structure.predicate, f"has {argument.case}")
        core = [one for one in structure.arguments if one.case not in (Case.MANNER, Case.REASON)]
        for one, other in permutations(core, 2):
            join(one.term, _BESIDE, other.term, _BESIDE)
    return dict(found)
