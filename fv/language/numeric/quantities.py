"""Quantities: a number, its counter, and whether it is exact or a bound. All input is `normalize`d text."""

import functools
import math
import re
from dataclasses import dataclass, replace
from enum import StrEnum

from fv.language.numeric import counters
from fv.language.numeric.dates import find_dates
from fv.language.numeric.intervals import Interval, compare
from fv.language.numeric.numerals import NUMERAL, NUMERAL_CHARACTERS, RANGE_MARK, last_place, value
from fv.language.text import Span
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


_ABOUT = 0.1  # how far 約 reaches, as a share of the number
_COUNTER = "|".join(sorted(map(re.escape, counters.COUNTERS), key=len, reverse=True)).replace(
    "箇", "[箇ヶケヵカか]"
)
_SUBUNITS = {"割": 10, "年": 12, "間": 60}  # 3割5分, 1年3か月, 4時間45分
_KA = re.compile("^[ヶケヵカか]")
_FIXED: dict[str, tuple[float, str]]
_FIXED = {
    "ひとり": (1, "人"),
    "ふたり": (2, "人"),
    "ひとつ": (1, "個"),
    "ふたつ": (2, "個"),
    "初代": (1, "代"),
}
_FIXED |= {
    "半分": (50, "%"),
    "半数": (50, "%"),
    "過半数": (50, "%"),
    "半年": (0.5, "年"),
    "半世紀": (50, "年"),
}
# 約2万5000人, 第3代, 70〜80年, 数十人, 十余歳, 3割5分, 3分の1, 3億人を超えた
_QUANTITY = re.compile(
    rf"""
    (?=[{NUMERAL_CHARACTERS}約おほ少最ち丁第数何ひふ初半過])
    (?:(?P<about>約|およそ|おおよそ|ほぼ)|(?P<at_least>少なくとも|最低)|(?P<at_most>最大で?|最高で?)|ちょうど|丁度)?
    (?: (?P<fixed>{"|".join(_FIXED)})
      | (?P<denominator>{NUMERAL})分の(?P<numerator>{NUMERAL})
      | (?P<ordinal>第)?(?<![0-9.A-Za-z])
        (?: (?P<several>[数何])(?P<magnitude>[十百千万億]{{1,2}})
          | (?:(?P<first>{NUMERAL})(?:{_COUNTER})?(?:{RANGE_MARK}|から(?={NUMERAL}(?:{_COUNTER})(?![にへ]))))?
            (?P<numeral>{NUMERAL}) )
        (?P<odd>有?余り?|数)?
        (?: (?P<counter>{_COUNTER})(?![A-Za-z])
            (?P<rest>(?:(?<=割)|(?<=時間)){NUMERAL}分|(?<=年){NUMERAL}[箇ヶケヵカか]月|半(?![ば島]))? )?
    )
    (?:(?<=[年月週日分秒])間|(?<!間)(?P<nth>目))?
    (?: (?P<over>以上|を下らな)
      | (?P<above>[をも]?[超越]え|[をも]こ[えす]|をうわまわ
          |[をも][超越][すし]|超(?![一-鿿])|を上回|より(?:も)?多)
      | (?P<less>以下|以内)
      | (?P<below>未満|足らず|にも?[満み]た[なず]|[にも](?:達し|たた|経た)な
          |を下回|より(?:も)?少な)
      | (?P<more>余り?|あまり|強(?![一-鿿いくめ]))
      | (?P<nearly>近[くい]|弱(?![一-鿿いくめ]))
      | (?P<roughly>ほど|程度|前後|くらい|ぐらい|ばかり)
    )?
    """,
    re.VERBOSE,
)
_NOT_EXCEEDING = re.compile("(?:る|ら|さ)?(?:ことは)?(?:な[いかく]|ず)")  # 超えない
_NONE = re.compile("(?:も|として)[^、。]*(?:な[いかく]|ず|ません)")  # 一匹もいない
_NAME = re.compile(
    rf"""
    # Names: ルイ14世, 従五位, 第一次世界大戦, 二・二六事件, 後三年の役, 三種の神器, 九条家
      {NUMERAL}世(?![紀帯代]) | (?<=[正従])[一二三四五六七八九]位 | 第?[一二12]次(?:世界)?大戦
    | {NUMERAL}・{NUMERAL}(?:事件|運動|ゼネスト)
    | [一二三四五六七八九十]+条 | {NUMERAL}(?:[箇ヶケヵカか]?条の(?:御誓文|憲法|要求)|種の神器|年の役)
    # Idioms: 一部, 十分, 第一に, 第三者, 一人一人, 一人で, 精一杯, 五山の一つである
    | 一[国部体面層段番種点通等丈寸足着門首文代](?![0-9]) | 十分 | 一度に | (?<=精)一杯
    | 第一(?![一-鿿]) | 第一[人線歩] | 第三[者国世] | 一[人つ][一ひ][人とつ] | 一人(?:で(?![あは])|きり|前)
    | (?<=の)(?:一|1|ひと)(?:つ|人|り)(?:[でだと。にの、]|$)
    # A year of an era that the text does not name: 同4年
    | (?<=[同翌]){NUMERAL}年
    """,
    re.VERBOSE,
)
_AGE_GROUP = re.compile("の(?:頃|ころ|若|[男女])|で|前半|後半|半ば")  # 十代のころ
_SUCCESSION = re.compile("以上|に(?:わた|渡|亙|仕え)|続|の間")  # 三代にわたる
_OFFICE = re.compile("代(?:将軍|執権|藩主|当主|天皇|皇帝|国王|大統領)")  # 八代将軍, though 八代 is a town
_NOUN = re.compile("[一-鿿]")
# Nouns that follow a count without making a name of it: 三人全員, 五年後
_AFTER_COUNT = re.compile("以[上下内]|未満|程度|前|後|全[員て部]|連続|続|分|共|同[時士]|組の|中|存在|経")


