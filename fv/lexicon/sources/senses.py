"""What to believe of Japanese WordNet. Its words were translated from English, so many senses are stray."""

import functools
import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping

from fv.lexicon.morphology import contrast_in_form, share_kanji
from fv.lexicon.similarity import Scores
from fv.lexicon.sources.vectors import Vectors
from fv.lexicon.sources.wordnet import Synset
from fv.lexicon.spelling import standard

MIN_SENSE_WEIGHT = 0.5  # of the weight of the word's main sense in the same part of speech
MIN_SYNONYM_VOTES = 4

# The top nouns that still tell something: organism, person, animal, plant, food and location.
_CONCRETE_TOPS = {"00004475-n", "00007846-n", "00015388-n", "00017222-n", "00021265-n", "00027167-n"}
_ABSTRACTION = "00002137-n"
# From ツバメ to 動物 there are six steps. Among abstractions and verbs, meaning drifts much sooner.
_CONCRETE_REACH, _ABSTRACT_REACH, _VERB_REACH = 7, 2, 1
_MAX_HYPONYMS = 700  # of a verb or an abstraction that is still worth having as a hypernym
# A sense weighs its count to this power, times e to this multiple of its fit.
_COUNT_POWER, _FIT_SHARPNESS = 0.4, 5
_USUAL_FIT = 0.2  # for a word without a vector


class VettedWordNet:
    def __init__(self, synsets: Mapping[str, Synset], vectors: Vectors, verbs: Scores) -> None:
        self.synsets = synsets
        self.are_close = vectors.are_close
        self._vectors, self._verbs = vectors, verbs
        self.members = {name: sorted(set(map(standard, synset.words))) for name, synset in synsets.items()}
        self.senses: dict[str, set[str]] = defaultdict(set)
        for name, words in self.members.items():
            for word in words:
                self.senses[word].add(name)
        self.ancestors = functools.cache(self._ancestors)
        self._hyponyms = Counter(ancestor for name in synsets for ancestor in self.ancestors(name))
        self._weights = {word: self._weigh(word) for word in self.senses}

    def trusted(self, name: str) -> list[str]:
        """The words of which this synset is a main sense."""
        return [word for word in self.members[name] if self._weights[word][name] >= MIN_SENSE_WEIGHT]

    def depth(self, name: str) -> int:
        return len(self.ancestors(name)) + 1

    def reach(self, name: str) -> int:
        """From how many steps below the synset may be reached as a hypernym; 0 if it is too general."""
        synset = self.synsets[name]
        if synset.is_top and name not in _CONCRETE_TOPS:
            return 0
        if synset.pos != "v" and _ABSTRACTION not in self.ancestors(name):
            return _CONCRETE_REACH
        if self._hyponyms[name] > _MAX_HYPONYMS:
            return 0
        return _VERB_REACH if synset.pos == "v" else _ABSTRACT_REACH

    def synonymous_groups(self) -> Iterator[tuple[str, ...]]:
        """Each synset, split into groups in which every two words pass as synonyms."""
        covered: set[tuple[str, str]] = set()
        for words in self.members.values():
            pairs = {pair for pair in itertools.combinations(words, 2) if self._are_synonyms(*pair)}
            for pair in sorted(pairs):
                if pair in covered:
                    continue
                group = list(pair)
                for word in words:
                    if all((min(word, member), max(word, member)) in pairs for member in group):
                        group.append(word)
                covered.update(itertools.combinations(sorted(group), 2))
                yield tuple(group)

    def antonym_pairs(self) -> Iterator[tuple[str, str]]:
        for name, synset in self.synsets.items():
            for opposite in synset.antonyms:
                for a, b in itertools.product(self.trusted(name), self.trusted(opposite)):
                    if a < b and self.senses[a].isdisjoint(self.senses[b]) and self.are_close(a, b):
                        yield a, b

    def share_contexts(self, a: str, b: str) -> bool:
        """Whether the two are verbs with any distributional similarity to speak of."""
        return b in self._verbs.get(a, {})

    def _are_synonyms(self, a: str, b: str) -> bool:
        """One shared synset is weak evidence, so several signs must agree."""
        shared = self.senses[a] & self.senses[b]
        overlap = len(shared) / len(self.senses[a] | self.senses[b])
        signs = (
            len(shared) >= 2,
            len(shared) >= 3,
            overlap >= 0.3,
            overlap >= 0.6,
            any(min(self._weights[a][name], self._weights[b][name]) >= MIN_SENSE_WEIGHT for name in shared),
            share_kanji(a, b),
        )
        votes = sum(signs) + 2 * self.share_contexts(a, b)
        if votes == MIN_SYNONYM_VOTES - 1:
            votes += self.are_close(a, b)
        return votes >= MIN_SYNONYM_VOTES and not contrast_in_form(a, b)

    def _weigh(self, word: str) -> dict[str, float]:
        """How likely each sense is, by its count in English and the word's fit with its neighbours there."""
        weights = {}
        for name in self.senses[word]:
            synset = self.synsets[name]
            neighbours = [
                other for near in (name, *synset.parents) for other in self.members[near] if other != word
            ]
            fit = self._vectors.similarity(word, neighbours) if len(self.senses[word]) > 1 else None
            fit = _USUAL_FIT if fit is None else fit
            weights[name] = (1 + synset.count) ** _COUNT_POWER * math.exp(_FIT_SHARPNESS * fit)
        best: dict[str, float] = defaultdict(float)
        for name, weight in weights.items():
            best[self.synsets[name].pos] = max(best[self.synsets[name].pos], weight)
        return {name: weight / best[self.synsets[name].pos] for name, weight in weights.items()}

    def _ancestors(self, name: str) -> tuple[str, ...]:
        """The longest path to a root."""
        path: tuple[str, ...] = ()
        for parent in self.synsets[name].parents:
            # WordNet 3.0 has one loop, between the verbs "inhibit" and "restrain".
            above = () if name in self.synsets[parent].parents else self.ancestors(parent)
            path = max(path, (parent, *above), key=len)
        return path
