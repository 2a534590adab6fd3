import pytest

from fv.errors import InputError
from fv.tasks.labels import Ask
from fv.tasks.lists import ClaimList
from fv.tasks.plans import plan_run

STEM = "織田信長について述べた文として誤っているものを，次の①～②のうちから一つ選べ。"
A, B = "今川義元を破った。", "刀狩令を出した。"


def read(*lines):
    return list(filter(None, map(ClaimList(()).read, lines)))


def test_a_page_of_questions(tmp_path):
    question = f"問１　{STEM}\n①　{A}\n②　{B}\n\n"
    path = tmp_path / "exam.txt"
    path.write_text(question * 2, encoding="cp932")
    plan = plan_run("exam", path)
    assert [(one.id, one.ask) for one in plan.questions] == [("問1", Ask.WRONG), ("#2", Ask.WRONG)]
    assert [(row.id, row.t2) for row in plan.rows] == [("1", A), ("2", B), ("3", A), ("4", B)]
    assert all(row.context.startswith("織田信長について") for row in plan.rows)


@pytest.mark.parametrize(
    ("stem", "ask"),
    [
        ("正しいものはどれか。", Ask.RIGHT),
        ("最も適当なものを選びなさい。（2点）", Ask.RIGHT),
        ("誤りを含まない文を選べ。", Ask.RIGHT),
        ("正しくないものを選べ。", Ask.WRONG),
        ("不適切なものはどれか。", Ask.WRONG),
        ("適当でないものを一つ選べ。", Ask.WRONG),
        ("誤りを含むものを選べ。", Ask.WRONG),
        ("誤った文を選び、正しい文に直せ。", Ask.WRONG),
    ],
)
def test_what_a_stem_asks(stem, ask):
    assert [fields["ask"] for fields in read(stem, A)] == [ask]


def test_a_claim_about_choosing_is_no_stem():
    assert read("聖武天皇は都に恭仁京を選びました。") == [{"t2": "聖武天皇は都に恭仁京を選びました。"}]


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([f"① {A}　② {B}"], "a line of its own"),
        (["次のうちから一つ選べ。", f"① {A}"], "neither the right nor the wrong"),
        ([STEM, f"① {A}", "問2 豊臣秀吉について述べた文として"], "neither a stem nor a choice"),
    ],
)
def test_a_layout_that_could_change_the_answer(lines, message):
    with pytest.raises(InputError, match=message):
        read(*lines)
