import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from fv_index import DamagedError, Record, StoreError, open_store


def fill(folder):
    with open_store(folder).write() as writer:
        writer.add([Record("a", b"a")])
        writer.commit()


def read(folder):
    with open_store(folder).read() as view:
        return list(view.find(["a"]))


@pytest.mark.parametrize("name", ["notes.txt", "meta.json", ".git"])
def test_leaves_a_folder_that_is_not_ours_untouched(tmp_path, name):
    (tmp_path / name).write_text("mine")
    for action in (fill, read):
        for place in (tmp_path, tmp_path / name):
            with pytest.raises(StoreError, match="not an fv index"):
                action(place)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {name: "mine"}


def test_reading_creates_nothing(tmp_path):
    with pytest.raises(StoreError, match="there is no index"):
        read(tmp_path / "index")
    assert not list(tmp_path.iterdir())


def test_refuses_an_unknown_format(tmp_path):
    fill(tmp_path)
    (tmp_path / "fv-index.json").write_text('{"format": 3}')
    for action in (fill, read):
        with pytest.raises(StoreError, match="has format 3"):
            action(tmp_path)


def test_takes_over_a_folder_whose_first_writer_died_at_once(tmp_path):
    (tmp_path / "fv-index.lock").touch()
    (tmp_path / "fv-index.tmp").write_text('{"for')
    fill(tmp_path)
    assert read(tmp_path) == [b"a"]


def flip(path):
    data = bytearray(path.read_bytes())
    data[0] ^= 1
    path.write_bytes(data)


@pytest.mark.parametrize(
    "harm", [flip, Path.unlink, lambda path: os.truncate(path, 9), lambda path: os.truncate(path, 0)]
)
@pytest.mark.parametrize(
    "name", ["fv-index.json", "meta.json", "*.store", "*.term", "*.idx", "*.fast", "*.del"]
)
def test_damage_is_one_line_that_names_the_remedy(tmp_path, name, harm, capfd):
    with open_store(tmp_path).write() as writer:
        writer.add([Record("a", b"a"), Record("b", b"b")])
        writer.delete(["b"])
        writer.commit()
    (path,) = tmp_path.rglob(name)
    harm(path)
    for action in (read, fill):
        with pytest.raises(DamagedError, match=r"^the index at .* is damaged .*index your files again$"):
            action(tmp_path)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize("is_writable", [True, False])
def test_files_that_a_writer_replaces_are_not_taken_for_damage(tmp_path, monkeypatch, is_writable):
    def replace():
        for _ in range(10):
            with open_store(tmp_path).write() as writer:
                writer.delete(["a"])
                writer.add([Record("a", b"a")])
                writer.commit()

    monkeypatch.setattr("fv_index.folder.Folder.is_writable", lambda self: is_writable)
    fill(tmp_path)
    with ThreadPoolExecutor(1) as threads:
        writing = threads.submit(replace)
        while not writing.done():
            assert read(tmp_path) == [b"a"]
    writing.result()


def test_a_purge_asks_only_for_the_segments_that_hold_deleted_records(tmp_path, monkeypatch):
    monkeypatch.setattr("fv_index.embedded_view._PAGE", 2)
    store = open_store(tmp_path)
    for names, deleted in [("abcdef", ""), ("ghijk", ""), ("lmn", ""), ("o", "hn")]:
        with store.write() as writer:
            writer.add([Record(name, name.encode()) for name in names])
            writer.delete(deleted)
            writer.commit()
    with store.write() as writer:
        assert b"".join(writer.purge()) in (b"gijklm", b"lmgijk")
