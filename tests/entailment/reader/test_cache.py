import filecmp
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from fv.entailment.reader import Reader
from fv.entailment.reader.cache import EMBEDDINGS_FILE, GRAPH_FILE, KEY, prepared
from fv.errors import ModelError


def test_two_builds_at_once_after_a_killed_one_give_the_same_reader(published, built, tmp_path, monkeypatch):
    monkeypatch.setenv("FV_CACHE_DIR", str(tmp_path))
    leftover = tmp_path / "reader" / f"{KEY}.partial"
    leftover.mkdir(parents=True)
    (leftover / GRAPH_FILE).write_text("half")
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(prepared, [published, published])
    assert first == second == tmp_path / "reader" / KEY
    assert not leftover.exists()
    # A difference means that the build has changed and GRAPH_VERSION has not.
    names = sorted(path.name for path in built.iterdir())
    assert filecmp.cmpfiles(first, built, names, shallow=False)[0] == names
    shutil.rmtree(first)  # it is half a gigabyte


def test_a_cache_that_cannot_be_written_is_named(published, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("FV_CACHE_DIR", str(tmp_path / "file"))
    with pytest.raises(ModelError, match="FV_CACHE_DIR"):
        Reader(published)


@pytest.mark.parametrize("emptied", [GRAPH_FILE, EMBEDDINGS_FILE, "scores.npy"])
def test_a_damaged_cache_says_what_to_delete(built, tmp_path, monkeypatch, emptied):
    monkeypatch.setenv("FV_CACHE_DIR", str(tmp_path))
    copy = tmp_path / "reader" / KEY
    copy.mkdir(parents=True)
    for path in built.iterdir():
        if path.name == emptied:
            (copy / path.name).touch()
        elif path.name == EMBEDDINGS_FILE:
            (copy / path.name).symlink_to(path)
        else:
            shutil.copy(path, copy)  # the runtime follows no link to its weights
    with pytest.raises(ModelError, match=f"delete .*{KEY}"):
        Reader()
    shutil.rmtree(copy)
