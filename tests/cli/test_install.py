"""What a plain install can do, and what it says of the rest."""

import re
import socket
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from fv import example_dir
from fv.errors import EXTRAS

OPTIONAL = ["sklearn", "scipy", "elasticsearch", "opensearchpy", "certifi", "mwparserfromhell", "openai"]
# The modules that are imported only once their extra has been found.
GUARDED = r"fv\.corpus\.wikitext|fv\.entailment\.llm\.(chat|reader)|fv_index\.(connection|lease|server.*)"
IMPORT_ALL = f"""
import importlib, pkgutil, re, sys
sys.modules.update(dict.fromkeys({OPTIONAL}))
for name in "fv", "fv_index", "fv_tui":
    for module in pkgutil.walk_packages(importlib.import_module(name).__path__, name + "."):
        if not re.fullmatch({GUARDED!r}, module.name) and not module.name.endswith("__main__"):
            importlib.import_module(module.name)
"""


def test_the_package_imports_without_its_extras():
    ran = subprocess.run([sys.executable, "-c", IMPORT_ALL], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (0, "")


def test_the_extras_that_errors_name_exist():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))
    assert {*EXTRAS, "server"} <= set(project["project"]["optional-dependencies"])


@pytest.mark.parametrize(
    ("command", "extra"),
    [
        ("train claims.xml", "train"),
        ("lexicon verbs book.md", "train"),
        ("lexicon build book.md --juman a --wordnet b --japanese-wordnet c", "train"),
        ("index book.md --index {url}", "server"),
        ("check 唐に渡った。 --index {url}", "server"),
    ],
)
def test_a_missing_extra_is_named_in_one_line(fv, monkeypatch, command, extra):
    Path("book.md").write_text("空海は唐に渡った。", encoding="utf-8")
    for module in OPTIONAL:
        monkeypatch.setitem(sys.modules, module, None)
    with socket.socket() as own:
        own.bind(("127.0.0.1", 0))
        status, out, err = fv(*command.format(url=f"http://127.0.0.1:{own.getsockname()[1]}/books").split())
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert f"fv[{extra}]" in err


def test_the_demo_needs_no_checkout(fv):
    status, out, err = fv("demo")
    assert (status, len(re.findall("^[○×?] ", out, re.MULTILINE))) == (0, 3)
    assert str(example_dir()) in err
