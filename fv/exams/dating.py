"""When an event happened, by the sentences that were found for it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from fv.exams.overlap import share_of
from fv.language.numeric.dates import Date, find_dates, spelled_out
from fv.language.numeric.intervals import Interval
from fv.language.numeric.timeline import YEAR
from fv.language.text import normalize
from fv.language.words import terms
from fv.result import Evidence, Result

# What a word of the event counts for: in the date's own clause it counts 1.
_ELSEWHERE_IN_SENTENCE, _IN_HEADING = 0.4, 0.6
_INHERITED = 0.6  # a date from the sentence before, or from the heading
_SHARPNESS = 4  # one sentence that has the whole event outweighs many that have half of it
_DOUBT = 0.3**_SHARPNESS  # the weight of "none of these": that of a sentence with 30% of the event
_NAMED_EVENT = re.compile(r"[^、。()]+\((?:[^()]*、)?$")  # the 承久の乱( of 承久の乱(1221年)
_GAPPED = re.compile("(?<![年月日])([をがへ])、[^、]{0,4}$")  # 長岡京へ、ついで


class Dating(NamedTuple):
    """One date that an event may have."""

    text: str  # 1221年
    interval: Interval
    chance: float
    evidence: int | None  # position in `Result.evidence`; None if the paper itself gives the date
    before: str = ""  # the sentence before the evidence, if the date is from there


def date_event(result: Result) -> tuple[Dating, ...]:
    """The event's possible dates, likeliest first. Their chances leave room for none being right."""
    event = normalize(result.claim)
    if stated := [date for date in find_dates(event) if _is_usable(date) and date.interval.width < YEAR]:
        return (Dating(_shown(stated[0]), stated[0].interval, 1.0, None),)
    by_year: dict[tuple[float, float], dict[int, Dating]] = defaultdict(dict)
    for position, evidence in enumerate(result.evidence):
        for date, fit, before in _fits(evidence, event):
            interval = _interval(date)
            # A reign or a life says less of one event than a year does.
            vote = fit**_SHARPNESS / max(1, interval.width / YEAR) ** 0.5
            votes = by_year[interval.low // YEAR, interval.high // YEAR]
            if position not in votes or votes[position].chance < vote:
                votes[position] = Dating(_shown(date), interval, vote, position, before)
    totals = [
        max(votes.values(), key=lambda one: one.chance)._replace(
            chance=sum(one.chance for one in votes.values())
        )
        for votes in by_year.values()
    ]
    total = _DOUBT + sum(one.chance for one in totals)
    datings = (one._replace(chance=one.chance / total) for one in totals if one.chance > _DOUBT / 4)
    return tuple(sorted(datings, key=lambda one: -one.chance))


def chance_before(first: Sequence[Dating], second: Sequence[Dating]) -> float:
    """That the first event came before the second. Even, where either is undated."""
    lead = sum(
        a.chance * b.chance * (_before(a.interval, b.interval) - 0.5) for a, b in product(first, second)
    )
    return 0.5 + lead


def _before(first: Interval, second: Interval) -> float:
    """By how far apart their middles are, beside their lengths."""
    gap = (second.low + second.high - first.low - first.high) / 2
    return min(max(0.5 + gap / (first.width + second.width + 2), 0), 1)


def _fits(evidence: Evidence, event: str) -> Iterator[tuple[Date, float, str]]:
    """Each date that the sentence may give the event, with the share of the event's words that it governs."""
    heading, before = normalize(f"{evidence.title} {evidence.heading}"), normalize("".join(evidence.before))
    text = normalize(f"{evidence.lead} {evidence.text}")
    around = dict.fromkeys(terms(text), _ELSEWHERE_IN_SENTENCE) | dict.fromkeys(terms(heading), _IN_HEADING)

    def fit(clause: str) -> float:
        return share_of(event, around | dict.fromkeys(terms(clause), 1.0))

    dates = list(filter(_is_usable, find_dates(text, before)))
    for date, clause in _clauses(text, dates):
        yield date, fit(clause), ""
    if not all(_NAMED_EVENT.search(text, 0, date.span[0]) for date in dates):
        return
    if earlier := list(filter(_is_usable, find_dates(before))):
        source = (one for one in reversed(evidence.before) if earlier[-1].text in normalize(one))
        yield earlier[-1], _INHERITED * fit(text), next(source, "")
    elif headed := list(filter(_is_usable, find_dates(heading))):
        yield headed[-1], _INHERITED * fit(text), ""


def _clauses(text: str, dates: Sequence[Date]) -> Iterator[tuple[Date, str]]:
    """What each date is said of. It holds until the next one, or in brackets for the words before it."""
    running = []
    for date in dates:
        if named := _NAMED_EVENT.search(text, 0, date.span[0]):
            yield date, named[0]
        else:
            running.append(date)
    edges = [*(date.span[0] for date in running), len(text)]
    opening = text[: edges[0]]
    for at, date in enumerate(running):
        clause = text[edges[at] : edges[at + 1]]
        # 784年に長岡京へ、794年に平安京へ都を移した: the first clause ends as the next one does.
        gap = _GAPPED.search(clause)
        shared = text[edges[at + 1] :].partition(gap[1])[2] if gap else ""
        yield date, f"{opening.rpartition('は')[0] if at else opening} {clause} {shared}"


def _is_usable(date: Date) -> bool:
    return not date.cycle and _interval(date).width < 500 * YEAR


def _interval(date: Date) -> Interval:
    """1467年から, which is open at one end, dates its event at the other."""
    return date.interval if date.first and date.last else (date.first or date.last or date).interval


def _shown(date: Date) -> str:
    """翌年 and 承久3年 as a year of the common era."""
    spelled = "" if date.first and date.last else spelled_out(date)
    return "".join(spelled.partition("年")[:2]) or date.text
