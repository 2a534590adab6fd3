"""Each structure of a claim beside the closest one of the text, whether or not it follows from it."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from fv.language.pa.structures import Argument, Structure, Term
from fv.matching.pa.reasoner import Reasoner, share_case
from fv.matching.relations import INCLUDING
from fv.result import Relation

_PREDICATE_SCORES = dict.fromkeys(INCLUDING, 1.0) | {
    Relation.ANTONYM: 0.8,
    Relation.SIMILAR: 0.7,
    Relation.OTHER: 0.8,
}
_PREDICATE_WEIGHT = 1.5  # against 1 for an argument
_INFERRED_WEIGHT = 0.5  # of an argument that either side leaves out
_LEAST_SCORE = 0.6  # less than a predicate, or an argument that both state
# Of two structures that are equally close, these pick the one that says what the claim says.
_SAME_POLARITY, _ASSERTED, _SAME_WORD = 0.02, 0.01, 0.005


class Fit(Enum):
    """How the text fills a slot of the claim. The value is what that counts for in choosing a structure."""

    FULL = 1.0
    BARER = 0.9  # the same word, without the claim's modifiers
    BROADER = 0.6  # the claim has a hyponym
    OTHER_CASE = 0.7
    RIVAL = 0.1  # another word in the slot
    NONE = 0.0


class Slot(NamedTuple):
    wanted: Argument
    said: Argument | None
    fit: Fit

    @property
    def is_filled(self) -> bool:
        return self.fit in (Fit.FULL, Fit.BARER)


class Pairing(NamedTuple):
    claim: Structure
    text: Structure | None = None
    relation: Relation = Relation.NONE  # of the predicates
    slots: tuple[Slot, ...] = ()

    @property
    def score(self) -> float:
        fits = sum(slot.fit.value * (_INFERRED_WEIGHT if _is_inferred(slot) else 1) for slot in self.slots)
        return _PREDICATE_WEIGHT * _PREDICATE_SCORES.get(self.relation, 0) + fits

    @property
    def corresponds(self) -> bool:
        return self.relation in INCLUDING or self.relation is Relation.SIMILAR

    @property
    def differs_in_polarity(self) -> bool:
        return self.text is not None and self.text.negated != self.claim.negated

    @property
    def overstates(self) -> bool:
        """Whether the claim asserts what the text only supposes, wishes or reports."""
        return self.text is not None and self.claim.is_fact and not self.text.is_fact

    @property
    def agreement(self) -> float:
        """The share of the claim's arguments that the text has in the same case."""
        return sum(slot.is_filled for slot in self.slots) / len(self.slots) if self.slots else 1.0


def pair(claim: Structure, candidates: Sequence[Structure], reasoner: Reasoner) -> Pairing:
    best = Pairing(claim, slots=tuple(Slot(wanted, None, Fit.NONE) for wanted in claim.arguments))
    best_score = _LEAST_SCORE
    for form in claim.forms:
        for text in (text for candidate in candidates for text in candidate.forms):
            slots = tuple(_slot(wanted, text, form, reasoner) for wanted in form.arguments)
            pairing = Pairing(form, text, _relation(text, form, reasoner), slots)
            score = pairing.score + _SAME_POLARITY * (text.negated == claim.negated)
            score += _ASSERTED * text.is_fact
            score += _SAME_WORD * (pairing.relation is Relation.SAME)
            if score > best_score:
                best, best_score = pairing, score
    return best


def _is_same_thing(said: Term, wanted: Term, reasoner: Reasoner) -> bool:
    """Whether the head words agree, and no name in a compound tells the two apart."""
    if reasoner.covers_word(said, wanted):
        return True
    has_other_name = any(part.name for part in wanted.parts[:-1])
    return not has_other_name and reasoner.relations.relate(said.head, wanted.head) in INCLUDING


def _is_inferred(slot: Slot) -> bool:
    return slot.wanted.is_inferred or (slot.said is not None and slot.said.is_inferred)


def _relation(text: Structure, claim: Structure, reasoner: Reasoner) -> Relation:
    relation = reasoner.relate_predicates(text, claim)
    if relation is not Relation.NONE or not claim.is_nominal:
        return relation
    return Relation.IS_A if _is_same_thing(text.predicate, claim.predicate, reasoner) else Relation.NONE


def _slot(wanted: Argument, text: Structure, claim: Structure, reasoner: Reasoner) -> Slot:
    best = Slot(wanted, None, Fit.NONE)
    for said in text.arguments:
        fit = _fit(said, wanted, reasoner)
        if fit is Fit.NONE:
            continue
        if fit is Fit.RIVAL and any(_is_same_thing(said.term, one.term, reasoner) for one in claim.arguments):
            continue
        if fit.value > best.fit.value:
            best = Slot(wanted, said, fit)
    return best


def _fit(said: Argument, wanted: Argument, reasoner: Reasoner) -> Fit:
    same_case = share_case(said, wanted)
    if not wanted.term.text:
        if said.term.text or not same_case:
            return Fit.NONE
        return Fit.FULL if reasoner.covers(said.term, wanted.term) else Fit.BROADER
    if _is_same_thing(said.term, wanted.term, reasoner):
        if not same_case:
            return Fit.OTHER_CASE
        return Fit.FULL if reasoner.covers(said.term, wanted.term) else Fit.BARER
    if not same_case or not said.term.text:
        return Fit.NONE
    is_broader = reasoner.relations.relate(wanted.term, said.term) in INCLUDING
    return Fit.BROADER if is_broader else Fit.RIVAL
