"""The order in which a claim puts two events, against the text's connectives, dates and narrative."""

import re
from dataclasses import dataclass

from fv.entailment.events import Keys, Passage, coverage
from fv.entailment.findings import Finding
from fv.entailment.quantity_matching import elapsed
from fv.language import counters
from fv.language.dates import Date, comparable
from fv.language.quantities import Quantity, relate
from fv.language.text import Span
from fv.language.timeline import YEAR
from fv.result import Link, Relation, Status, Verdict

FEATURES = (
    "order_matched",  # by a connective or by dates
    "order_conflict",
    "order_narrated",  # the text merely tells them in that order
    "order_narrated_reversed",
    "order_missing",
)
_SAME_EVENT = 0.3  # the least share of an event's keys that identifies it

# …したのち, 乱の翌年, その2日後, …する前に, …に先立って, 太郎より先に
_CONNECTIVE = re.compile(
    r"""
      (?P<than>より[も]?)(?:(?P<than_after>後|あと|のち|遅く|遅れて)|前|以前|先|早く)
    | (?:(?<=[ただの])|(?<=[年月日り])(?=のち|後))(?P<after>のち|直後|後(?![一-鿿ろ])|あと(?=[にで、])|翌年|翌日)(?!の)
    | (?<=[一-鿿])(?<![最以前背午戦今直])(?P<after_noun>後)(?=[に、はも])
    | (?<=[てで])(?P<after_verb>から)(?![のも])
    | (?P<following>に続[きい]|に次いで)
    | (?<=[うくぐすつぬぶむるの])(?:直前|以前|前年|前日|前(?=[にの、]))
    | に先[立だ]
    """,
    re.VERBOSE,
)
_AFTER = ("than_after", "after", "after_noun", "after_verb", "following")
_TOPIC = re.compile("[^、。]*?[^でにとのて]は、?")  # 織田信長は、
_STANDARD = re.compile("[^、。がはを]+$")  # the 太郎 of 太郎より
_YEARS_APART = {"翌年": 1, "前年": 1}


@dataclass(frozen=True, slots=True)
class _Ordering:
    """Two events, each by the keys that tell it from the other."""

    earlier: Keys
    later: Keys
    span: Span  # of the connective


def match_order(text: Passage, claim: Passage) -> tuple[list[Finding], list[Quantity]]:
    """A finding for each ordering in the claim, and the time that the text puts between its events."""
    findings, gaps = [], []
    for claimed in _orderings(claim):
        earlier, later = _find(claimed.earlier, text), _find(claimed.later, text)
        first, last = (_date_at(position, text) for position in (earlier, later))
        by_dates = _by_dates(first, last)
        if first and last and by_dates is Verdict.SUPPORTED:
            gaps.append(elapsed(first, last))
            by_dates = _by_distance(claimed, claim, first, last)
        verdict = by_dates if by_dates is not Verdict.UNKNOWN else _by_connectives(claimed, _orderings(text))
        if verdict is not Verdict.UNKNOWN:
            findings.append(_decided(verdict, claimed, claim))
        elif earlier is None or later is None or text.clause(earlier) == text.clause(later):
            findings.append(Finding("order_missing"))
        else:
            findings.append(Finding("order_narrated" if earlier < later else "order_narrated_reversed"))
    return findings, gaps


def _decided(verdict: Verdict, claimed: _Ordering, claim: Passage) -> Finding:
    if verdict is Verdict.SUPPORTED:
        return Finding("order_matched")
    link = Link(Status.CONFLICTING, Relation.DATE, claim.text[slice(*claimed.span)], claimed.span)
    return Finding("order_conflict", link)


def _orderings(passage: Passage) -> list[_Ordering]:
    found = []
    for connective in _CONNECTIVE.finditer(passage.text):
        if any(
            start <= connective.start() < end
            for start, end in (d.span for d in passage.dates if not d.is_inferred)
        ):
            continue
        subordinate, main = _events_around(connective, passage)
        own, other = subordinate - main, main - subordinate
        if own and other:
            earlier, later = (own, other) if any(connective[name] for name in _AFTER) else (other, own)
            found.append(_Ordering(earlier, later, connective.span()))
    return found


