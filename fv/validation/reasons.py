"""Why a verdict was given: the findings whose features really moved the SVM towards it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from fv.entailment.guards import ruled_conflicts
from fv.entailment.judgement import Assessment
from fv.language.text import overlaps
from fv.result import Link, ReasonKind, Relation, Status, Verdict

_NOTICEABLE = 0.05  # of the SVM's margin
_MOST = 4
# For each kind of conflict: how the names of its features begin, and the relation that its links have.
_CONFLICTS = {
    ReasonKind.NAME: (
        ("name_rival", "name_displaced", "name_replaced", "pa_one_value", "pa_other_name", "pa_other_filler"),
        Relation.OTHER,
    ),
    ReasonKind.DATE: (("date_", "order_"), Relation.DATE),
    ReasonKind.NUMBER: (("number_",), Relation.NUMBER),
    ReasonKind.ROLE: (
        ("name_crossed", "pa_role_", "pa_crossed", "pa_other_case", "triple_role"),
        Relation.ROLE,
    ),
    ReasonKind.ANTONYM: (("pa_antonym", "words_antonym", "words_main_antonym"), Relation.ANTONYM),
    ReasonKind.NEGATION: (
        ("pa_negat", "pa_other_polarity", "words_negat", "words_main_negated"),
        Relation.NEGATION,
    ),
}
_WORDING = ("overlap_", "words_", "triple_", "pa_", "name_", "date_", "number_")


class Ground(NamedTuple):
    kind: ReasonKind
    link: Link | None = None


def grounds(assessment: Assessment) -> list[Ground]:
    """Strongest first."""
    explain = {Verdict.SUPPORTED: _support, Verdict.CONTRADICTED: _conflicts, Verdict.UNKNOWN: _gaps}
    found = list(dict.fromkeys(explain[assessment.verdict](assessment)))
    if not found and _given(assessment, ("reader_",)) > 0:
        return [Ground(ReasonKind.READER)]
    return (found or list(_gaps(assessment)) or [Ground(ReasonKind.WORDING)])[:_MOST]


def _support(assessment: Assessment) -> Iterator[Ground]:
    pa = assessment.comparison.pa
    if pa.verdict is Verdict.SUPPORTED:
        yield Ground(ReasonKind.MATCH)
    elif not assessment.contributions or _given(assessment, _WORDING) > _NOTICEABLE:
        yield Ground(ReasonKind.WORDING)


def _conflicts(assessment: Assessment) -> Iterator[Ground]:
    comparison = assessment.comparison
    matches = (comparison.times, comparison.names, comparison.pa, comparison.binding, comparison.words)
    links = [link for match in matches for link in match.links if link.status is Status.CONFLICTING]
    links += [link for link in comparison.unaccounted if link.text]
    # These count whatever their own features gave: a rule, or the lack of a counterpart, rests on them.
    decisive = {link.relation for link in (*comparison.unaccounted, *ruled_conflicts(comparison))}
    weights = {kind: _given(assessment, prefixes) for kind, (prefixes, _) in _CONFLICTS.items()}
    kinds = {
        relation: kind
        for kind, (_, relation) in _CONFLICTS.items()
        if weights[kind] > _NOTICEABLE or relation in decisive
    }
    found = [link for link in links if link.relation in kinds]
    found.sort(key=lambda link: link.relation not in decisive)
    yield from (Ground(kinds[link.relation], link) for link in _apart(found))


def _gaps(assessment: Assessment) -> Iterator[Ground]:
    comparison = assessment.comparison
    if comparison.features["pa_unasserted"] > 0.5:
        yield Ground(ReasonKind.UNASSERTED)
    lacking = [
        link for link in (*comparison.words.links, *comparison.pa.links) if link.status is Status.MISSING
    ]
    yield from (Ground(ReasonKind.MISSING, link) for link in _apart([*comparison.unaccounted, *lacking]))


def _given(assessment: Assessment, prefixes: tuple[str, ...]) -> float:
    return sum(share for name, share in assessment.contributions.items() if name.startswith(prefixes))


def _apart(links: Iterable[Link]) -> list[Link]:
    """Several matchers may find one thing: the first to name a part of the claim speaks for it."""
    kept: list[Link] = []
    for link in links:
        if link.claim and not overlaps(link.claim_span, [one.claim_span for one in kept]):
            kept.append(link)
    return kept
