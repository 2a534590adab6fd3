"""Each name of the claim: its counterpart in the text, or the name that stands in its place."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from fv.entailment.matching import Match
from fv.entailment.morphemes import company, overlaps, particle
from fv.entailment.premise import Premise
from fv.language.names import CLANS, Name, NameKind, find_names
from fv.language.numeric.dates import find_dates
from fv.language.text import Span, fold
from fv.language.words import words
from fv.lexicon import Lexicon
from fv.result import Link, Relation, Status

_SAME_SLOT = 0.5
_KANJI_RUN = re.compile("[一-鿿]{2,}")  # 遣唐使
# Kanji that tell the members of a set apart: 遣隋使 and 遣唐使, 金閣 and 銀閣.
_SERIES = ("秦漢魏呉蜀晋隋唐宋元明清", "日米英仏独露蘭伊中韓", "金銀銅", "東西南北", "左右", "陸海空")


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
            # An alias stands for the name with its head: 厩戸王 for 聖徳太子.
            is_alias = found.relation is Relation.SYNONYM and text[
                slice(*found.span)
            ] not in lexicon.synonyms(name.text)
            whole = replace(
                name, text=name.text + name.head, span=(name.span[0], name.span[1] + len(name.head))
            )
            links.append(_link(Status.MATCHED, found.relation, whole if is_alias else name, text, found.span))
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
    lookalikes = list(_lookalikes(premise, claim, [link.claim_span for link in links]))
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
            if written in (key, key + "朝") or (
                len(key) > 1 and written.startswith(key) and not _is_kana(key[-1])
            ):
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
        if other.kind is not name.kind and not alike:
            return 0.4 * company(claim, name.span, text, other.span)
        case = particle(claim, name.span) == particle(text, other.span)
        return min(1.0, 0.15 + 0.25 * alike + 0.25 * case + 0.5 * company(claim, name.span, text, other.span))

    rival = max(strangers, key=fit, default=None)
    return (fit(rival) if rival else 0.0), rival


def _lookalikes(premise: Premise, claim: str, named: Sequence[Span]) -> Iterator[Link]:
    """Names that the dictionary takes for common nouns, where the text has one that differs in one kanji."""
    theirs = [found for found in _KANJI_RUN.finditer(premise.text) if found[0] not in claim]
    for ours in _KANJI_RUN.finditer(claim):
        if ours[0] not in premise.stated and not overlaps(ours.span(), named):
            for other in theirs:
                if _are_lookalikes(ours[0], other[0]):
                    yield Link(
                        Status.CONFLICTING, Relation.OTHER, ours[0], ours.span(), other[0], other.span()
                    )
                    break


def _are_lookalikes(ours: str, theirs: str) -> bool:
    changed = [pair for pair in zip(ours, theirs, strict=False) if pair[0] != pair[1]]
    return (
        len(ours) == len(theirs) and len(changed) == 1 and any(set(changed[0]) <= set(one) for one in _SERIES)
    )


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
