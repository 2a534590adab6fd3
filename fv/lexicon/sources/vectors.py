"""chiVe's word vectors, centred. They vet the other sources, and add no relation themselves."""

from collections.abc import Iterable

import numpy as np

from fv.language.vectors import NO_ROW, all_vectors, vector_rows

MIN_COSINE = 0.3


class Vectors:
    def __init__(self) -> None:
        table = all_vectors()
        centred = table - table.mean(axis=0)
        self._unit = centred / np.linalg.norm(centred, axis=1, keepdims=True)
        self._rows: dict[str, int] = {}

    def similarity(self, word: str, others: Iterable[str]) -> float | None:
        """The cosine between a word and the mean of others; None if either has no vector."""
        rows = [row for row in map(self._row, others) if row != NO_ROW]
        if not rows or self._row(word) == NO_ROW:
            return None
        mean = self._unit[rows].sum(axis=0)
        return float(self._unit[self._row(word)] @ mean / np.linalg.norm(mean))

    def are_close(self, a: str, b: str) -> bool:
        """Whether the two words are used alike."""
        return (self.similarity(a, [b]) or 0.0) >= MIN_COSINE

    def _row(self, word: str) -> int:
        if word not in self._rows:
            self._rows[word] = int(vector_rows([word])[0])
        return self._rows[word]
