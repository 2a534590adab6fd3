"""Runs a graph on the tokens of one pair."""

import threading
import weakref
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from fv.entailment.reader.model import BUCKETS, PIECES, WIDTH, WINDOW, Floats


class Session:
    """Computes on the calling thread, without the GIL. Any number of threads may share one."""

    def __init__(self, graph: Path, embeddings: Path) -> None:
        import onnxruntime

        onnxruntime.disable_telemetry_events()  # in case the caller imported it before our switch was set
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        # The graph is fused as written, and optimising it would only delay the start.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.enable_mem_pattern = False  # it would keep a plan for every length of pair
        self._session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
        self._embeddings = embeddings.open("rb", buffering=0)
        weakref.finalize(self, self._embeddings.close)
        self._seeking = threading.Lock()
        self._embed([PIECES - 1])  # a table that was cut short fails now, not at some rare word

    def run(self, tokens: Sequence[int]) -> list[Floats]:
        """The graph's outputs, each as [token, channel]."""
        buckets = position_buckets(np.arange(len(tokens) - 1, -len(tokens) - 1, -1))
        outputs = self._session.run(None, {"embeddings": self._embed(tokens), "buckets": buckets})
        return [output[0] for output in outputs]

    def _embed(self, tokens: Sequence[int]) -> Floats:
        # Read, not mapped: a mapping would keep the neighbours of every row in memory too.
        size = WIDTH * np.dtype(np.float16).itemsize
        rows = []
        with self._seeking:
            for token in tokens:
                self._embeddings.seek(token * size)
                rows.append(self._embeddings.read(size))
        return np.frombuffer(b"".join(rows), np.float16).reshape(1, len(tokens), WIDTH).astype(np.float32)


def position_buckets(distances: NDArray[np.int64]) -> NDArray[np.int64]:
    """The rows of the position table: one for each near distance, and logarithmically fewer beyond."""
    near = BUCKETS // 2
    size = np.abs(distances)
    far = near + np.ceil(np.log(np.maximum(size, near) / near) / np.log((WINDOW - 1) / near) * (near - 1))
    buckets = np.where(size <= near, distances, np.sign(distances) * far)
    return np.asarray(buckets + BUCKETS, np.int64)
