"""Questions to the synonymy database: the senses of a word, and what lies above and opposite them."""

import functools
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from fv.lexicon.morphology import head, opposite_forms
from fv.lexicon.relations import key
from fv.lexicon.store import SynonymyTable

_CACHED_WORDS = 1 << 14


class Senses(NamedTuple):
    standard: str  # the key of the word's standard spelling
    synids: frozenset[int]  # its synonymous groups
    concepts: frozenset[int]  # its places in WordNet
    above: dict[int, int]  # the SYNIDs of its hypernyms, each with the steps up to it
    opposite: frozenset[int]
    head: str | None  # the key of a compound's head
    marks: tuple[int | str, ...]  # its own key, groups and places
    neighbours: frozenset[int | str]  # it has no relation to a word that has none of these as a mark


class Thesaurus:
    def __init__(self, path: Path) -> None:
        self._table = SynonymyTable(path)
        self.digest = self._table.digest
        self.senses = functools.lru_cache(_CACHED_WORDS)(self._senses)
        self._ancestry = functools.lru_cache(_CACHED_WORDS)(self._ancestry_of)

    def standard(self, word: str) -> str:
        """The key that all spellings of the word share."""
        return self._table.entry(key(word)).standard

    def words(self, synids: Iterable[int]) -> set[str]:
        return {word for synid in synids for word in self._table.group(synid).words}

    def wu_palmer(self, a: str, b: str) -> float:
        """2d / (2d + the steps from both words), at the common ancestor of depth d that gives most."""
        ours, theirs = self._ancestry(a), self._ancestry(b)
        best = 0.0
        for synid in ours.keys() & theirs.keys():
            if d := 2 * self._table.group(synid).depth:
                best = max(best, d / (d + ours[synid] + theirs[synid]))
        return best

    def _senses(self, word: str) -> Senses:
        standard, synids = self._table.entry(key(word))
        above = {
            synid: steps
            for synid, steps in self._ancestry(word).items()
            if 0 < steps <= self._table.group(synid).reach
        }
        opposite = frozenset(other for synid in synids for other in self._table.group(synid).antonyms)
        concepts = frozenset(synid for synid in synids if self._table.group(synid).depth)
        kind = (kind := head(word)) and self.standard(kind)
        marks: tuple[int | str, ...] = (standard, *synids)
        neighbours = frozenset((*marks, *above, *opposite, *opposite_forms(standard), kind or standard))
        return Senses(
            standard, frozenset(synids) - concepts, concepts, above, opposite, kind, marks, neighbours
        )

    def _ancestry_of(self, word: str) -> dict[int, int]:
        """The word's groups and all above them, with the fewest steps to each."""
        steps = dict.fromkeys(self._table.entry(key(word)).synids, 0)
        if not any(self._table.group(synid).depth for synid in steps) and (kind := head(word)):
            steps = dict.fromkeys(self._table.entry(key(kind)).synids, 1) | steps
        queue = sorted(steps, key=steps.__getitem__)
        for synid in queue:
            for parent in self._table.group(synid).parents:
                if parent not in steps:
                    steps[parent] = steps[synid] + 1
                    queue.append(parent)
        return steps
