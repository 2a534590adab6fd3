"""Japanese eras (元号) and the Western years that they conventionally stand for."""

import functools
from collections.abc import Mapping
from typing import NamedTuple

from fv.language.text import normalize, word_set

# These began at the end of a lunar year, in what was already the next Western year, where japanera puts them.
_BEGAN_AT_YEAR_END = word_set(
    "天延 天元 長和 嘉保 永長 承徳 建保 元仁 安貞 暦仁 徳治 正中 正平 寛正 文禄 正保 天保 弘化 安政"
)
_LONGEST_ERA = 64


class Era(NamedTuple):
    first: int  # the Western year of 元年
    last: int


# Before eras were continuous, years are counted by reigns: 推古天皇12年, 天武元年.
REIGNS = {
    "継体": Era(507, 531),
    "欽明": Era(540, 571),
    "敏達": Era(572, 585),
    "用明": Era(586, 587),
    "崇峻": Era(588, 592),
    "推古": Era(593, 628),
    "舒明": Era(629, 641),
    "皇極": Era(642, 645),
    "斉明": Era(655, 661),
    "天智": Era(662, 671),
    "天武": Era(672, 686),
    "持統": Era(687, 697),
    "文武": Era(697, 707),
}


@functools.cache
def eras() -> Mapping[str, Era]:
    """Every era since 大化, of both the northern and the southern court."""
    import japanera  # slow to import

    found: dict[str, Era] = {}
    for era in (*japanera.ERA_DATA_GENERAL, *japanera.ERA_DATA_DAIKAKUJI, *japanera.ERA_DATA_JIMYOUIN):
        if era.kanji:
            name = normalize(era.kanji)
            first = era.since.year - (name in _BEGAN_AT_YEAR_END)
            last = era.until.year if era.until else first + _LONGEST_ERA
            known = found.get(name, Era(first, last))  # the two courts left 建武 in different years
            found[name] = Era(min(first, known.first), max(last, known.last))
    return found
