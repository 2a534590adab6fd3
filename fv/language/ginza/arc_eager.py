"""GiNZA's dependency parser: the non-monotonic arc-eager system of Honnibal and Johnson (2015), greedy."""

import itertools
import json
from collections.abc import Sequence
from enum import IntEnum
from pathlib import Path

import numpy as np
import srsly

from fv.language.ginza.tok2vec import read_layers
from fv.language.parse import ROOT
from fv.language.vectors import Floats

_NONE = -1


class _Move(IntEnum):
    SHIFT = 0
    REDUCE = 1
    LEFT = 2
    RIGHT = 3
    BREAK = 4  # never made: the input is one sentence


# Which moves may be made, for each situation that `_State.situation` tells apart.
_ALLOWED = (
    {_Move.SHIFT},
    {_Move.REDUCE},
    {_Move.LEFT, _Move.RIGHT},
    {_Move.LEFT, _Move.RIGHT, _Move.SHIFT},
    {_Move.LEFT, _Move.RIGHT, _Move.REDUCE},
    {_Move.LEFT, _Move.RIGHT, _Move.REDUCE, _Move.SHIFT},
)


class _State:
    """The stack and buffer of one sentence, whose words are numbered as in the whole batch."""

    def __init__(self, words: range) -> None:
        self.words = words
        self.stack: list[int] = []
        self.buffer = list(reversed(words))
        self.arcs: dict[int, tuple[int, str]] = {}
        self.lefts: dict[int, int] = {}  # the child attached last
        self.rights: dict[int, list[int]] = {word: [_NONE] for word in (*words, _NONE)}
        self.unshifted: set[int] = set()

    def context(self) -> tuple[int, ...]:
        """The eight words from which the model chooses a move."""
        second, first = (_NONE, _NONE, *self.buffer[-2:])[-2:]
        lowest, lower, top = (_NONE, _NONE, _NONE, *self.stack[-3:])[-3:]
        children = self.lefts.get(first, _NONE), self.lefts.get(top, _NONE), self.rights[top][-1]
        return first, second, top, lower, lowest, *children

    def situation(self) -> int:
        if not self.stack:
            return 0
        if not self.buffer:
            return 1
        may_shift = len(self.buffer) > 1 and self.buffer[-1] not in self.unshifted
        return 2 + may_shift + 2 * (len(self.stack) > 1)

    def apply(self, move: _Move, label: str) -> None:
        if move is _Move.SHIFT:
            self.stack.append(self.buffer.pop())
        elif move is _Move.RIGHT:
            self.arcs[self.buffer[-1]] = self.stack[-1], label
            self.rights[self.stack[-1]].append(self.buffer[-1])
            self.stack.append(self.buffer.pop())
        elif move is _Move.LEFT:
            child, head = self.stack.pop(), self.buffer[-1]
            if child in self.arcs:  # a right arc was a mistake
                self.rights[self.arcs[child][0]].remove(child)
            self.arcs[child] = head, label
            self.lefts[head] = child
            self.unshifted.discard(head)
        elif (top := self.stack.pop()) not in self.arcs and self.stack:
            self.buffer.append(top)
            self.unshifted.add(top)

    def tree(self) -> list[tuple[int, str]]:
        arcs = (self.arcs.get(word) for word in self.words)
        return [(arc[0] - self.words.start, arc[1]) if arc else (ROOT, "ROOT") for arc in arcs]


class ArcEager:
    def __init__(self, folder: Path) -> None:
        layers = read_layers(folder)
        self._output, self._input = layers["linear"]
        (self._hidden,) = layers["precomputable_affine"]
        counts = json.loads(srsly.msgpack_loads((folder / "moves").read_bytes())["moves"])
        self._actions = [
            (move, label)
            for move in _Move
            for label, _ in sorted(counts[str(move.value)].items(), key=lambda item: item[::-1], reverse=True)
        ]
        self._barred = np.array(
            [[0 if move in allowed else -np.inf for move, _ in self._actions] for allowed in _ALLOWED]
        )

    def parse(self, vectors: Floats, lengths: Sequence[int]) -> list[list[tuple[int, str]]]:
        """The head and label of each word. All sentences move in step, to share the arithmetic."""
        slots, width, pieces, inputs = self._hidden["W"].shape
        # What each word adds to the hidden layer from each slot of the context. The last row is _NONE's.
        shares = np.empty((len(vectors) + 1, slots * width * pieces), np.float32)
        reduced = vectors @ self._input["W"].T + self._input["b"]
        np.matmul(reduced, self._hidden["W"].reshape(-1, inputs).T, out=shares[:-1])
        shares[_NONE] = self._hidden["pad"].ravel()
        by_slot = shares.reshape(-1, slots, width, pieces)

        starts = itertools.accumulate(lengths, initial=0)
        states = [_State(range(start, end)) for start, end in itertools.pairwise(starts)]
        while active := [state for state in states if state.stack or state.buffer]:
            contexts = np.array([state.context() for state in active])
            summed = by_slot[contexts, np.arange(slots)].sum(axis=1) + self._hidden["b"]
            scores = np.maximum.reduce(summed.T.copy()).T @ self._output["W"].T + self._output["b"]
            best = np.argmax(scores + self._barred[[state.situation() for state in active]], axis=1)
            for state, action in zip(active, best.tolist(), strict=True):
                state.apply(*self._actions[action])
        return [state.tree() for state in states]
