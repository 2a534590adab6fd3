import sqlite3
from contextlib import closing

import pytest

from fv.errors import ModelError
from fv.lexicon import Lexicon
from fv.lexicon.store import VERBS_FILE, VerbTable, write_verbs


def test_a_table_reads_back_from_an_awkward_folder(tmp_path):
    path = tmp_path / "辞書 #1?%20" / VERBS_FILE
    write_verbs(path, {"廃止": {"中止": 0.25}, "走る": {}})
    table = VerbTable(path)
    assert [table.similar(verb) for verb in ("廃止", "走る", "飛ぶ")] == [{"中止": 0.25}, {}, {}]
    assert list(path.parent.iterdir()) == [path]


def test_an_unknown_version_is_refused(tmp_path):
    write_verbs(tmp_path / VERBS_FILE, {})
    with closing(sqlite3.connect(tmp_path / VERBS_FILE)) as connection:
        connection.execute("PRAGMA user_version = 2")
    with pytest.raises(ModelError, match="format 2 is unknown"):
        Lexicon.open(tmp_path)


def test_a_damaged_table_is_named(tmp_path):
    (tmp_path / VERBS_FILE).write_text("not a table" * 100)
    with pytest.raises(ModelError, match=r"verbs\.sqlite: cannot read"):
        Lexicon.open(tmp_path)
