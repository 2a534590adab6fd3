import os
from pathlib import Path

import pytest

from fv import InputError, settings


def configure(text):
    Path(os.environ["FV_CONFIG"]).write_text(text, encoding="utf-8-sig")


def test_a_flag_beats_the_environment_which_beats_the_file(monkeypatch):
    assert settings.choose_engine() == "full"
    configure('engine = "pa"')
    assert settings.choose_engine() == "pa"
    monkeypatch.setenv("FV_ENGINE", "svm")
    assert settings.choose_engine() == "svm"
    assert settings.choose_engine("triples") == "triples"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("engin = 'pa'", "no setting is called 'engin'"),
        ("engine = 3", "in quotes"),
        ("engine = pa", "line 1"),
    ],
)
def test_a_faulty_file_is_named(text, message):
    configure(text)
    with pytest.raises(InputError, match=f"config.toml: .*{message}"):
        settings.choose_engine()


def mode(path):
    return path.stat().st_mode & 0o7777


@pytest.mark.parametrize(("name", "entry"), [("cache_dir", "indexes"), ("data_dir", "lexicon")])
def test_our_folders_are_private_and_other_peoples_are_left_alone(tmp_path, monkeypatch, name, entry):
    folder = tmp_path / "chosen"
    monkeypatch.setenv(f"FV_{name.upper()}", str(folder))
    assert mode(getattr(settings, name)()) == 0o700
    (folder / entry).mkdir()
    for before, other, after in [(0o755, None, 0o700), (0o1777, None, 0o1777), (0o755, "notes.txt", 0o755)]:
        folder.chmod(before)
        (folder / entry).chmod(0o755)
        if other:
            (folder / other).touch()
        assert mode(getattr(settings, name)()) == after
        assert mode(folder) & mode(folder / entry) & 0o077 == 0
