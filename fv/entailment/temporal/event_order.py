"""The order in which a claim puts two events, against the text's connectives, dates and narrative."""

import itertools
import re
from typing import NamedTuple

from fv.entailment.temporal.events import Keys, Passage, coverage, likeness, starting_in
from fv.entailment.temporal.findings import Finding
from fv.entailment.temporal.implied_quantities import elapsed
from fv.language.numeric.dates import Date, comparable
from fv.language.numeric.numerals import NUMERAL
from fv.language.numeric.quantities import Quantity, relate
from fv.language.numeric.timeline import YEAR
from fv.language.text import Span
from fv.result import Link, Relation, Status, Verdict

FEATURES = (
    "order_matched",  # by a connective or by dates
    "order_conflict",
    "order_narrated",  # the text merely tells them in that order
    "order_narrated_reversed",
    "order_missing",
)
_SAME_EVENT = 0.3  # the least share of an event's keys that identifies it
_AS_LIKELY = 0.8  # a mention this nearly as good as the best may be the one meant
_RESEMBLING = 0.5  # the share of one event's keys that makes it a step in a chain of orderings
_MENTIONS = 4  # that are weighed for one event

_CONNECTIVE = re.compile(
    rf"""
    # 太郎より先に, 滅ぼされるより前
      (?P<than>より[も]?)(?:(?P<after_than>後|あと|のち|遅く|遅れて)|前|以前|先|早く)
    # …したのち, 乱の翌年, その2日後, 没後, …してから, 誕生から2か月, …に続き
    | (?P<after>
        (?:(?<=[ただの])|(?<=[年月日り])(?=のち|後))(?:のち|直後|後(?![一-鿿ろ])|あと(?=[にでの、])|翌年|翌日)
        (?!の(?!こと))
      | (?:(?<=大戦)|(?<=[一-鿿])(?<![最以前背午戦今直]))後(?=[に、はも]|のこと)
      | (?<=[てで])から(?![のも])
      | から(?=約?{NUMERAL}(?:年|[ヶかカ]月|日))
      | に続[きい] | に次いで )
    # …する前に, 乱の前年, …に先立って, 頼朝の在世中に
    | (?<=[うくぐすつぬぶむるの])(?:直前|以前|前年|前日|前(?=[にの、]))
    | に先[立だ]
    | (?<=[のが])(?:生前|存命|在世)
    """,
    re.VERBOSE,
)
_TOPIC = re.compile("[^。]*?[^でにとて]は、?")  # 織田信長は、
_EVENT_NOUN = re.compile("(?:[乱変役戦死祭式]|戦い|事件|革命|維新|条約)$")  # 応仁の乱
_STANDARD = re.compile("[^、。がはを]+$")  # the 太郎 of 太郎より
_LONGEST_STANDARD = 30
_NEXT_YEAR = ("翌年", "前年")


class _Ordering(NamedTuple):
    """Two events, each by the keys that tell it from the other."""

    earlier: Keys
    later: Keys
    span: Span  # of the connective


def match_order(text: Passage, claim: Passage) -> tuple[list[Finding], list[Quantity]]:
    """A finding for each ordering in the claim, and the time that the text's dates put between its events."""
    findings, gaps = [], []
    for claimed in _orderings(claim):
        earlier, later = _mentions(claimed.earlier, text), _mentions(claimed.later, text)
        verdicts = {_by_connectives(claimed, _orderings(text))}
        for first, last in itertools.product(_dates_at(earlier, text), _dates_at(later, text)):
            verdict = _by_dates(first, last)
            if verdict is Verdict.SUPPORTED:
                gaps.append(elapsed(first, last))
                verdict = _by_distance(claimed, claim, first, last)
                verdicts.discard(Verdict.SUPPORTED if verdict is Verdict.CONTRADICTED else Verdict.UNKNOWN)
            verdicts.add(verdict)
        if Verdict.SUPPORTED in verdicts:
            findings.append(Finding("order_matched"))
        elif Verdict.CONTRADICTED in verdicts:
            link = Link(Status.CONFLICTING, Relation.DATE, claim.text[slice(*claimed.span)], claimed.span)
            findings.append(Finding("order_conflict", link))
        elif not earlier or not later or text.clause(earlier[0]) == text.clause(later[0]):
            findings.append(Finding("order_missing"))
        else:
            findings.append(Finding("order_narrated" if earlier[0] < later[0] else "order_narrated_reversed"))
    return findings, gaps


def _orderings(passage: Passage) -> list[_Ordering]:
    found = []
    written = {position for date in passage.dates if not date.is_inferred for position in range(*date.span)}
    for connective in _CONNECTIVE.finditer(passage.text):
        if connective.start() in written:  # 1600年より前 is a date
            continue
        if _is_spatial(connective, passage):
            continue
        subordinate, main = _events_around(connective, passage)
        own, other = subordinate - main, main - subordinate
        if own and other:
            earlier, later = (own, other) if connective["after"] or connective["after_than"] else (other, own)
            found.append(_Ordering(earlier, later, connective.span()))
    return found


