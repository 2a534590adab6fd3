from concurrent.futures import ThreadPoolExecutor

import pytest

from fv.errors import InputError, ModelError
from fv.lexicon import Fact, user

HEADER = "word\trelation\tother\n"


def test_a_table_saved_in_japanese_by_a_spreadsheet(tmp_path):
    path = tmp_path / "words.csv"
    path.write_bytes(
        "用語集\r\n関係,語,相手\r\n同義語, ＧＨＱ ,総司令部\r\n\r\nIS-A,執権,役職\r\n".encode("cp932")
    )
    assert user.read_entries(path) == [("synonym", "GHQ", "総司令部"), ("is-a", "執権", "役職")]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("", "no entries"),
        ("犬\tis-a\n", ":2: an entry needs"),
        ("犬\tlikes\t猫\n", ":2: no relation is called 'likes'"),
        ("犬\tantonym\t犬\n", ":2: 犬 and 犬 are spellings of one word"),
        ("犬\tis-a\t" + "動物" * 51, ":2: a word is longer"),
        ("犬\tis-a\t猫\n猫\tis-a\t犬\n", ":3: line 2 gives"),
        ("犬\tsynonym\t猫\n猫\tantonym\t犬\n", ":3: line 2 gives"),
    ],
)
def test_bad_tables(tmp_path, rows, message):
    path = tmp_path / "words.tsv"
    path.write_text(HEADER + rows, encoding="utf-8")
    with pytest.raises(InputError, match=message):
        user.read_entries(path)


def test_a_new_entry_replaces_the_old_one(tmp_path):
    assert user.add_entries(tmp_path, [Fact("synonym", "犬", "猫"), Fact("is-a", "犬", "家族")]) == (2, 0)
    assert user.add_entries(tmp_path, [Fact("none", "猫", "犬"), Fact("is-a", "犬", "家族")]) == (0, 1)
    assert user.remove_entries(tmp_path, "犬", "猫") == [("none", "猫", "犬")]
    assert user.load_entries(tmp_path) == [("is-a", "犬", "家族")]


def test_writers_at_once_lose_nothing(tmp_path):
    facts = [Fact("is-a", f"犬{n}", "犬") for n in range(8)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda fact: user.add_entries(tmp_path, [fact]), facts))
    assert sorted(user.load_entries(tmp_path)) == facts


@pytest.mark.parametrize(
    ("stored", "message"),
    [('{"format": 2, "entries": []}', "format 2 is unknown"), ("{", "cannot read"), ("[]", "cannot read")],
)
def test_unreadable_entries_are_refused_and_left_alone(tmp_path, stored, message):
    (tmp_path / user.ENTRIES_FILE).write_text(stored)
    with pytest.raises(ModelError, match=message):
        user.add_entries(tmp_path, [Fact("is-a", "犬", "家族")])
    assert (tmp_path / user.ENTRIES_FILE).read_text() == stored
