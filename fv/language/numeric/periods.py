"""Named periods of Japanese and Chinese history, and the parts of a period or century."""

from dataclasses import replace

from fv.language.numeric.intervals import Interval
from fv.language.numeric.timeline import YEAR, years

# First year, last year, and by how many years historians differ. A second entry is the Chinese period.
PERIODS = {
    "縄文": (years(-14000, -400, 600),),
    "弥生": (years(-900, 300, 50),),
    "古墳": (years(250, 650, 50),),
    "飛鳥": (years(592, 710, 40),),
    "白鳳": (years(645, 710, 10),),
    "奈良": (years(710, 794, 5),),
    "平安": (years(794, 1192, 10),),
    "院政": (years(1086, 1192, 30),),
    "鎌倉": (years(1180, 1333, 5),),
    "南北朝": (years(1333, 1392, 5), years(420, 589, 10)),
    "室町": (years(1336, 1573, 5),),
    "戦国": (years(1467, 1590, 25), years(-453, -221, 25)),
    "安土桃山": (years(1568, 1603, 12),),
    "安土・桃山": (years(1568, 1603, 12),),
    "織豊": (years(1568, 1603, 12),),
    "桃山": (years(1582, 1603, 12),),
    "江戸": (years(1600, 1868, 3),),
    "春秋": (years(-770, -403, 25),),
    "春秋戦国": (years(-770, -221, 10),),
    "春秋・戦国": (years(-770, -221, 10),),
    "三国": (years(220, 280, 35), years(-57, 668, 10)),  # China's and Korea's
    "五胡十六国": (years(304, 439, 5),),
    "魏晋南北朝": (years(220, 589, 10),),
    "五代十国": (years(907, 979, 5),),
}
BAKUMATSU = years(1853, 1869, 15)
DYNASTIES = {
    "殷": years(-1600, -1046, 100),
    "周": years(-1046, -256, 50),
    "秦": years(-221, -206, 30),
    "漢": years(-206, 220, 5),
    "前漢": years(-206, 8, 5),
    "後漢": years(25, 220, 5),
    "西晋": years(265, 316, 5),
    "東晋": years(317, 420, 5),
    "北魏": years(386, 534, 5),
    "隋": years(581, 618, 5),
    "唐": years(618, 907, 5),
    "宋": years(960, 1279, 5),
    "北宋": years(960, 1127, 5),
    "南宋": years(1127, 1279, 5),
    "元": years(1260, 1368, 10),
    "明": years(1368, 1644, 5),
    "清": years(1616, 1912, 5),
}

# Where each part begins and ends, and how vague its borders are, as shares of the whole.
_PARTS = {
    ("前半", "上半期", "上期"): (0, 0.5, 0),
    ("後半", "下半期", "下期"): (0.5, 1, 0),
    ("初頭", "初め", "はじめ", "始め", "初期", "初年", "初"): (0, 0.25, 0.1),
    ("前期", "前葉"): (0, 0.4, 0.1),
    ("半ば", "なかば", "中頃", "中ごろ", "中期", "中葉", "中盤"): (0.3, 0.7, 0.08),
    ("後期", "後葉"): (0.6, 1, 0.1),
    ("末期", "末葉", "末年", "終わり", "終り", "終盤", "晩期", "末"): (0.75, 1, 0.1),
}
PARTS = {name: shares for names, shares in _PARTS.items() for name in names}


def part_of(whole: Interval, part: str) -> Interval:
    start, end, vagueness = PARTS[part]
    length = whole.width + 1
    low, high = whole.low + round(start * length), whole.low + round(end * length) - 1
    if length > YEAR:  # out to whole years, so that a year is never half inside
        low, high = low - low % YEAR, high - high % YEAR + YEAR - 1
    if whole.margin:  # nobody halves a named period exactly
        vagueness = max(vagueness, 0.05)
    return replace(whole, low=low, high=high, margin=whole.margin + vagueness * length)
