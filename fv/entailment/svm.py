"""A linear one-vs-rest SVM whose margins are calibrated into probabilities."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from fv.result import Verdict

VERDICTS = tuple(Verdict)
Features = Mapping[str, float]
Vector = NDArray[np.float64]
Probabilities = dict[Verdict, float]


@dataclass(frozen=True)
class Svm:
    """One score for each verdict."""

    names: tuple[str, ...]
    weights: Vector  # verdicts × features
    bias: Vector
    means: Vector  # of the training rows: what a feature gives is measured from its usual value

    def margins(self, features: Features) -> Vector:
        return self.weights @ self.vector(features) + self.bias

    def vector(self, features: Features) -> Vector:
        return np.array([features[name] for name in self.names], dtype=np.float64)

    def contributions(self, features: Features, verdict: Verdict) -> dict[str, float]:
        """What each feature gave the verdict's score, largest first."""
        shares = self.weights[VERDICTS.index(verdict)] * (self.vector(features) - self.means)
        return dict(sorted(zip(self.names, shares.tolist(), strict=True), key=lambda item: -item[1]))

    def to_json(self) -> dict[str, Any]:
        rows = np.column_stack([self.weights.T, self.means]).round(5).tolist()
        return {"bias": self.bias.round(5).tolist(), "weights": dict(zip(self.names, rows, strict=True))}

    @classmethod
    def from_json(cls, stored: Mapping[str, Any]) -> Self:
        rows = np.array(list(stored["weights"].values()), dtype=np.float64).reshape(-1, len(VERDICTS) + 1)
        bias = np.array(stored["bias"], dtype=np.float64).reshape(len(VERDICTS))
        return cls(tuple(stored["weights"]), rows[:, :-1].T, bias, rows[:, -1])


@dataclass(frozen=True)
class Calibration:
    """Platt scaling in two steps, supported or not and then contradicted or not.

    The first step can learn from rows labelled only N, which do not tell contradicted from unknown.
    """

    weights: Vector  # 2 × (inputs + 1)

    def probabilities(self, inputs: Vector | Sequence[float]) -> Probabilities:
        supported, contradicted = sigmoid(self.weights @ np.append(inputs, 1.0)).tolist()
        return {
            Verdict.SUPPORTED: supported,
            Verdict.CONTRADICTED: (1 - supported) * contradicted,
            Verdict.UNKNOWN: (1 - supported) * (1 - contradicted),
        }


def sigmoid(score: Vector) -> Vector:
    return 0.5 + 0.5 * np.tanh(score / 2)  # this form cannot overflow


def decide(probabilities: Probabilities, contradicts_from: float = 0.5) -> Verdict:
    """A claim is called true or false only when that is at least more likely than not."""
    if probabilities[Verdict.SUPPORTED] > 0.5:
        return Verdict.SUPPORTED
    return Verdict.CONTRADICTED if probabilities[Verdict.CONTRADICTED] > contradicts_from else Verdict.UNKNOWN
