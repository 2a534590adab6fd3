"""The model's unigram tokenizer.

`tokenizers` gives the same pieces, but builds a trie of all 250,000 first, which takes longer and holds more
memory than the rest of the reader. A dictionary is enough to find the best path.
"""

import json
import math
from pathlib import Path
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer as Pipeline

from fv.entailment.reader.model import PIECES, TOKENIZER_FILE, unusable
from fv.language.text import Span, written_span

CLS, SEP, UNKNOWN = 1, 2, 3

_UNKNOWN_PENALTY = 10.0  # SentencePiece's, below the rarest piece
_WORD_START = "▁"


class Subword(NamedTuple):
    id: int
    text: str
    span: Span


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

    def encode(self, text: str) -> list[Subword]:
        analysed = self._normalizer.normalize_str(text)
        words = analysed.replace(" ", _WORD_START)
        if not words:
            return []
        tokens = []
        offset = 0 if words.startswith(_WORD_START) else -1
        for word in words.removeprefix(_WORD_START).split(_WORD_START):
            for piece, start, end in self._segment(_WORD_START + word):
                span = written_span(text, (offset + max(start, 1), offset + end), analysed)
                tokens.append(Subword(piece, text[slice(*span)], span))
            offset += len(word) + 1
        return tokens

    def _segment(self, word: str) -> list[tuple[int, int, int]]:
        """The likeliest pieces with their offsets, by Viterbi. A run of unknown characters is one piece."""
        best = [0.0] + [-math.inf] * len(word)
        last = [(0, UNKNOWN)] * len(best)
        for start in range(len(word)):
            for end in range(start + 1, min(start + self._longest, len(word)) + 1):
                piece = self._ids.get(word[start:end], UNKNOWN if end == start + 1 else None)
                if piece is not None and (score := best[start] + self._scores[piece]) > best[end]:
                    best[end], last[end] = score, (start, piece)
        pieces: list[tuple[int, int, int]] = []
        end = len(word)
        while end:
            start, piece = last[end]
            if piece == UNKNOWN and pieces and pieces[-1][0] == UNKNOWN:
                end = pieces.pop()[2]
            pieces.append((piece, start, end))
            end = start
        return pieces[::-1]
