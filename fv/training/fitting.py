"""Every engine's weights for one scope."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from fv.entailment.model import Classifier, Weights
from fv.entailment.papers import KYOTO_FEATURES
from fv.entailment.svm import Calibration, Svm
from fv.matching.findings import Kind
from fv.result import Verdict
from fv.settings import Engine
from fv.tasks.metrics import macro_f1
from fv.training.instances import NOT_SUPPORTED, Instance
from fv.training.linear import Labels, fit_calibration, fit_svm

FITTED = (Engine.SVM, Engine.TRIPLES, Engine.SYMBOLIC, Engine.FULL)

# The SVMs' C, chosen by cross-validation on the shipped weights' training rows.
_KYOTO_COST, _SYMBOLIC_COST = 1.0, 0.1
_PRIOR_COST = 0.01  # for moving away from the reader, or from weights that are being adapted

_OF_PAPERS = (Kind.PA_EXACT, Kind.TRIPLE_SUBSUMPTION)
_FULL_FEATURES = tuple(str(kind) for kind in Kind if kind not in _OF_PAPERS)
_SYMBOLIC_FEATURES = tuple(name for name in _FULL_FEATURES if not name.startswith("reader_"))


def reader_alone() -> Classifier:
    """The classifier that gives the reader's own probabilities, which `full` starts from."""
    weights = np.zeros((len(Verdict), len(_FULL_FEATURES)))
    support, against = map(_FULL_FEATURES.index, (Kind.READER_SUPPORT_ODDS, Kind.READER_CONTRADICTION_ODDS))
    weights[0, support], weights[1, against], weights[2, against] = 1, 1, -1
    weights[1:, support] = -0.5
    svm = Svm(_FULL_FEATURES, weights, np.zeros(len(Verdict)), np.zeros(len(_FULL_FEATURES)))
    return Classifier(svm, Calibration(np.array([[2.0, 0, 0, 0], [0, 1, -1, 0]])))


def fit_weights(instances: Mapping[Engine, Sequence[Instance]], base: Weights | None) -> Weights:
    """`instances` has those of each engine in FITTED; without a reader, not of `full`. `base` is adapted."""
    symbolic = _classifier(
        instances[Engine.SYMBOLIC], _SYMBOLIC_FEATURES, _SYMBOLIC_COST, base.symbolic if base else None
    )
    full = None
    if Engine.FULL in instances:
        full = _classifier(
            instances[Engine.FULL],
            _FULL_FEATURES,
            _PRIOR_COST,
            base.full if base and base.full else reader_alone(),
        )
    return Weights(_kyoto(instances[Engine.SVM]), _threshold(instances[Engine.TRIPLES]), symbolic, full)


def _classifier(
    instances: Sequence[Instance], names: Sequence[str], cost: float, prior: Classifier | None = None
) -> Classifier:
    names, cost = (prior.svm.names, _PRIOR_COST) if prior else (names, cost)
    rows = np.array([[instance.features[name] for name in names] for instance in instances], dtype=np.float64)
    labels = Labels.of(instances)
    svm, margins = fit_svm(names, rows, labels, cost, prior.svm if prior else None)
    return Classifier(svm, fit_calibration(margins, labels, prior.calibration if prior else None))


def _kyoto(instances: Sequence[Instance]) -> Classifier:
    """The paper's three classes are Y, C and neither, and in its two-way tasks N is neither."""
    neither = frozenset({Verdict.UNKNOWN})
    told = [replace(one, truth=neither) if one.truth == NOT_SUPPORTED else one for one in instances]
    return _classifier(told, tuple(map(str, KYOTO_FEATURES)), _KYOTO_COST)


def _threshold(instances: Sequence[Instance]) -> float:
    """The subsumption score that best parts Y from N, by macro-F1."""
    scores = np.array([instance.features[Kind.TRIPLE_SUBSUMPTION] for instance in instances])
    gold = np.array([Verdict.SUPPORTED in instance.truth for instance in instances])
    return float(max(np.arange(30, 100) / 100, key=lambda cut: macro_f1(gold, scores > cut)))
