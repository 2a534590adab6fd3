"""How much a word tells, from a shipped frequency table, so that no weight depends on the user's corpus."""

import functools
from pathlib import Path

TABLE = Path(__file__).parent / "data" / "rarity.tsv"


def rarity(term: str) -> float:
    """Inverse sentence frequency, scaled to run from 0 for a word in every sentence to 1."""
    return _table().get(term, 1.0)


@functools.cache
def _table() -> dict[str, float]:
    cells = TABLE.read_text(encoding="utf-8").split()
    return dict(zip(cells[::2], map(float, cells[1::2]), strict=True))
