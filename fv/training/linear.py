"""Fitting a linear SVM and its calibration to rows whose verdict may be only partly known."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from fv.entailment.svm import VERDICTS, Calibration, Svm, Vector
from fv.training.instances import FOLDS, Instance

_PRIOR_SCALE = 10.0  # so that leaning on the earlier weights costs almost nothing
_NEVER = -5.0
Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class Labels:
    possible: Mask  # rows × verdicts
    weights: Vector
    folds: NDArray[np.int_]

    @classmethod
    def of(cls, instances: Sequence[Instance]) -> Self:
        possible = np.array(
            [[verdict in instance.truth for verdict in VERDICTS] for instance in instances], dtype=bool
        )
        return cls(
            possible,
            np.array([instance.weight for instance in instances]),
            np.array([instance.fold for instance in instances]),
        )

    def __getitem__(self, rows: Mask) -> "Labels":
        return Labels(self.possible[rows], self.weights[rows], self.folds[rows])

    def sides(self, verdict: int) -> tuple[Mask, Mask]:
        """The rows that surely have the verdict, and those that surely do not."""
        return self.possible[:, verdict] & (self.possible.sum(axis=1) == 1), ~self.possible[:, verdict]


def fit_svm(
    names: Sequence[str], rows: Vector, labels: Labels, cost: float, prior: Svm | None = None
) -> tuple[Svm, Vector]:
    """The SVM, and each row's margins from an SVM fitted without its fold."""
    held_out = np.zeros((len(rows), len(VERDICTS)))
    for fold in range(FOLDS):
        out = labels.folds == fold
        weights, bias = _one_vs_rest(rows[~out], labels[~out], cost, prior)
        held_out[out] = rows[out] @ weights.T + bias
    weights, bias = _one_vs_rest(rows, labels, cost, prior)
    return Svm(tuple(names), weights, bias, np.average(rows, axis=0, weights=labels.weights)), held_out


def fit_calibration(margins: Vector, labels: Labels, prior: Calibration | None = None) -> Calibration:
    """A step for which the labels hold only one side keeps the prior's weights."""
    from sklearn.linear_model import LogisticRegression

    weights = prior.weights.copy() if prior else np.array([[0, 0, 0, _NEVER]] * 2, dtype=float)
    for step, sides in enumerate([labels.sides(0), (labels.sides(1)[0], labels.sides(2)[0])]):
        if all(side.any() for side in sides):
            used = sides[0] | sides[1]
            fitted = LogisticRegression(C=3).fit(margins[used], sides[0][used], labels.weights[used])
            weights[step] = np.append(fitted.coef_[0], fitted.intercept_)
    return Calibration(weights)


def _one_vs_rest(rows: Vector, labels: Labels, cost: float, prior: Svm | None) -> tuple[Vector, Vector]:
    """With a prior, its margin is one more feature, which is then folded back into the weights."""
    from sklearn.svm import LinearSVC

    weights = prior.weights.copy() if prior else np.zeros((len(VERDICTS), rows.shape[1]))
    bias = prior.bias.copy() if prior else np.full(len(VERDICTS), -1.0)
    for verdict in range(len(VERDICTS)):
        positive, negative = labels.sides(verdict)
        if not positive.any() or not negative.any():
            continue
        used = positive | negative
        centre = rows[used].mean(axis=0)
        earlier = (rows[used] @ weights[verdict] + bias[verdict]) * _PRIOR_SCALE * bool(prior)
        svm = LinearSVC(C=cost, dual=False, intercept_scaling=5, tol=1e-3)
        svm.fit(np.column_stack([rows[used] - centre, earlier]), positive[used], labels.weights[used])
        own, kept = svm.coef_[0, :-1], svm.coef_[0, -1] * _PRIOR_SCALE
        weights[verdict] = own + kept * weights[verdict]
        bias[verdict] = svm.intercept_[0] - own @ centre + kept * bias[verdict]
    return weights, bias
