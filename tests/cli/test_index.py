import json
import socket
from pathlib import Path

import pytest

from fv.cli import main


@pytest.fixture
def fv_index(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("books").mkdir()
    Path("books/a.txt").write_text("空海は唐に渡った。最澄も渡った。", encoding="utf-8")

    def run(*arguments):
        with pytest.raises(SystemExit) as exit:
            main(["index", "--index", "index", *arguments])
        out, err = capsys.readouterr()
        return exit.value.code, out, err

    return run


def test_adds_lists_and_removes(fv_index):
    book = Path("books/a.txt").resolve()
    assert fv_index("books") == (0, "", "1 added; index has 1 document, 2 sentences\n")
    assert fv_index("--list") == (0, f"{book}  a.txt  a  (2 sentences)\n", "")
    assert json.loads(fv_index("--list", "--json")[1])["document"] == "a.txt"
    assert json.loads(fv_index("--stats", "--json")[1])["format"] == 2
    assert "sentences  2\n" in fv_index("--stats")[1]
    assert fv_index("--rebuild") == (0, "", "rebuilt index: 1 document, 2 sentences\n")
    status, _, err = fv_index("--remove", "--id", "a.txt")
    assert (status, err.splitlines()[0]) == (0, f"removed 1 document of {book}")
    assert fv_index("--list") == (0, "", "")


def test_names_the_files_that_are_not_found(fv_index, fv):
    fv_index("books")
    book = Path("books/a.txt").resolve()
    book.unlink()
    for err in (fv_index("books")[2], fv("check", "空海は唐に渡った。", "--index", "index").err):
        assert f"not found: {book}\n" in err
        assert "--remove" in err


def test_reports_what_it_could_not_read(fv_index):
    Path("books/b.jsonl").write_text("{")
    for number in range(12):
        Path(f"books/{number:02}.png").touch()
    status, _, err = fv_index("books")
    first, *_, more, failure, summary = err.splitlines()
    assert status == 3
    assert first.startswith("passed over books/00.png")
    assert more == "passed over 2 more files: 2 .png"
    assert failure.startswith("fv: books/b.jsonl:1: ")
    assert summary.startswith("1 added, 1 file not read")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.txt"], "missing.txt"),
        (["--list"], "there is no index at index"),
        (["books", "--index", "books"], "not an fv index"),
        (["books", "--shards", "2"], "on a server"),
    ],
)
def test_a_mistake_is_one_line_and_makes_nothing(fv_index, arguments, cause):
    status, out, err = fv_index(*arguments)
    assert (status, out, len(err.splitlines())) == (1, "", 1)
    assert cause in err
    assert sorted(path.name for path in Path().rglob("*")) == ["a.txt", "books"]


def test_an_unreachable_server_is_named_without_its_password(fv_index):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        host = f"127.0.0.1:{unused.getsockname()[1]}"
        result = fv_index("books", "--index", f"http://me:hush@{host}/books")
    assert result == (1, "", f"fv: cannot reach the server at http://{host}\n")


@pytest.mark.parametrize("arguments", [[], ["--remove"], ["books", "--id", "1"], ["books", "--list"]])
def test_usage_errors(fv_index, arguments):
    assert fv_index(*arguments)[0] == 2
