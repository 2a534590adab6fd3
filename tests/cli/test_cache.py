from pathlib import Path

import pytest

from fv import Index, settings
from fv.entailment.reader import Reader
from fv.entailment.reader.model import NAME

DISPOSABLE = [
    f"cache/runs/{'a' * 32}.jsonl",
    "cache/readings-1.sqlite",
    "cache/parses/parses-1-5.sqlite",
    "cache/reader/mdeberta-0-int8-v0/graph.onnx",
]
MISSED = [
    f"cache/reader/{Reader.signature}/graph.onnx",
    f"hub/models--{NAME.replace('/', '--')}/model.safetensors",
    "data/lexicon/entries.json",
    "data/notebook.sqlite",
]
NOT_OURS = [
    "book.txt",
    "cache/notes.txt",
    "cache/runs/mine.jsonl",
    "data/lexicon/mine.tsv",
    "hub/models--x/a",
]


@pytest.fixture(autouse=True)
def _filled(fv, monkeypatch, tmp_path):
    monkeypatch.setenv("FV_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
    Path("book.txt").write_text("空海は唐に渡った。", encoding="utf-8")
    Index().add("book.txt")
    Index.cached("book.txt")
    for path in map(Path, DISPOSABLE + MISSED + NOT_OURS):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("x")


def files():
    return {path.as_posix() for path in Path().rglob("*") if path.is_file()}


def test_shows_every_part_and_deletes_nothing(fv):
    before = files()
    assert all(row["size"] for row in fv("cache", "--json").records)
    assert str(settings.data_dir()) in fv("cache", "history").out
    assert files() == before


def test_clears_only_what_can_be_made_again(fv):
    assert "kept reader, download, index, lexicon, history" in fv("cache", "--clear").err
    assert {name for name in files() if not name.startswith("data/index/")} == {*MISSED, *NOT_OURS}
    assert Index().exists()


def test_clears_the_rest_by_name(fv):
    before = files()
    fv("cache", "--clear", "history")
    assert before - files() == {"data/notebook.sqlite"}
    assert fv("cache", "--clear", "everything").status == 2
    fv("cache", "--clear", "all")
    assert files() == set(NOT_OURS)
