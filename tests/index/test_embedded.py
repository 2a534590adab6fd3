import pytest

from fv_index import Record, StoreError, open_store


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
    (tmp_path / "fv-index.json").write_text('{"format": 2}')
    for action in (fill, read):
        with pytest.raises(StoreError, match="has format 2"):
            action(tmp_path)


def test_takes_over_a_folder_whose_first_writer_died_at_once(tmp_path):
    (tmp_path / "fv-index.lock").touch()
    (tmp_path / "fv-index.tmp").write_text('{"for')
    fill(tmp_path)
    assert read(tmp_path) == [b"a"]


@pytest.mark.parametrize(
    "pattern", ["fv-index.json", "tantivy/meta.json", "tantivy/*.store", "tantivy/*.term"]
)
def test_damage_is_one_line(tmp_path, pattern):
    fill(tmp_path)
    for path in tmp_path.glob(pattern):
        path.write_bytes(path.read_bytes()[:9])
    with pytest.raises(StoreError, match=r"^cannot read the index at [^\n]+$"):
        read(tmp_path)
