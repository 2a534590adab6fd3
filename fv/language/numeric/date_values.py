"""The interval that one written date stands for, given the dates before it."""

import re
from dataclasses import dataclass, replace

from fv.language.numeric import date_syntax as syntax
from fv.language.numeric.eras import REIGNS, Era, eras
from fv.language.numeric.intervals import Interval
from fv.language.numeric.numerals import value
from fv.language.numeric.periods import BAKUMATSU, DYNASTIES, PERIODS
from fv.language.numeric.timeline import DAY, HOUR, MONTH, YEAR, shift, years
from fv.language.text import Span

_LATEST_YEAR = 2200
_LONGEST_STEP = 30  # years that a narrative may advance by an abbreviated year: 1894年 … 95年
_DEFAULT_CENTURY = 1900  # of 60年代, where no earlier date gives one
_APRIL = 3 * MONTH  # when a fiscal year (年度) begins
_LOOK_BACK = 8  # characters
_GLOSSED_YEAR = re.compile(r"([0-9]{3,4})(?:年|$)")  # (1613)
_AS_A_DATE = re.compile("[にの、(頃ご末初春夏秋冬]|から|まで|以[降後前来]")  # 57年に


@dataclass(frozen=True, slots=True)
class Date:
    interval: Interval
    cycle: int = 0  # YEAR for 7月15日, MONTH for 15日, DAY for 3時: what the date leaves unsaid
    text: str = ""
    span: Span = (0, 0)
    aliases: tuple[Interval, ...] = ()  # the same date in another calendar, or a period of the same name
    first: "Date | None" = None  # where a range, 以降 or から begins
    last: "Date | None" = None  # where a range, 以前 or まで ends
    delimits: bool = False  # から and まで say when it began and ended; 以降 and までに only bound it
    is_period: bool = False  # named, as 奈良時代 is
    is_inferred: bool = False  # completed from another date, as 翌年 is

    @property
    def readings(self) -> tuple[Interval, ...]:
        return (self.interval, *self.aliases)


@dataclass(slots=True)
class Anchors:
    """What the text has said so far, for 翌年 and 同8年 to count from."""

    latest: Date | None = None
    era: Era | None = None
    end: int = 0  # of the latest date


def read_dates(match: re.Match[str], anchors: Anchors) -> list[Date]:
    """One date, the two ends of 1467〜77年, or none where the match is no date after all."""
    if named := _named(match):
        return [Date(named[0], aliases=named[1:], is_period=True)]
    if match["century"]:
        if syntax.BEFORE_LENGTH.search(_before(match)):
            return []
        numerals = filter(None, (match["first_century"], match["century"]))
        return [Date(_century(_number(numeral), bool(match["century_bc"]))) for numeral in numerals]
    if match["decade"]:
        return [Date(_decade(match, anchors))]
    dates = _offset(match, anchors) if match["offset"] else _calendar(match, anchors)
    if dates:
        anchors.latest, anchors.end = dates[-1], match.end()
    return dates


def _number(numeral: str) -> int:
    return {"元": 1, "正午": 12, "半": 30}.get(numeral) or int(value(numeral))


def _before(match: re.Match[str]) -> str:
    return match.string[max(0, match.start() - _LOOK_BACK) : match.start()]


def _era(name: str) -> Era:
    return eras().get(name) or REIGNS[name.removesuffix("天皇")]


def _named(match: re.Match[str]) -> tuple[Interval, ...]:
    if match["period"]:
        return PERIODS[match["period"]]
    if match["dynasty"]:
        return (DYNASTIES[match["dynasty"]],)
    if era := match["whole_era"] or match["modern_era"]:
        return (years(*_era(era), margin=1),)
    return (BAKUMATSU,) if match["bakumatsu"] else ()


def _century(number: int, before_christ: bool) -> Interval:
    first, last = 100 * number - 99, 100 * number
    return years(-last, -first) if before_christ else years(first, last)