def _events_around(connective: re.Match[str], passage: Passage) -> tuple[Keys, Keys]:
    """The event that the connective is attached to, and the event of the main clause."""
    text, (position, after) = passage.text, connective.span()
    start, end = passage.sentence(position)
    topic = _TOPIC.match(text, start, position)
    if (
        connective["than"]
        and (standard := _STANDARD.search(text, start, position))
        and standard.start() > start
    ):
        # The two share the predicate that follows, so only what precedes tells them apart.
        return passage.keys(standard.span()), passage.keys((start, standard.start()))
    opening = passage.clause(position)[0]
    if not passage.keys((opening, position)) - _counted(passage, opening, position) and opening:
        opening, topic = passage.clause(opening - 1)[0], None if opening == start else topic  # その後、
    subordinate = passage.keys((max(opening, topic.end() if topic else 0), position))
    main = passage.keys((after, end))
    if topic and not main - subordinate:  # 太郎は花子が着く前に着いた
        main |= passage.keys(topic.span())
    return subordinate - _counted(passage, opening, position), main


def _counted(passage: Passage, start: int, end: int) -> Keys:
    spans = (q.span for q in passage.quantities if start <= q.span[0] < end and q.counter == counters.TIME)
    return frozenset().union(*map(passage.keys, spans))


def _by_connectives(claimed: _Ordering, stated: list[_Ordering]) -> Verdict:
    forwards = _chain(claimed.earlier, claimed.later, stated)
    backwards = _chain(claimed.later, claimed.earlier, stated)
    if forwards == backwards:
        return Verdict.UNKNOWN
    return Verdict.SUPPORTED if forwards else Verdict.CONTRADICTED


def _chain(start: Keys, goal: Keys, stated: list[_Ordering]) -> bool:
    """Whether the stated orderings lead from one event to the other: precedence is transitive."""
    reached, unused = [start], list(stated)
    for event in reached:
        steps = [ordering for ordering in unused if _resemble(event, ordering.earlier)]
        if any(_resemble(goal, step.later) for step in steps):
            return True
        unused = [ordering for ordering in unused if ordering not in steps]
        reached += [step.later for step in steps]
    return False


def _resemble(one: Keys, other: Keys) -> bool:
    return max(coverage(one, other), coverage(other, one)) >= 0.5


def _find(event: Keys, text: Passage) -> int | None:
    """Where the text tells of the event: the start of the stretch, between clause ends and dates, most like it."""
    cuts = sorted({*(start for start, _ in text.clauses), *(date.span[0] for date in text.dates)})
    scores = {
        span[0]: coverage(event, text.keys(span))
        for span in zip(cuts, [*cuts[1:], len(text.text)], strict=True)
    }
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] >= _SAME_EVENT else None


def _date_at(position: int | None, text: Passage) -> Date | None:
    """The last date before the position in its sentence."""
    if position is None:
        return None
    start = text.sentence(position)[0]
    return next((d for d in reversed(text.dates) if start <= d.span[0] <= position and not d.is_period), None)


def _by_dates(first: Date | None, last: Date | None) -> Verdict:
    if first and last and first.cycle == last.cycle:
        one, other = comparable(first, last)[0]
        if not one.overlaps(other):
            return Verdict.SUPPORTED if one.precedes(other) else Verdict.CONTRADICTED
    return Verdict.UNKNOWN


def _by_distance(claimed: _Ordering, claim: Passage, first: Date, last: Date) -> Verdict:
    """Events in the right order may still be too far apart for 翌年 or 3年後."""
    stated = next((q for q in claim.quantities if q.span[1] == claimed.span[0]), None)
    if stated and not first.cycle and relate(elapsed(first, last), stated) is Verdict.CONTRADICTED:
        return Verdict.CONTRADICTED
    years = _YEARS_APART.get(claim.text[slice(*claimed.span)])
    known = not first.cycle and max(first.interval.width, last.interval.width) < YEAR
    apart = (
        {b.low // YEAR - a.low // YEAR for a, b in comparable(first, last)} if years and known else {years}
    )
    return Verdict.SUPPORTED if years in apart else Verdict.CONTRADICTED
