"""Quantities: a number, its counter, and whether it is exact or a bound. All input is `normalize`d text."""

import functools
import math
import re
from dataclasses import dataclass, replace
from enum import StrEnum

from fv.language.numeric import counters
from fv.language.numeric import quantity_syntax as syntax
from fv.language.numeric.dates import find_dates
from fv.language.numeric.intervals import Interval, compare
from fv.language.numeric.numerals import NUMERAL, SIGN, last_place, value
from fv.language.text import KANJI, Span
from fv.language.words import words
from fv.result import Verdict


class Bound(StrEnum):
    EXACT = "exact"
    OVER = "over"
    LESS = "less"


@dataclass(frozen=True, slots=True)
class Quantity:
    text: str
    span: Span
    number: float  # in `counter`s: 2km is 2000 m, and every length of time is in 年
    counter: str  # empty for a bare number
    bound: Bound
    interval: Interval
    is_ordinal: bool = False
    unit: float = 1  # the written unit, in `counter`s
    is_decrease: bool = False  # said with a word that does the work of a sign: 5%減, 35億円の赤字


_ABOUT = 0.1  # how far 約 reaches, as a share of the number
# Between two units, as a month is only about 30 days, and a terabyte may be 1024^4 bytes.
_SLACK = {counters.TIME: 0.02, "B": 0.1}
_CLAUSE = 12  # characters on either side of a quantity in which to look for 減 or 赤字
_WORD_BEFORE, _WORD_AFTER = 6, 10  # characters around a numeral that the dictionary is shown


def find_quantities(text: str, context: str = "") -> list[Quantity]:
    """The quantities in order, leaving out what `find_dates` finds with the same arguments."""
    return list(_quantities(text, context))


def same_kind(one: Quantity, other: Quantity) -> bool:
    """Whether the two can be compared. A bare number or 3つ may count anything but time or a share."""
    counted = {one.counter, other.counter}
    neutral = bool(counted & {"", "個"}) and not counted & {counters.TIME, "%", "歳", "回", "度"}
    may_be_same = any(counted & counters.AMBIGUOUS.get(counter, set()) for counter in counted)
    return one.is_ordinal == other.is_ordinal and (len(counted) == 1 or neutral or may_be_same)


def relate(text: Quantity, claim: Quantity) -> Verdict:
    """Whether the text's quantity, said of some thing, bears out the claim's."""
    if not same_kind(text, claim):
        return Verdict.UNKNOWN
    said = text.interval
    if text.number * claim.number < 0 and (text if text.number > 0 else claim).is_decrease:
        said = said.negated()
    if text.unit != claim.unit:
        said = replace(said, margin=said.margin + _SLACK.get(text.counter, 0) * abs(text.number))
    return compare(said, claim.interval)


@functools.lru_cache(maxsize=4096)
def _quantities(text: str, context: str) -> tuple[Quantity, ...]:
    if not syntax.QUANTITY.search(text):
        return ()
    letters = list(text)
    taken = [date.span for date in find_dates(text, context)]
    for start, end in (*taken, *map(re.Match.span, syntax.IDENTIFIER.finditer(text))):
        letters[start:end] = "〓" * (end - start)
    rest, found, position = "".join(letters), [], 0
    while match := syntax.QUANTITY.search(rest, position):
        quantity = _quantity(match)
        if syntax.BULLET.match(rest, match.start()) and quantity.counter not in counters.SIGNED:
            position = match.start() + 1
            continue
        position = match.end()
        if _counts(match):
            found.append(quantity)
    return tuple(found)


def _counts(match: re.Match[str]) -> bool:
    """False for a numeral inside a name or an idiom."""
    text, numeral = match.string, match["numeral"]
    if syntax.NAME.match(text, match.start()) or (
        text.endswith("・", 0, match.start()) and not match["counter"]
    ):
        return False
    if text.startswith("^", match.end()):  # a power beyond what NUMERAL reads
        return False
    numeral = numeral and re.sub(f"^{SIGN}", "", numeral)
    if not numeral or not KANJI.match(numeral) or match["ordinal"] or match["either"] or "・" in numeral:
        return True
    if not match["counter"]:
        return value(numeral) >= 100 and len(numeral) > 1 and not KANJI.match(text, match.end())
    if match["nth"] or syntax.OFFICE.match(text, match.end("numeral")):
        return True
    if match.end() == match.end("counter") and match["counter"] != "個":
        compound = KANJI.match(text, match.end()) and not syntax.AFTER_COUNT.match(text, match.end())
        if compound:  # 百年戦争, 五人組
            return False
    return _is_number_word(text, match.end("numeral") - len(numeral))


def _is_number_word(text: str, start: int) -> bool:
    """Whether the dictionary sees a numeral here, and not the start of 四国 or the end of 唯一."""
    left = max(0, start - _WORD_BEFORE)
    return any(
        word.start == start - left and (word.pos[1] == "数詞" or word.surface in ("一人", "二人", "一度"))
        for word in words(text[left : start + _WORD_AFTER])
    )


