import datetime

from hypothesis import given
from hypothesis import strategies as st

from fv.language.numeric.timeline import DAY, MONTH, YEAR, shift, years


def moment(day):
    return day.year * YEAR + (day.month - 1) * MONTH + (day.day - 1) * DAY


@given(st.dates(datetime.date(100, 1, 1), datetime.date(2200, 1, 1)), st.integers(-999, 999))
def test_days_pass_as_in_the_calendar(day, count):
    assert shift(moment(day), count, DAY) == moment(day + datetime.timedelta(count))


def test_there_is_no_year_zero():
    assert years(-1, -1).high + 1 == years(1, 1).low
