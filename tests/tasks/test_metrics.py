from itertools import permutations
from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import accuracy_score, f1_score

from fv.tasks import metrics


@given(st.lists(st.tuples(st.sampled_from("BFRCI"), st.sampled_from("BFRCI")), min_size=1, max_size=30))
def test_scores_agree_with_scikit_learn(pairs):
    gold, predicted = zip(*pairs, strict=True)
    assert metrics.accuracy(gold, predicted) == pytest.approx(accuracy_score(gold, predicted))
    assert metrics.macro_f1(gold, predicted) == pytest.approx(f1_score(gold, predicted, average="macro"))


def test_label_scores():
    scores = metrics.label_scores(list("YYYN"), list("YNNN"))
    assert scores == {"Y": metrics.LabelScore(1, 1 / 3, 0.5, 3), "N": metrics.LabelScore(1 / 3, 1, 0.5, 1)}


@pytest.mark.parametrize(
    ("confidences", "right", "error"),
    [([0.75] * 4, [1, 1, 1, 0], 0), ([1.0, 1.0], [1, 0], 0.5), ([0.95, 0.55], [0, 1], 0.7)],
)
def test_calibration_error(confidences, right, error):
    assert metrics.calibration_error(confidences, right) == pytest.approx(error)


@given(
    st.lists(st.tuples(st.integers(0, 2), st.booleans()), min_size=1, max_size=5), st.sampled_from([1, None])
)
def test_reciprocal_rank_is_the_mean_over_the_orders_of_ties(choices, depth):
    def plain(order):
        ranked = sorted(order, key=lambda choice: -choice[0])[:depth]
        return next((1 / rank for rank, (_, right) in enumerate(ranked, 1) if right), 0)

    scores, right = zip(*choices, strict=True)
    expected = mean(map(plain, permutations(choices)))
    assert metrics.reciprocal_rank(scores, right, depth) == pytest.approx(expected)


def test_bootstrap_is_seeded_and_near_the_binomial_interval():
    marks = [1] * 320 + [0] * 80
    estimate = metrics.bootstrap(metrics.mean, marks)
    assert estimate == metrics.bootstrap(metrics.mean, marks)
    assert (estimate.value, estimate.low, estimate.high) == pytest.approx((0.8, 0.761, 0.839), abs=0.006)


@pytest.mark.parametrize(("worse", "better", "p"), [(0, 0, 1), (3, 3, 1), (0, 3, 0.25), (0, 20, 0)])
def test_paired_test_agrees_with_the_sign_test(worse, better, p):
    first = ["Y"] * worse + ["N"] * better + ["Y"] * 30
    second = ["N"] * worse + ["Y"] * better + ["Y"] * 30
    assert metrics.paired_test(metrics.accuracy, ["Y"] * len(first), first, second) == pytest.approx(
        p, abs=0.04
    )