def find_quantities(text: str, context: str = "") -> list[Quantity]:
    """The quantities in order, leaving out what `find_dates` finds with the same arguments."""
    return list(_quantities(text, context))


def same_kind(one: Quantity, other: Quantity) -> bool:
    """Whether the two can be compared. A bare number or 3つ may count anything but time or a share."""
    counted = {one.counter, other.counter}
    neutral = bool(counted & {"", "個"}) and not counted & {counters.TIME, "%", "歳", "回"}
    kilo = counted in ({"キロ", "m"}, {"キロ", "g"})
    return one.is_ordinal == other.is_ordinal and (len(counted) == 1 or neutral or kilo)


def relate(text: Quantity, claim: Quantity) -> Verdict:
    """Whether the text's quantity, said of some thing, bears out the claim's."""
    if not same_kind(text, claim):
        return Verdict.UNKNOWN
    said = text.interval
    if text.unit != claim.unit and text.counter == counters.TIME:  # a month is about 30 days
        said = replace(said, margin=said.margin + 0.02 * text.number)
    return compare(said, claim.interval)


@functools.lru_cache(maxsize=4096)
def _quantities(text: str, context: str) -> tuple[Quantity, ...]:
    if not _QUANTITY.search(text):
        return ()
    letters = list(text)
    for start, end in (date.span for date in find_dates(text, context)):
        letters[start:end] = " " * (end - start)
    return tuple(_quantity(match) for match in _QUANTITY.finditer("".join(letters)) if _counts(match))


def _counts(match: re.Match[str]) -> bool:
    """False for a numeral inside a name or an idiom."""
    text, numeral = match.string, match["numeral"]
    if _NAME.match(text, match.start()) or (text.endswith("・", 0, match.start()) and not match["counter"]):
        return False
    if not numeral or numeral[0].isascii() or match["ordinal"]:
        return True
    if not match["counter"]:
        return value(numeral) >= 100 and len(numeral) > 1 and not _NOUN.match(text, match.end())
    if match["nth"] or _OFFICE.match(text, match.end("numeral")):
        return True
    if match.end() == match.end("counter") and match["counter"] != "個":
        compound = _NOUN.match(text, match.end()) and not _AFTER_COUNT.match(text, match.end())
        if compound:  # 百年戦争, 五人組
            return False
    return _is_number_word(text, match.start("numeral"))


