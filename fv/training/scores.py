"""How each engine did on the rows that it was not fitted on."""

from collections.abc import Sequence
from typing import NamedTuple

from fv.entailment.model import Scope
from fv.result import Result, Verdict
from fv.settings import Engine
from fv.tasks.metrics import calibration_error, macro_f1, mean
from fv.tasks.rows import Row
from fv.training.instances import truth_of


class Score(NamedTuple):
    """Without an engine, it tells of rows that were too few to fit on."""

    scope: Scope
    dataset: str
    rows: int
    engine: Engine | None = None
    accuracy: float = 0.0
    macro_f1: float = 0.0  # of Y against N
    calibration_error: float = 0.0


def score(scope: Scope, dataset: str, engine: Engine, judged: Sequence[tuple[Row, Result]]) -> Score:
    right = [result.verdict in truth_of(row.label) for row, result in judged]
    gold = [Verdict.SUPPORTED in truth_of(row.label) for row, _ in judged]
    f1 = macro_f1(gold, [result.verdict is Verdict.SUPPORTED for _, result in judged])
    error = calibration_error([result.confidence for _, result in judged], right)
    return Score(scope, dataset, len(judged), engine, mean(right), f1, error)
