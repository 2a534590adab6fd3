"""The PA-matching method: a claim is entailed when each of its predicate-argument structures is."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from fv.entailment.idioms import with_idioms
from fv.entailment.matching import Match
from fv.entailment.monotonicity import Reasoner
from fv.entailment.pa_alignment import Fit, Pairing, Slot, pair
from fv.entailment.pa_conflicts import Conflict, other_value, swapped_roles
from fv.entailment.pa_neighbours import Neighbourhoods
from fv.entailment.word_matching import INCLUDING, WordMatcher
from fv.language.pa_analysis import analyse
from fv.language.parse import Parse
from fv.language.pas import Analysis, Mood, Structure, Term
from fv.lexicon import Lexicon
from fv.result import Link, Relation, Status, StructureMatch, Verdict


@dataclass(frozen=True, slots=True)
class _Finding:
    """What the text makes of one structure of the claim."""

    pairing: Pairing
    is_supported: bool = False
    is_refuted: bool = False  # by negation or an antonym
    conflicts: Sequence[Conflict] = ()

    @property
    def contradicts(self) -> bool:
        claim, text = self.pairing.claim, self.pairing.text
        are_facts = claim.is_fact and text is not None and text.is_fact
        return are_facts and (self.is_refuted or bool(self.conflicts))


def match_structures(text: Parse, claim: Parse, lexicon: Lexicon, context: Sequence[Parse] = ()) -> Match:
    """`context` is the title and the sentences before `text`, which may supply an omitted subject or year."""
    said = with_idioms(analyse(text, tuple(context)), text.text, lexicon)
    claimed = with_idioms(analyse(claim), claim.text, lexicon)
    reasoner = Reasoner(said, claimed, WordMatcher(lexicon))
    words = Neighbourhoods(said, claimed)
    entails = _entails(reasoner, claimed)
    findings = [_examine(structure, reasoner, entails) for structure in claimed.structures]
    if entails:
        verdict = Verdict.SUPPORTED
    else:
        verdict = Verdict.CONTRADICTED if any(one.contradicts for one in findings) else Verdict.UNKNOWN
    features = {
        "pa_entails": entails,
        "pa_contradicts": verdict is Verdict.CONTRADICTED,
        "pa_exact": entails and _entails(Reasoner(said, claimed, WordMatcher()), claimed),
        **_structure_features(findings),
        "pa_links": words.links_kept(),
        "pa_crossed": words.is_crossed(),
        "pa_other_name": words.other_name(),
    }
    structures = tuple(_describe(finding, reasoner, claim) for finding in findings)
    links = dict.fromkeys(link for one in structures for link in (one.predicate, *one.arguments))
    return Match({name: float(value) for name, value in features.items()}, verdict, tuple(links), structures)


def _entails(reasoner: Reasoner, claim: Analysis) -> bool:
    """Embedded clauses are checked with the terms that hold them."""
    mains = [structure for structure in claim.structures if not structure.is_embedded]
    choices = [structure for structure in mains if structure.mood is Mood.ALTERNATIVE]
    required = [structure for structure in mains if structure not in choices]
    if not mains or not all(reasoner.supports(one) or reasoner.exists(one) for one in required):
        return False
    sources = [reasoner.supports(one) for one in choices]
    return all(sources) or any(source and source.is_fact for source in sources)


def _examine(claim: Structure, reasoner: Reasoner, entails: bool) -> _Finding:
    implied = (
        one for one in reasoner.source.implied if reasoner.relate_predicates(one, claim) is not Relation.NONE
    )
    everything = (*reasoner.source.structures, *implied)
    source = reasoner.supports(claim)
    if source or entails or reasoner.exists(claim):
        return _Finding(pair(claim, [source] if source else everything, reasoner), is_supported=True)
    if source := reasoner.refutes(claim):
        return _Finding(pair(claim, [source], reasoner), is_refuted=True)
    pairing = pair(claim, everything, reasoner)
    conflicts = swapped_roles(pairing) if pairing.corresponds and not claim.negated else []
    if value := other_value(pairing, reasoner):
        conflicts.append(value)
    return _Finding(pairing, conflicts=conflicts)


def _mean(values: Iterable[float]) -> float:
    values = list(values)
    return sum(values) / len(values) if values else 0.0


def _structure_features(findings: Sequence[_Finding]) -> dict[str, float]:
    pairings = [finding.pairing for finding in findings]
    slots = [slot for pairing in pairings for slot in pairing.slots]
    doubtful = [
        (one.pairing, one.pairing.text) for one in findings if one.pairing.text and not one.is_supported
    ]
    related = [(pairing, text) for pairing, text in doubtful if pairing.corresponds]
    negated = [pairing for pairing, text in related if text.negated != pairing.claim.negated]
    antonyms = [
        p for p, text in doubtful if p.relation is Relation.ANTONYM and text.negated == p.claim.negated
    ]
    relations = {conflict.relation for finding in findings for conflict in finding.conflicts}
    return {
        "pa_structures": _mean(finding.is_supported for finding in findings),
        "pa_predicate": any(pairing.corresponds for pairing in pairings),
        "pa_predicates": _mean(pairing.corresponds for pairing in pairings),
        "pa_arguments": _mean(slot.is_filled for slot in slots),
        "pa_weakest": min((pairing.agreement for pairing in pairings), default=0),
        "pa_negation": bool(negated),
        "pa_negated_event": max((pairing.agreement for pairing in negated), default=0),
        "pa_other_polarity": max(
            (p.agreement for p, text in doubtful if text.negated != p.claim.negated), default=0
        ),
        "pa_unasserted": max(
            (p.agreement for p, text in related if p.claim.is_fact and not text.is_fact), default=0
        ),
        "pa_antonym": max((pairing.agreement for pairing in antonyms), default=0),
        "pa_role_swap": any(swapped_roles(pairing) for pairing, _ in doubtful),
        "pa_other_case": any(slot.fit is Fit.OTHER_CASE for pairing, _ in related for slot in pairing.slots),
        "pa_one_value": bool(relations - {Relation.ROLE}),
        "pa_other_filler": _mean(slot.fit is Fit.RIVAL for slot in slots),
        "pa_hyponym": any(slot.fit is Fit.BROADER and slot.wanted.term.text for slot in slots),
        "pa_extra_modifier": _mean(slot.fit is Fit.BARER for slot in slots),
    }


def _describe(finding: _Finding, reasoner: Reasoner, claim: Parse) -> StructureMatch:
    pairing = finding.pairing
    conflicts = {conflict.claim: conflict for conflict in finding.conflicts if finding.contradicts}
    status, relation = Status.MISSING, pairing.relation
    if pairing.text and pairing.corresponds and pairing.text.negated != pairing.claim.negated:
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


def _slot_link(slot: Slot, finding: _Finding, conflicts: dict[Term, Conflict], reasoner: Reasoner) -> Link:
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
