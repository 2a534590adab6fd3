import numpy as np

from fv.entailment.reader.cache import EMBEDDINGS_FILE
from fv.entailment.reader.calibration import measure_statistics
from fv.entailment.reader.model import Weights
from fv.entailment.reader.quantisation import STATISTICS_FILE


def test_statistics_are_over_all_tokens_and_cover_what_is_shipped(published, built):
    weights = Weights(published)
    first, second = [1, 300, 2, 900, 2], [1, 2000, 2, 2]
    measured = measure_statistics(weights, built / EMBEDDINGS_FILE, [first, second])

    rows = next(weights.embeddings())[first + second].astype(float)
    rows = (rows - rows.mean(axis=1, keepdims=True)) / rows.std(axis=1, keepdims=True)
    rows = (
        rows * weights["deberta.embeddings.LayerNorm.weight"] + weights["deberta.embeddings.LayerNorm.bias"]
    )
    expected = [rows.mean(axis=0), rows.std(axis=0)]
    assert np.allclose(measured["deberta.encoder.layer.0.attention.self"], expected, atol=1e-3)
    with np.load(STATISTICS_FILE) as shipped:
        assert set(shipped) == set(measured)
