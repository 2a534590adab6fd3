"""Quantities that a text gives without stating them: a time between dates, a total, the length of a list."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from fv.entailment.temporal.events import Passage
from fv.language.numeric import counters
from fv.language.numeric.dates import Date
from fv.language.numeric.intervals import Interval
from fv.language.numeric.numerals import NUMERAL_CHARACTERS
from fv.language.numeric.quantities import Bound, Quantity, relate
from fv.language.numeric.timeline import YEAR
from fv.language.text import Span
from fv.result import Verdict

_NOUN = "[一-鿿ァ-ヺー]+"
_COUNTED_NOUN = re.compile(f"の({_NOUN})")  # 二つの派
_FIRST = re.compile("最初|初めて|はじめて|初の")  # 最初の将軍
_NEGATION = re.compile("な[いかく]|ず[、にも]|ません")  # いなかった


def elapsed(first: Date, last: Date) -> Quantity:
    """The time between two dates, known only as closely as they are."""
    years = (last.interval.low - first.interval.low) / YEAR
    vagueness = max(first.interval.width, last.interval.width) / YEAR
    span = min(first.span[0], last.span[0]), max(first.span[1], last.span[1])
    return Quantity("", span, years, counters.TIME, Bound.EXACT, Interval(years, years, margin=vagueness))


def find_implied(
    claimed: Quantity, claim: Passage, text: Passage, gaps: Iterable[Quantity]
) -> Quantity | None:
    """The part of the text that bears out the claim's quantity, though it is not that quantity."""
    spans = (*_lengths(claimed, text, gaps), *_totals(claimed, claim, text), *_wordings(claimed, text))
    return next((replace(claimed, text=text.text[slice(*span)], span=span) for span in spans), None)


def _lengths(claimed: Quantity, text: Passage, gaps: Iterable[Quantity]) -> Iterator[Span]:
    # The text's own 2年後 is a date wherever it has one to count from.
    yield from (d.span for d in text.dates if d.is_inferred and d.text.startswith(f"{claimed.text}後"))
    ranges = (elapsed(d.first, d.last) for d in text.dates if d.first and d.last and not d.cycle)
    for length in (*gaps, *ranges):
        # 1467〜77年 is 10 years, or 11 counting both ends as historians often do.
        both_ends = replace(length, interval=Interval(*[length.number + round(length.interval.margin)] * 2))
        readings = (length, both_ends) if claimed.bound is Bound.EXACT else (length,)
        if length.interval.margin <= 1 and any(relate(r, claimed) is Verdict.SUPPORTED for r in readings):
            yield length.span


def _totals(claimed: Quantity, claim: Passage, text: Passage) -> Iterator[Span]:
    if claimed.counter not in counters.DISCRETE or claimed.is_ordinal:
        return
    # 1人の男と1人の女 are 2人.
    parts = [q for q in text.quantities if q.counter == claimed.counter and not q.is_ordinal]
    if len(parts) > 1 and text.clause(parts[0].span[0]) == text.clause(parts[-1].span[0]):
        total = Interval(sum(q.interval.low for q in parts), sum(q.interval.high for q in parts))
        if claimed.interval.contains(total):
            yield parts[0].span[0], parts[-1].span[1]
    # 天台宗 and 真言宗 are 二つの宗.
    if noun := _COUNTED_NOUN.match(claim.text, claimed.span[1]):
        members = [
            m for m in re.finditer(_NOUN, text.text) if m[0].endswith(noun[1]) and m[0] not in claim.text
        ]
        count = len({member[0] for member in members})
        if count > 1 and claimed.interval.contains(Interval(count, count)):
            yield members[0].start(), members[-1].end()


def _wordings(claimed: Quantity, text: Passage) -> Iterator[Span]:
    """A negation for 一人も…ない, 最初の for 初代, and the compound 四人兄弟 for 四人."""
    if claimed.interval.high == 0:
        pattern = _NEGATION
    elif claimed.number == 1 and claimed.is_ordinal:
        pattern = _FIRST
    elif claimed.counter in counters.DISCRETE and not any(q.text == claimed.text for q in text.quantities):
        pattern = re.compile(f"(?<![{NUMERAL_CHARACTERS}]){re.escape(claimed.text)}(?!以[上下内])(?={_NOUN})")
    else:
        return
    if found := pattern.search(text.text):
        yield found.span()
