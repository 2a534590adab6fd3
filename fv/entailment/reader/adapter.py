"""What tuning adds to the published model. `recipes/adapter` trains it."""

import hashlib
from pathlib import Path

import numpy as np

from fv.entailment.reader.model import Floats

SHIPPED = Path(__file__).with_name("adapter.npz")

# Below this layer the text does not see the claim, so training reads a passage once for all of its claims.
# The untuned model loses nothing by that up to layer 6, and much from layer 8.
JOINT_LAYER = 6
SPAN_LAYERS = (8, 10)  # the span head reads their outputs
FINE, WRONG, UNSTATED = range(
    3
)  # its classes. In the text, WRONG marks what stands in the wrong words' place


class Adapter:
    """Low-rank updates (LoRA) of the projections, and the tensors that are new or replaced."""

    def __init__(self, path: Path = SHIPPED) -> None:
        self._path = path
        self.digest = hashlib.sha256(path.read_bytes()).hexdigest()[:8]

    def tensors(self) -> dict[str, Floats]:
        """`W.A` and `W.B` stand for the weight W + B·A."""
        with np.load(self._path) as stored:
            return {name: stored[name].astype(np.float32) for name in stored}
