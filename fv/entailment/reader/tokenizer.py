"""The model's unigram tokenizer.

`tokenizers` gives the same pieces, but builds a trie of all 250,000 first, which takes longer and holds more
memory than the rest of the reader. A dictionary is enough to find the best path.
"""

import json
import math
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer as Pipeline

from fv.entailment.reader.model import PIECES, TOKENIZER_FILE, unusable

CLS, SEP, UNKNOWN = 1, 2, 3

_UNKNOWN_PENALTY = 10.0  # SentencePiece's, below the rarest piece
_WORD_START = "▁"


def save_tokenizer(source: Path, target: Path) -> None:
    """Split the model's tokenizer into files that are quick to load."""
    path = source / TOKENIZER_FILE
    try:
        published = json.loads(path.read_bytes())
        pieces, scores = zip(*published["model"]["vocab"][:PIECES], strict=True)
        pipeline = {
            "normalizer": published["normalizer"],
            "model": {"type": "BPE", "vocab": {}, "merges": []},
        }
    except (ValueError, KeyError, TypeError):
        raise unusable(path, "is damaged") from None
    if len(pieces) != PIECES:
        raise unusable(path, "belongs to another model")
    (target / "normalizer.json").write_text(json.dumps(pipeline), encoding="utf-8")
    (target / "pieces.txt").write_bytes("\n".join(pieces).encode())
    np.save(target / "scores.npy", np.array(scores))


class Tokenizer:
    def __init__(self, folder: Path) -> None:
        self._normalizer = Pipeline.from_file(str(folder / "normalizer.json")).normalizer
        pieces = (folder / "pieces.txt").read_bytes().decode().split("\n")
        # The control pieces are left out, so that "[SEP]" in a text stays text.
        self._ids = dict(zip(pieces[UNKNOWN + 1 :], range(UNKNOWN + 1, PIECES), strict=True))
        self._longest = max(map(len, pieces))
        self._scores: list[float] = np.load(folder / "scores.npy").tolist()
        self._scores[UNKNOWN] = min(self._scores) - _UNKNOWN_PENALTY

    def encode(self, text: str) -> list[int]:
        words = self._normalizer.normalize_str(text).replace(" ", _WORD_START)
        if not words:
            return []
        return [
            piece
            for word in words.removeprefix(_WORD_START).split(_WORD_START)
            for piece in self._segment(_WORD_START + word)
        ]

    def encode_pair(self, text: str, claim: str) -> list[int]:
        return [CLS, *self.encode(text), SEP, *self.encode(claim), SEP]

    def _segment(self, word: str) -> list[int]:
        """The likeliest pieces, by Viterbi's algorithm. A run of unknown characters is one piece."""
        best = [0.0] + [-math.inf] * len(word)
        last = [(0, UNKNOWN)] * len(best)
        for start in range(len(word)):
            for end in range(start + 1, min(start + self._longest, len(word)) + 1):
                piece = self._ids.get(word[start:end], UNKNOWN if end == start + 1 else None)
                if piece is not None and (score := best[start] + self._scores[piece]) > best[end]:
                    best[end], last[end] = score, (start, piece)
        pieces: list[int] = []
        end = len(word)
        while end:
            end, piece = last[end]
            if piece != UNKNOWN or pieces[-1:] != [UNKNOWN]:
                pieces.append(piece)
        return pieces[::-1]
