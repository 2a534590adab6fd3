import pytest

from fv_tui.core.cases import ClaimCase, Filter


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


def test_a_bare_n_is_listed_under_both_of_its_verdicts():
    admitting = [one for one in Filter if one.admits(ClaimCase("文", run_label="N"))]
    assert admitting == [Filter.ALL, Filter.CONTRADICTED, Filter.UNKNOWN]


def test_a_run_keeps_its_answer_when_the_claim_is_checked_again(result):
    case = ClaimCase(result.claim, run_label="Y", run_confidence=0.6, result=result)
    assert (case.label, case.confidence) == ("Y", 0.6)