def _is_number_word(text: str, start: int) -> bool:
    """Whether the dictionary sees a numeral here, and not the start of 四国 or the end of 唯一."""
    left = max(0, start - 6)
    return any(
        word.start == start - left and (word.pos[1] == "数詞" or word.surface in ("一人", "二人", "一度"))
        for word in words(text[left : start + 10])
    )


def _quantity(match: re.Match[str]) -> Quantity:
    low, high, counter, unit = _amount(match)
    if (
        counter == "代"
        and low % 10 == 0
        and not match["ordinal"]
        and _AGE_GROUP.match(match.string, match.end())
    ):
        counter, high = "歳", high + 9
    elif match.string.endswith("享年", 0, match.start()):
        counter = "歳"
    after_counter = match.end("counter" if match["counter"] else 0)
    is_position = counter in counters.ORDINAL and not _SUCCESSION.match(match.string, after_counter)
    is_ordinal = bool(match["ordinal"] or match["nth"] or is_position)
    bound, interval = _bounded(match, low, high, counter, unit)
    # Rounding makes 12か月 and 1年 the same number.
    number, low, high = (float(f"{end * unit:.12g}") for end in (low, interval.low, interval.high))
    interval = Interval(low, high, interval.tolerance * unit, interval.margin * unit)
    return Quantity(match[0], match.span(), number, counter, bound, interval, is_ordinal, unit)


def _amount(match: re.Match[str]) -> tuple[float, float, str, float]:
    """The least and greatest number that the numerals give, their counter, and its scale."""
    if match["fixed"]:
        number, counter = _FIXED[match["fixed"]]
        return number, number, counter, 1
    if match["denominator"]:
        share = 100 * value(match["numerator"]) / (value(match["denominator"]) or 1)
        return share, share, "%", 1
    counter, unit = counters.COUNTERS.get(_KA.sub("箇", match["counter"] or ""), ("", 1))
    if match["several"]:
        magnitude = value(match["magnitude"])
        return 2 * magnitude, 9 * magnitude, counter, unit
    high = value(match["numeral"])
    if rest := match["rest"]:
        parts = re.match(NUMERAL, rest)
        high += value(parts[0]) / _SUBUNITS[match["counter"][-1]] if parts else 0.5
    low = value(match["first"]) if match["first"] else high
    if match["first"] and (scale := match["numeral"][-1]) in "万億" and scale not in match["first"]:
        low = scaled if (scaled := low * value(scale)) <= high else low  # 2〜3万
    return min(low, high), high, counter, unit


def _bounded(
    match: re.Match[str], low: float, high: float, counter: str, unit: float
) -> tuple[Bound, Interval]:
    step = 1 if counter in counters.DISCRETE or counter == "歳" else high * 1e-9
    negated = match["above"] and _NOT_EXCEEDING.match(match.string, match.end())
    if match["less"] or match["at_most"] or negated:
        return Bound.LESS, Interval(0, high)
    if match["over"] or match["at_least"]:
        return Bound.OVER, Interval(low, math.inf)
    if match["above"] or match["fixed"] == "過半数":
        return Bound.OVER, Interval(low + step, math.inf)
    if match["below"]:
        return Bound.LESS, Interval(0, high - step)
    if match["more"] or match["odd"]:  # 100余 stops short of 200, 250余 of 260
        reach = last_place(high)
        return Bound.OVER, Interval(low, high + reach - step, margin=_ABOUT * reach)
    if match["nearly"]:
        return Bound.LESS, Interval(low * (1 - 2 * _ABOUT), high, margin=_ABOUT * high)
    if match["about"] or match["roughly"] or match["several"]:
        return Bound.EXACT, Interval(low, high, _ABOUT * low, _ABOUT * low / 2)
    if high == 1 and counter in counters.DISCRETE and _NONE.match(match.string, match.end()):
        return Bound.EXACT, Interval(0, 0)
    if counter == "%" and (unit > 1 or not match["counter"]):  # 3割, 半分 and 3分の1 are rounded
        return Bound.EXACT, Interval(low, high, 0.5 / unit, 2 / unit)
    return Bound.EXACT, Interval(low, high)
