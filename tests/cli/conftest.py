import io
import json
import sys
from typing import NamedTuple

import pytest

from fv.cli import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def fv(capsys, monkeypatch, tmp_path):
    """Runs the command in this process, in an empty folder, with an engine that needs no download."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FV_ENGINE", "symbolic")
    monkeypatch.setenv("FV_CACHE_DIR", str(tmp_path / "cache"))

    def fv(*arguments, stdin=""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        with pytest.raises(SystemExit) as exit_:
            main([str(argument) for argument in arguments])
        return Ran(exit_.value.code, *capsys.readouterr())

    return fv
