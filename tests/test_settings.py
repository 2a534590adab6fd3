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
