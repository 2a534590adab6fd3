"""What the neural reader makes of a comparison, as features for the SVM."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from fv.entailment.premise import Premise
from fv.entailment.svm import VERDICTS, Linear, Vector

if TYPE_CHECKING:
    from fv.entailment.reader import Reader, Reading

_LOGIT_SCALE = 2.0  # leaves the log-odds wider than the other features, so that the SVM trusts them sooner


def read_all(reader: "Reader", pairs: Sequence[tuple[Premise, str]]) -> list["Reading"]:
    """A text longer than the reader's window is read in overlapping parts, and the least neutral counts."""
    parts = [[(text, claim) for text in _windows(reader, premise, claim)] for premise, claim in pairs]
    readings = iter(reader.read([pair for group in parts for pair in group]))
    return [min((next(readings) for _ in group), key=lambda one: _probabilities(one)[1]) for group in parts]


def reader_features(reading: "Reading", head: Vector) -> dict[str, float]:
    """`head` holds the fitted head's margin for each verdict."""
    entailment, neutral, contradiction = reading.logits
    entails, _, contradicts = _probabilities(reading).tolist()
    return {
        "reader_entailment": entails,
        "reader_contradiction": contradicts,
        "reader_entailment_odds": (entailment - neutral) / _LOGIT_SCALE,
        "reader_contradiction_odds": (contradiction - neutral) / _LOGIT_SCALE,
    } | {f"reader_head_{verdict}": margin for verdict, margin in zip(VERDICTS, head.tolist(), strict=True)}


def head_margins(head: Linear, reading: "Reading") -> Vector:
    return head.weights @ reading.pooled + head.bias


def _probabilities(reading: "Reading") -> Vector:
    odds = np.exp(np.array(reading.logits) - max(reading.logits))
    return np.asarray(odds / odds.sum())


def _windows(reader: "Reader", premise: Premise, claim: str) -> Iterator[str]:
    size = len(premise.text)
    if size < 2 or reader.tokens(premise.stated) + reader.tokens(claim) + reader.marks <= reader.window:
        yield premise.stated
    else:
        reach = min(size - 1, size * 3 // 5)
        for part in (premise.text[:reach], premise.text[-reach:]):
            yield from _windows(reader, replace(premise, text=part), claim)
