"""GiNZA's tokenizer, tagger and dependency parser, run from the `ja_ginza` weights with NumPy alone.

spaCy gives the same trees, but takes seconds and hundreds of megabytes to start.
"""

import json
import sys
from collections.abc import Iterator, Sequence

import numpy as np
import sudachipy

from fv.errors import ModelError
from fv.language.ginza.arc_eager import ArcEager
from fv.language.ginza.tok2vec import Tok2Vec, read_layers
from fv.language.parse import Token
from fv.language.vectors import ginza_folder

_BATCH = 3_000  # characters: enough to keep BLAS busy, in a few tens of megabytes


class Ginza:
    """Serves one thread at a time, as Sudachi does."""

    def __init__(self) -> None:
        folder = ginza_folder()
        try:
            self._encoder = Tok2Vec(folder)
            self._parser = ArcEager(folder / "parser")
            (self._tagger,) = read_layers(folder / "morphologizer")["softmax"]
            labels = json.loads((folder / "morphologizer" / "cfg").read_bytes())["labels_morph"]
        except (OSError, KeyError, ValueError) as error:
            raise ModelError(f"{folder}: cannot read the parser ({error}); reinstall ja-ginza") from None
        self._pos = [label.removeprefix("POS=") for label in labels]
        self._tokenizer = sudachipy.Dictionary().create(sudachipy.SplitMode.C)

    def analyse(self, sentences: Sequence[str]) -> list[list[Token]]:
        """The tokens of each sentence, as one tree."""
        return [tokens for batch in _batches(sentences) for tokens in self._analyse(batch)]

    def _analyse(self, sentences: Sequence[str]) -> Iterator[list[Token]]:
        morphemes = [[m for m in self._tokenizer.tokenize(s) if m.surface().strip()] for s in sentences]
        vectors = self._encoder.encode([[m.surface() for m in sentence] for sentence in morphemes])
        pos = iter(np.argmax(vectors @ self._tagger["W"].T + self._tagger["b"], axis=1).tolist())
        trees = self._parser.parse(vectors, [len(sentence) for sentence in morphemes])
        for sentence, tree in zip(morphemes, trees, strict=True):
            yield [_token(m, self._pos[next(pos)], *arc) for m, arc in zip(sentence, tree, strict=True)]


def _token(morpheme: sudachipy.Morpheme, pos: str, head: int, label: str) -> Token:
    surface, features = sys.intern(morpheme.surface()), morpheme.part_of_speech()
    return Token(
        surface=surface,
        lemma=sys.intern(morpheme.dictionary_form() or surface),
        normalized=sys.intern(morpheme.normalized_form() or surface),
        tag=sys.intern("-".join(features[:4]).replace("-*", "")),
        inflection=sys.intern(";".join(feature for feature in features[4:] if feature != "*")),
        pos=pos,
        dep=sys.intern(label.removesuffix("_bunsetu")),
        head=head,
        start=morpheme.begin(),
        end=morpheme.end(),
    )


def _batches(sentences: Sequence[str]) -> Iterator[Sequence[str]]:
    start = size = 0
    for end, sentence in enumerate(sentences, 1):
        size += len(sentence)
        if size >= _BATCH or end == len(sentences):
            yield sentences[start:end]
            start, size = end, 0
