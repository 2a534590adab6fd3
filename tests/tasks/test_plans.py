import pytest

from fv.errors import InputError
from fv.tasks.judging import Method
from fv.tasks.plans import plan_run


@pytest.fixture
def plan(tmp_path):
    def plan(task, text, **options):
        (tmp_path / "in.csv").write_text(text, encoding="utf-8")
        return plan_run(task, tmp_path / "in.csv", **options)

    return plan


@pytest.mark.parametrize(
    ("task", "t1", "search", "method"),
    [
        ("fv", "唐", False, Method.SEARCH),
        ("bc", "唐", True, Method.PAIR),
        ("mc", "唐", False, Method.BOTH_WAYS),
        ("exam", "唐", False, Method.PAIR),
        ("exam", "唐", True, Method.SEARCH),
        ("exam", "", False, Method.SEARCH),
        ("rite4qa", "唐", True, Method.PAIR),
    ],
)
def test_what_a_row_is_judged_by(plan, task, t1, search, method):
    assert plan(task, f"t1,t2\n{t1},宋", search=search).method is method


def test_choices_share_their_stem(plan):
    rows = plan("exam", "設問,設問文,選択肢\n1,空海について,唐\n1,,宋\n2,,元").rows
    assert [row.context for row in rows] == ["空海について", "空海について", ""]


@pytest.mark.parametrize("claim", ["", "English"])
def test_a_question_that_lost_a_choice_gets_no_answer(plan, claim):
    planned = plan("exam", f"question,t2\n1,唐\n1,{claim}\n2,宋")
    assert ([one.id for one in planned.questions], [row.id for row in planned.rows]) == (["2"], ["1", "3"])


def test_an_odd_label_does_not_keep_a_row_from_being_judged(plan):
    assert plan("fv", "t2,label\n唐,△").bad_rows == []


def test_mc_needs_a_t1_that_can_be_a_claim(plan):
    (bad,) = plan("mc", f"t1,t2\n{'唐' * 1001},宋\n唐,宋").bad_rows
    assert "MC also takes t1 as a claim" in bad.problem


def test_a_file_with_no_usable_row_is_one_error(plan):
    with pytest.raises(InputError, match=r"t1 is missing or empty \(2 rows are bad\)"):
        plan("bc", "t2\n唐\n宋")
