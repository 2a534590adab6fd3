"""Facts laid over the compiled tables. Each holds between its own two words only: they never chain."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from fv.lexicon.relations import Fact, Relation


class Overlay:
    def __init__(self, facts: Iterable[Fact], standard: Callable[[str], str]) -> None:
        """`standard` gives the key that all spellings of a word share."""
        self.facts = tuple(facts)
        self._links: dict[str, dict[str, tuple[Relation, str]]] = defaultdict(dict)
        self.keys = self._links.keys()  # of the words that it relates to some other
        for name, word, other in self.facts:
            relation = Relation(name)
            self._link(standard(word), standard(other), relation, other)
            if relation is not Relation.IS_A:
                self._link(standard(other), standard(word), relation, word)

    def relation(self, key: str, other_key: str) -> Relation | None:
        link = self._links.get(key, {}).get(other_key)
        return link[0] if link else None

    def related(self, key: str, relation: Relation) -> set[str]:
        return {word for kind, word in self._links.get(key, {}).values() if kind is relation}

    def _link(self, key: str, other_key: str, relation: Relation, other: str) -> None:
        if self.relation(key, other_key) is not Relation.ANTONYM:
            self._links[key][other_key] = relation, other
