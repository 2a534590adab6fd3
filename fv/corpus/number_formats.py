"""A spreadsheet's value as Excel in Japan shows it."""

import datetime
import functools
import re

from xlfmt import format_value

# ECMA-376, part 1, 18.8.30: the ids that ja-jp defines, and that a file therefore never spells out.
JAPANESE_FORMATS = {
    **dict.fromkeys((27, 36, 50, 57), "ge.m.d"),
    **dict.fromkeys((28, 29, 51, 54, 58), 'ggge"年"m"月"d"日"'),
    30: "m/d/yy",
    31: 'yyyy"年"m"月"d"日"',
    32: 'h"時"mm"分"',
    33: 'h"時"mm"分"ss"秒"',
    **dict.fromkeys((34, 52, 55), 'yyyy"年"m"月"'),
    **dict.fromkeys((35, 53, 56), 'm"月"d"日"'),
    # These are in the currency of the system, which openpyxl takes to be the dollar.
    **dict.fromkeys((5, 6), '"¥"#,##0;"¥"-#,##0'),
    **dict.fromkeys((7, 8), '"¥"#,##0.00;"¥"-#,##0.00'),
}

_LITERAL = r'"[^"]*"|\\.|\[[^\]]*\]'
_JAPANESE_FIELD = re.compile(rf"{_LITERAL}|(?P<field>g+e+|e+|a{{3,4}})")  # ggge is 令和7, and aaa is 月
_TIME = re.compile(r"h+\W*m*\W*s*|m+\W*s+|am/pm|a/p")
_ERA_STARTS = {
    "令和": (2019, 5, 1),
    "平成": (1989, 1, 8),
    "昭和": (1926, 12, 25),
    "大正": (1912, 7, 30),
    "明治": (1868, 1, 1),
}
_SIGN = re.compile("[-−△▲]")


def shown(value: object, number_format: str) -> str:
    if isinstance(value, datetime.date):
        return _date(value, number_format)
    if isinstance(value, datetime.timedelta):
        value = value / datetime.timedelta(days=1)
    if not isinstance(value, int | float | datetime.time) or isinstance(value, bool):
        return "" if value is None else str(value)
    if number_format in ("General", "G/標準", "@"):  # the library would cut it to a column's width
        return f"{value:.15g}" if isinstance(value, float) else str(value)
    text = str(format_value(value, number_format.replace("G/標準", "General"))).strip()
    if isinstance(value, int | float) and value < 0 and re.search("[1-9]", text) and not _SIGN.search(text):
        return "-" + text.strip("()")  # red type or brackets are all that marks the loss
    return text


def _date(value: datetime.date, number_format: str) -> str:
    """Only the fields that the format shows. 8/1 is ambiguous as text, so they are written with 年月日."""
    code = _date_code(number_format)
    if value.year < 1900:  # before Excel's calendar
        return f"{value.year}年{value.month}月{value.day}日"
    era = next(name for name, start in _ERA_STARTS.items() if (value.year, value.month, value.day) >= start)

    def written(found: re.Match[str]) -> str:
        if not (field := found["field"]):
            return found[0]
        if field[0] == "a":
            return f'"{"月火水木金土日"[value.weekday()]}{"曜日" * (len(field) > 3)}"'
        return f'"{era}{value.year - _ERA_STARTS[era][0] + 1}"' if field[0] == "g" else "yyyy"

    return str(format_value(value, _JAPANESE_FIELD.sub(written, code))).strip()


@functools.lru_cache(maxsize=256)
def _date_code(number_format: str) -> str:
    code = number_format.partition(";")[0]
    if re.search("[年月日]", code):
        return code
    fields = re.sub(_LITERAL, "", code).lower()
    date = _TIME.sub("", fields)
    year = "ggge" if "g" in date else "yyyy" if re.search("[ye]", date) else ""
    has_day = re.search("(?<!d)dd?(?!d)", date) is not None
    parts = [year and f'{year}"年"', 'm"月"' * ("m" in date), 'd"日"' * has_day]
    weekday = "aaaa" * (re.search("aaa|ddd", date) is not None and not any(parts))
    return "".join(parts) + weekday + " h:mm" * ("h" in fields) if any(parts) or weekday else code
