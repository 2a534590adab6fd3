"""Writes the table of word frequencies that `fv.language.rarity` reads."""

import math
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from fv.language.rarity import TABLE
from fv.language.text import normalize
from fv.language.words import terms

_RAREST = 2e-5  # a word in fewer sentences than this share is left out of the table, and weighs 1
_ROUNDS_TO_ONE = 0.995


def write_table(sentences: Iterable[str], path: Path = TABLE) -> None:
    counts: Counter[str] = Counter()
    total = 0
    for sentence in sentences:
        counts.update(set(terms(normalize(sentence))))
        total += 1
    weights = {term: math.log(count / total) / math.log(_RAREST) for term, count in counts.items()}
    kept = sorted((term, weight) for term, weight in weights.items() if weight < _ROUNDS_TO_ONE)
    rows = [f"{term}\t{weight:.2f}\n" for term, weight in kept]
    path.write_text("".join(rows), encoding="utf-8")
