"""Each date of a claim against the text's date for the same event."""

import math
import re
from dataclasses import dataclass, replace

from fv.entailment.events import BEGINNING, ENDING, Keys, Passage, coverage
from fv.entailment.findings import Finding, finding
from fv.language import counters
from fv.language.dates import Date, relate
from fv.language.intervals import Interval
from fv.language.quantities import Quantity
from fv.language.text import Span
from fv.language.timeline import DAY, HOUR, MONTH, YEAR, shift
from fv.result import Status, Verdict

FEATURES = (
    "date_matched",
    "date_conflict",  # another date for an event that happens once
    "date_other",  # another date for an event that may recur
    "date_borrowed",  # the text has the date, for another event
    "date_undecided",  # the text's date is wider, or only overlaps
    "date_missing",
    "date_period_missing",  # often mere background: 平安時代の政府
)
_SAME_EVENT = 0.2  # the least share of the claim's keys that ties a date to its event
_CLEARLY_CLOSER = 0.25

# Besides beginnings and endings: a first or last, a named event, a cleft (…のは1600年である), a pronoun's referent.
_HAPPENS_ONCE = re.compile(
    "最[初後古]|初めて|はじめて|初の|初代|唯一|(?:の[乱変役戦]い?|事件|合戦|戦争|条約|革命|改革|改新)(?:[はが]|で)|のは|それを|これを"
)
_HOLDS = re.compile(
    "[てで](?:い[るたま]|お[りら]|き[たて])|続[いきくけ]|であ[っるり]|だった|あった|いた"
)  # 住んでいる
_PERIOD_NAME = re.compile(".{2,}?(?=時代|期|年間|$)")  # the 江戸 of 江戸時代


@dataclass(frozen=True, slots=True)
class _Candidate:
    date: Date
    verdict: Verdict
    affinity: float
    is_decisive: bool = False  # it rules out other dates, whatever the event


def match_dates(text: Passage, claim: Passage, context: Passage) -> list[Finding]:
    return [_match(date, text, claim, context) for date in claim.dates]


def _match(claimed: Date, text: Passage, claim: Passage, context: Passage) -> Finding:
    scope = _scope(claim, claimed)
    keys = claim.keys(scope)
    candidates = [_candidate(date, text, claimed, keys) for date in text.dates]
    candidates += _computed_ends(text, claimed, keys)
    best = {
        verdict: max((c for c in candidates if c.verdict is verdict), key=lambda c: c.affinity, default=None)
        for verdict in Verdict
    }
    support, rival, wider = best[Verdict.SUPPORTED], best[Verdict.CONTRADICTED], best[Verdict.UNKNOWN]
    once = bool(keys & {BEGINNING, ENDING}) or claim.says(_HAPPENS_ONCE, scope)
    if support:
        if (
            rival
            and rival.affinity - support.affinity >= _CLEARLY_CLOSER
            and not _is_background(claimed, claim)
        ):
            return finding(
                "date_borrowed", Status.CONFLICTING if once else Status.MISSING, claimed, rival.date
            )
        return finding("date_matched", Status.MATCHED, claimed, support.date)
    if rival and rival.affinity >= _SAME_EVENT and not _is_background(claimed, claim):
        if wider and wider.affinity > rival.affinity:
            return finding("date_undecided", Status.MISSING, claimed)
        if once or rival.is_decisive:
            return finding("date_conflict", Status.CONFLICTING, claimed, rival.date)
        return finding("date_other", Status.MISSING, claimed, rival.date)
    return _from_surroundings(claimed, text, context) or finding(
        "date_period_missing" if claimed.is_period else "date_undecided" if wider else "date_missing",
        Status.MISSING,
        claimed,
    )


def _from_surroundings(claimed: Date, text: Passage, context: Passage) -> Finding | None:
    """The title or an earlier sentence may set the time, and 江戸幕府 sets it as 江戸時代 does."""
    for date in reversed(context.dates):
        if relate(date, claimed) is Verdict.SUPPORTED:
            return finding("date_matched", Status.MATCHED, claimed, date, in_context=True)
    name = _PERIOD_NAME.match(claimed.text) if claimed.is_period else None
    if name and claimed.text.endswith(("時代", "期")) and len(claimed.text) <= name.end() + 2:
        if named := re.search(f"{re.escape(name[0])}(?:幕府|政府|維新|京)", f"{text.text} {context.text}"):
            said = replace(claimed, text=named[0], span=named.span())
            return finding(
                "date_matched", Status.MATCHED, claimed, said, in_context=named.start() > len(text.text)
            )
    return None


def _is_background(date: Date, claim: Passage) -> bool:
    """江戸時代の天皇 places a person, not the event."""
    return (
        date.is_period
        and claim.text.startswith("の", date.span[1])
        and not claim.text.startswith("のこと", date.span[1])
    )