def _decade(match: re.Match[str], anchors: Anchors) -> Interval:
    number = _number(match["decade"])
    if match["decade_bc"]:
        return years(-number - 9, -number)
    if match["decade_era"]:
        number += _era(match["decade_era"]).first - 1
    elif number < 100:  # 60年代
        latest = anchors.latest
        number += int(latest.interval.low // YEAR // 100 * 100) if latest else _DEFAULT_CENTURY
    # 1600年代 is the decade or the century: the rest of the century stays in doubt.
    return years(number, number + 9, margin=90 if number % 100 == 0 and not match["decade_era"] else 0)


def _offset(match: re.Match[str], anchors: Anchors) -> list[Date]:
    before = _before(match)
    backwards = match["direction"] == "前"
    # A bare 300年前 counts from today, which the text does not give.
    if syntax.BEFORE_LENGTH.search(before) or (backwards and not before.endswith("の")):
        return []
    unit = {"年": YEAR, "日": DAY}.get(match["offset_unit"], MONTH)
    date = _counted(_anchor(match, anchors), _number(match["offset"]) * (-1 if backwards else 1), unit)
    return [date] if date else []


def _anchor(match: re.Match[str], anchors: Anchors) -> Date | None:
    """乱の翌年 counts from the war, so only a date in its own clause will do."""
    between = match.string[anchors.end : match.start()]
    if syntax.BEFORE_EVENT.search(_before(match)) and (not anchors.end or {"。", "、"} & set(between)):
        return None
    return anchors.latest


def _counted(anchor: Date | None, count: int, unit: int) -> Date | None:
    """The whole year, month or day that lies `count` of them from the anchor."""
    if not anchor or anchor.interval.width >= unit or 0 < anchor.cycle <= unit:
        return None
    start = shift(int(anchor.interval.low // unit * unit), count, unit)
    start = start % anchor.cycle if anchor.cycle else start
    return Date(Interval(start, start + unit - 1), anchor.cycle, is_inferred=True)


def _moved(date: Date, by: int) -> Date:
    return replace(date, interval=Interval(date.interval.low + by, date.interval.high + by))


def _relative(match: re.Match[str], anchors: Anchors) -> Date | None:
    word = match["year_word"] or match["month_word"] or match["day_word"]
    if word not in syntax.STEPS:
        return None
    anchor = _anchor(match, anchors)
    if anchor and match["fiscal"] and anchor.interval.width < YEAR - 1:  # 2020年2月の翌年度 is 2020年度
        anchor = _moved(anchor, -_APRIL)
    return _counted(anchor, syntax.STEPS[word], YEAR if "年" in word else MONTH if "月" in word else DAY)


def _calendar(match: re.Match[str], anchors: Anchors) -> list[Date]:
    fields = _fields(match)
    if fields is None:
        return []
    earlier: list[Date] = []
    base: Date | None
    if match["era"] or match["year"]:
        if not (numbers := _years(match, anchors)):
            return []
        *earlier, base = (Date(years(number, number)) for number in numbers)
    else:
        base = _relative(match, anchors)
    if base and match["fiscal"]:  # 2019年度2月 is in 2020
        by = YEAR * (fields[MONTH] * MONTH < _APRIL) if MONTH in fields else _APRIL
        *earlier, base = (_moved(date, by) for date in (*earlier, base))
    if not fields:
        return [*earlier, _glossed(base, match)] if base else []
    cycle = {MONTH: YEAR, DAY: MONTH, HOUR: DAY}[max(fields)]
    if not (base or match["year_word"] or match["month_word"] or match["day_word"]):
        base = _counted(anchors.latest, 0, cycle)
    base = base or Date(Interval(0, cycle - 1), cycle)
    start = base.interval.low + sum(unit * count for unit, count in fields.items())
    if _is_later_that_day(match, anchors, start):
        start += 12 * HOUR
    if match["first_day"]:  # 5月22〜24日
        first = start - fields[DAY] * DAY + (_number(match["first_day"]) - 1) * DAY
        earlier = [replace(base, interval=Interval(first, first + DAY - 1))]
    return [*earlier, _glossed(replace(base, interval=Interval(start, start + min(fields) - 1)), match)]


def _is_later_that_day(match: re.Match[str], anchors: Anchors, start: float) -> bool:
    """Whether this is the 5時 of 午後1時から5時."""
    if not (match["hour"] and anchors.latest) or match["morning"] or start % DAY >= 12 * HOUR:
        return False
    is_end = syntax.RANGE.fullmatch(match.string, anchors.end, match.start()) is not None
    return is_end and start < anchors.latest.interval.low < start + 12 * HOUR


def _fields(match: re.Match[str]) -> dict[int, int] | None:
    """How many months, days, hours and minutes have passed; None where they cannot be a date's."""
    fields = {MONTH: 0} if match["new_year"] else {}
    for group, unit, least, most in (
        ("month", MONTH, 1, 12),
        ("day", DAY, 1, 31),
        ("month_day", DAY, 1, 31),
        ("hour", HOUR, 0, 24),
        ("minute", 1, 0, 59),
    ):
        if match[group]:
            if not least <= (number := _number(match[group])) <= most:
                return None
            fields[unit] = number - least
    if match["afternoon"] and fields[HOUR] < 12 + match["afternoon"].startswith("夜"):  # 夜12時 is 24時
        fields[HOUR] += 12
    return None if _is_no_date(match) else fields


def _is_no_date(match: re.Match[str]) -> bool:
    """Alone, 一時, 一日 and the 四日 of 四日市 are words, and 約5日 is a length of time."""
    numeral = match[0][:-1]
    if numeral not in (match["day"], match["hour"]):
        return False
    is_word = numeral == "一" or not (numeral.isascii() or _AS_A_DATE.match(match.string, match.end()))
    return is_word or syntax.BEFORE_LENGTH.search(_before(match)) is not None


def _years(match: re.Match[str], anchors: Anchors) -> list[int]:
    if match["era"]:
        era = anchors.era = _era(match["era"])
        return [era.first + _number(n) - 1 for n in (match["first_era_year"], match["era_year"]) if n]
    numbers = [_number(numeral) for numeral in (match["first_year"], match["year"]) if numeral]
    if match["bc"]:
        return [-number for number in numbers]
    is_small_or_round = numbers[0] < 100 or numbers[0] % 50 == 0
    if numbers[0] > _LATEST_YEAR or (is_small_or_round and syntax.BEFORE_LENGTH.search(_before(match))):
        return []
    if numbers[0] < 100 and not match["ad"]:
        return _short_year(numbers[0], match, anchors) if len(numbers) == 1 else []
    if len(numbers) == 2 and numbers[1] < numbers[0]:  # 1467〜77年, 1894〜1905年
        place = 10 ** len(str(numbers[1]))
        numbers[1] = numbers[0] + (numbers[1] - numbers[0]) % place
    return numbers


def _short_year(number: int, match: re.Match[str], anchors: Anchors) -> list[int]:
    """A year of a foreign era, 同8年, an abbreviated year, the first century, or a length of time."""
    for gloss in syntax.GLOSS.findall(match[0]):
        if western := _GLOSSED_YEAR.match(gloss):  # 光緒26年(1900年)
            return [int(western[1])]
    if not (match["same_era"] or match["month"] or _AS_A_DATE.match(match.string, match.end())):
        return []
    if anchors.latest and not anchors.latest.cycle:
        latest = int(anchors.latest.interval.low // YEAR)
        if (era := anchors.era) and latest <= era.first + number - 1 <= era.last:
            return [era.first + number - 1]
        if len(match["year"]) == 2 and latest > 100 and (step := (number - latest) % 100) <= _LONGEST_STEP:
            return [latest + step]
    named = re.search("[一-鿿]$", _before(match))  # an era that is not Japan's
    return [number] if number >= 10 and match["year"].isascii() and not named else []


def _glossed(date: Date, match: re.Match[str]) -> Date:
    """The date with the solar date that brackets give for a lunar one, or the reverse."""
    aliases = []
    for gloss in syntax.GLOSS.findall(match[0]):
        if inner := syntax.date_pattern().match(gloss):
            others = read_dates(inner, Anchors(latest=date))
            aliases += [other.interval for other in others if other.cycle == date.cycle]
    own = date.interval
    return replace(date, aliases=tuple(a for a in aliases if a.width <= own.width and a != own))
