import pytest
from hypothesis import given
from hypothesis import strategies as st

from fv.exams.answers import answer_question, chances
from fv.exams.paper import Condition, one_each
from fv.exams.reading import parse_paper
from fv.exams.vetting import Flaw, mark
from fv.result import Evidence, Result, Verdict

VERDICTS = {"○": Verdict.SUPPORTED, "×": Verdict.CONTRADICTED, "?": Verdict.UNKNOWN}


def answered(asking, signs):
    choices = "① 空海は真言宗を開いた。\n② 最澄は天台宗を開いた。\n③ 法然は浄土宗を開いた。"
    (question,) = parse_paper(f"問1 {asking}ものを選べ。\n{choices}").questions
    judged = {
        one.claim: Result(
            one.claim.text, VERDICTS[sign], 0.9, dict.fromkeys(Verdict, 0.05) | {VERDICTS[sign]: 0.9}
        )
        for one, sign in zip(question.propositions, signs, strict=True)
    }
    return answer_question(question, judged)


@given(st.lists(st.floats(0, 1), min_size=2, max_size=8), st.booleans())
def test_the_likeliest_or_the_least_likely_claim_wins(plausibilities, wrong):
    found = chances(one_each(len(plausibilities), wrong=wrong), plausibilities)
    assert sum(found) == pytest.approx(1)
    assert plausibilities[found.index(max(found))] == pytest.approx(
        (min if wrong else max)(plausibilities), abs=1e-9
    )


def test_true_and_false_multiply():
    conditions = [Condition((0, 1)), Condition((0,), (1,)), Condition((1,), (0,)), Condition((), (0, 1))]
    assert chances(conditions, [0.8, 0.3]) == pytest.approx([0.24, 0.56, 0.06, 0.14], abs=0.01)


@pytest.mark.parametrize(
    ("asking", "signs", "label", "is_guess", "flaw"),
    [
        ("正しい", "○×?", "①", False, None),
        ("正しい", "?××", "①", False, None),
        ("誤っている", "?○○", "①", False, None),
        ("正しい", "×○×", "②", False, Flaw.DISAGREES),
        ("正しい", "○○×", "①", True, Flaw.SEVERAL_HOLD),
        ("誤っている", "×○×", "①", True, Flaw.SEVERAL_HOLD),
        ("正しい", "???", "①", True, Flaw.NOT_COVERED),
        ("正しい", "??×", "①", True, Flaw.NOT_COVERED),
    ],
)
def test_answers_and_flaws_when_the_key_has_the_first(asking, signs, label, is_guess, flaw):
    (marked,) = mark([answered(asking, signs)], [0])
    assert (marked.answer.label, marked.answer.is_guess, marked.flaw) == (label, is_guess, flaw)
    assert marked.is_right == (label == "①")


def test_of_terms_judged_alike_the_one_that_the_books_mention_wins():
    (question,) = parse_paper("問1 『立正安国論』を著した僧は誰か。\n① 一遍 ② 日蓮").questions
    evidence = (Evidence("日蓮は『立正安国論』を幕府に提出した。"),)
    judged = {
        one.claim: Result(one.claim.text, Verdict.UNKNOWN, 0.4, dict.fromkeys(Verdict, 1 / 3), evidence)
        for one in question.propositions
    }
    answer = answer_question(question, judged)
    assert (answer.label, answer.is_guess) == ("②", True)
