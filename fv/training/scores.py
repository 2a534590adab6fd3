"""How each engine did on the rows that it was not fitted on."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from fv.entailment.judgement import Assessment
from fv.entailment.model import Scope
from fv.result import Verdict
from fv.settings import Engine
from fv.tasks.metrics import calibration_error, macro_f1, mean
from fv.training.cases import Case


class Score(NamedTuple):
    """Without an engine, it tells of rows that were too few to fit on."""

    scope: Scope
    dataset: str
    rows: int
    engine: Engine | None = None
    accuracy: float = 0.0
    macro_f1: float = 0.0  # of Y against N
    calibration_error: float = 0.0


def score_cases(cases: Sequence[Case], held_out: Mapping[Engine, Sequence[Assessment]]) -> Iterator[Score]:
    for dataset in dict.fromkeys(case.dataset for case in cases):
        rows = [i for i, case in enumerate(cases) if case.dataset == dataset]
        if not held_out:
            yield Score(cases[0].scope, dataset, len(rows))
        for engine, outcomes in held_out.items():
            right = [outcomes[i].verdict in cases[i].truth for i in rows]
            gold = [Verdict.SUPPORTED in cases[i].truth for i in rows]
            f1 = macro_f1(gold, [outcomes[i].verdict is Verdict.SUPPORTED for i in rows])
            error = calibration_error([outcomes[i].confidence for i in rows], right)
            yield Score(cases[0].scope, dataset, len(rows), engine, mean(right), f1, error)
