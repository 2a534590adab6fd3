"""What the text makes of one structure of the claim, and the links that show it."""

from collections.abc import Sequence
from dataclasses import dataclass

from fv.entailment.pa.alignment import Fit, Pairing, Slot, pair
from fv.entailment.pa.conflicts import Conflict, other_value, swapped_roles
from fv.entailment.pa.monotonicity import Reasoner
from fv.entailment.pa.word_matching import INCLUDING
from fv.language.pa.structures import Structure, Term
from fv.result import Link, Relation, Status, StructureMatch


@dataclass(frozen=True, slots=True)
class Finding:
    pairing: Pairing
    is_supported: bool = False
    is_refuted: bool = False  # by negation or an antonym
    conflicts: Sequence[Conflict] = ()

    @property
    def contradicts(self) -> bool:
        claim, text = self.pairing.claim, self.pairing.text
        are_facts = claim.is_fact and text is not None and text.is_fact
        return are_facts and (self.is_refuted or bool(self.conflicts))


def examine(claim: Structure, reasoner: Reasoner, entails: bool) -> Finding:
    """`entails` says that the claim follows as a whole, and with it any clause inside it."""
    implied = (
        one for one in reasoner.source.implied if reasoner.relate_predicates(one, claim) is not Relation.NONE
    )
    everything = (*reasoner.source.structures, *implied)
    source = reasoner.supports(claim)
    if source or entails or reasoner.exists(claim):
        return Finding(pair(claim, [source] if source else everything, reasoner), is_supported=True)
    if source := reasoner.refutes(claim):
        return Finding(pair(claim, [source], reasoner), is_refuted=True)
    pairing = pair(claim, everything, reasoner)
    conflicts = swapped_roles(pairing) if pairing.corresponds and not claim.negated else []
    if value := other_value(pairing, reasoner):
        conflicts.append(value)
    return Finding(pairing, conflicts=conflicts)


def describe(finding: Finding, reasoner: Reasoner) -> StructureMatch:
    pairing = finding.pairing
    conflicts = {conflict.claim: conflict for conflict in finding.conflicts if finding.contradicts}
    status, relation = Status.MISSING, pairing.relation
    if pairing.corresponds and pairing.differs_in_polarity:
        relation = Relation.NEGATION
    if finding.is_refuted and finding.contradicts:
        status = Status.CONFLICTING
    elif finding.is_supported or (pairing.corresponds and relation is not Relation.NEGATION):
        status = Status.MATCHED
    predicate = pairing.claim.predicate
    if conflict := conflicts.get(predicate):
        status, relation = Status.CONFLICTING, conflict.relation
    link = _link(status, relation, predicate, pairing.text.predicate if pairing.text else None)
    arguments = (
        _slot_link(slot, finding, conflicts, reasoner) for slot in pairing.slots if slot.wanted.term.text
    )
    return StructureMatch(link, tuple(arguments))


def _slot_link(slot: Slot, finding: Finding, conflicts: dict[Term, Conflict], reasoner: Reasoner) -> Link:
    wanted, said, case = slot.wanted.term, slot.said.term if slot.said else None, slot.wanted.case.value
    for term in (wanted, *wanted.modifiers):
        if conflict := conflicts.get(term):
            return _link(Status.CONFLICTING, conflict.relation, conflict.claim, conflict.text, case)
    if said and (slot.is_filled or finding.is_supported):
        relation = reasoner.words.relate(said, wanted)
        return _link(Status.MATCHED, relation if relation in INCLUDING else Relation.IS_A, wanted, said, case)
    relation = {Fit.OTHER_CASE: Relation.ROLE, Fit.NONE: Relation.NONE}.get(slot.fit, Relation.OTHER)
    return _link(Status.MISSING, relation, wanted, said, case)


def _link(status: Status, relation: Relation, claimed: Term, said: Term | None, case: str = "") -> Link:
    span = said.span if said and not said.in_context else None
    return Link(status, relation, claimed.text, claimed.span, said.text if said else "", span, case)
