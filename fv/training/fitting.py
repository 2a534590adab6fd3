"""Every engine's weights for one scope, fitted with the cascade in place."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from fv.entailment import cascade, papers
from fv.entailment.judgement import Assessment, Judgement
from fv.entailment.model import Classifier, Scope, Weights
from fv.entailment.reading import reader_features
from fv.entailment.svm import VERDICTS, Calibration, Features, Linear, Vector
from fv.result import Verdict
from fv.settings import Engine
from fv.tasks.metrics import macro_f1
from fv.training.cases import Case
from fv.training.linear import FOLDS, Labels, fit_calibration, fit_svm

Key = tuple[int, int]  # a case, and one of its candidates

_COST = {Scope.PAIRS: 0.3, Scope.PASSAGES: 0.05}
_KYOTO_COST = 1.0
_ADAPTING_COST = 0.01
_HEAD_COST = {Scope.PAIRS: 0.02, Scope.PASSAGES: 0.003}


class Fit(NamedTuple):
    weights: Weights
    held_out: dict[Engine, list[Assessment]]  # each case, judged by SVMs fitted without its fold


@dataclass(frozen=True)
class Fitter:
    """`base` is weights to adapt."""

    cases: Sequence[Case]
    read: cascade.Read | None = None
    base: Weights | None = None

    def fit(self) -> Fit:
        everything = {
            (i, j): comparison.features
            for i, case in enumerate(self.cases)
            for j, comparison in enumerate(case.comparisons)
        }
        kyoto, kyoto_folds = self._kyoto(everything)
        subsumption = self._threshold(range(len(self.cases)))
        symbolic, assessed = self._classifier(everything, self.base.symbolic if self.base else None)
        judgements = [Judgement(list(own.values()), cascade.deciding(own)) for own in assessed.values()]
        weights = Weights(kyoto, subsumption, symbolic)
        held_out = self._papers(weights, kyoto_folds)
        held_out[Engine.SYMBOLIC] = [judgement.outcome for judgement in judgements]
        if self.read:
            full, head, held_out[Engine.FULL] = self._full(judgements, self.read)
            weights = replace(weights, full=full, head=head)
        return Fit(weights, held_out)

    def _full(
        self, first: Sequence[Judgement], read: cascade.Read
    ) -> tuple[Classifier, Linear, list[Assessment]]:
        """The reader sees all that the cascade could send it, whatever the second SVM turns out to say."""
        keys = [(i, j) for i, judgement in enumerate(first) for j in cascade.worth_reading(judgement)]
        comparisons = [self.cases[i].comparisons[j] for i, j in keys]
        readings = read(comparisons)
        pooled = np.array([reading.pooled for reading in readings], dtype=np.float64)
        if self.base and self.base.head:
            head, margins = self.base.head, pooled @ self.base.head.weights.T + self.base.head.bias
        else:
            names = list(map(str, range(pooled.shape[1])))
            head, margins = fit_svm(names, pooled, self._labels(keys), _HEAD_COST[self.cases[0].scope])
        features = {
            key: comparison.features | reader_features(reading, own)
            for key, comparison, reading, own in zip(keys, comparisons, readings, margins, strict=True)
        }
        full, assessed = self._classifier(features, self.base.full if self.base else None)
        outcomes = []
        for i, judgement in enumerate(first):
            done: dict[int, Assessment] = {}
            while (position := cascade.next_to_read(judgement, done)) is not None:
                done[position] = assessed[i][position]
            outcomes.append(cascade.revised(judgement, done).outcome)
        return full, head, outcomes

    def _classifier(
        self, features: Mapping[Key, Features], base: Classifier | None
    ) -> tuple[Classifier, dict[int, dict[int, Assessment]]]:
        """Calibrated first on every candidate, then on the one that decides each claim."""
        keys = list(features)
        names = base.svm.names if base else tuple(features[keys[0]])
        cost = _ADAPTING_COST if base else _COST[self.cases[0].scope]
        labels = self._labels(keys)
        svm, margins = fit_svm(
            names, _matrix(features.values(), names), labels, cost, base.svm if base else None
        )
        by_key = dict(zip(keys, margins, strict=True))
        rough = fit_calibration(margins, labels, base.calibration if base else None)
        deciding = [
            (i, cascade.deciding(own))
            for i, own in self._assess(by_key, rough).items()
            if self.cases[i].calibrates
        ]
        chosen = np.array([by_key[key] for key in deciding]).reshape(-1, len(VERDICTS))
        calibration = fit_calibration(chosen, self._labels(deciding, of_claims=True), rough)
        return Classifier(svm, calibration), self._assess(by_key, calibration)

    def _assess(
        self, margins: Mapping[Key, Vector], calibration: Calibration
    ) -> dict[int, dict[int, Assessment]]:
        assessed: dict[int, dict[int, Assessment]] = {}
        for (i, j), own in margins.items():
            assessment = cascade.conclude(self.cases[i].comparisons[j], calibration.probabilities(own))
            assessed.setdefault(i, {})[j] = assessment
        return assessed

    def _kyoto(self, features: Mapping[Key, Features]) -> tuple[Classifier, dict[Key, Vector]]:
        """The paper's three classes are Y, C and neither, and in its two-way tasks N is neither."""
        names = papers.KYOTO_FEATURES
        labels = self._labels(list(features))
        only_n = ~labels.possible[:, 0] & labels.possible[:, 2]
        labels.possible[only_n, 1] = False
        svm, margins = fit_svm(names, _matrix(features.values(), names), labels, _KYOTO_COST)
        return Classifier(svm, fit_calibration(margins, labels)), dict(zip(features, margins, strict=True))

    def _threshold(self, chosen: Iterable[int]) -> float:
        """The subsumption score that best parts Y from N, by macro-F1."""
        cases = [self.cases[i] for i in chosen if self.cases[i].calibrates]
        scores = np.array(
            [max(one.features["triple_subsumption"] for one in case.comparisons) for case in cases]
        )
        gold = np.array([Verdict.SUPPORTED in case.truth for case in cases])
        return float(max(np.arange(30, 100) / 100, key=lambda cut: macro_f1(gold, scores > cut)))

    def _papers(self, weights: Weights, margins: Mapping[Key, Vector]) -> dict[Engine, list[Assessment]]:
        folds = [_fold(case) for case in self.cases]
        thresholds = [
            self._threshold(i for i, own in enumerate(folds) if own != fold) for fold in range(FOLDS)
        ]
        outcomes: dict[Engine, list[Assessment]] = {engine: [] for engine in papers.ENGINES}
        for i, case in enumerate(self.cases):
            own = [margins[i, j] for j in range(len(case.comparisons))]
            held_out = replace(weights, subsumption=thresholds[folds[i]])
            for engine, found in outcomes.items():
                found.append(papers.judge(engine, case.comparisons, held_out, own).outcome)
        return outcomes

    def _labels(self, keys: Sequence[Key], *, of_claims: bool = False) -> Labels:
        cases = [self.cases[i] for i, _ in keys]
        truths = [self.cases[i].truth if of_claims else self.cases[i].truths[j] for i, j in keys]
        return Labels.of(truths, [case.weight for case in cases], list(map(_fold, cases)))


def _fold(case: Case) -> int:
    return zlib.crc32(case.group.encode(errors="replace")) % FOLDS


def _matrix(rows: Iterable[Features], names: Sequence[str]) -> Vector:
    return np.array([[row[name] for name in names] for row in rows], dtype=np.float64)
