"""Questions to the synonymy database: the senses of a word, and what lies above and opposite them."""

import functools
from collections.abc import Iterable
from pathlib import Path

from fv.lexicon.morphology import head, opposite_forms
from fv.lexicon.relations import key
from fv.lexicon.store import SynonymyTable

_CACHED_WORDS = 1 << 14
_SIBLING_STEPS = 2


class Senses:
    """Each part is looked up when first used, as most words are only ever asked for their marks."""

    def __init__(self, word: str, table: SynonymyTable) -> None:
        self._word = word
        self._table = table
        self.standard, self._ids = table.entry(key(word))  # the key of the word's standard spelling
        self.marks: tuple[int | str, ...] = (self.standard, *self._ids)

    @functools.cached_property
    def neighbours(self) -> frozenset[int | str]:
        """The word has no relation to one that has none of these among its marks."""
        forms = (self.head or self.standard, *opposite_forms(self.standard))
        return frozenset((*self.marks, *self.above, *self.opposite, *forms))

    @functools.cached_property
    def concepts(self) -> frozenset[int]:
        """Its places in WordNet."""
        return frozenset(synid for synid in self._ids if self._table.group(synid).depth)

    @functools.cached_property
    def synids(self) -> frozenset[int]:
        """Its synonymous groups."""
        return frozenset(self._ids) - self.concepts

    @functools.cached_property
    def opposite(self) -> frozenset[int]:
        return frozenset(other for synid in self._ids for other in self._table.group(synid).antonyms)

    @functools.cached_property
    def head(self) -> str | None:
        """The key of a compound's head."""
        kind = head(self._word)
        return kind and self._table.entry(key(kind)).standard

    @functools.cached_property
    def above(self) -> dict[int, int]:
        """The SYNIDs of its hypernyms, each with the steps up to it."""
        group = self._table.group
        return {synid: steps for synid, steps in self.ancestry.items() if 0 < steps <= group(synid).reach}

    @functools.cached_property
    def kinds(self) -> frozenset[int | str]:
        """Its head and its near hypernyms, one of which a sibling shares."""
        near = (synid for synid, steps in self.above.items() if steps <= _SIBLING_STEPS)
        return frozenset((*near, *filter(None, [self.head])))

    @functools.cached_property
    def ancestry(self) -> dict[int, int]:
        """The word's groups and all above them, with the fewest steps to each."""
        steps = dict.fromkeys(self._ids, 0)
        if not self.concepts and (kind := head(self._word)):
            steps = dict.fromkeys(self._table.entry(key(kind)).synids, 1) | steps
        queue = sorted(steps, key=steps.__getitem__)
        for synid in queue:
            for parent in self._table.group(synid).parents:
                if parent not in steps:
                    steps[parent] = steps[synid] + 1
                    queue.append(parent)
        return steps


class Thesaurus:
    def __init__(self, path: Path) -> None:
        self._table = SynonymyTable(path)
        self.digest = self._table.digest
        self.senses = functools.lru_cache(_CACHED_WORDS)(functools.partial(Senses, table=self._table))

    def standard(self, word: str) -> str:
        """The key that all spellings of the word share."""
        return self.senses(word).standard

    def words(self, synids: Iterable[int]) -> set[str]:
        return {word for synid in synids for word in self._table.group(synid).words}

    def wu_palmer(self, a: str, b: str) -> float:
        """2d / (2d + the steps from both words), at the common ancestor of depth d that gives most."""
        ours, theirs = self.senses(a).ancestry, self.senses(b).ancestry
        best = 0.0
        for synid in ours.keys() & theirs.keys():
            if d := 2 * self._table.group(synid).depth:
                best = max(best, d / (d + ours[synid] + theirs[synid]))
        return best
