import numpy as np
import pytest

from fv.entailment.reader import Reader
from fv.entailment.reader.cache import EMBEDDINGS_FILE
from fv.entailment.reader.encoding import encode_pair
from fv.entailment.reader.graph import Network
from fv.entailment.reader.model import Checkpoint
from fv.entailment.reader.session import GraphSession
from fv.entailment.reader.tokenizer import Tokenizer
from fv.entailment.reader.writer import writing

TEXT = "源頼朝は1185年に守護と地頭を置き、鎌倉に幕府を開いた。"
LONG_TEXT = TEXT + "その後、北条氏が執権として政治を動かした。" * 18  # reaches the logarithmic buckets
# What `transformers` computes in float32.
LOGITS = {
    (TEXT, "鎌倉に幕府を開いたのは源頼朝である。"): (4.3729, -1.5527, -2.6515),
    (TEXT, "源頼朝は和歌を好んだ。"): (-1.2802, 2.5514, -0.9518),
    (TEXT, "源頼朝は幕府を開かなかった。"): (-0.8360, -1.8991, 2.5748),
    (LONG_TEXT, "守護は1185年に置かれた。"): (3.4012, -1.3369, -2.1508),
}


def test_the_float_graph_equals_transformers(published, built, tmp_path):
    with writing(tmp_path / "graph.onnx") as graph:
        Network(graph, Checkpoint(published)).write()
    session, tokenizer = GraphSession(tmp_path / "graph.onnx", built / EMBEDDINGS_FILE), Tokenizer(built)
    for pair, expected in LOGITS.items():
        logits, _ = session.run(encode_pair(*map(tokenizer.encode, pair)))
        assert logits[0] == pytest.approx(expected, abs=1e-3)
    del session
    (tmp_path / "graph.weights").unlink()  # it is large


def test_the_untuned_8_bit_graph_is_close_and_pooled_is_the_classifiers_input(published):
    weights = Checkpoint(published)
    for reading, expected in zip(Reader(adapter=None).read(LOGITS), LOGITS.values(), strict=True):
        assert reading.logits == pytest.approx(expected, abs=0.3)
        classified = weights["classifier.weight"] @ reading.pooled + weights["classifier.bias"]
        assert np.allclose(classified, reading.logits, atol=1e-4)
