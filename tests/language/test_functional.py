import pytest

from fv.language.functional import functional_expression


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        ("において", "で", True),
        ("について", "に関して", True),
        ("へ", "には", True),
        ("", "に", True),
        ("などを", "を", True),
        ("が", "を", False),
        ("から", "まで", False),
        ("として", "とともに", False),
        ("だけ", "だけ", True),
        ("だけ", "ほど", False),
    ],
)
def test_classes_after_a_noun(one, other, alike):
    assert bool(functional_expression(one)[1] & functional_expression(other)[1]) is alike


@pytest.mark.parametrize(
    ("marker", "expression", "name"),
    [
        ("されていたので", "ので", "cause"),
        ("したため", "ため", "cause"),
        ("たが", "が", "concession"),
        ("しても", "ても", "concession"),
        ("すれば", "ば", "condition"),
        ("され", "", "sequence"),
    ],
)
def test_the_expression_that_ends_a_clause(marker, expression, name):
    found, classes = functional_expression(marker, after_predicate=True)
    assert found == expression
    assert name in classes


def test_the_ga_of_a_clause_is_not_the_ga_of_a_subject():
    assert functional_expression("たが", after_predicate=True)[1].isdisjoint(functional_expression("が")[1])
