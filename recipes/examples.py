"""Labelled claims on passages, from the data folder and from our own contrast sets."""

import gzip
import json
import zlib
from collections.abc import Iterator
from enum import Enum, auto
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from fv.language.text import Span


class Example(NamedTuple):
    claim: str
    labels: str  # those that it may have: "Y", "C", "U", or several, as "CU" for a row labelled N
    kind: str = ""
    wrong: Span | None = None
    unstated: Span | None = None
    instead: str = ""  # what the true claim has in the wrong words' place


class Split(Enum):
    ADAPTER = auto()
    SVM = auto()  # the adapter never sees these, so that the SVM can learn how far to trust it on new text
    DEV = auto()  # nothing is fitted on these


def split_of(document: str, *, has_dev: bool = False) -> Split:
    """A tenth for the SVM, and another for `has_dev` data, which has no dev file of its own."""
    tenth = zlib.crc32(document.encode()) % 10
    return Split.SVM if tenth == 0 else Split.DEV if has_dev and tenth == 1 else Split.ADAPTER


class ContrastSet(NamedTuple):
    title: str
    text: str
    groups: list[list[Example]]  # claims that differ in one place, the true one first
    source: str = ""
    document: str = ""

    @property
    def is_held_out(self) -> bool:
        return split_of(self.document or self.text) is not Split.ADAPTER


def read_lines(path: Path) -> list[dict[str, Any]]:
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def contrast_sets(path: Path) -> Iterator[ContrastSet]:
    for (title, text), rows in groupby(read_lines(path), lambda row: (row["title"], row["t1"])):
        groups = [list(group) for _, group in groupby(rows, lambda row: row["group"])]
        examples = [list(map(_contrast_example, group)) for group in groups]
        yield ContrastSet(title, text, examples, groups[0][0]["source"], groups[0][0].get("document") or "")


def pair_sets(path: Path) -> Iterator[ContrastSet]:
    for row in read_lines(path):
        example = Example(row["t2"], row["label"].replace("N", "CU"), row.get("kind", ""))
        yield ContrastSet("", row["t1"], [[example]], path.name.partition(".")[0])


def _contrast_example(row: dict[str, Any]) -> Example:
    span = (row["span"][0], row["span"][1]) if "span" in row else None
    wrong, unstated = (span, None) if row["label"] == "C" else (None, span)
    return Example(row["t2"], row["label"], row["kind"], wrong, unstated, row.get("instead", ""))
