"""The PA-matching method: a claim is entailed when each of its predicate-argument structures is."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from fv.language.events import has_one_value
from fv.language.numeric.measures import relate_measures, relation_of
from fv.language.pa.structures import Case, Mood, Quantifier, Structure, Term
from fv.matching.alignment import Alignment
from fv.matching.findings import Finding, Kind
from fv.matching.pa.monotonicity import MonotonicReasoner
from fv.matching.pa.pairing import Fit, Pairing, Slot, pair
from fv.matching.pa.reasoner import Reasoner, share_case
from fv.matching.relations import INCLUDING, Relations
from fv.result import Link, Relation, Status, StructureMatch, Verdict

_ROLES = (Case.GA, Case.WO, Case.NI, Case.KARA, Case.YORI, Case.MADE, Case.CAUSER)


def match_as_kyoto(alignment: Alignment) -> Iterator[Finding]:
    """Section 4 of the paper, and no more."""
    yield from _match(Reasoner(alignment.text, alignment.relations), alignment)
    if _entails(Reasoner(alignment.text, Relations(alignment.text, alignment.claim, None)), alignment):
        yield Finding(Kind.PA_EXACT)


def match_structures(alignment: Alignment) -> Iterator[Finding]:
    """With mood, quantifiers and the direction of inference."""
    return _match(MonotonicReasoner(alignment.text, alignment.claim, alignment.relations), alignment)


def _match(reasoner: Reasoner, alignment: Alignment) -> Iterator[Finding]:
    structures = alignment.claim.structures
    entails = _entails(reasoner, alignment)
    if entails:
        yield Finding(Kind.PA_ENTAILS)
    # A kind counts once, by its strongest finding.
    strongest: dict[Kind, Finding] = {}
    for structure in structures:
        source = reasoner.supports(structure)
        follows = entails or source is not None
        refuting = None if follows else reasoner.refutes(structure)
        known = source or refuting
        pairing = pair(structure, [known] if known else reasoner.candidates(structure), reasoner)
        yield Finding(
            Kind.PA_STRUCTURES, follows / len(structures), detail=_describe(pairing, follows, reasoner)
        )
        yield Finding(Kind.PA_ARGUMENTS, pairing.agreement / len(structures))
        findings = [] if follows else list(_differences(pairing, refuting is not None))
        findings += [Finding(Kind.PA_PREDICATE)] if pairing.corresponds else []
        for finding in findings:
            strongest[finding.kind] = max(
                strongest.get(finding.kind, finding), finding, key=lambda one: one.strength
            )
    yield from strongest.values()


def _entails(reasoner: Reasoner, alignment: Alignment) -> bool:
    """Embedded clauses are checked with the terms that hold them. What stands in brackets is in none."""
    mains = [structure for structure in alignment.claim.structures if not structure.is_embedded]
    choices = [structure for structure in mains if structure.mood is Mood.ALTERNATIVE]
    if not mains or not all(reasoner.supports(one) for one in mains if one not in choices):
        return False
    sources = [reasoner.supports(one) for one in choices]
    has_choice = all(sources) or any(source and source.is_fact for source in sources)
    held = [term.measure for term in alignment.claim.terms]
    has_measures = all(
        any(relate_measures(said, claimed) is Verdict.SUPPORTED for said in alignment.text.measures)
        for claimed in alignment.claim.measures
        if claimed not in held
    )
    return has_choice and has_measures and all(map(alignment.find, alignment.claim.asides))


def _differences(pairing: Pairing, is_refuted: bool) -> Iterator[Finding]:
    """How a structure that does not follow differs from its closest counterpart."""
    claim, text = pairing.claim, pairing.text
    if text is None:
        return
    if is_refuted:
        yield Finding(Kind.PA_CONTRADICTS, link=_opposition(pairing, text))
    if not pairing.corresponds:
        return
    if pairing.differs_in_polarity:
        yield Finding(Kind.PA_NEGATION)
    if pairing.overstates:
        link = _link(Status.MISSING, pairing.relation, claim.predicate, text.predicate)
        yield Finding(Kind.PA_UNASSERTED, pairing.agreement, link)
    if any(slot.fit is Fit.BARER for slot in pairing.slots):
        yield Finding(Kind.PA_EXTRA_MODIFIER)
    yield from _roles(pairing)
    differing = [slot for slot in pairing.slots if not slot.is_filled]
    if len(differing) == 1 and differing[0].fit is Fit.RIVAL:
        yield from _other_filler(differing[0], claim, text)


def _opposition(pairing: Pairing, text: Structure) -> Link:
    claimed, said = pairing.claim.predicate, text.predicate
    if pairing.differs_in_polarity:
        return _conflict(claimed, said, Relation.NEGATION)
    rivals = (
        (slot.wanted.term, slot.said.term) for slot in pairing.slots if slot.said and not slot.is_filled
    )
    for one, other in ((claimed, said), *rivals) if pairing.relation is not Relation.ANTONYM else ():
        if one.measure:
            return _conflict(one, other, relation_of(one.measure))
    return _conflict(claimed, said, Relation.ANTONYM)


def _roles(pairing: Pairing) -> Iterator[Finding]:
    """Arguments that the text has in other cases, such as two that have changed places."""
    moved = [(slot.wanted, slot.said) for slot in pairing.slots if slot.said and slot.fit is Fit.OTHER_CASE]
    if moved:
        yield Finding(Kind.PA_OTHER_CASE)
    for (first, first_said), (second, second_said) in combinations(moved, 2):
        are_roles = first.case in _ROLES and second.case in _ROLES and first_said is not second_said
        if are_roles and share_case(first_said, second) and share_case(second_said, first):
            yield Finding(Kind.PA_ROLE_SWAP, link=_conflict(first.term, second_said.term, Relation.ROLE))


def _other_filler(slot: Slot, claim: Structure, text: Structure) -> Iterator[Finding]:
    """That 最澄 went to 唐 says nothing of 空海, but only one person founded 延暦寺."""
    said, wanted = slot.said, slot.wanted
    if said and not said.is_inferred:
        relation = relation_of(wanted.term.measure) if wanted.term.measure else Relation.OTHER
        is_exclusive = (
            has_one_value(wanted, claim) or has_one_value(said, text) or said.quantifier is Quantifier.ONLY
        )
        kind = (
            Kind.PA_ONE_VALUE
            if is_exclusive and not (claim.negated or text.negated)
            else Kind.PA_OTHER_FILLER
        )
        yield Finding(kind, link=_conflict(wanted.term, said.term, relation))


def _describe(pairing: Pairing, follows: bool, reasoner: Reasoner) -> StructureMatch:
    """The two structures side by side. Words that are unrelated are not paired."""

    def row(claimed: Term, said: Term | None, relation: Relation, case: str = "") -> Link:
        claimed, said = _with_genitive(claimed), said and _with_genitive(said)
        if said is None:
            return _link(Status.MISSING, Relation.NONE, claimed, None, case)
        is_known = relation in (*INCLUDING, Relation.SIMILAR)
        return _link(Status.MATCHED, relation if is_known else Relation.IS_A, claimed, said, case)

    agrees = follows or (pairing.corresponds and not pairing.differs_in_polarity)
    said = pairing.text.predicate if pairing.text and agrees else None
    arguments = []
    for slot in (slot for slot in pairing.slots if slot.wanted.term.text):
        filler = slot.said.term if slot.said and slot.is_filled else None
        relation = reasoner.relations.relate(filler, slot.wanted.term) if filler else Relation.NONE
        arguments.append(row(slot.wanted.term, filler, relation, slot.wanted.case.value))
    return StructureMatch(row(pairing.claim.predicate, said, pairing.relation), tuple(arguments))


def _with_genitive(term: Term) -> Term:
    """For showing: 桶狭間の戦い, not 戦い."""
    for one in term.modifiers:
        if term.text and one.text and one.span[1] + 1 == term.span[0] and one.is_named and not one.in_context:
            return replace(term, text=f"{one.text}の{term.text}", span=(one.span[0], term.span[1]))
    return term


def _conflict(claimed: Term, said: Term, relation: Relation) -> Link:
    return _link(Status.CONFLICTING, relation, claimed, said)


def _link(status: Status, relation: Relation, claimed: Term, said: Term | None, case: str = "") -> Link:
    span = said.span if said and not said.in_context else None
    return Link(status, relation, claimed.text, claimed.span, said.text if said else "", span, case)
