"""Runs a graph on the tokens of one pair."""

import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fv.entailment.reader.encoding import Encoding
from fv.entailment.reader.model import BUCKETS, WIDTH, WINDOW, Floats

_ROW = WIDTH * np.dtype(np.float16).itemsize
_CHECKSUM = 4  # bytes
_UNSEEN = -1e4  # an attention score that the softmax turns into 0


class DamageError(Exception):
    """A file of the built reader is not as it was written."""


def embedding_record(token: int, row: bytes) -> bytes:
    """Each row has its own checksum, since checking all 385 MB would delay every start."""
    return row + zlib.crc32(row, token).to_bytes(_CHECKSUM)


class GraphSession:
    """Computes without the GIL, on up to `threads` threads a pair. Any number of callers may share one."""

    def __init__(self, graph: Path, embeddings: Path, threads: int = 1) -> None:
        self._session = open_graph(graph, threads)
        self._is_tuned = any(one.name == "mask" for one in self._session.get_inputs())
        self._embeddings = embeddings

    def run(self, pair: Encoding) -> list[Floats]:
        """The graph's outputs, each as [token, channel]."""
        ids = pair.ids if self._is_tuned else pair.ids[1:]  # the published model has one [CLS]
        buckets = position_buckets(np.arange(len(ids) - 1, -len(ids) - 1, -1))
        inputs: dict[str, object] = {"embeddings": self._embed(ids), "buckets": buckets}
        if self._is_tuned:
            mask = np.zeros((len(ids), len(ids)), np.float32)
            mask[pair.text_side] = _UNSEEN
            mask[pair.text_side, pair.text_side] = 0
            inputs |= {"mask": mask, "matches": np.array(pair.matches, np.int64)}
        return [output[0] for output in self._session.run(None, inputs)]

    def _embed(self, ids: Sequence[int]) -> Floats:
        # Read, not mapped: a mapping would keep the neighbours of every row in memory too.
        rows = []
        with self._embeddings.open("rb", buffering=0) as file:
            for token in ids:
                file.seek(token * (_ROW + _CHECKSUM))
                record = file.read(_ROW + _CHECKSUM)
                if record != embedding_record(token, record[:_ROW]):
                    raise DamageError(self._embeddings.name)
                rows.append(record[:_ROW])
        return np.frombuffer(b"".join(rows), np.float16).reshape(1, len(ids), WIDTH).astype(np.float32)


def open_graph(path: Path, threads: int = 1) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()  # in case the caller imported it before our switch was set
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # A thread that spins while it waits would take its core from another pair.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # The graph is fused as written, and optimising it would only delay the start.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.enable_mem_pattern = False  # it would keep a plan for every length of pair
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


def position_buckets(distances: NDArray[np.int64]) -> NDArray[np.int64]:
    """The rows of the position table: one for each near distance, and logarithmically fewer beyond."""
    near = BUCKETS // 2
    size = np.abs(distances)
    far = near + np.ceil(np.log(np.maximum(size, near) / near) / np.log((WINDOW - 1) / near) * (near - 1))
    buckets = np.where(size <= near, distances, np.sign(distances) * far)
    return np.asarray(buckets + BUCKETS, np.int64)