def _is_spatial(connective: re.Match[str], passage: Passage) -> bool:
    """門の前に is a place; only after a noun for an event, as in 即位の前に, is it a time."""
    position = connective.start()
    if connective[0] != "前" or passage.text[position - 1] != "の":
        return False
    nouns = passage.words_in((passage.clause(position)[0], position - 1))
    return bool(nouns) and nouns[-1].pos[2] != "サ変可能" and not _EVENT_NOUN.search(nouns[-1].surface)


def _events_around(connective: re.Match[str], passage: Passage) -> tuple[Keys, Keys]:
    """The event that the connective is attached to, and the event of the main clause."""
    position, after = connective.span()
    start, end = passage.sentence(position)
    topic = _TOPIC.match(passage.text, start, position)
    is_cleft = topic and topic[0].rstrip("、").endswith("のは")
    if connective["than"] and not is_cleft:
        standard = _STANDARD.search(passage.text, max(start, position - _LONGEST_STANDARD), position)
        if standard and standard.start() > start:
            # The two share the predicate that follows, so only what precedes tells them apart.
            return passage.keys(standard.span()), passage.keys((start, standard.start()))
    opening = max(passage.clause(position)[0], topic.end() if topic else 0)
    subordinate = _uncounted(passage, (opening, position))
    if not subordinate and opening:  # その後 looks back to the clause before
        subordinate = _uncounted(passage, passage.clause(opening - 1))
    main = _uncounted(passage, (after, end))
    if topic and (is_cleft or not main - subordinate):  # 太郎は花子が着く前に着いた
        main |= passage.keys(topic.span())
    return subordinate, main


def _uncounted(passage: Passage, span: Span) -> Keys:
    """The keys of a span, less the 年 of 3年後."""
    counters = (passage.keys(quantity.span) for quantity in starting_in(span, passage.quantities))
    return passage.keys(span).difference(*counters)


def _by_connectives(claimed: _Ordering, stated: list[_Ordering]) -> Verdict:
    forwards = _chain(claimed.earlier, claimed.later, stated)
    backwards = _chain(claimed.later, claimed.earlier, stated)
    if forwards == backwards:
        return Verdict.UNKNOWN
    return Verdict.SUPPORTED if forwards else Verdict.CONTRADICTED


def _chain(start: Keys, goal: Keys, stated: list[_Ordering]) -> bool:
    """Whether the stated orderings lead from one event to the other: precedence is transitive."""
    reached, unused = [start], set(stated)
    for event in reached:
        steps = {ordering for ordering in unused if _resemble(event, ordering.earlier)}
        if any(_resemble(goal, step.later) for step in steps):
            return True
        unused -= steps
        reached += [step.later for step in steps]
    return False


def _resemble(one: Keys, other: Keys) -> bool:
    return likeness(one, other) >= _RESEMBLING


def _mentions(event: Keys, text: Passage) -> list[int]:
    """Where the text tells of the event, best first. Each stretch begins at a clause or a date."""
    cuts = sorted({*(start for start, _ in text.clauses), *(date.span[0] for date in text.dates)})
    scores = {
        span[0]: coverage(event, text.keys(span)) for span in itertools.pairwise([*cuts, len(text.text)])
    }
    least = max(_SAME_EVENT, _AS_LIKELY * max(scores.values()))
    return sorted((cut for cut in cuts if scores[cut] >= least), key=lambda cut: -scores[cut])[:_MENTIONS]


def _dates_at(positions: list[int], text: Passage) -> list[Date]:
    """For each position, the last date before it in its sentence."""
    before = (starting_in((text.sentence(position)[0], position + 1), text.dates) for position in positions)
    return [dates[-1] for dates in before if dates and not dates[-1].is_period]


def _by_dates(first: Date, last: Date) -> Verdict:
    one, other = comparable(first, last)[0]
    if first.cycle != last.cycle or one.overlaps(other):
        return Verdict.UNKNOWN
    return Verdict.SUPPORTED if one.precedes(other) else Verdict.CONTRADICTED


def _by_distance(claimed: _Ordering, claim: Passage, first: Date, last: Date) -> Verdict:
    """Events in the right order may still be too far apart for 翌年 or 3年後."""
    if first.cycle or max(first.interval.width, last.interval.width) >= YEAR:
        return Verdict.SUPPORTED
    if claim.text.startswith(_NEXT_YEAR, claimed.span[0]):
        agrees = any(b.low // YEAR - a.low // YEAR == 1 for a, b in comparable(first, last))
    else:
        stated = (quantity for quantity in claim.quantities if quantity.span[1] == claimed.span[0])
        agrees = all(relate(elapsed(first, last), gap) is not Verdict.CONTRADICTED for gap in stated)
    return Verdict.SUPPORTED if agrees else Verdict.CONTRADICTED
