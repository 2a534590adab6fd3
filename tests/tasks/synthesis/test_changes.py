import random
from dataclasses import replace

import pytest

from fv.tasks.synthesis.changes import Falsifier
from fv.tasks.synthesis.clauses import read_clause
from fv.tasks.synthesis.rewording import Draft


def changes(text, year=None, source=""):
    clause = replace(read_clause("織田信長", text), year=year)
    falsifier = Falsifier({"person": ["織田信長", "徳川家康"]}, random.Random(0))
    return {kind: Draft((one,)).text for kind, one in falsifier.changes(clause, source, False).items()}


@pytest.mark.parametrize(
    ("text", "kind", "claim"),
    [
        ("今川義元を破った。", "role", "今川義元は、織田信長を破った。"),
        ("今川義元を破った。", "name", "徳川家康は、今川義元を破った。"),
        ("戦いに勝利した。", "antonym", "織田信長は、戦いに敗北した。"),
        ("京都に入った。", "negation", "織田信長は、京都に入らなかった。"),
        ("官職に就かなかった。", "negation", "織田信長は、官職に就いた。"),
        ("3人の使者を送った。", "number", "織田信長は、4人の使者を送った。"),
    ],
)
def test_change(text, kind, claim):
    assert changes(text)[kind] == claim


def test_what_may_be_true_as_well_is_not_called_false():
    assert set(changes("足利義昭に会った。")) == {"negation"}
    assert "name" not in changes("今川義元を破った。", source="徳川家康とともに")


def test_a_year_moves():
    assert "1568年" not in changes("京都に入った。", year=1568)["date"]
