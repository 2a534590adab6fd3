"""Dates as intervals on the timeline. All input is `normalize`d text."""

import functools
import math
from dataclasses import replace

from fv.language.numeric import date_syntax as syntax
from fv.language.numeric.date_values import Anchors, Date, read_dates
from fv.language.numeric.intervals import Interval, compare
from fv.language.numeric.periods import part_of
from fv.language.numeric.timeline import DAY, HOUR, MONTH, YEAR
from fv.result import Verdict

__all__ = ["Date", "comparable", "find_dates", "relate", "spelled_out"]


def find_dates(text: str, context: str = "") -> list[Date]:
    """The dates in order. 翌年 or a bare month is completed from earlier in the text, or from `context`."""
    return list(_dates(text, context))


def relate(text: Date, claim: Date) -> Verdict:
    """Whether something that happened at the text's date happened at the claim's."""
    ends = [relate(*pair) for pair in _shared_ends(text, claim)]
    if ends and claim.delimits and text.delimits:
        if Verdict.CONTRADICTED in ends:
            return Verdict.CONTRADICTED
        complete = len(ends) == bool(claim.first) + bool(claim.last)
        return Verdict.SUPPORTED if complete and set(ends) == {Verdict.SUPPORTED} else Verdict.UNKNOWN
    verdicts = {compare(*pair) for pair in comparable(text, claim)}
    if Verdict.SUPPORTED in verdicts and _says_as_much(text, claim):
        return Verdict.SUPPORTED
    if _may_be_afternoon(text, claim) or _may_be_afternoon(claim, text):
        return Verdict.UNKNOWN
    return Verdict.CONTRADICTED if verdicts == {Verdict.CONTRADICTED} else Verdict.UNKNOWN


def spelled_out(date: Date) -> str:
    """The date in full, so that a run of 翌年 keeps counting; empty unless it lies within one known year."""
    interval = (date.last or date.first or date).interval
    if date.cycle or not interval.width < YEAR or interval.low // YEAR != interval.high // YEAR:
        return ""
    year, rest = divmod(int(interval.low), YEAR)
    month, rest = divmod(rest, MONTH)
    spelled = f"{year}年" if year > 0 else f"紀元前{1 - year}年"
    if interval.width < MONTH:
        spelled += f"{month + 1}月"
    if interval.width < DAY:
        spelled += f"{rest // DAY + 1}日"
    return spelled


def comparable(one: Date, other: Date) -> list[tuple[Interval, Interval]]:
    """Each pair of readings on one scale: beside 7月, 1882年7月 loses its year."""
    cycle = min(filter(None, (one.cycle, other.cycle)), default=0)
    return [
        (_within(a, one.cycle, cycle), _within(b, other.cycle, cycle))
        for a in one.readings
        for b in other.readings
    ]


def _within(interval: Interval, own_cycle: int, cycle: int) -> Interval:
    if own_cycle == cycle:
        return interval
    if interval.width >= cycle or interval.low // cycle != interval.high // cycle:
        return Interval(0, cycle - 1)
    return replace(interval, low=interval.low % cycle, high=interval.high % cycle)


def _may_be_afternoon(date: Date, other: Date) -> bool:
    """A bare 6時 is read as the morning's, but does not rule out 午後6時."""
    own = date.interval
    if not syntax.BARE_HOUR.search(date.text) or not own.width < HOUR or own.low % DAY >= 12 * HOUR:
        return False
    later = replace(date, interval=Interval(own.low + 12 * HOUR, own.high + 12 * HOUR))
    return any(a.overlaps(b) for a, b in comparable(later, other))


def _says_as_much(text: Date, claim: Date) -> bool:
    return (text.cycle or math.inf) >= (claim.cycle or math.inf)


def _shared_ends(text: Date, claim: Date) -> list[tuple[Date, Date]]:
    return [(a, b) for a, b in ((text.first, claim.first), (text.last, claim.last)) if a and b]


