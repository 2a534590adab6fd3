"""Contrast sets as rows for the pipeline, with as many true claims as others."""

import random
from collections.abc import Iterable, Iterator

from fv.tasks.rows import Row
from recipes.examples import ContrastSet


def balanced_rows(sets: Iterable[ContrastSet], *, as_pairs: bool, others: str = "CU") -> Iterator[Row]:
    """Of each group, the true claim and one with a label in `others`. Only pairs have a text."""
    chance = random.Random(0)
    for one in sets:
        text = f"# {one.title}\n{one.text}" if one.title else one.text
        for true, *rest in one.groups:
            wanted = [example for example in rest if example.labels in others]
            for example in (true, *chance.sample(wanted, bool(wanted))):
                attributes = {"document": one.document or one.text, "span": example.wrong}
                label = example.labels.replace("CU", "N")
                yield Row("", example.claim, text * as_pairs, label, example.kind, attributes=attributes)
