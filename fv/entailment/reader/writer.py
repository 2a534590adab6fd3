"""Writes an ONNX graph node by node, with its weights streamed to a file beside it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray
from onnx import NodeProto, TensorProto, ValueInfoProto, helper, numpy_helper

Operand = str | list[int] | NDArray[Any]  # the name of a value, or a constant

_MICROSOFT = "com.microsoft"
_FUSED_OPERATORS = {"BiasGelu", "FusedMatMul", "MatMulIntegerToFloat"}
_PAGE = 4096


class GraphWriter:
    def __init__(self, weights_file: BinaryIO) -> None:
        self._weights_file = weights_file
        self._nodes: list[NodeProto] = []
        self._constants: list[TensorProto] = []
        self._inputs: list[ValueInfoProto] = []
        self._outputs: list[ValueInfoProto] = []

    def input(self, name: str, dtype: type[np.generic], shape: list[int | str]) -> str:
        element = helper.np_dtype_to_tensor_dtype(np.dtype(dtype))
        self._inputs.append(helper.make_tensor_value_info(name, element, shape))
        return name

    def output(self, name: str, value: str) -> None:
        self._nodes.append(helper.make_node("Identity", [value], [name]))
        self._outputs.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def __call__(self, operator: str, *operands: Operand, **attributes: Any) -> str:
        """Add a node, and return the name of its result."""
        inputs = [each if isinstance(each, str) else self._constant(each) for each in operands]
        name = f"{operator}_{len(self._nodes)}"
        domain = _MICROSOFT if operator in _FUSED_OPERATORS else None
        self._nodes.append(helper.make_node(operator, inputs, [name], name, domain=domain, **attributes))
        return name

    def save(self, path: Path) -> None:
        graph = helper.make_graph(self._nodes, "reader", self._inputs, self._outputs, self._constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_MICROSOFT, 1)]
        path.write_bytes(helper.make_model(graph, opset_imports=opsets, ir_version=8).SerializeToString())

    def _constant(self, value: list[int] | NDArray[Any]) -> str:
        array = np.array(value, np.int64) if isinstance(value, list) else value
        name = f"constant_{len(self._constants)}"
        small = array.nbytes < 4 * _PAGE
        self._constants.append(numpy_helper.from_array(array, name) if small else self._stream(array, name))
        return name

    def _stream(self, array: NDArray[Any], name: str) -> TensorProto:
        file = self._weights_file
        file.write(bytes(-file.tell() % _PAGE))  # the runtime maps a tensor that starts on a page
        element = helper.np_dtype_to_tensor_dtype(array.dtype)
        tensor = TensorProto(
            name=name, dims=array.shape, data_type=element, data_location=TensorProto.EXTERNAL
        )
        place = {"location": Path(file.name).name, "offset": file.tell(), "length": array.nbytes}
        for key, value in place.items():
            tensor.external_data.add(key=key, value=str(value))
        file.write(array.tobytes())
        return tensor


@contextmanager
def writing(path: Path) -> Iterator[GraphWriter]:
    with path.with_suffix(".weights").open("wb") as file:
        graph = GraphWriter(file)
        yield graph
        graph.save(path)
