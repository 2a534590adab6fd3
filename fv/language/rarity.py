"""How much a word tells, from a shipped frequency table, so that no weight depends on the user's corpus."""

import functools
import math
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from fv.language.text import normalize
from fv.language.words import terms

TABLE = Path(__file__).parent / "data" / "rarity.tsv"
_RAREST = 2e-5  # a word in fewer sentences than this share is left out of the table, and weighs 1
_ROUNDS_TO_ONE = 0.995


def rarity(term: str) -> float:
    """Inverse sentence frequency, scaled to run from 0 for a word in every sentence to 1."""
    return _table().get(term, 1.0)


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
    _table.cache_clear()


@functools.cache
def _table() -> dict[str, float]:
    cells = TABLE.read_text(encoding="utf-8").split()
    return dict(zip(cells[::2], map(float, cells[1::2]), strict=True))
