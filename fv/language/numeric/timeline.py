"""The axis that dates lie on: minutes, in a calendar of twelve months of 31 days.

Equal months keep every date in order, lunar or solar, and let a date without a year be compared with a full
one by taking a remainder.
"""

import datetime

from fv.language.numeric.intervals import Interval

HOUR = 60
DAY = 24 * HOUR
MONTH = 31 * DAY
YEAR = 12 * MONTH

_LEAP_YEAR = 2000


def year_start(year: int) -> int:
    """Years before Christ are negative, and there is no year 0."""
    return (year + 1 if year < 0 else year) * YEAR


def years(first: int, last: int, margin: float = 0) -> Interval:
    return Interval(year_start(first), year_start(last) + YEAR - 1, margin=margin * YEAR)


def shift(moment: int, count: int, unit: int) -> int:
    """The moment `count` units later. Days and hours pass by the real lengths of the months."""
    if unit >= MONTH:
        return moment + count * unit
    year, rest = divmod(moment, YEAR)
    month, minutes = divmod(rest, MONTH)
    # The calendar repeats every 400 years, which brings any year into datetime's range.
    first = datetime.datetime(_LEAP_YEAR + year % 400, month + 1, 1)
    try:
        then = first + datetime.timedelta(minutes=minutes + count * unit)
    except OverflowError:
        return moment + count * unit
    year += then.year - first.year
    return year * YEAR + (then.month - 1) * MONTH + (then.day - 1) * DAY + then.hour * HOUR + then.minute
