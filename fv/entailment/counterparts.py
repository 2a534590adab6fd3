"""Each name of the claim: its counterpart in the text, or the name that stands in its place."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from fv.entailment.lookalikes import find_lookalikes
from fv.entailment.matching import Match
from fv.entailment.morphemes import company, particle
from fv.entailment.premise import Premise
from fv.language.names import CLANS, Name, NameKind, find_names
from fv.language.numeric.dates import find_dates
from fv.language.text import Span, fold, overlaps
from fv.language.words import words
from fv.lexicon import Lexicon
from fv.result import Link, Relation, Status

_SAME_SLOT = 0.5
# What makes another name a rival: being of the same kind, in form, case and company.
_SAME_KIND, _ALIKE, _SAME_CASE, _COMPANY = 0.15, 0.25, 0.25, 0.5
_COMPANY_OF_OTHER_KIND = 0.4


class _Found(NamedTuple):
    relation: Relation
    span: Span


def checked_names(claim: str) -> list[Name]:
    """明治 in 明治20年 is part of a date, and is checked as one."""
    dates = [date.span for date in find_dates(claim)]
    return [name for name in find_names(claim) if not overlaps(name.span, dates)]


def match_names(premise: Premise, claim: str, lexicon: Lexicon) -> Match:
    names = checked_names(claim)
    text = premise.text
    stated = {name: find(name, text, premise, lexicon) for name in names}
    taken = [found.span for found in stated.values() if found]
    strangers = [other for other in checked_names(text) if not overlaps(other.span, taken)]
    links = []
    missing: list[Name] = []
    distant: list[Name] = []
    rivalries, placings = [0.0], [1.0]
    for name, found in stated.items():
        if found:
            meant = _meant(name, found, text, lexicon)
            links.append(_link(Status.MATCHED, found.relation, meant, text, found.span))
            placings.append(max(company(claim, name.span, text, span) for span in _repeats(text, found.span)))
        elif found := find(name, premise.topic, premise, lexicon):
            links.append(Link(Status.MATCHED, found.relation, name.text, name.span, premise.topic))
        else:
            rivalry, rival = _rival(name, claim, strangers, text)
            rivalries.append(rivalry)
            nearby = find(name, premise.around, premise, lexicon)
            (distant if nearby else missing).append(name)
            if rival and rivalry >= _SAME_SLOT:
                links.append(_link(Status.CONFLICTING, Relation.OTHER, name, text, rival.span))
            elif subject := _other_subject(name, claim, premise):
                rivalries.append(_SAME_SLOT)
                links.append(Link(Status.CONFLICTING, Relation.OTHER, name.text, name.span, subject.text))
            elif nearby:
                written = premise.around[slice(*nearby.span)]
                links.append(Link(Status.MATCHED, nearby.relation, name.text, name.span, written))
            else:
                links.append(Link(Status.MISSING, Relation.NONE, name.text, name.span))
    lookalikes = list(find_lookalikes(premise, claim, [link.claim_span for link in links]))
    links += lookalikes
    rivalries += [1.0] * len(lookalikes)
    features = {
        "name_missing": float(bool(missing)),
        "name_several_missing": float(len(missing) + len(distant) > 1),
        "name_only_in_context": float(bool(distant)),
        "name_person_only_in_context": float(any(name.kind is NameKind.PERSON for name in distant)),
        "name_rival": max(rivalries),
        "name_rival_in_slot": float(max(rivalries) >= _SAME_SLOT),
        "name_misplaced": 1 - min(placings),
    }
    return Match(features, links=tuple(links))


def find(name: Name, text: str, premise: Premise, lexicon: Lexicon) -> _Found | None:
    """The name itself, an alias, or a shorter form that can mean nobody else."""
    whole = name.text + name.head
    for form in (whole, name.text):
        if span := _spelled(form, text):
            return _Found(Relation.SAME, span)
    for alias in sorted(lexicon.synonyms(whole) | lexicon.synonyms(name.text)):
        if len(alias) > 1 and (span := _spelled(alias, text)):
            return _Found(Relation.SYNONYM, span)
    for other in find_names(text):
        if _is_short_form(other, name, premise):
            return _Found(Relation.SAME, other.span)
        if name.kind is NameKind.PLACE and lexicon.relate(other.text, name.text) is Relation.IS_A:
            return _Found(Relation.IS_A, other.span)
    if len(name.parts) > 1 and (span := _bare(name.parts[-1], text)):
        return _Found(Relation.SAME, span)
    return None


def _meant(name: Name, found: _Found, text: str, lexicon: Lexicon) -> Name:
    """An alias may stand for the name with its head: 厩戸王 for 聖徳太子."""
    if found.relation is not Relation.SYNONYM or text[slice(*found.span)] in lexicon.synonyms(name.text):
        return name
    start, end = name.span
    return replace(name, text=name.text + name.head, span=(start, end + len(name.head)))


def _spelled(form: str, text: str) -> Span | None:
    """Where the text has the form as whole words: 京都 is not in 東京都, nor 白河 in 後白河."""
    key = fold(form)
    if any("一" <= letter <= "鿿" and letter not in text for letter in key):  # `fold` leaves kanji alone
        return None
    morphemes = words(text)
    for first, word in enumerate(morphemes):
        if word.surface[0] != form[0] and fold(word.surface)[0] != key[0]:
            continue
        if first and morphemes[first - 1].surface == "後" and (first < 2 or not morphemes[first - 2].term):
            continue
        for last in morphemes[first : first + len(form) + 1]:
            written = fold(text[word.start : last.end])
            is_extended = len(key) > 1 and written.startswith(key) and not _is_kana(key[-1])
            if written in (key, key + "朝") or is_extended:
                return word.start, last.end
            if not key.startswith(written):
                break
    return None


def _is_kana(letter: str) -> bool:
    return "ァ" <= letter <= "ヺ"


def _bare(given: str, text: str) -> Span | None:
    """A given name that the dictionary took for a common word, with no other surname before it."""
    span = _spelled(given, text) if len(given) > 1 else None
    return span if span and not overlaps(span, [other.span for other in find_names(text)]) else None


def _is_short_form(other: Name, name: Name, premise: Premise) -> bool:
    """信長 or 織田 for 織田信長, unless the context gives that short form to someone else."""
    if not set(other.parts) < set(name.parts):
        return False
    nearby = find_names(premise.text) + find_names(premise.topic) + find_names(premise.around)
    bearers = {full.key for full in nearby if set(other.parts) < set(full.parts)}
    if name.key in bearers:
        return other.parts[-1] == name.parts[-1] or (len(bearers) == 1 and other.head not in CLANS)
    return not bearers and (other.parts[-1] == name.parts[-1] or other.head not in CLANS)


def _rival(name: Name, claim: str, strangers: Sequence[Name], text: str) -> tuple[float, Name | None]:
    """The text's name that best fits the slot which this one has in the claim."""

    def fit(other: Name) -> float:
        alike = (bool(name.head) and name.head == other.head) or not set(name.parts).isdisjoint(other.parts)
        shared = company(claim, name.span, text, other.span)
        if other.kind is not name.kind and not alike:
            return _COMPANY_OF_OTHER_KIND * shared
        case = particle(claim, name.span) == particle(text, other.span)
        return min(1.0, _SAME_KIND + _ALIKE * alike + _SAME_CASE * case + _COMPANY * shared)

    rival = max(strangers, key=fit, default=None)
    return (fit(rival) if rival else 0.0), rival


def _other_subject(name: Name, claim: str, premise: Premise) -> Name | None:
    """The person whom the text is about, where the claim has this one as its subject or focus."""
    if name.kind is not NameKind.PERSON or particle(claim, name.span) not in ("が", ""):
        return None
    people = (other for other in reversed(find_names(premise.topic)) if other.kind is NameKind.PERSON)
    return next((other for other in people if other.parts[-1] not in fold(claim)), None)


def _repeats(text: str, span: Span) -> Iterator[Span]:
    written = text[slice(*span)]
    start = span[0]
    while start >= 0:
        yield start, start + len(written)
        start = text.find(written, start + 1)


def _link(status: Status, relation: Relation, name: Name, text: str, span: Span) -> Link:
    return Link(status, relation, name.text, name.span, text[slice(*span)], span)
