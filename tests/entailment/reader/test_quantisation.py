import numpy as np
import onnxruntime
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from fv.entailment.reader.graph import Linear
from fv.entailment.reader.quantisation import quantised_products, round_weights
from fv.entailment.reader.writer import writing


def run(path, value):
    return onnxruntime.InferenceSession(path).run(None, {"value": value})[0]


@given(arrays(np.float64, (8, 3), elements=st.floats(0.01, 9) | st.floats(-9, -0.01)))
def test_rounded_weights_are_close_and_no_pair_can_saturate(weight):
    integers, scales = round_weights(weight)
    assert (np.abs(integers * scales - weight) <= scales * 0.501).all()
    assert 255 * np.abs(integers.astype(int).reshape(-1, 2, 3).sum(axis=1)).max() < 2**15


def test_this_cpu_sums_the_largest_inputs_exactly(tmp_path):
    integers, _ = round_weights(np.random.default_rng(0).uniform(-1, 1, (768, 64)))
    one = np.array(1, np.float32)
    with writing(tmp_path / "graph.onnx") as op:
        value = op.input("value", np.uint8, [7, 768])
        op.output("product", op("MatMulIntegerToFloat", value, integers, one, one))
    value = np.full((7, 768), 255, np.uint8)
    assert (run(tmp_path / "graph.onnx", value) == value.astype(int) @ integers).all()


def test_outliers_do_not_drown_the_other_channels_and_tokens(tmp_path):
    random = np.random.default_rng(0)
    mean, deviation = np.zeros(256, np.float32), np.ones(256, np.float32)
    mean[3], deviation[40] = 200, 100
    value = (mean + deviation * random.normal(size=(1, 20, 256))).astype(np.float32)
    value[0, 0] *= 100
    weight = (random.normal(size=(256, 64)) / deviation[:, None]).astype(np.float32)
    bias = (-mean @ weight).astype(np.float32)
    with writing(tmp_path / "graph.onnx") as op:
        name = op.input("value", np.float32, [1, 20, 256])
        [unbiased] = quantised_products(op, name, [Linear(weight, bias)], mean, deviation)
        op.output("result", op("Add", *unbiased))
    expected = value @ weight + bias
    errors = np.linalg.norm(run(tmp_path / "graph.onnx", value) - expected, axis=2)
    assert (errors < 0.03 * np.linalg.norm(expected, axis=2)).all()
