"""chiVe's word vectors, as GiNZA ships them. They vet the other sources, and add no relation themselves."""

from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path

import numpy as np

MIN_COSINE = 0.3


class Vectors:
    def __init__(self) -> None:
        from spacy.strings import StringStore
        from spacy.vectors import Vectors as Table

        (folder,) = Path(str(files("ja_ginza"))).glob("*/vocab")
        table = Table(strings=StringStore()).from_disk(folder, exclude=["strings"])
        self._find = table.find
        centred = table.data - table.data.mean(axis=0)
        self._unit = centred / np.linalg.norm(centred, axis=1, keepdims=True)
        self._rows: dict[str, int] = {}

    def similarity(self, word: str, others: Iterable[str]) -> float | None:
        """The cosine between a word and the mean of others; None if either has no vector."""
        rows = [row for row in map(self._row, others) if row >= 0]
        if not rows or self._row(word) < 0:
            return None
        mean = self._unit[rows].sum(axis=0)
        return float(self._unit[self._row(word)] @ mean / np.linalg.norm(mean))

    def are_close(self, a: str, b: str) -> bool:
        """Whether the two words are used alike."""
        return (self.similarity(a, [b]) or 0.0) >= MIN_COSINE

    def _row(self, word: str) -> int:
        if word not in self._rows:
            self._rows[word] = int(self._find(key=word))
        return self._rows[word]
