"""Writes the file that `Adapter` reads."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np

from fv.entailment.reader.model import Floats


def write_adapter(tensors: Mapping[str, Floats], path: Path) -> None:
    """In 16 bits, which keeps it under 10 MB. An interrupted write leaves the old file whole."""
    partial = path.with_suffix(".partial")
    with partial.open("wb") as file:
        np.savez(file, allow_pickle=False, **{name: one.astype(np.float16) for name, one in tensors.items()})
    partial.replace(path)
