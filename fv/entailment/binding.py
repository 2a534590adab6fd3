"""Whether the claim's nouns keep the company that they have in the text.

A false claim often takes all its words from the text, and ties a name to the wrong deed: a text may list who
was fined and who was jailed, or name the father in one sentence and the son in the next.
"""

import functools
import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

from fv.entailment.matching import Match
from fv.entailment.morphemes import particle
from fv.entailment.premise import Premise
from fv.language.names import NameKind, compounds, find_names
from fv.language.rarity import rarity
from fv.language.text import Span, overlaps
from fv.language.words import words
from fv.result import Link, Relation, Status

_PAUSES = {"、": 1.5, "。": 6.0}  # as so many words of distance
_CLAIM_REACH, _TEXT_REACH = 4.0, 4.0
_OTHER_SIDE = 0.5  # for a neighbour that comes before in one and after in the other
_SAME_CASE = 0.12  # added to the fit of two nouns with one particle
_CLEAR = 0.15  # a lead beyond this is shown as a conflict
_LEAD_SCALE = 3  # leads are small, and features run from 0 to 1
_TOPIC_FIT = 0.3
_BOND_REACH = 3.0
_BOND_LENGTH = 2  # less than it takes to cross a comma


class _Noun(NamedTuple):
    span: Span
    key: str  # its most telling term
    terms: frozenset[str]
    head: str
    kind: NameKind | None
    case: str
    first: float  # places, counted in content words
    last: float


class _Lead(NamedTuple):
    """By how much a noun of the text fits the place of one in the claim better than that noun does."""

    size: float
    claim_span: Span
    text_span: Span


_NO_LEAD = _Lead(0.0, (0, 0), (0, 0))


class _Layout(NamedTuple):
    nouns: tuple[_Noun, ...]
    places: dict[str, list[float]]


def match_binding(premise: Premise, claim: str) -> Match:
    text = premise.text
    ours, theirs = _layout(claim), _layout(text)
    topic = {word.term for word in words(premise.topic)}

    def fit(noun: _Noun, other: _Noun) -> float:
        return _company(noun, ours, other, theirs) + _SAME_CASE * (noun.case == other.case != "")

    displaced, replaced = [_NO_LEAD], [_NO_LEAD]
    for noun in ours.nouns:
        sames = [other for other in theirs.nouns if noun.key in other.terms]
        own = [fit(noun, same) for same in sames]
        if noun.key in topic:  # it may be the omitted subject of any clause
            own.append(_TOPIC_FIT)
        for other in theirs.nouns:
            is_listed = any(0 < abs(_offset(other.first, same)) <= 1 for same in sames)  # AとB, A(B)
            if other.key not in ours.places and not is_listed and _are_alike(noun, other):
                lead = _Lead(fit(noun, other) - max(own, default=0.0), noun.span, other.span)
                (displaced if own else replaced).append(lead)
    leads = {
        ("name_displaced", Relation.OTHER): max(displaced),
        ("name_replaced", Relation.OTHER): max(replaced),
        ("name_crossed", Relation.ROLE): max([_NO_LEAD, *_crossings(ours, theirs)]),
    }
    links = [
        Link(Status.CONFLICTING, relation, claim[slice(*mine)], mine, text[slice(*other)], other)
        for (_, relation), (size, mine, other) in leads.items()
        if size > _CLEAR
    ]
    features = {name: min(1.0, _LEAD_SCALE * lead.size) for (name, _), lead in leads.items()}
    return Match(features, links=tuple(links))


def _crossings(ours: _Layout, theirs: _Layout) -> Iterator[_Lead]:
    """The claim has "a x, b y" where the text has "a y, b x"."""
    shared = {noun: [other for other in theirs.nouns if noun.key in other.terms] for noun in ours.nouns}
    nouns = [noun for noun in ours.nouns if shared[noun]]

    @functools.cache
    def nearness(noun: _Noun, term: str) -> float:
        offsets = (_offset(place, same) for same in shared[noun] for place in theirs.places.get(term, ()))
        return max((math.exp(-abs(offset) / _BOND_REACH) for offset in offsets if offset), default=0.0)

    def bond(noun: _Noun, other: _Noun) -> tuple[float, float]:
        """For the words that follow `noun` in the claim: how near the text has them to it, and to `other`."""
        following = [
            term
            for term, places in ours.places.items()
            if 0 < places[0] - noun.last <= _BOND_LENGTH
            and term in theirs.places
            and len(places) == 1
            and term not in other.terms
        ]
        kept, crossed = (max((nearness(one, term) for term in following), default=0) for one in (noun, other))
        return kept, crossed

    for one, another in combinations(nouns, 2):
        parallel = one.case == another.case or _are_alike(one, another)
        if parallel and one.key != another.key and one.case not in ("と", "や", ""):
            lead = min(crossed - kept for kept, crossed in (bond(one, another), bond(another, one)))
            yield _Lead(lead, one.span, shared[another][0].span)


def _are_alike(one: _Noun, other: _Noun) -> bool:
    """Two people, two places, or two things with one head: 本山派 and 当山派."""
    return (one.kind is not None and one.kind is other.kind) or (one.head != "" and one.head == other.head)


def _company(noun: _Noun, ours: _Layout, other: _Noun, theirs: _Layout) -> float:
    """How near `other` the text has the words that the claim has near `noun`."""
    total = kept = 0.0
    for term, (place, *_) in ours.places.items():
        if term in noun.terms:
            continue
        offset = _offset(place, noun)
        weight = rarity(term) * math.exp(-abs(offset) / _CLAIM_REACH)
        total += weight
        offsets = (_offset(there, other) for there in theirs.places.get(term, ()))
        kept += weight * max((_closeness(there, offset) for there in offsets), default=0.0)
    return kept / total if total else 0.0


def _closeness(in_text: float, in_claim: float) -> float:
    """Of a neighbour at these offsets."""
    return math.exp(-abs(in_text) / _TEXT_REACH) * (1 if in_text * in_claim > 0 else _OTHER_SIDE)


def _offset(place: float, noun: _Noun) -> float:
    return place - noun.last if place > noun.last else min(0.0, place - noun.first)


@functools.lru_cache(maxsize=512)
def _layout(text: str) -> _Layout:
    places: defaultdict[str, list[float]] = defaultdict(list)
    at: dict[int, float] = {}
    place = 0.0
    for word in words(text):
        place += 1 if word.term else _PAUSES.get(word.surface, 0)
        at[word.start] = place
        if word.term:
            places[word.term].append(place)
    return _Layout(tuple(_nouns(text, at)), dict(places))


def _nouns(text: str, at: Mapping[int, float]) -> Iterator[_Noun]:
    """The compounds that hold no number. `at` has the place of each word, by its start."""
    names = find_names(text)
    for compound in compounds(text):
        span = (compound[0].start, compound[-1].end)
        content = [word for word in compound if word.term]
        if not content or any(word.pos[1] == "数詞" or word.surface == "元年" for word in compound):
            continue
        name = next((name for name in reversed(names) if overlaps(name.span, [span])), None)
        in_name = [word for word in content if name and overlaps(word.span, [name.span])]
        key = max(reversed(in_name or content), key=lambda word: rarity(word.term)).term
        first, last = content[0], content[-1]
        head = last.surface[-1] if last.term != key or len(last.surface) > 2 else ""
        terms = frozenset(word.term for word in content)
        kind = name.kind if name else None
        yield _Noun(span, key, terms, head, kind, particle(text, span), at[first.start], at[last.start])
