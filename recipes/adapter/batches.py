"""What each step trains on. A step's batch depends on its number alone, so a run can be resumed."""

import functools
import random
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from recipes.examples import ContrastSet, Example, contrast_sets, pair_sets
from recipes.templates import written_sets

# Passages a step, by source. Short pairs cost a tenth of a contrast passage with its claims.
_MIXTURE = {
    "contrast": 1.2, "retrieved": 0.5, "textbooks": 4.5, "logic": 1.1, "binding": 0.45, "encyclopaedia": 0.35,
    "school": 0.08, "world-history": 0.08, "documents": 0.1, "law": 0.45, "minutes": 0.2, "answers": 0.2,
    "jnli": 1.8, "jnli-neg": 0.3, "jsick": 1.3, "janli": 0.8, "jamp": 0.3, "pawsx": 0.15,
}  # fmt: skip
_HARD = {"misplaced": 2.5, "unstated": 1.5, "detailed": 1.5}  # how much likelier these kinds are drawn
_SECOND_FALSE = 0.25  # the share of groups that give two false claims


class Batches:
    def __init__(self, data: Path, retrieved: Sequence[ContrastSet], seed: str = "") -> None:
        self._seed = seed
        pairs = {
            name: list(pair_sets(next((data / "pairs").glob(f"{name}.train.*"))))
            for name in ("jnli-neg", "jsick", "janli", "jamp", "pawsx")
        }
        pairs["jnli"] = [one for one in pairs["jnli-neg"] if "neg" not in one.groups[0][0].kind]
        fixed = pairs | {
            "contrast": list(contrast_sets(data / "contrast" / "train.jsonl.gz")),
        }
        self._sources: Callable[[str, int], Iterable[ContrastSet]] = lambda name, seed: (
            fixed.get(name) or (one for one in (*retrieved, *written_sets(seed)) if one.source == name)
        )
        self._pass = functools.cache(self._shuffled)

    def __getitem__(self, step: int) -> list[ContrastSet]:
        chance = random.Random(f"{self._seed}{step}")
        batch = []
        for name, rate in _MIXTURE.items():
            size = len(self._pass(name, 0))
            for position in range(int(step * rate), int((step + 1) * rate)) if size else ():
                passage = self._pass(name, position // size)[position % size]
                batch.append(passage._replace(groups=[_drawn(group, chance) for group in passage.groups]))
        return batch

    def _shuffled(self, name: str, number: int) -> list[ContrastSet]:
        passages = [one for one in self._sources(name, number) if not one.is_held_out]
        random.Random(f"{self._seed}{number}" if self._seed else number).shuffle(passages)
        return passages


def _drawn(group: Sequence[Example], chance: random.Random) -> list[Example]:
    """The true claim, and one or two of the others."""
    true, *others = group
    others.sort(key=lambda one: chance.expovariate(_HARD.get(one.kind, 1.0)))
    return [true, *others[: 1 + (chance.random() < _SECOND_FALSE)]]
