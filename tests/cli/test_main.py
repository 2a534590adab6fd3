import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

HEAVY = {"numpy", "spacy", "ginza", "fugashi", "sudachipy", "sklearn", "onnxruntime", "tantivy", "textual"}


def process(*arguments, stdout=subprocess.PIPE, **environment):
    command = [sys.executable, *arguments]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, env=os.environ | environment)


def test_help_imports_nothing_heavy():
    ran = process("-X", "importtime", "-m", "fv", "--help")
    imported = {line.split("|")[-1].strip().split(".")[0] for line in ran.stderr.decode().splitlines()}
    assert b"judge" in ran.stdout
    assert "typer" in imported
    assert not imported & HEAVY


def test_version(fv):
    assert fv("--version") == (0, f"fv {version('fv')}\n", "")


def test_completion(fv, monkeypatch):
    for name, value in {"_FV_COMPLETE": "complete_bash", "COMP_WORDS": "fv run r", "COMP_CWORD": "2"}.items():
        monkeypatch.setenv(name, value)
    assert fv().out.split() == ["rite4qa"]


def test_a_closed_pipe_ends_silently():
    reader, writer = os.pipe()
    os.close(reader)
    ran = process("-m", "fv", "--version", stdout=writer, PYTHONUNBUFFERED="")
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (1, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_is_one_line():
    with Path("/dev/full").open("wb") as full:
        ran = process("-m", "fv", "--version", stdout=full, PYTHONUNBUFFERED="")
    assert (ran.returncode, ran.stderr) == (1, b"fv: No space left on device\n")


def test_a_terminal_without_japanese(tmp_path):
    (tmp_path / "gold.csv").write_text("id,label,kind\n1,Y,年代", encoding="utf-8")
    ran = process("-m", "fv", "eval", tmp_path / "gold.csv", tmp_path / "gold.csv", PYTHONIOENCODING="ascii")
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert rb"\u5e74\u4ee3" in ran.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["check", ""], "the claim is empty"),
        (["check", "Hello \x1b[2J\udc80", "none"], "claim 1: the claim is not Japanese"),
        (["check", "唐に渡った。", "--index", "nowhere"], "nowhere"),
        (["check", "--file", "no\x1b\udc80.md"], r"no\x1b\udc80.md"),
        (["judge", "", "唐に渡った。"], "the text is empty"),
        (["run", "fv", "."], "not a folder"),
        (["run", "fv", "x" * 300], "File name too long"),
        (["eval", "gold.xml", "run.txt"], "gold.xml"),
    ],
)
def test_an_error_is_one_line(fv, arguments, cause):
    status, out, err = fv(*arguments)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert err.startswith("fv: ")
    assert cause in err


@pytest.mark.parametrize(
    "arguments", [["check"], ["check", "唐", "--file", "a"], ["check", "唐", "--index", "a", "--corpus", "b"]]
)
def test_a_wrong_command_line(fv, arguments):
    assert fv(*arguments).status == 2
