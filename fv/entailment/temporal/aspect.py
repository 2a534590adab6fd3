"""How an event lies in time: what a date governs, what holds over a span, and when something ended."""

import math
import re

from fv.entailment.temporal.events import Keys, Passage, starting_in
from fv.entailment.temporal.phases import ABDICATION, ACCESSION, BIRTH, DEATH, START
from fv.language.numeric import counters
from fv.language.numeric.dates import Date, relate
from fv.language.numeric.intervals import Interval
from fv.language.numeric.quantities import Quantity
from fv.language.numeric.timeline import DAY, HOUR, MONTH, YEAR, shift
from fv.language.text import Span
from fv.result import Verdict

# のちに, but not 没した後に
LATER_ON = re.compile("(?<![たの])(?:のち|後)(?:に|、)(?<![一-鿿]..)|その(?:後|のち)|やがて|後年|晩年")
# 住んでいる, 続いた
_STATE = re.compile(
    "[てで](?:い[るたま]|お[りら]|き[たて])|続[いきくけ]|に[い居あ][るたっり]|であ[っるり]|だった"
)
_REIGN = re.compile("(?:在位|治世)[:は、 ]?$")  # 在位:1779年-1817年
_PREDICATIVE = re.compile("のこと|である|であっ|だ")  # …のは1600年のことである


def scope(date: Date, passage: Passage) -> Span:
    """A date governs its clause, and the rest of its sentence up to the next date or のちに."""
    start, clause_end = passage.clause(date.span[0])
    sentence_start, end = passage.sentence(date.span[0])
    earlier = _nearest_apart(date, passage, (sentence_start, date.span[0]))
    if _PREDICATIVE.match(passage.text, date.span[1]):
        start = earlier.span[1] if earlier else sentence_start
    elif earlier and earlier.span[0] >= start:
        start = date.span[0]
    if later := _nearest_apart(date, passage, (date.span[1], end)):
        end = later.span[0] if later.span[0] < clause_end else passage.clause(later.span[0])[0]
    later_on = LATER_ON.search(passage.text, clause_end, max(clause_end, end))
    return start, later_on.start() if later_on else end


def _nearest_apart(date: Date, passage: Passage, span: Span) -> Date | None:
    """The nearest date of another event. With no content word between, two share theirs: 1274年と1281年に."""
    content = [word.start for word in passage.words_in(span) if word.term]
    if not content:
        return None
    if span[0] >= date.span[1]:
        others = list(starting_in((content[0], span[1]), passage.dates))
    else:
        others = list(reversed(starting_in((span[0], content[-1]), passage.dates)))
    return next((other for other in others if other.is_period <= date.is_period), None)


def is_state(date: Date, passage: Passage) -> bool:
    """Whether something holds throughout the span: 1600年以来住んでいる."""
    rest = date.span[1], passage.clause(date.span[0])[1]
    return date.delimits and not _is_bracketed(date, passage) and passage.says(_STATE, rest)


def phases_at_ends(span: Date, passage: Passage) -> Keys:
    """What the ends of a span date without saying so: a reign's, or in brackets a life's."""
    if passage.says(_REIGN, (max(0, span.span[0] - 3), span.span[0])):
        return frozenset({ACCESSION, ABDICATION})
    return frozenset({BIRTH, DEATH} if _is_bracketed(span, passage) else ())


def _is_bracketed(date: Date, passage: Passage) -> bool:
    before = passage.text[passage.sentence(date.span[0])[0] : date.span[0]]
    return before.count("(") > before.count(")")


def holds_at(claimed: Date, span: Date, text: Passage) -> bool:
    """What goes on over a span holds at its ends, and a state at every time up to its end or the present."""
    if claimed.delimits or not span.delimits or _is_bracketed(span, text):
        return False
    if any(end and relate(end, claimed) is Verdict.SUPPORTED for end in (span.first, span.last)):
        return True
    if not (span.first and is_state(span, text)):
        return False
    last = span.last or next((date for date in text.dates if date.is_present), span.first)
    whole = Date(span.text, span.span, Interval(span.first.interval.low, last.interval.high), span.cycle)
    return relate(claimed, whole) is Verdict.SUPPORTED


def computed_end(text: Passage) -> Date | None:
    """When something ended, if the text says when it began and how long it took, with the start's span."""
    lengths = [q for q in text.quantities if q.counter == counters.TIME and not q.is_ordinal]
    if len(lengths) != 1 or text.text.startswith(("後", "前", "ぶり", "のち"), lengths[0].span[1]):
        return None
    starts = [date for date in text.dates if START in text.keys(scope(date, text))]
    if len(starts) != 1 or len(text.dates) != 1 or starts[0].last:
        return None
    start, length = starts[0].first or starts[0], lengths[0]
    interval = Interval(
        _after(start.interval.low, length.interval.low, length),
        _after(start.interval.high, length.interval.high, length),
        margin=(length.interval.tolerance + length.interval.margin) * YEAR,
    )
    return Date(starts[0].text, starts[0].span, interval, start.cycle)


def _after(moment: float, years: float, length: Quantity) -> float:
    if math.isinf(years) or math.isinf(moment):
        return max(moment, years)
    if length.unit >= 1 / 12:
        return moment + round(years * 12) * MONTH
    return shift(int(moment), round(years * 365 * DAY / HOUR), HOUR)
