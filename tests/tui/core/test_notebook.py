import json
import os
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from fv.errors import InputError
from fv.render.records import json_line, to_record
from fv.result import Verdict
from fv.tasks.rows import read_rows
from fv_tui.core import notebook
from fv_tui.core.cases import ClaimCase
from fv_tui.core.notebook import Notebook


def test_history_is_bounded_latest_first_and_without_repeats(result, monkeypatch):
    monkeypatch.setattr(notebook, "HISTORY_LENGTH", 3)
    for claim in "一二三四四三":
        Notebook().remember(ClaimCase(claim, result=replace(result, claim=claim)))
    history = Notebook().history()
    assert [case.claim for case in history] == ["三", "四", "二"]
    assert history[0].result == replace(result, claim="三")


def test_clearing_the_history_erases_it_and_keeps_corrections(result):
    book = Notebook()
    book.remember(ClaimCase(result.claim, result=result))
    book.correct(("", "別の文", ""), Verdict.UNKNOWN)
    book.clear_history()
    assert result.claim.encode() not in book.path.read_bytes()
    assert book.corrections() == {("", "別の文", ""): Verdict.UNKNOWN}


def test_the_export_has_the_last_word_on_each_claim(tmp_path):
    book = Notebook()
    book.correct(("", "城を築いた。", "信長は"), Verdict.UNKNOWN)
    book.correct(("", "城を築いた。", "信長は"), Verdict.SUPPORTED)
    book.correct(("雨が\n降った。", "晴れた。", ""), Verdict.CONTRADICTED)
    book.correct(("", "撤回する。", ""), Verdict.UNKNOWN)
    book.correct(("", "撤回する。", ""), None)
    assert book.export(tmp_path / "out.jsonl") == 2
    assert [
        (row.id, row.t1, row.t2, row.context, row.label) for row in read_rows(tmp_path / "out.jsonl")
    ] == [
        ("1", "", "城を築いた。", "信長は", "Y"),
        ("2", "雨が\n降った。", "晴れた。", "", "C"),
    ]


def test_the_export_never_replaces_the_notebook():
    with pytest.raises(InputError, match="already uses"):
        Notebook().export(Notebook().path)


def test_an_unknown_format_is_refused_and_left_alone():
    book = Notebook()
    book.prefer("theme", "fv-light")
    with closing(sqlite3.connect(book.path)) as database:
        database.execute("PRAGMA user_version = 2")
    before = book.path.read_bytes()
    with pytest.raises(InputError, match="format 2 is unknown"):
        book.correct(("", "文", ""), Verdict.UNKNOWN)
    assert book.path.read_bytes() == before


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_the_notebook_and_its_journal_are_private_whatever_the_umask():
    book, umask = Notebook(), os.umask(0)
    try:
        with book._open() as database:
            database.execute("INSERT INTO preferences VALUES ('theme', 'fv-light')")
            modes = {path.name: path.stat().st_mode & 0o777 for path in book.path.parent.iterdir()}
    finally:
        os.umask(umask)
    assert modes == {"notebook.sqlite": 0o600, "notebook.sqlite-journal": 0o600}


def test_a_released_notebook_opens_whole_and_is_left_as_it_was(released_notebook):
    before = released_notebook.read_bytes()
    with closing(sqlite3.connect(released_notebook)) as database:
        stored = [json.loads(row) for (row,) in database.execute("SELECT result FROM history ORDER BY -id")]
    history = Notebook().history()
    assert [(case.text, case.claim, case.index) for case in history] == [
        ("太郎は駅前で本を買った。", "太郎は本を買った。", ""),
        ("", "ペンギンは南極に住む。", "books"),
        ("", "源頼朝は、1185年に征夷大将軍に任命された。", "books"),
    ]
    for case, record in zip(history, stored, strict=True):
        evidence = [one | {"lead": ""} for one in record["evidence"]]
        added = {"partly_supported": False, "correction": "", "evidence": evidence}
        added |= {"decided_by": "local", "sent": 0, "error": ""}
        assert json.loads(json_line(to_record(case.result))) == record | added
    assert Notebook().corrections() == {("", "ペンギンは南極に住む。", ""): Verdict.SUPPORTED}
    assert Notebook().preference("theme") == "fv-light"
    assert released_notebook.read_bytes() == before
