import filecmp
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from fv.entailment.reader import Reader
from fv.entailment.reader.adapter import Adapter
from fv.entailment.reader.cache import EMBEDDINGS_FILE, GRAPH_FILE, prepared
from fv.errors import ModelError

KEY = Reader.signature


def test_two_builds_at_once_after_a_killed_one_give_the_same_reader(published, built, tmp_path, monkeypatch):
    monkeypatch.setenv("FV_CACHE_DIR", str(tmp_path))
    leftover = tmp_path / "reader" / f"{KEY}.partial"
    leftover.mkdir(parents=True)
    (leftover / GRAPH_FILE).write_text("half")
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(prepared, [published] * 2, [Adapter()] * 2)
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


@pytest.mark.parametrize(("name", "offset"), [("graph.weights", 50_000_000), (EMBEDDINGS_FILE, 2000)])
def test_a_damaged_cache_mends_itself(built, tmp_path, monkeypatch, capsys, name, offset):
    pair = [("最澄は唐に渡った。", "最澄は海を越えた。")]
    (expected,) = Reader().read(pair)
    monkeypatch.setenv("FV_CACHE_DIR", str(tmp_path))
    copy = shutil.copytree(built, tmp_path / "reader" / KEY)
    with (copy / name).open("r+b") as file:
        file.seek(offset)  # among the embeddings, that of [CLS]
        file.write(bytes(range(64)))
    (found,) = Reader().read(pair)
    assert found.logits == expected.logits
    assert "damaged" in capsys.readouterr().err
    assert filecmp.cmp(copy / name, built / name, shallow=False)
    shutil.rmtree(copy)
