"""What recipes and benchmarks keep between runs: the corpora as indexes, and the reader's work."""

import json
import shelve
from pathlib import Path

from fv import settings
from fv.entailment.reading import Reading
from fv.validation.index import Index
from recipes.examples import read_lines

CORPORA = ("history", "jaquad")


def remembered_readings() -> "shelve.Shelf[Reading]":
    """In the checkout's build folder. Each is kept under its reader's signature, so none goes stale."""
    folder = Path(__file__).parents[1] / "build"
    folder.mkdir(exist_ok=True)
    return shelve.open(folder / "readings")


def indexed(data: Path, name: str) -> Index:
    return Index.cached(data / name / "corpus.jsonl.gz")


def indexed_without_titles(data: Path) -> Index:
    """The history corpus. A real textbook's titles do not name the subject of a claim."""
    copy = settings.cache_dir() / "untitled.jsonl"
    if not copy.exists():
        rows = (row | {"title": ""} for row in read_lines(data / "history" / "corpus.jsonl.gz"))
        copy.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), encoding="utf-8")
    return Index.cached(copy)
