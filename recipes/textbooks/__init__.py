"""Our own textbooks, and exam statements that were written without sight of them. See README.md here."""

import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from fv.tasks.rows import Row
from fv.validation.index import Index
from recipes.examples import Example, Split, split_of
from recipes.templates import expand

FOLDER = Path(__file__).parent
# Books are searched together unless they tell the same facts, as evidence is marked in one book only.
SHELVES = (
    ("ancient", "modern", "japan", "science"),
    ("east", "west", "japanese-history"),
    ("world",),
    ("themes",),
    ("networks",),
    ("civics",),
)


class Statement(NamedTuple):
    topic: str
    evidence: tuple[str, ...]  # empty if the book does not bear it
    template: str

    def examples(self, passage: str, chance: random.Random) -> list[Example]:
        """The true claim first. What the book does not bear, it may still rule out in its false forms."""
        true, *others = expand(self.template, passage, chance)
        if self.evidence:
            return [true, *others]
        return [Example(true.claim, "U", "unborne"), *(Example(one.claim, "CU") for one in others)]


def indexed_shelf(book: str) -> Index:
    (shelf,) = (shelf for shelf in SHELVES if book in shelf)
    return Index.cached([FOLDER / f"{name}.md" for name in shelf])


def books() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.txt"))


def statements(book: str, split: Split) -> Iterator[Statement]:
    sentences = (FOLDER / f"{book}.md").read_text(encoding="utf-8").splitlines()
    topic = ""
    for line in (FOLDER / f"{book}.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("#"):
            topic = line.lstrip("# ")
        elif line and split_of(topic, has_dev=True) is split:
            numbers, template = line.split("\t")
            evidence = tuple(sentences[int(number) - 1] for number in numbers.strip("-").split())
            yield Statement(topic, evidence, template)


def statement_rows(book: str, split: Split) -> Iterator[Row]:
    """Each statement, and one other form of each that the book bears."""
    chance = random.Random(0)
    for one in statements(book, split):
        true, *others = one.examples("".join(one.evidence), chance)
        for claim, label, kind, wrong, *_ in (true, *chance.sample(others, bool(others and one.evidence))):
            attributes = {"document": one.topic, "span": wrong}
            yield Row("", claim, label=label, kind=kind, evidence=one.evidence, attributes=attributes)
