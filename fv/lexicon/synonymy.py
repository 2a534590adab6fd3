"""Constructing the synonymy database: groups with SYNIDs, which never merge through a polysemous word."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from fv.language.words import words as analyse
from fv.lexicon.morphology import head
from fv.lexicon.relations import Fact, Relation, key
from fv.lexicon.spelling import standard, standard_key
from fv.lexicon.store import Group, WordRow

_STATED_REACH = 2  # each stated is-a may be a little off, so few are chained


@dataclass
class _Draft:
    words: dict[str, str]  # standard spellings by key
    depth: int
    reach: int
    parents: set[int] = field(default_factory=set)
    antonyms: set[int] = field(default_factory=set)

    def finished(self) -> Group:
        parents, antonyms = tuple(sorted(self.parents)), tuple(sorted(self.antonyms))
        return Group(tuple(self.words.values()), parents, antonyms, self.depth, self.reach)


class SynonymyBuilder:
    """Add the ready-made groups and concepts first, and then the binomial relations between words."""

    def __init__(self, polysemous: Iterable[str]) -> None:
        self._polysemous = set(map(standard_key, polysemous))
        self._groups: list[_Draft] = []
        self._senses: dict[str, list[int]] = defaultdict(list)
        self._own_groups: dict[tuple[str, bool], int] = {}
        self._spellings: set[str] = set()
        self._sole_groups: dict[str, set[int]] = defaultdict(set)

    def add_group(
        self,
        words: Iterable[str],
        *,
        depth: int = 0,
        reach: int = _STATED_REACH,
        unambiguous: Iterable[str] = (),
    ) -> int:
        """What is a kind of an `unambiguous` member is a kind of the whole group."""
        synid = len(self._groups)
        self._groups.append(_Draft({}, depth, reach))
        for word in words:
            self._join(word, synid)
        for word in unambiguous:
            self._sole_groups[standard_key(word)].add(synid)
        return synid

    def add_parents(self, synid: int, parents: Iterable[int]) -> None:
        self._groups[synid].parents.update(parents)

    def add_facts(self, facts: Sequence[Fact]) -> None:
        self._merge([fact for fact in facts if fact.relation == Relation.SYNONYM])
        for relation, word, other in facts:
            if standard_key(word) == standard_key(other):
                continue
            if relation == Relation.IS_A:
                self.add_parents(self._own_group(word, as_hyponym=True), self._as_hypernym(other))
            elif relation == Relation.ANTONYM:
                ours, theirs = self._own_group(word), self._own_group(other)
                self._groups[ours].antonyms.add(theirs)
                self._groups[theirs].antonyms.add(ours)

    def tables(self, spellings: Iterable[str] = ()) -> tuple[dict[str, WordRow], list[Group]]:
        """Each spelling, and failing that each UniDic lemma, leads to the entry of its standard spelling."""
        entries = {word: WordRow(word, tuple(synids)) for word, synids in self._senses.items()}
        variants = [
            (spelling, standard_key(spelling)) for spelling in sorted(self._spellings.union(spellings))
        ]
        analysed = ((analyse(spelling), target) for spelling, target in variants)
        lemmas = [(parts[0].lemma, target) for parts, target in analysed if len(parts) == 1]
        for spelling, target in variants + lemmas:
            if key(spelling) != target:
                known = entries.setdefault(target, WordRow(target, ()))
                entries.setdefault(key(spelling), WordRow(known.standard, ()))
        return entries, [draft.finished() for draft in self._groups]

    def _merge(self, synonyms: Sequence[Fact]) -> None:
        """A = B and B = C make one group only if B has one sense."""
        neighbours: dict[str, list[str]] = defaultdict(list)
        for _, word, other in synonyms:
            if self._is_polysemous(word) and self._is_polysemous(other):
                self.add_group((word, other))
            neighbours[standard_key(word)].append(other)
            neighbours[standard_key(other)].append(word)
        for first in (word for _, *pair in synonyms for word in pair):
            if self._is_polysemous(first) or (standard_key(first), False) in self._own_groups:
                continue
            synid, queue = self.add_group(()), [first]
            for word in queue:
                if self._join(word, synid) and not self._is_polysemous(word):
                    self._own_groups[standard_key(word), False] = synid
                    queue += neighbours[standard_key(word)]

    def _own_group(self, word: str, *, as_hyponym: bool = False) -> int:
        """A polysemous word has one group as a hyponym and another as a hypernym, so is-a stops there."""
        place = standard_key(word), as_hyponym and self._is_polysemous(word)
        if place not in self._own_groups:
            self._own_groups[place] = self.add_group([word])
        return self._own_groups[place]

    def _as_hypernym(self, word: str) -> set[int]:
        """The word's own group and its unambiguous senses. Outside WordNet, those of its head as well."""
        concepts = self._concepts(word)
        synids = {self._own_group(word), *(concepts if len(concepts) == 1 else ())}
        synids.update(self._sole_groups.get(standard_key(word), ()))
        kind = None if concepts else head(word)
        return synids | self._as_hypernym(kind) if kind else synids

    def _concepts(self, word: str) -> Collection[int]:
        return [synid for synid in self._senses.get(standard_key(word), ()) if self._groups[synid].depth]

    def _join(self, word: str, synid: int) -> bool:
        self._spellings.add(word)
        members = self._groups[synid].words
        if is_new := standard_key(word) not in members:
            members[standard_key(word)] = standard(word)
            self._senses[standard_key(word)].append(synid)
        return is_new

    def _is_polysemous(self, word: str) -> bool:
        return standard_key(word) in self._polysemous
