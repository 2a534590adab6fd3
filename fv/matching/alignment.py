"""A claim beside a passage: where the passage has each of the claim's terms, or what it has instead."""

import functools
import math
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

from fv.language.analysis import analyse
from fv.language.names import find_names, find_spelled, is_same_person
from fv.language.pa.structures import Term
from fv.language.text import Span, overlaps
from fv.lexicon import Lexicon
from fv.matching.premise import Premise
from fv.matching.relations import Relations
from fv.result import Link, Relation, Status

T = TypeVar("T")

# Best first. An antonym is aligned too, as it tells where the text speaks of the same thing.
_RELATIONS = (Relation.SAME, Relation.SYNONYM, Relation.IS_A, Relation.ANTONYM, Relation.SIMILAR)
# Both chosen on training claims.
_REACH = 4.0  # terms: a neighbour this far away counts 1/e
_OTHER_SIDE = 0.5  # for a neighbour that comes before in one and after in the other


class Counterpart(NamedTuple):
    relation: Relation
    text: str
    span: Span | None  # None where it is in the headings, or is the omitted subject


class Alignment:
    """Each part is worked out when a matcher first asks for it."""

    def __init__(self, premise: Premise, claim: str, lexicon: Lexicon) -> None:
        self.premise, self.lexicon = premise, lexicon
        self.claim = analyse(claim)
        self.text = analyse(premise.text, premise.subject, f"{premise.headings}。{premise.before}")
        self._labels = analyse(premise.label).whole_terms if premise.label else []
        self._found: dict[object, list[Any]] = {}

    @staticmethod
    def texts_to_parse(premise: Premise, claim: str) -> tuple[str, ...]:
        return claim, premise.text, premise.subject, premise.label

    def found_by(self, matcher: Callable[["Alignment"], Iterable[T]]) -> list[T]:
        """A matcher runs once, however many ask for its findings."""
        if matcher not in self._found:
            self._found[matcher] = list(matcher(self))
        return self._found[matcher]

    @functools.cached_property
    def relations(self) -> Relations:
        return Relations(self.text, self.claim, self.lexicon)

    @functools.cached_property
    def counterparts(self) -> dict[Term, Counterpart]:
        """For those of the claim's whole terms that have any, the one among the most of its neighbours."""
        return {
            term: max(found, key=lambda one: self.affinity(term.span, one.span) if one.span else 0)
            for term, found in self._candidates.items()
            if found
        }

    @functools.cached_property
    def spare(self) -> list[Term]:
        """The text's whole terms that stand for nothing in the claim."""
        used = [one.span for found in self._candidates.values() for one in found if one.span]
        return [term for term in self.text.whole_terms if not overlaps(term.span, used)]

    def affinity(self, claim_span: Span, text_span: Span) -> float:
        """From 0 to 1: how far the terms around a part of the claim are also around a part of the text."""
        total = kept = 0.0
        for term, found in self._candidates.items():
            if not overlaps(term.span, [claim_span]):
                offset = self.claim.offset(claim_span, term.span)
                weight = self.weights[term] * math.exp(-abs(offset) / _REACH)
                total += weight
                kept += weight * max((self._closeness(text_span, one, offset) for one in found), default=0)
        return kept / total if total else 0.0

    def rival(self, term: Term) -> Term | None:
        """The spare term of the same class that best fits this one's place in the claim."""
        rivals = (other for other in self.spare if self._are_of_one_class(term, other))
        return max(rivals, key=lambda other: self.affinity(term.span, other.span), default=None)

    def rival_subject(self, term: Term) -> Term | None:
        """The text's omitted subject, if it is of the same class as this one of the claim's."""
        is_subject = any(
            one.is_subject and one.term.head is term.head
            for structure in self.claim.structures
            for one in structure.arguments
        )
        others = (one for one in self.text.topics if one.head.text not in self.claim.text)
        return next((one for one in others if is_subject and self._are_of_one_class(term, one)), None)

    @functools.cached_property
    def weights(self) -> dict[Term, float]:
        """Each whole term's share of the claim."""
        weights = {term: self.claim.weight(term.span) for term in self.claim.whole_terms}
        return {term: weight / sum(weights.values()) for term, weight in weights.items()}

    def link(
        self, status: Status, relation: Relation, claim_span: Span, text_span: Span | None = None
    ) -> Link:
        said = self.text.text[slice(*text_span)] if text_span else ""
        return Link(status, relation, self.claim.text[slice(*claim_span)], claim_span, said, text_span)

    def find(self, term: Term) -> list[Counterpart]:
        """Wherever the text has the term, in the closest relation that it has at all."""
        found = [
            one for one in self._mentions(term) if not (term.is_person and self._is_another(one.text, term))
        ]
        if not any(one.relation is Relation.SAME for one in found):
            found += self._spellings(term)
        if not found and term.parts and all(parts := [self.find(part) for part in term.parts]):
            found = (
                [] if any(own[0].relation is Relation.ANTONYM for own in parts) else parts[-1]
            )  # 米の生産量
        best = min((one.relation for one in found), key=_RELATIONS.index, default=None)
        return [one for one in found if one.relation is best]

    @functools.cached_property
    def _candidates(self) -> dict[Term, list[Counterpart]]:
        return {term: self.find(term) for term in self.claim.whole_terms}

    def _mentions(self, term: Term) -> Iterator[Counterpart]:
        if whole := self.relations.absorbed.get(term):
            yield Counterpart(Relation.SYNONYM, whole.text, whole.span)
        relate = self.relations.relate
        for terms, is_in_text in ((self.text.whole_terms, True), (self._labels, False)):
            for said in terms:
                found = [how for one in (said, *said.parts) if (how := relate(one, term)) in _RELATIONS]
                if found:
                    relation = min(found, key=_RELATIONS.index)
                    yield Counterpart(relation, said.text, said.span if is_in_text else None)

    def _is_another(self, short: str, person: Term) -> bool:
        """Whether the context gives this short name to someone else: 伊藤 after 伊藤博文 is no 伊藤仁斎."""
        context = f"{self.premise.label}。{self.premise.before}{self.premise.text}"
        if short not in person.text or person.text in context:
            return False
        longer = (name.text for name in find_names(context) if len(name.text) > len(short))
        return any(is_same_person(short, name) and not is_same_person(person.text, name) for name in longer)

    def _spellings(self, term: Term) -> Iterator[Counterpart]:
        """The parser may cut one word in two ways: 真言宗 in 真言宗系."""
        if len(term.text) > 1 or term.name:
            if span := find_spelled(term.text, self.text.text):
                yield Counterpart(Relation.SAME, self.text.text[slice(*span)], span)
            elif find_spelled(term.text, self.premise.label):
                yield Counterpart(Relation.SAME, term.text, None)

    def _closeness(self, origin: Span, neighbour: Counterpart, offset_in_claim: float) -> float:
        if neighbour.span is None:  # it may be the subject of any clause
            return math.exp(-1)
        if neighbour.span == self.text.topic_at(origin):  # it holds over all the clauses up to the next
            return 1.0
        offset = self.text.offset(origin, neighbour.span)
        return math.exp(-max(abs(offset) - 1, 0) / _REACH) * (
            1 if offset * offset_in_claim > 0 else _OTHER_SIDE
        )

    def _are_of_one_class(self, one: Term, other: Term) -> bool:
        """Two people, two places, two things with one head (郡県制, 郡国制), or siblings in the lexicon."""
        if one.head.name and other.head.name:
            return one.head.name.kind is other.head.name.kind
        has_same_head = len(one.text) > 1 and one.text[-1] == other.text[-1] and "一" <= one.text[-1] <= "鿿"
        return has_same_head or self.lexicon.are_siblings(one.lemma, other.lemma)