def _scope(passage: Passage, date: Date) -> Span:
    """A date governs its clause, and the rest of its sentence up to the next date."""
    start, end = passage.clause(date.span[0])
    sentence = passage.sentence(date.span[0])
    others = [other for other in passage.dates if other.is_period <= date.is_period and other is not date]
    later = [
        o.span[0] for o in others if date.span[1] <= o.span[0] < sentence[1] and _apart(passage, date, o)
    ]
    earlier = [o for o in others if sentence[0] <= o.span[0] < date.span[0] and _apart(passage, o, date)]
    if earlier and earlier[-1].span[0] >= start:
        start = date.span[0]
    elif not earlier:
        start = (
            sentence[0] if start == sentence[0] or passage.text.startswith("のこと", date.span[1]) else start
        )
    if not later:
        return start, sentence[1]
    return start, later[0] if later[0] < end else passage.clause(later[0])[0]


def _apart(passage: Passage, first: Date, second: Date) -> bool:
    """Dates with no content word between them share their event: 1274年と1281年に."""
    return bool(passage.keys((first.span[1], second.span[0])))


def _candidate(date: Date, text: Passage, claimed: Date, keys: Keys) -> _Candidate:
    scope = _scope(text, date)
    own = text.keys(scope)
    if date.is_present:
        return _Candidate(date, relate(date, claimed) if own & keys else Verdict.UNKNOWN, coverage(keys, own))
    phases = keys & {BEGINNING, ENDING}
    end = {BEGINNING: date.first, ENDING: date.last}[next(iter(phases))] if len(phases) == 1 else None
    if end and date.delimits and not (claimed.first and claimed.last):
        # A span, or the years of a life, dates its own beginning and end.
        affinity = coverage(keys, text.keys(text.sentence(date.span[0])) | phases)
        return _Candidate(
            date, relate(end, claimed.first or claimed if claimed.delimits else claimed), affinity
        )
    affinity = coverage(keys, own)
    verdict = relate(date, claimed)
    if date.delimits and verdict is Verdict.UNKNOWN and _is_within_span(claimed, date, text, scope):
        verdict = Verdict.SUPPORTED
    if verdict is Verdict.CONTRADICTED and text.text.startswith("の", date.span[1]) and date.is_period:
        affinity /= 2
    return _Candidate(date, verdict, affinity, is_decisive=date.delimits and text.says(_HOLDS, scope))


def _is_within_span(claimed: Date, date: Date, text: Passage, scope: Span) -> bool:
    """What goes on over a span holds at its ends, and a state holds at every time inside it."""
    if any(end and relate(end, claimed) is Verdict.SUPPORTED for end in (date.first, date.last)):
        return not claimed.delimits
    last = date.last or next((other for other in text.dates if other.is_present), None)
    if not (date.first and last and text.says(_HOLDS, text.clause(date.span[0]))) or claimed.delimits:
        return False
    bracketed = text.text.rfind("(", scope[0], date.span[0]) > text.text.rfind(")", scope[0], date.span[0])
    span = Date(date.text, date.span, Interval(date.first.interval.low, last.interval.high), date.cycle)
    return not bracketed and relate(claimed, span) is Verdict.SUPPORTED


def _computed_ends(text: Passage, claimed: Date, keys: Keys) -> list[_Candidate]:
    """When something ended, from when it began and how long it took."""
    if ENDING not in keys:
        return []
    starts = [d for d in text.dates if not d.last and BEGINNING in text.keys(text.clause(d.span[0]))]
    lengths = [q for q in text.quantities if q.counter == counters.TIME and not q.is_ordinal]
    if len(starts) != 1 or len(lengths) != 1:
        return []
    start, length = starts[0].first or starts[0], lengths[0]
    interval = Interval(
        _after(start.interval.low, length.interval.low, length),
        _after(start.interval.high, length.interval.high, length),
        margin=(length.interval.tolerance + length.interval.margin) * YEAR,
    )
    end = Date(start.text, start.span, interval, start.cycle)
    about = text.keys(text.clause(start.span[0])) | text.keys(text.clause(length.span[0])) | {ENDING}
    # Ahead of the start itself, which shares the same words.
    return [_Candidate(end, relate(end, claimed), coverage(keys, about) + _CLEARLY_CLOSER, is_decisive=True)]


def _after(moment: float, years: float, length: Quantity) -> float:
    if math.isinf(years) or math.isinf(moment):
        return moment + years
    if length.unit >= 1 / 12:
        return moment + round(years * 12) * MONTH
    return shift(int(moment), round(years * 365 * DAY / HOUR), HOUR)
