"""GiNZA's encoder: hashed and static embeddings of each word, then residual maxout convolutions."""

import itertools
import math
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import srsly

from fv.language.vectors import Floats, Keys, string_keys, word_vectors

Layer = dict[str, Floats]

_WORD_SEED, _SHAPE_SEED = 8, 9

# Winograd's F(4, 3), as in Lavin and Gray (2016): four outputs from six products instead of twelve.
_TILE = 4
_INPUTS = np.array(
    [
        [4, 0, -5, 0, 1, 0],
        [0, -4, -4, 1, 1, 0],
        [0, 4, -4, -1, 1, 0],
        [0, -2, -1, 2, 1, 0],
        [0, 2, -1, -2, 1, 0],
        [0, 4, 0, -5, 0, 1],
    ],
    np.float32,
)
_TAPS = np.array([[6, 0, 0], [-4, -4, -4], [-4, 4, -4], [1, 2, 4], [1, -2, 4], [0, 0, 24]], np.float32) / 24
_OUTPUTS = np.array(
    [[1, 1, 1, 1, 1, 0], [0, 1, -1, 2, -2, 0], [0, 1, 1, 4, 4, 0], [0, 1, -1, 8, -8, 1]], np.float32
)


def read_layers(component: Path) -> dict[str, list[Layer]]:
    """The weights of a saved Thinc model, by kind of layer."""
    model = srsly.msgpack_loads((component / "model").read_bytes())
    layers = defaultdict(list)
    for node, weights in zip(model["nodes"], model["params"], strict=True):
        if weights:
            layers[node["name"]].append(weights)
    return dict(layers)


class Tok2Vec:
    def __init__(self, folder: Path) -> None:
        layers = read_layers(folder / "tok2vec")
        self._words, self._shapes = (layer["E"] for layer in layers["hashembed"])
        self._projection = layers["static_vectors"][0]["W"]
        mix, *convolutions = zip(layers["maxout"], layers["layernorm"], strict=True)
        self._mix = _Maxout(*mix)
        self._convolutions = [_Convolution(*convolution) for convolution in convolutions]

    def encode(self, sentences: Sequence[Sequence[str]]) -> Floats:
        """One row for each word of each sentence."""
        numbers = {word: i for i, word in enumerate(dict.fromkeys(itertools.chain(*sentences)))}
        embedded = self._embed(list(numbers))
        # Each layer looks one word further, so this gap keeps sentences from seeing each other.
        gap = len(self._convolutions)
        places: list[int] = []
        start = gap
        for sentence in sentences:
            places += range(start, start + len(sentence))
            # Whole tiles, so that rounding is the same in any batch.
            start += math.ceil((len(sentence) + gap) / _TILE) * _TILE
        rows = np.zeros((start + 2, embedded.shape[1]), np.float32)
        inner = rows[1:-1]
        inner[places] = embedded[[numbers[word] for word in itertools.chain(*sentences)]]
        for convolution in self._convolutions:
            inner += convolution(rows)
        return inner[places]

    def _embed(self, words: Sequence[str]) -> Floats:
        keys, shapes = string_keys(words), string_keys(list(map(_shape, words)))
        static = word_vectors(words) @ self._projection.T
        hashed = [_hash_embed(self._words, keys, _WORD_SEED), _hash_embed(self._shapes, shapes, _SHAPE_SEED)]
        return self._mix(np.hstack([*hashed, static]))


class _Maxout:
    """A maxout layer and its layer normalization."""

    def __init__(self, maxout: Layer, norm: Layer) -> None:
        self._width, self._pieces, inputs = maxout["W"].shape
        # Piece by piece, so that the maximum is taken over whole blocks.
        self._weights = maxout.pop("W").transpose(1, 0, 2).reshape(-1, inputs)
        self._bias = maxout["b"].T.ravel()
        self._gain, self._shift = norm["G"], norm["b"]

    def __call__(self, inputs: Floats) -> Floats:
        pieces = self._multiply(inputs)
        pieces += self._bias
        rows: Floats = pieces.reshape(-1, self._pieces, self._width).max(axis=1)
        rows -= rows.mean(axis=1, keepdims=True)
        rows /= np.sqrt(np.einsum("ij,ij->i", rows, rows) / self._width + 1e-8)[:, None]
        rows *= self._gain
        rows += self._shift
        return rows

    def _multiply(self, inputs: Floats) -> Floats:
        return inputs @ self._weights.T


class _Convolution(_Maxout):
    """A maxout layer over each row and its two neighbours. The first and last row give no output."""

    def __init__(self, maxout: Layer, norm: Layer) -> None:
        super().__init__(maxout, norm)
        taps = self._weights.reshape(-1, 3, self._width).transpose(1, 2, 0)
        self._weights = np.tensordot(_TAPS, taps, 1).astype(np.float32, copy=False)

    def _multiply(self, inputs: Floats) -> Floats:
        tiles = (len(inputs) - 2) // _TILE
        windows = np.stack([inputs[offset::_TILE][:tiles] for offset in range(_TILE + 2)])
        products = np.tensordot(_INPUTS, windows, 1) @ self._weights
        outputs: Floats = _OUTPUTS @ products.transpose(1, 0, 2)
        return outputs.reshape(tiles * _TILE, -1)


def _shape(word: str) -> str:
    """Xxxxx for Kyoto, dddd for 25000: a run counts up to four."""
    if len(word) >= 100:
        return "LONG"
    kinds = (("X" if c.isupper() else "x") if c.isalpha() else "d" if c.isdigit() else c for c in word)
    return "".join("".join(run)[:4] for _, run in itertools.groupby(kinds))


def _hash_embed(table: Floats, keys: Keys, seed: int) -> Floats:
    """The sum of the four rows that the 128-bit MurmurHash3 of each key picks."""
    first = keys * np.uint64(0x87C37B91114253D5)
    first = (first << 31 | first >> 33) * np.uint64(0x4CF5AD432745937F)
    first = (first ^ (seed ^ 8)) + (seed ^ 8)
    halves = np.stack([first, first + (seed ^ 8)], axis=1)
    for factor in (0xFF51AFD7ED558CCD, 0xC4CEB9FE1A85EC53):
        halves = (halves ^ halves >> 33) * np.uint64(factor)
    halves ^= halves >> 33
    halves[:, 0] += halves[:, 1]
    halves[:, 1] += halves[:, 0]
    embedded: Floats = table[halves.view(np.uint32) % len(table)].sum(axis=1)
    return embedded
