"""Why a verdict was given, and what is marked on screen: both are chosen from its findings."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from fv.entailment import vetoes
from fv.entailment.assessment import Assessment
from fv.language.pa.structures import Case
from fv.language.text import Span, overlaps
from fv.matching.alignment import Alignment
from fv.matching.findings import Kind
from fv.matching.measures import match_measures
from fv.matching.terms import match_terms
from fv.result import Link, ReasonKind, Relation, Status, Verdict

_MOST = 4
# Chosen on training claims.
_BOTH_WAYS = 0.3  # support and contradiction each have this probability
_MARKED = 0.3  # the least likelihood at which the reader's unstated words are named
_DETAIL = 0.5  # the most of a partly supported claim that its source may lack
_REWORDED = 0.5  # what a term counts for that has no counterpart, though the reader found it stated
_TRIVIAL = 0.5  # the rarity below which a missing word is not worth naming: 際, 来た

# Conflicts that say how the two differ, the surest first.
_CONFLICTS = (
    *vetoes.CONFLICTS, Kind.PA_CONTRADICTS, Kind.PA_ONE_VALUE, Kind.DATE_DISPLACED, Kind.NUMBER_DISPLACED,
    Kind.TERM_NEGATED, Kind.TERM_ANTONYM, Kind.NAME_RIVAL, Kind.PA_OTHER_FILLER, Kind.TERM_RIVAL,
    Kind.TERM_DISPLACED,
)  # fmt: skip
_OPPOSITIONS = {
    Relation.DATE: ReasonKind.DATE,
    Relation.NUMBER: ReasonKind.NUMBER,
    Relation.ROLE: ReasonKind.ROLE,
    Relation.ANTONYM: ReasonKind.ANTONYM,
    Relation.NEGATION: ReasonKind.NEGATION,
}


class Ground(NamedTuple):
    """A reason whose spans are still in normalized text."""

    kind: ReasonKind
    link: Link | None = None


def grounds(assessment: Assessment) -> list[Ground]:
    """For a claim that is not supported, strongest first."""
    if assessment.verdict is Verdict.CONTRADICTED:
        conflicts = [Ground(_opposition(link, assessment.alignment), link) for link in _conflicts(assessment)]
        return conflicts[:_MOST] or [Ground(ReasonKind.READER)]
    supported, contradicted, _ = assessment.probabilities.values()
    if min(supported, contradicted) >= _BOTH_WAYS or contradicted > 0.5:
        return [Ground(ReasonKind.UNDECIDED)]
    return list(_gaps(assessment))[:_MOST] or [Ground(ReasonKind.UNSTATED)]


def matched_links(alignment: Alignment) -> list[Link]:
    """Whatever the engine, so that the evidence of each is marked alike."""
    return [link for link in _term_links(alignment) if link.status is Status.MATCHED]


def is_partly_supported(assessment: Assessment, gaps: Iterable[Span]) -> bool:
    """Whether the source bears the claim's subject, object and main predicate, and lacks only a detail."""
    alignment, spans = assessment.alignment, list(gaps)
    if (
        not spans
        or assessment.probabilities[Verdict.CONTRADICTED] >= _BOTH_WAYS
        or not alignment.claim.structures
    ):
        return False
    main = alignment.claim.structures[-1]
    core = [
        main.predicate.head,
        *(one.term.head for one in main.arguments if one.is_subject or one.case is Case.WO),
    ]
    lacking = sum(
        weight * (1 if overlaps(term.span, spans) else _REWORDED * (term not in alignment.counterparts))
        for term, weight in alignment.weights.items()
    )
    has_core = not any(overlaps(term.span, spans) for term in core)
    return has_core and lacking <= _DETAIL and not assessment.found(Kind.NUMBER_OUTSIDE)


def _conflicts(assessment: Assessment) -> list[Link]:
    """Arithmetic first. Then the reader says where, and any finding at that place says how."""
    found = [one for one in assessment.found(*_CONFLICTS) if one.link]
    typed = [one.link for one in found if one.link]
    if certain := [one.link for one in found if one.link and vetoes.is_certain(one)]:
        return _apart(certain)
    marked = _links(assessment, Kind.READER_WRONG)
    if not marked:
        counted = (one for one in found if assessment.contributions.get(one.kind, 1) > 0)
        return _apart(one.link for one in counted if one.link) or typed[:1]
    conflicts = []
    for link in marked:
        known = next((one for one in typed if overlaps(one.claim_span, [link.claim_span])), None)
        if link.text in link.claim:
            link = replace(link, text="", text_span=None)
        conflicts.append(known if known and (known.relation is not Relation.OTHER or not link.text) else link)
    return _apart(conflicts)


def _opposition(link: Link, alignment: Alignment) -> ReasonKind:
    terms = (term for term in alignment.claim.whole_terms if overlaps(term.span, [link.claim_span]))
    return _OPPOSITIONS.get(
        link.relation, ReasonKind.NAME if any(one.is_named for one in terms) else ReasonKind.TERM
    )


def _gaps(assessment: Assessment) -> Iterator[Ground]:
    """`missing` is said only of words that the passage really lacks."""
    alignment = assessment.alignment
    if any(one.strength > 0.5 for one in assessment.found(Kind.PA_UNASSERTED)):
        yield Ground(ReasonKind.UNASSERTED, _links(assessment, Kind.PA_UNASSERTED)[0])
    links = _term_links(alignment)
    absent = [link for link in links if link.status is Status.MISSING]
    absent = [link for link in absent if alignment.claim.weight(link.claim_span) >= _TRIVIAL] or absent
    is_marked = sum(one.strength for one in assessment.found(Kind.READER_UNSTATED)) >= _MARKED
    marked = _links(assessment, Kind.READER_UNSTATED) if is_marked else absent
    present = [link.claim_span for link in links if link.status is Status.MATCHED]
    certain = (one.link for one in assessment.findings if one.link and vetoes.is_certain(one))
    for link in _apart([*marked, *certain]):
        is_present = overlaps(link.claim_span, present) or link.claim in alignment.premise.text
        gap = Link(Status.MISSING, Relation.NONE, link.claim, link.claim_span)
        yield Ground(ReasonKind.UNSTATED if is_present else ReasonKind.MISSING, gap)


def _term_links(alignment: Alignment) -> list[Link]:
    findings = (*alignment.found_by(match_terms), *alignment.found_by(match_measures))
    return [finding.link for finding in findings if finding.link]


def _links(assessment: Assessment, *kinds: Kind) -> list[Link]:
    return [finding.link for finding in assessment.found(*kinds) if finding.link]


def _apart(links: Iterable[Link]) -> list[Link]:
    """Several matchers may find one thing: the first to name a part of the claim speaks for it."""
    kept: list[Link] = []
    for link in links:
        if not overlaps(link.claim_span, [one.claim_span for one in kept]):
            kept.append(link)
    return kept
