"""Measures the channel statistics that quantisation rests on. They ship with the package.

python -m recipes.quantisation DATA
"""

import random
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from fv.entailment.reader.cache import EMBEDDINGS_FILE, prepared
from fv.entailment.reader.encoding import Encoding, encode_pair
from fv.entailment.reader.graph import Linear, Network, Unbiased
from fv.entailment.reader.model import Checkpoint, Floats, download
from fv.entailment.reader.quantisation import STATISTICS_FILE
from fv.entailment.reader.session import GraphSession
from fv.entailment.reader.tokenizer import Tokenizer
from fv.entailment.reader.writer import GraphWriter, writing
from fv.language.text import normalize
from recipes.examples import read_lines

CALIBRATION_PAIRS = 40  # of each kind
_SHORT_SETS = ("jsick", "janli", "jamp", "jnli-neg")


class _ObservedNetwork(Network):
    """The float32 model, whose first outputs are the inputs of its products."""

    def __init__(self, graph: GraphWriter, weights: Checkpoint) -> None:
        super().__init__(graph, weights)
        self.observed: list[str] = []

    def project(self, value: str, name: str, parts: list[Linear]) -> list[Unbiased]:
        self.observed.append(name)
        self.op.output(name, value)
        return super().project(value, name, parts)


def measure_statistics(weights: Checkpoint, embeddings: Path, pairs: Iterable[Encoding]) -> dict[str, Floats]:
    """For the input of each product, the mean and the deviation of its channels over the pairs' tokens."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder) / "observed.onnx"
        with writing(path) as graph:
            network = _ObservedNetwork(graph, weights)
            network.write()
        session = GraphSession(path, embeddings)
        sums = {name: np.zeros((2, 1)) for name in network.observed}
        count = 0
        for pair in pairs:
            count += len(pair.ids) - 1  # the published model has one [CLS]
            for name, values in zip(network.observed, session.run(pair), strict=False):
                sums[name] = sums[name] + np.stack([values, values**2]).sum(axis=1, dtype=np.float64)
    statistics = {}
    for name, total in sums.items():
        mean, mean_square = total / count
        statistics[name] = np.array([mean, np.sqrt(np.maximum(mean_square - mean**2, 0))], np.float32)
    return statistics


def training_pairs(data: Path) -> dict[str, list[tuple[str, str]]]:
    """Passages with their claims, and short pairs from each set in turn, in a seeded order."""

    def shuffled(name: str) -> list[dict[str, str]]:
        rows = read_lines(data / name)
        random.Random(1).shuffle(rows)
        return rows

    claims = [row for row in shuffled("history/claims.train.jsonl") if row["evidence"]]
    sets = [shuffled(f"pairs/{name}.train.jsonl") for name in _SHORT_SETS]
    short = [row for turn in zip(*sets, strict=False) for row in turn]
    return {
        "passages": [(normalize("".join(row["evidence"])), normalize(row["t2"])) for row in claims],
        "short": [(normalize(row["t1"]), normalize(row["t2"])) for row in short],
    }


def main(data: Path) -> None:
    built = prepared(None, None)
    tokenizer = Tokenizer(built)
    pairs = [pair for kind in training_pairs(data).values() for pair in kind[:CALIBRATION_PAIRS]]
    encoded = [encode_pair(*map(tokenizer.encode, pair)) for pair in pairs]
    statistics = measure_statistics(Checkpoint(download()), built / EMBEDDINGS_FILE, encoded)
    np.savez_compressed(STATISTICS_FILE, allow_pickle=False, **statistics)
    print(f"Wrote {STATISTICS_FILE}. Now raise GRAPH_VERSION.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
