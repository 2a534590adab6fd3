import random
from dataclasses import replace

import pytest

from fv.tasks.synthesis.clauses import read_clause
from fv.tasks.synthesis.rewording import Draft, Frame, reword

CLAUSE = replace(read_clause("織田信長", "安土城を築いた。"), year=1576)


@pytest.mark.parametrize(
    ("frame", "text"),
    [
        (Frame.PLAIN, "織田信長は、1576年に安土城を築いた。"),
        (Frame.TIME_FIRST, "1576年、織田信長は安土城を築いた。"),
        (Frame.PASSIVE, "安土城は、1576年に織田信長によって築かれた。"),
        (Frame.SUBJECT_LAST, "1576年に安土城を築いたのは、織田信長である。"),
        (Frame.TIME_LAST, "織田信長が安土城を築いたのは、1576年のことである。"),
    ],
)
def test_frames(frame, text):
    assert Draft((CLAUSE,), frame).text == text


@pytest.mark.parametrize(
    ("year", "time"), [(1576, "16世紀後半に"), (1600, "16世紀に"), (1610, "17世紀前半に")]
)
def test_century(year, time):
    assert time in Draft((replace(CLAUSE, year=year),), by_century=True).text


def test_a_negated_clause_loses_no_phrase():
    clause = read_clause("織田信長", "京都で官職に就かなかった。")
    assert all("京都で" in reword([clause], random.Random(seed)).text for seed in range(20))
