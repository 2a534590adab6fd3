"""Measures the channel statistics that quantisation rests on. They ship with the package."""

import tempfile
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from fv.entailment.reader.graph import Linear, Network, Unbiased
from fv.entailment.reader.model import Floats, Weights
from fv.entailment.reader.session import Session
from fv.entailment.reader.writer import GraphWriter, writing


class _ObservedNetwork(Network):
    """The float32 model, whose first outputs are the inputs of its products."""

    def __init__(self, graph: GraphWriter, weights: Weights) -> None:
        super().__init__(graph, weights)
        self.observed: list[str] = []

    def project(self, value: str, name: str, parts: list[Linear]) -> list[Unbiased]:
        self.observed.append(name)
        self.op.output(name, value)
        return super().project(value, name, parts)


def measure_statistics(weights: Weights, embeddings: Path, pairs: Iterable[list[int]]) -> dict[str, Floats]:
    """For the input of each product, the mean and the deviation of its channels over the pairs' tokens."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder) / "observed.onnx"
        with writing(path) as graph:
            network = _ObservedNetwork(graph, weights)
            network.write()
        session = Session(path, embeddings)
        sums = {name: np.zeros((2, 1)) for name in network.observed}
        count = 0
        for tokens in pairs:
            count += len(tokens)
            for name, values in zip(network.observed, session.run(tokens), strict=False):
                sums[name] = sums[name] + np.stack([values, values**2]).sum(axis=1, dtype=np.float64)
    statistics = {}
    for name, total in sums.items():
        mean, mean_square = total / count
        statistics[name] = np.array([mean, np.sqrt(np.maximum(mean_square - mean**2, 0))], np.float32)
    return statistics
