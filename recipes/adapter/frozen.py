"""A product with a frozen weight, in 8 bits both ways, which on a CPU is about twice as fast as float32."""

import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import torch

from fv.entailment.reader.graph import Linear
from fv.entailment.reader.model import Floats
from fv.entailment.reader.quantisation import quantised_products
from fv.entailment.reader.session import open_graph
from fv.entailment.reader.writer import writing


class FrozenLinear:
    def __init__(self, linear: Linear, mean: Floats, deviation: Floats) -> None:
        inputs, outputs = linear.weight.shape
        self._forward = _product(linear, mean, deviation)
        transposed = Linear(linear.weight.T, np.zeros(inputs, np.float32))
        self._backward = _product(transposed, np.zeros(outputs, np.float32), np.ones(outputs, np.float32))

    def __call__(self, value: torch.Tensor) -> torch.Tensor:
        result: torch.Tensor = _Product.apply(value, self._forward, self._backward)  # type: ignore[no-untyped-call]
        return result


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, value: torch.Tensor, forward: Any, backward: Any) -> torch.Tensor:
        context.transposed = backward
        return _run(forward, value)

    @staticmethod
    def backward(context: Any, *gradients: torch.Tensor) -> tuple[torch.Tensor, None, None]:
        return _run(context.transposed, gradients[0]), None, None


def _run(session: onnxruntime.InferenceSession, value: torch.Tensor) -> torch.Tensor:
    (result,) = session.run(None, {"value": value.detach().contiguous().numpy()})
    return torch.from_numpy(result[0])


def _product(linear: Linear, mean: Floats, deviation: Floats) -> onnxruntime.InferenceSession:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        path = Path(folder) / "product.onnx"
        with writing(path) as graph:
            value = graph.input("value", np.float32, ["tokens", len(mean)])
            ((product, bias),) = quantised_products(graph, value, [linear], mean, deviation)
            graph.output("result", graph("Add", product, bias))
        return open_graph(path)
