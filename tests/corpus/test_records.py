import json

import pytest

from fv.corpus import read_documents
from fv.errors import InputError


@pytest.fixture
def documents(write):
    return lambda *rows: list(read_documents(write("a.jsonl", "\n".join(map(json.dumps, rows)))))


def test_fields(documents):
    first, second = documents(
        {"id": 7, "title": "都\ud800", "text": "都を\0移した。\r\n寺を\udc00建てた。"},
        {"_id": "b", "Title": None, "contents": ["一つ目", "二つ目"]},
    )
    assert (first.id, first.title, second.id, second.title) == ("7", "都", "b", "")
    assert [(s.text, s.paragraph, s.line) for s in first.sentences + second.sentences] == [
        ("都を移した。", 0, 1),
        ("寺を建てた。", 1, 1),
        ("一つ目", 0, 2),
        ("二つ目", 1, 2),
    ]


def test_an_id_made_from_content_survives_a_move(documents):
    row, other = {"text": "都を移した。"}, {"text": "寺を建てた。"}
    after = [document.id for document in documents(other, row, row)]
    assert documents(row)[0].id == after[1]
    assert len(set(after)) == 3


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"id": "1", "text": "寺。"}, "the id '1' is already used on line 1"),
        ({"id": 2, "t2": "寺。"}, 'no "text" field'),
        ({"text": {"ja": "寺。"}}, '"text" must be a string'),
    ],
)
def test_bad_rows(documents, row, message):
    with pytest.raises(InputError, match=rf"a\.jsonl:2: {message}"):
        documents({"id": 1, "text": "都。"}, row)


def test_a_table_of_documents(write):
    path = write("a.csv", '番号,題名,本文\n1,都,"都を移した。\n寺を建てた。"\n2,乱,乱が起きた。\n')
    assert [(d.id, d.title, len(d.sentences), d.sentences[0].line) for d in read_documents(path)] == [
        ("1", "都", 2, 2),
        ("2", "乱", 1, 4),
    ]


def test_any_other_table_is_read_by_cells(statements):
    assert statements("a.tsv", "年\t出来事\n794年\t平安京に都を移す\n") == ["794年、平安京に都を移す。"]


def test_an_overlong_title_is_read_as_text(documents):
    (document,) = documents({"title": "長" * 300, "text": "都を移した。"})
    assert len(document.title) == 200
    assert [sentence.text for sentence in document.sentences] == ["長" * 300, "都を移した。"]


@pytest.mark.parametrize(
    ("head", "expected"),
    [
        ("品,価格,重さ\n,（円）,\n", ["米の価格は980円。", "米の重さは5kg。"]),
        ("商品,仕様,\n品,価格,重さ\n", ["米の価格は980。", "米の重さは5kg。"]),
    ],
)
def test_a_second_row_of_headers(statements, head, expected):
    assert statements("a.csv", f"{head}米,980,5kg\n") == expected
