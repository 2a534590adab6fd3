"""Scores of predictions against gold labels, with seeded bootstrap intervals and a paired test."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Column = Sequence[Any] | NDArray[Any]  # one value for each row
Metric = Callable[..., float]  # of one or more columns

RESAMPLES = 1_000
SEED = 0


@dataclass(frozen=True, slots=True)
class LabelScore:
    precision: float
    recall: float
    f1: float
    rows: int  # with this gold label


@dataclass(frozen=True, slots=True)
class Estimate:
    """A score and its 95% interval."""

    value: float
    low: float
    high: float


def mean(values: Column) -> float:
    return float(np.mean(values))


def accuracy(gold: Column, predicted: Column) -> float:
    return mean(np.asarray(gold) == np.asarray(predicted))


def label_scores(gold: Column, predicted: Column) -> dict[str, LabelScore]:
    """For each label that either side uses. A ratio with nothing below the line is 0."""
    gold, predicted = np.asarray(gold), np.asarray(predicted)
    scores = {}
    for label in np.union1d(gold, predicted):
        is_gold, is_predicted = gold == label, predicted == label
        right, rows, said = int((is_gold & is_predicted).sum()), int(is_gold.sum()), int(is_predicted.sum())
        f1 = 2 * right / (rows + said)
        scores[str(label)] = LabelScore(right / max(said, 1), right / max(rows, 1), f1, rows)
    return scores


def macro_f1(gold: Column, predicted: Column) -> float:
    return mean([score.f1 for score in label_scores(gold, predicted).values()])


def confusion(gold: Sequence[str], predicted: Sequence[str]) -> Counter[tuple[str, str]]:
    """Rows by (gold, predicted)."""
    return Counter(zip(gold, predicted, strict=True))


def calibration_error(confidences: Column, right: Column, bins: int = 10) -> float:
    """Expected calibration error (ECE), over bins of equal width."""
    confidences = np.asarray(confidences, dtype=float)
    positions = np.minimum((confidences * bins).astype(int), bins - 1)
    gaps = np.bincount(positions, weights=confidences - np.asarray(right, dtype=float))
    return float(np.abs(gaps).sum() / len(confidences))


def reciprocal_rank(scores: Sequence[float], right: Sequence[bool], depth: int | None = None) -> float:
    """1 / the rank of the first right answer, or 0 if it is not among the first `depth`.

    Ties give the mean over all their orders, so that the order of a file cannot earn a point.
    """
    right_scores = [score for score, is_right in zip(scores, right, strict=True) if is_right]
    if not right_scores:
        return 0.0
    best = max(right_scores)
    above = sum(score > best for score in scores)
    tied, tied_right = scores.count(best), right_scores.count(best)
    expected, none_yet = 0.0, 1.0
    for place in range(tied - tied_right + 1):
        rank = above + place + 1
        if depth is not None and rank > depth:
            break
        chance = tied_right / (tied - place)
        expected += none_yet * chance / rank
        none_yet *= 1 - chance
    return expected


def bootstrap(metric: Metric, *columns: Column, resamples: int = RESAMPLES, seed: int = SEED) -> Estimate:
    """`metric(*columns)` with its percentile interval: `bootstrap(macro_f1, gold, predicted)`."""
    arrays = [np.asarray(column) for column in columns]
    size = len(arrays[0])
    random = np.random.default_rng(seed)
    values = []
    for _ in range(resamples):
        sample = random.integers(size, size=size)
        values.append(metric(*(array[sample] for array in arrays)))
    low, high = np.percentile(values, [2.5, 97.5])
    return Estimate(metric(*arrays), float(low), float(high))


def paired_test(
    metric: Metric, gold: Column, first: Column, second: Column, resamples: int = RESAMPLES, seed: int = SEED
) -> float:
    """Two-sided p-value of the gap in `metric(gold, run)` between two runs, by approximate randomization."""
    gold, first, second = np.asarray(gold), np.asarray(first), np.asarray(second)
    observed = abs(metric(gold, first) - metric(gold, second))
    random = np.random.default_rng(seed)
    as_large = 0
    for _ in range(resamples):
        swap = random.random(len(gold)) < 0.5
        gap = metric(gold, np.where(swap, second, first)) - metric(gold, np.where(swap, first, second))
        as_large += abs(gap) >= observed - 1e-12  # equal gaps may differ by rounding
    return (as_large + 1) / (resamples + 1)
