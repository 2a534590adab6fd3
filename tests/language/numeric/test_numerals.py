import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fv.language.numeric.numerals import NUMERAL, last_place, value


@pytest.mark.parametrize(
    ("numeral", "number"),
    [
        ("25,000", 25_000),
        ("2万5000", 25_000),
        ("2万5千", 25_000),
        ("二万五千", 25_000),
        ("1.5億", 150_000_000),
        ("3千万", 30_000_000),
        ("百万", 1_000_000),
        ("一八六八", 1868),
        ("千六百", 1600),
        ("十七", 17),
        ("一〇五", 105),
        ("3×10^8", 3e8),
        ("2の10乗", 1024),
        ("0.25", 0.25),
    ],
)
def test_value(numeral, number):
    assert re.fullmatch(NUMERAL, numeral)
    assert value(numeral) == number


@given(st.integers(1, 9999), st.integers(1, 9999), st.integers(1, 9999))
def test_mixed_numerals_add_up(oku, man, rest):
    assert value(f"{oku}億{man}万{rest}") == oku * 10**8 + man * 10**4 + rest


@pytest.mark.parametrize(("number", "place"), [(2500, 100), (10, 10), (37, 1), (0.5, 1)])
def test_last_place(number, place):
    assert last_place(number) == place