def _quantity(match: re.Match[str]) -> Quantity:
    low, high, counter, unit = _amount(match)
    is_decade = counter == "代" and low % 10 == 0 and not match["ordinal"]
    if is_decade and syntax.AGE_GROUP.match(match.string, match.end()):
        counter, high = "歳", high + 9
    elif match.string.endswith("享年", 0, match.start()):
        counter = "歳"
    after_counter = match.end("counter" if match["counter"] else 0)
    is_position = counter in counters.ORDINAL and not syntax.SUCCESSION.match(match.string, after_counter)
    is_ordinal = bool(match["ordinal"] or match["nth"] or is_position)
    if high < 0 and (match["more"] or match["odd"] or match["nearly"]):  # △100余 goes on away from zero
        bound, interval = _bounded(match, -high, -low, counter, unit)
        interval = interval.negated()
    else:
        bound, interval = _bounded(match, low, high, counter, unit)
    # Rounding makes 12か月 and 1年 the same number.
    number, low, high = (float(f"{end * unit:.12g}") for end in (low, interval.low, interval.high))
    interval = Interval(low, high, interval.tolerance * unit, interval.margin * unit)
    before = match.string[max(0, match.start() - _CLAUSE) : match.start()].rpartition("、")[2]
    after = match.string[match.end() : match.end() + _CLAUSE].partition("、")[0]
    is_decrease = syntax.DECREASE.search(before + after) is not None
    return Quantity(match[0], match.span(), number, counter, bound, interval, is_ordinal, unit, is_decrease)


def _counter(written: str) -> tuple[str, float]:
    name = syntax.KA.sub("箇", written.strip().replace("^", ""))
    return counters.COUNTERS.get(name, (name, 1))


def _amount(match: re.Match[str]) -> tuple[float, float, str, float]:
    """The least and greatest number that the numerals give, their counter, and its scale."""
    if match["fixed"]:
        number, counter = syntax.FIXED[match["fixed"]]
        return number, number, counter, 1
    if match["denominator"]:
        share = 100 * value(match["numerator"]) / (value(match["denominator"]) or 1)
        return share, share, "%", 1
    counter, unit = _counter(match["counter"] or {"¥": "円", "$": "ドル"}.get(match["currency"], ""))
    if match["several"]:
        magnitude = value(match["magnitude"])
        return 2 * magnitude, 9 * magnitude, counter, unit
    first, last = match["first"], match["numeral"]
    if match["either"]:  # each lends the other what it lacks: 二、三十 and 十二、三
        low, high = sorted((value(first + last[1:]), value(first[:-1] + last)))
        return low, high, counter, unit
    high = value(last)
    if rest := match["rest"]:
        parts = re.match(NUMERAL, rest)
        high += value(parts[0]) / syntax.SUBUNITS[match["counter"][-1]] if parts else 0.5
    low = value(first) if first else high
    first_counter, first_unit = _counter(match["first_counter"] or "")
    if first_counter == counter != "":  # 500m〜2km
        low *= first_unit / unit
    elif first and (scale := last[-1]) in "百千万億" and scale not in first:
        low = scaled if (scaled := low * value(scale)) <= high else low  # 2〜3万
    return min(low, high), high, counter, unit


def _bounded(
    match: re.Match[str], low: float, high: float, counter: str, unit: float
) -> tuple[Bound, Interval]:
    step = 1 if counter in counters.DISCRETE or counter == "歳" else (abs(high) or 1) * 1e-9
    least = -math.inf if counter in counters.SIGNED or high < 0 else 0
    negated = match["above"] and syntax.NOT_EXCEEDING.match(match.string, match.end())
    if match["less"] or match["at_most"] or negated:
        return Bound.LESS, Interval(least, high)
    if match["over"] or match["at_least"]:
        return Bound.OVER, Interval(low, math.inf)
    if match["above"] or match["fixed"] == "過半数":
        return Bound.OVER, Interval(low + step, math.inf)
    if match["below"]:
        return Bound.LESS, Interval(least, high - step)
    if match["more"] or match["odd"]:  # 100余 stops short of 200, 250余 of 260
        reach = last_place(high)
        return Bound.OVER, Interval(low, high + reach - step, margin=_ABOUT * reach)
    if match["nearly"]:
        return Bound.LESS, Interval(low * (1 - 2 * _ABOUT), high, margin=_ABOUT * high)
    if match["about"] or match["roughly"] or match["several"]:
        return Bound.EXACT, Interval(low, high, _ABOUT * abs(low), _ABOUT * abs(low) / 2)
    if high == 1 and counter in (*counters.DISCRETE, "度") and syntax.NONE.match(match.string, match.end()):
        return Bound.EXACT, Interval(0, 0)
    if counter == "%" and (unit > 1 or not match["counter"]):  # 3割, 半分 and 3分の1 are rounded
        return Bound.EXACT, Interval(low, high, 0.5 / unit, 2 / unit)
    return Bound.EXACT, Interval(low, high)
