"""8-bit products that keep the model's labels.

A few channels and a few tokens of DeBERTa are a hundred times the size of the rest, and one scale for a whole
tensor rounds the rest away. So the input of each product is centred, balanced against the weights (as in
SmoothQuant), rotated so that an outlier is shared among its neighbours (as in QuaRot), and scaled token by
token. The weights take the inverse of each step, so only the rounding changes the result.
"""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from fv.entailment.reader.adapter import Adapter
from fv.entailment.reader.graph import Linear, Network, Unbiased
from fv.entailment.reader.model import Checkpoint, Floats
from fv.entailment.reader.writer import GraphWriter

Doubles = NDArray[np.float64]

STATISTICS_FILE = Path(__file__).with_name("statistics.npz")

_BLOCK = 32  # channels rotated together: more would cost time and gain little
_LARGEST = 127
_ZERO = np.array(128, np.uint8)


class QuantisedNetwork(Network):
    def __init__(self, graph: GraphWriter, weights: Checkpoint, adapter: Adapter | None) -> None:
        super().__init__(graph, weights, adapter)
        with np.load(STATISTICS_FILE) as statistics:
            self._statistics = dict(statistics)

    def project(self, value: str, name: str, parts: list[Linear]) -> list[Unbiased]:
        mean, deviation = self._statistics[name]
        return quantised_products(self.op, value, parts, mean, deviation)


def quantised_products(
    op: GraphWriter, value: str, parts: list[Linear], mean: Floats, deviation: Floats
) -> list[Unbiased]:
    """`value` times each weight in 8 bits, given the usual mean and deviation of its channels."""
    channels = len(mean)
    rotation = _hadamard(_BLOCK)
    gain = _balance(deviation.astype(np.float64), np.hstack([part.weight for part in parts]))

    balanced = op("Mul", op("Sub", value, mean), gain)
    rotated = op("MatMul", op("Reshape", balanced, [-1, _BLOCK]), rotation.astype(np.float32))
    rotated = op("Reshape", rotated, [1, -1, channels])
    largest = op("ReduceMax", op("Abs", rotated), axes=[2])
    steps = op("Div", largest, np.array(_LARGEST, np.float32))
    flat_steps = op("Reshape", steps, [-1])
    zeros = op("Expand", _ZERO, op("Shape", flat_steps))
    rounded = op("QuantizeLinear", rotated, flat_steps, zeros, axis=1)

    results = []
    for weight, bias in parts:
        blocks = (weight / gain.astype(np.float64)[:, None]).reshape(-1, _BLOCK, len(bias))
        integers, scales = round_weights((rotation.T @ blocks).reshape(weight.shape))
        product = op("MatMulIntegerToFloat", rounded, integers, np.array(1, np.float32), scales, _ZERO)
        results.append(
            (op("Mul", product, steps), (bias + mean.astype(np.float64) @ weight).astype(np.float32))
        )
    return results


def round_weights(weight: Doubles) -> tuple[NDArray[np.int8], Floats]:
    """Integers, and a scale for each output channel.

    Without VNNI, x86 adds the products of two neighbouring rows in 16 bits and saturates. Two weights whose
    sum is within 128 cannot overflow, as 255 * 128 < 2**15, so every CPU gets the same, exact sums.
    """
    largest = np.maximum(np.abs(weight).max(axis=0), np.abs(weight[::2] + weight[1::2]).max(axis=0))
    scales = largest / _LARGEST
    return np.rint(weight / scales).astype(np.int8), scales.astype(np.float32)


def _balance(deviation: Doubles, weight: Floats) -> Floats:
    """The gain that makes each input channel as large as its row of weights."""
    # The floor is for channels that were quiet in calibration and may not be on other text.
    spread = np.hypot(deviation, np.median(deviation))
    row_sizes = np.sqrt(np.mean(np.square(weight, dtype=np.float64), axis=1))
    return np.asarray(np.sqrt(row_sizes / spread), np.float32)


def _hadamard(size: int) -> Doubles:
    matrix = np.ones((1, 1))
    while len(matrix) < size:
        matrix = np.block([[matrix, matrix], [matrix, -matrix]])
    return np.asarray(matrix / np.sqrt(size), np.float64)
