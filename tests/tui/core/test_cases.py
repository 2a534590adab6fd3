import pytest
from hypothesis import given
from hypothesis import strategies as st

from fv_tui.core.cases import ClaimCase
from fv_tui.core.filters import Filter, claim_groups


@pytest.mark.parametrize(
    ("label", "gold", "disagrees"),
    [
        ("C", "N", False),
        ("U", "N", False),
        ("N", "C", False),
        ("Y", "N", True),
        ("N", "Y", True),
        ("U", "C", True),
        ("Y", "F", False),
        ("U", "R", False),
        ("B", "F", True),
        ("R", "I", True),
        ("Y", "", False),
        ("", "Y", False),
    ],
)
def test_disagreement(label, gold, disagrees):
    assert ClaimCase("文", run_label=label, gold=gold).disagrees is disagrees


@given(st.lists(st.sampled_from(["", *"YNCUFRBI"])))
def test_the_groups_of_a_list_add_up(labels):
    groups = claim_groups([ClaimCase("文", run_label=label) for label in labels])
    assert len(groups.pop(Filter.ALL)) == sum(map(len, groups.values())) == len(labels)
    assert len(groups.get(Filter.UNCHECKED, [])) == labels.count("")


def test_a_run_keeps_its_answer_when_the_claim_is_checked_again(result):
    case = ClaimCase(result.claim, run_label="Y", run_confidence=0.6, result=result)
    assert (case.label, case.confidence) == ("Y", 0.6)
