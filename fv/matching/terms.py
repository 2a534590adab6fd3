"""Term by term: how much of the claim the text has, and where the two differ."""

from collections.abc import Iterator

from fv.language.names import NameKind, find_spelled
from fv.language.pa.structures import Term
from fv.language.text import KANJI, Span, overlaps
from fv.language.vectors import relatedness, unit_vectors
from fv.matching.alignment import Alignment, Counterpart
from fv.matching.findings import Finding, Kind
from fv.matching.relations import INCLUDING
from fv.result import Link, Relation, Status

# Affinities, chosen on training claims.
_SAME_PLACE = 0.3  # from here on, a rival stands in the term's place
_CLEAR_LEAD = 0.15  # by which a rival must fit better than the term itself

_MAIN = 0.7  # the strength, at least, of a finding about the main predicate or the subject
_NEAR = 0.5  # half of its kanji, or halfway from unrelated to synonymous


def match_terms(alignment: Alignment) -> Iterator[Finding]:
    for term, weight in alignment.weights.items():
        counterpart = alignment.counterparts.get(term)
        if counterpart is None:
            yield from _absence(term, alignment)
            continue
        link = Link(Status.MATCHED, counterpart.relation, term.text, term.span, *counterpart[1:])
        is_opposite = counterpart.relation is Relation.ANTONYM
        if is_opposite == _differs_in_polarity(
            term, counterpart, alignment
        ):  # 成功しなかった agrees with 失敗した
            yield Finding(Kind.TERM_MATCHED, weight, link)
            yield from _placement(term, counterpart.span, alignment)
        elif counterpart.span:
            kind, relation = (
                (Kind.TERM_ANTONYM, Relation.ANTONYM)
                if is_opposite
                else (Kind.TERM_NEGATED, Relation.NEGATION)
            )
            link = alignment.link(Status.CONFLICTING, relation, term.span, counterpart.span)
            is_main = any(one.predicate is term for one in alignment.claim.structures[-1:])
            yield Finding(kind, max(alignment.affinity(term.span, counterpart.span), _MAIN * is_main), link)
    yield from _missing_clauses(alignment)


def _missing_clauses(alignment: Alignment) -> Iterator[Finding]:
    for clause in alignment.claim.clauses[1:]:  # the first holds the subject, which the search has found
        terms = [term for term in alignment.weights if overlaps(term.span, [clause])]
        is_absent = all(
            term not in alignment.counterparts and _nearness(term, alignment) < _NEAR for term in terms
        )
        if len(terms) > 1 and is_absent:
            span = terms[0].span[0], terms[-1].span[1]
            yield Finding(Kind.CLAUSE_MISSING, link=alignment.link(Status.MISSING, Relation.NONE, span))


def _absence(term: Term, alignment: Alignment) -> Iterator[Finding]:
    link = alignment.link(Status.MISSING, Relation.NONE, term.span)
    names = [one for one in (term, *term.parts) if one.name and not _is_mentioned(one, alignment)]
    if not names:
        nearness = _nearness(term, alignment)
        is_predicate = any(one.predicate is term and not one.is_nominal for one in alignment.claim.structures)
        kind = Kind.TERM_VERB_MISSING if is_predicate else Kind.TERM_MISSING
        yield Finding(kind, alignment.claim.weight(term.span) * (1 - nearness), link)
        yield Finding(Kind.TERM_RELATED, alignment.weights[term] * nearness)
    elif all(find_spelled(one.text, alignment.premise.before) for one in names):
        yield Finding(Kind.NAME_NEARBY, link=link)
    elif all(one.name and one.name.kind is NameKind.PLACE for one in names):
        yield Finding(Kind.NAME_OF_PLACE_MISSING, link=link)
    else:
        yield Finding(Kind.NAME_MISSING, link=link)
    rival = alignment.rival(term)
    if rival and (fit := alignment.affinity(term.span, rival.span)) >= _SAME_PLACE:
        link = alignment.link(Status.CONFLICTING, Relation.OTHER, term.span, rival.span)
        yield Finding(Kind.NAME_RIVAL if names else Kind.TERM_RIVAL, fit, link)
    elif names and (subject := alignment.rival_subject(term)):
        link = Link(Status.CONFLICTING, Relation.OTHER, term.text, term.span, subject.text)
        yield Finding(Kind.NAME_RIVAL, _MAIN, link)
    if any(alignment.relations.relate(term, other) is Relation.IS_A for other in alignment.spare):
        yield Finding(Kind.TERM_NARROWER)


def _is_mentioned(name: Term, alignment: Alignment) -> bool:
    """明治政府 has no name that a text on 明治時代 lacks."""
    return bool(name.name and find_spelled(name.name.text, alignment.text.text)) or any(
        one.relation in INCLUDING for one in alignment.find(name)
    )


def _placement(term: Term, span: Span | None, alignment: Alignment) -> Iterator[Finding]:
    """A false claim often has all its words from the text, with one of them tied to the wrong deed."""
    fit = alignment.affinity(term.span, span) if span else _SAME_PLACE
    yield Finding(Kind.TERM_IN_PLACE, alignment.weights[term] * fit)
    rival = alignment.rival(term)
    is_listed = rival and span and abs(alignment.text.offset(span, rival.span)) <= 1  # 金閣と銀閣
    if rival and not is_listed and (lead := alignment.affinity(term.span, rival.span) - fit) > _CLEAR_LEAD:
        link = alignment.link(Status.CONFLICTING, Relation.OTHER, term.span, rival.span)
        yield Finding(Kind.TERM_DISPLACED, lead, link)


def _differs_in_polarity(term: Term, counterpart: Counterpart, alignment: Alignment) -> bool:
    claimed = [one.negated for one in alignment.claim.structures if one.predicate is term]
    said = [one.negated for one in alignment.text.structures if one.predicate.span == counterpart.span]
    return bool(claimed and said) and claimed[0] not in said


def _nearness(term: Term, alignment: Alignment) -> float:
    """By word vectors, or by kanji, which often survive rewording: 断髪 and 髪を切る."""
    # The vectors give a rare word the row of a neighbour, which may be a name: 鷹狩り, 石田三成.
    common = [one.head.lemma for one in alignment.spare if not one.is_named]
    vectors = unit_vectors([term.head.lemma]), unit_vectors(common)
    kanji = KANJI.findall(term.text)
    shared = sum(one in alignment.text.text for one in kanji) / (len(kanji) or 1)
    return max(shared, float(relatedness(*vectors).max(initial=0)))
