"""The PA-matching method: a claim is entailed when each of its predicate-argument structures is."""

from collections.abc import Iterable, Sequence

from fv.entailment.matching import Match
from fv.entailment.pa.alignment import Fit, Pairing
from fv.entailment.pa.conflicts import has_open_slot, swapped_roles
from fv.entailment.pa.findings import Finding, describe, examine
from fv.entailment.pa.idioms import with_idioms
from fv.entailment.pa.monotonicity import Reasoner
from fv.entailment.pa.neighbours import Neighbourhoods
from fv.entailment.pa.word_matching import WordMatcher
from fv.language.pa.analysis import analyse
from fv.language.pa.structures import Analysis, Mood
from fv.language.parse import Parse
from fv.language.words import terms
from fv.lexicon import Lexicon
from fv.result import Relation, Verdict

FEATURES = (
    "pa_entails",
    "pa_contradicts",
    "pa_exact",
    "pa_structures",
    "pa_predicate",
    "pa_predicates",
    "pa_arguments",
    "pa_weakest",
    "pa_negation",
    "pa_negated_event",
    "pa_other_polarity",
    "pa_unasserted",
    "pa_antonym",
    "pa_role_swap",
    "pa_other_case",
    "pa_one_value",
    "pa_other_filler",
    "pa_open_slot",
    "pa_hyponym",
    "pa_extra_modifier",
    "pa_links",
    "pa_crossed",
    "pa_role_of_agent",
    "pa_other_name",
)


def match_structures(text: Parse, claim: Parse, lexicon: Lexicon, context: Sequence[Parse] = ()) -> Match:
    """`context` is the title and the sentences before `text`, which may supply an omitted subject or year."""
    said = with_idioms(analyse(text, tuple(context)), text.text, lexicon)
    claimed = with_idioms(analyse(claim), claim.text, lexicon)
    reasoner = Reasoner(said, claimed, WordMatcher(lexicon))
    words = Neighbourhoods(said, claimed)
    entails = _entails(reasoner, claimed) and _has_asides(claim, claimed, [text, *context])
    findings = [examine(structure, reasoner, entails) for structure in claimed.structures]
    if entails:
        verdict = Verdict.SUPPORTED
    else:
        verdict = Verdict.CONTRADICTED if any(one.contradicts for one in findings) else Verdict.UNKNOWN
    features = {
        "pa_entails": entails,
        "pa_contradicts": verdict is Verdict.CONTRADICTED,
        "pa_exact": entails and _entails(Reasoner(said, claimed, WordMatcher()), claimed),
        **_coverage_features(findings),
        **_conflict_features(findings),
        "pa_links": words.links_kept(),
        "pa_crossed": words.is_crossed(),
        "pa_role_of_agent": words.agents_swapped(),
        "pa_other_name": words.other_name(),
    }
    structures = tuple(describe(finding, reasoner) for finding in findings)
    links = dict.fromkeys(link for one in structures for link in (one.predicate, *one.arguments))
    return Match({name: float(features[name]) for name in FEATURES}, verdict, tuple(links), structures)


def _entails(reasoner: Reasoner, claim: Analysis) -> bool:
    """Embedded clauses are checked with the terms that hold them."""
    mains = [structure for structure in claim.structures if not structure.is_embedded]
    choices = [structure for structure in mains if structure.mood is Mood.ALTERNATIVE]
    required = [structure for structure in mains if structure not in choices]
    if not mains or not all(reasoner.supports(one) or reasoner.exists(one) for one in required):
        return False
    sources = [reasoner.supports(one) for one in choices]
    return all(sources) or any(source and source.is_fact for source in sources)


def _has_asides(claim: Parse, claimed: Analysis, sources: Sequence[Parse]) -> bool:
    """What the claim has in brackets is in no structure, unless in a date, so its words must be there."""
    dates = [term.span for term in claimed.terms if term.measure]
    asides = [(a, b) for a, b in claim.asides if not any(start <= a and b <= end for start, end in dates)]
    return all(
        any(word in terms(source.text) for source in sources)
        for start, end in asides
        for word in terms(claim.text[start:end])
    )


def _mean(values: Iterable[float]) -> float:
    values = list(values)
    return sum(values) / len(values) if values else 0.0


def _best_agreement(pairings: Iterable[Pairing]) -> float:
    return max((pairing.agreement for pairing in pairings), default=0)


def _coverage_features(findings: Sequence[Finding]) -> dict[str, float]:
    """How much of the claim's structures the text has."""
    pairings = [finding.pairing for finding in findings]
    slots = [slot for pairing in pairings for slot in pairing.slots]
    return {
        "pa_structures": _mean(finding.is_supported for finding in findings),
        "pa_predicate": any(pairing.corresponds for pairing in pairings),
        "pa_predicates": _mean(pairing.corresponds for pairing in pairings),
        "pa_arguments": _mean(slot.is_filled for slot in slots),
        "pa_weakest": min((pairing.agreement for pairing in pairings), default=0),
        "pa_other_filler": _mean(slot.fit is Fit.RIVAL for slot in slots),
        "pa_hyponym": any(slot.fit is Fit.BROADER and slot.wanted.term.text for slot in slots),
        "pa_extra_modifier": _mean(slot.fit is Fit.BARER for slot in slots),
    }


def _conflict_features(findings: Sequence[Finding]) -> dict[str, float]:
    """How the structures that do not follow differ from their counterparts."""
    doubtful = [one.pairing for one in findings if one.pairing.text and not one.is_supported]
    related = [pairing for pairing in doubtful if pairing.corresponds]
    negated = [pairing for pairing in related if pairing.differs_in_polarity]
    antonyms = [pairing for pairing in doubtful if pairing.relation is Relation.ANTONYM]
    relations = {conflict.relation for finding in findings for conflict in finding.conflicts}
    is_open = all(
        one.is_supported or (has_open_slot(one.pairing) and not one.contradicts) for one in findings
    )
    return {
        "pa_negation": bool(negated),
        "pa_negated_event": _best_agreement(negated),
        "pa_other_polarity": _best_agreement(one for one in doubtful if one.differs_in_polarity),
        "pa_unasserted": _best_agreement(one for one in related if one.overstates),
        "pa_antonym": _best_agreement(one for one in antonyms if not one.differs_in_polarity),
        "pa_role_swap": any(map(swapped_roles, doubtful)),
        "pa_other_case": any(slot.fit is Fit.OTHER_CASE for pairing in related for slot in pairing.slots),
        "pa_one_value": bool(relations - {Relation.ROLE}),
        "pa_open_slot": is_open and any(map(has_open_slot, doubtful)),
    }
