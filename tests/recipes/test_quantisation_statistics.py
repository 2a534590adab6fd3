import numpy as np

from fv.entailment.reader.adapter import Adapter
from fv.entailment.reader.cache import EMBEDDINGS_FILE, prepared
from fv.entailment.reader.encoding import Encoding
from fv.entailment.reader.model import Checkpoint, download
from fv.entailment.reader.quantisation import STATISTICS_FILE
from recipes.quantisation import measure_statistics


def test_statistics_are_over_all_tokens_and_cover_what_is_shipped():
    weights, built = Checkpoint(download()), prepared(None, Adapter())
    first, second = [1, 300, 2, 900, 2], [1, 2000, 2, 2]
    pairs = [Encoding((1, *ids), (), slice(0), slice(0)) for ids in (first, second)]
    measured = measure_statistics(weights, built / EMBEDDINGS_FILE, pairs)

    rows = next(weights.embeddings())[first + second].astype(float)
    rows = (rows - rows.mean(axis=1, keepdims=True)) / rows.std(axis=1, keepdims=True)
    rows = (
        rows * weights["deberta.embeddings.LayerNorm.weight"] + weights["deberta.embeddings.LayerNorm.bias"]
    )
    expected = [rows.mean(axis=0), rows.std(axis=0)]
    assert np.allclose(measured["deberta.encoder.layer.0.attention.self"], expected, atol=1e-3)
    with np.load(STATISTICS_FILE) as shipped:
        assert set(shipped) == set(measured)
