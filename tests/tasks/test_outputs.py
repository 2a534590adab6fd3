import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from fv.errors import InputError
from fv.tasks.outputs import check_folder, check_output, check_report, writing
from fv.validation.index import Index


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "mine").write_text("mine")
    return tmp_path / "mine"


@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_an_input_is_known_under_any_name(mine, tmp_path, link):
    link(mine, tmp_path / "other")
    with pytest.raises(InputError, match="already uses"):
        check_output(tmp_path / "other", [mine], overwrite=True)


@pytest.mark.parametrize(
    ("name", "problem"), [("", "a folder"), ("a/b", "not exist"), ("mine", "--overwrite")]
)
def test_refusals(mine, tmp_path, name, problem):
    with pytest.raises(InputError, match=problem):
        check_report(tmp_path / name, [], overwrite=False)


def test_a_failed_write_leaves_the_old_file(mine, tmp_path):
    with pytest.raises(KeyboardInterrupt), writing(mine) as file:
        file.write("half")
        raise KeyboardInterrupt
    assert (list(tmp_path.iterdir()), mine.read_text()) == ([mine], "mine")


def test_a_link_and_a_private_mode_are_kept(mine, tmp_path):
    mine.chmod(0o600)
    (tmp_path / "link").symlink_to(mine)
    with writing(tmp_path / "link") as file:
        file.write("new")
    assert (mine.read_text(), mine.stat().st_mode & 0o777) == ("new", 0o600)


def test_a_named_pipe_is_written_to(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    reader = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    with writing(tmp_path / "pipe") as file:
        file.write("run")
    assert os.read(reader, 10) == b"run"
    os.close(reader)


@pytest.mark.parametrize("link", [None, os.symlink, os.link])
def test_a_book_is_known_through_its_folder_and_through_the_index(tmp_path, link):
    (tmp_path / "books").mkdir()
    target = book = tmp_path / "books" / "book.txt"
    book.write_text("寺が建った。", encoding="utf-8")
    if link:
        link(book, target := tmp_path / "out")
    index = Index(tmp_path / "index")
    index.add(book)
    for others, used in [([book.parent], None), ([], index), ([], index.without(book))]:
        with pytest.raises(InputError, match="already uses"):
            check_output(target, others, overwrite=True, index=used)
    with pytest.raises(InputError, match="already uses"):
        check_output(tmp_path / "index" / "meta.json", [], overwrite=True, index=index)
    check_output(book.with_name("new.txt"), [book.parent], overwrite=False, index=index)


@pytest.mark.parametrize("name", ["FV_MODEL", "FV_READER", "FV_CONFIG"])
def test_what_a_setting_names_is_an_input(mine, monkeypatch, name):
    mine.write_text("")
    monkeypatch.setenv(name, str(mine.parent if name == "FV_READER" else mine))
    with pytest.raises(InputError, match="already uses"):
        check_output(mine, [], overwrite=True)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a way to hold a file")
def test_a_file_that_another_program_holds_is_found_before_the_work(tmp_path):
    """Linux refuses to open a running program for writing, as Windows does a file that Excel has open."""
    held = Path(shutil.copy(shutil.which("sleep"), tmp_path / "sleep"))
    with subprocess.Popen([held, "60"]) as process:
        try:
            with pytest.raises(InputError, match=r"cannot be written.*close it"):
                check_output(held, [], overwrite=True)
        finally:
            process.kill()


def test_trying_changes_nothing(mine, tmp_path):
    before = mine.stat().st_mtime_ns
    for path in (mine, tmp_path / "new"):
        check_output(path, [], overwrite=True)
    assert (list(tmp_path.iterdir()), mine.read_text(), mine.stat().st_mtime_ns) == ([mine], "mine", before)


def test_a_folder_that_cannot_be_made(mine):
    with pytest.raises(InputError, match="cannot be written"):
        check_folder(mine / "lexicon")
