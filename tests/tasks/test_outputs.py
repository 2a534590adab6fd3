import os

import pytest

from fv.errors import InputError
from fv.tasks.outputs import check_output, check_report, writing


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