@functools.lru_cache(maxsize=4096)
def _dates(text: str, context: str) -> tuple[Date, ...]:
    anchors = Anchors()
    if context:
        _scan(context, anchors)
    return tuple(_scan(text, anchors))


def _scan(text: str, anchors: Anchors) -> list[Date]:
    plain = syntax.ASIDE.sub(lambda aside: " " * len(aside[0]), text).translate(syntax.BRACKETS)
    pattern, opening = syntax.date_pattern(), syntax.opening_pattern()
    dates: list[Date] = []
    position = 0
    while found := opening.search(plain, position):
        position = found.end()
        bare = syntax.BARE_YEARS.match(plain, found.start())
        match = pattern.match(f"{' ' * found.start()}{bare[0]}年" if bare else plain, found.start())
        is_aside = bare and bare["until"]  # 翌年 does not count from the end of a reign
        if not match or not (read := read_dates(match, Anchors() if is_aside else anchors)):
            continue
        span = (bare or match).span()
        *start, date = (replace(one, text=text[slice(*span)], span=span) for one in read)
        if start and start[0].interval.low > date.interval.low:  # a reference or a score, not a range
            continue
        date = _narrowed(date, plain, text)
        position = date.span[1]
        if start:
            date = _range(start[0], date, plain, text)
        elif dates and _opens_range(dates[-1], date, plain):
            date = _range(dates.pop(), date, plain, text)
        dates.append(date)
    return [date if date.first else _bounded(date, plain, text) for date in dates]


def _extended(date: Date, end: int, text: str) -> Date:
    return replace(date, text=text[date.span[0] : end], span=(date.span[0], end))


def _narrowed(date: Date, plain: str, text: str) -> Date:
    """The date with a following 後半, 末 or 頃."""
    if part := syntax.PART.match(plain, date.span[1]):
        interval, *aliases = (part_of(reading, part[1]) for reading in date.readings)
        date = replace(_extended(date, part.end(), text), interval=interval, aliases=tuple(aliases))
    if about := syntax.ABOUT.match(plain, date.span[1]):
        length = date.interval.width + 1
        tolerance = 3 * length if length <= YEAR else max(3 * YEAR, length / 10)
        interval = replace(date.interval, tolerance=tolerance, margin=date.interval.margin + tolerance)
        date = replace(_extended(date, about.end(), text), interval=interval)
    return date


def _opens_range(first: Date, last: Date, plain: str) -> bool:
    joined = syntax.RANGE.fullmatch(plain, first.span[1], last.span[0])
    in_order = first.cycle == last.cycle and first.interval.low <= last.interval.high
    return bool(joined) and in_order and not first.first


def _range(first: Date, last: Date, plain: str, text: str) -> Date:
    closing = syntax.RANGE_END.match(plain, last.span[1])
    margin = max(first.interval.margin, last.interval.margin)
    return replace(
        _extended(first, closing.end() if closing else last.span[1], text),
        interval=Interval(first.interval.low, last.interval.high, last.interval.tolerance, margin),
        aliases=(),
        first=first,
        last=last,
        delimits=True,
    )


def _bounded(date: Date, plain: str, text: str) -> Date:
    """The date with a following 以降 or までに, open at the other end."""
    own = date.interval
    if word := syntax.SINCE.match(plain, date.span[1]):
        interval = replace(own, low=own.high + 1 if word["strict"] else own.low, high=math.inf)
        bounded = replace(date, first=None if word["strict"] else date)
    elif word := syntax.UNTIL.match(plain, date.span[1]):
        interval = replace(own, low=-math.inf, high=own.low - 1 if word["strict"] else own.high)
        bounded = replace(date, last=None if word["strict"] else date)
    else:
        return date
    bounded = _extended(bounded, word.end(), text)
    return replace(bounded, interval=interval, aliases=(), delimits=bool(word["exact"]))
