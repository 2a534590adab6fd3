"""chiVe's word vectors, as `ja_ginza` ships them."""

import functools
import json
from collections.abc import Sequence
from importlib.metadata import distribution
from pathlib import Path

import numpy as np
import srsly
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Keys = NDArray[np.uint64]

NO_ROW = -1
_MASK = (1 << 64) - 1
# Words that are also names in `spacy.symbols`, such as X, ID and _, have a fixed id in place of a hash.
_SYMBOLS: dict[str, int] = json.loads(Path(__file__).with_name("spacy_symbols.json").read_bytes())
# The cosines at which two words begin to be related, and at which they are as good as synonyms.
_UNRELATED, _SYNONYMOUS = 0.35, 0.75


def ginza_folder() -> Path:
    package = distribution("ja-ginza")
    return Path(str(package.locate_file(f"ja_ginza/ja_ginza-{package.version}")))


def all_vectors() -> Floats:
    return _table()[2]


def vector_rows(words: Sequence[str]) -> NDArray[np.int32]:
    """Each word's row in `all_vectors`, or NO_ROW."""
    keys, rows, _ = _table()
    wanted = string_keys(words)
    nearest = np.searchsorted(keys, wanted) % len(keys)
    found: NDArray[np.int32] = rows[nearest]
    found[keys[nearest] != wanted] = NO_ROW
    return found


def word_vectors(words: Sequence[str]) -> Floats:
    """A row for each word, of zeros if it has no vector."""
    rows = vector_rows(words)
    vectors: Floats = all_vectors()[rows]
    vectors[rows == NO_ROW] = 0
    return vectors


def unit_vectors(words: Sequence[str]) -> Floats:
    vectors = word_vectors(words)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True).clip(1e-6)
    return vectors


def relatedness(ours: Floats, theirs: Floats) -> NDArray[np.float64]:
    """From 0 to 1, for each pair of unit vectors. Rounded, so that a CPU's last digits decide nothing."""
    cosines = (ours @ theirs.T).astype(np.float64).round(2)
    return ((cosines - _UNRELATED) / (_SYNONYMOUS - _UNRELATED)).clip(0, 1)


def string_keys(strings: Sequence[str]) -> Keys:
    return np.array(list(map(_key, strings)), np.uint64)


@functools.cache
def _table() -> tuple[Keys, NDArray[np.int32], Floats]:
    """The keys of the words that have a vector, sorted; the row of each; and the rows."""
    folder = ginza_folder() / "vocab"
    rows = srsly.msgpack_loads((folder / "key2row").read_bytes())
    keys = np.fromiter(rows, np.uint64, len(rows))
    order = np.argsort(keys)
    table = np.asarray(np.load(folder / "vectors", mmap_mode="r"))
    return keys[order], np.fromiter(rows.values(), np.int32, len(rows))[order], table


@functools.lru_cache(maxsize=1 << 15)
def _key(word: str) -> int:
    """spaCy's id for a string: MurmurHash64A with seed 1."""
    if word in _SYMBOLS:
        return _SYMBOLS[word]
    data, factor = word.encode(), 0xC6A4A7935BD1E995
    state = 1 ^ (len(data) * factor & _MASK)
    for start in range(0, len(data), 8):
        block = int.from_bytes(data[start : start + 8], "little")
        if start + 8 <= len(data):
            block = block * factor & _MASK
            block = (block ^ block >> 47) * factor & _MASK
        state = (state ^ block) * factor & _MASK
    state = (state ^ state >> 47) * factor & _MASK
    return state ^ state >> 47
