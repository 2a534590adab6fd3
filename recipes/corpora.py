"""The corpora of the data folder, as indexes in the cache."""

import json
from pathlib import Path

from fv import settings
from fv.validation.index import Index
from recipes.examples import read_lines

CORPORA = ("history", "jaquad")


def indexed(data: Path, name: str) -> Index:
    return Index.cached(data / name / "corpus.jsonl.gz")


def indexed_without_titles(data: Path) -> Index:
    """The history corpus. A real textbook's titles do not name the subject of a claim."""
    copy = settings.cache_dir() / "untitled.jsonl"
    if not copy.exists():
        rows = (row | {"title": ""} for row in read_lines(data / "history" / "corpus.jsonl.gz"))
        copy.write_text("".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), encoding="utf-8")
    return Index.cached(copy)
