import gzip

import openpyxl
import pytest

from fv.errors import InputError
from fv.tasks.fields import BadRow
from fv.tasks.labels import Ask
from fv.tasks.rows import read_rows, scan_rows

A, B = "鑑真は唐招提寺を開いた。", "空海は天台宗を伝えた。"
XML = f"""<dataset>
<pair id="1" label="Y"><t2>{A}</t2></pair><pair id="2" label="N"><t2>{B}</t2></pair></dataset>"""
JSONL = f'{{"id": 1, "t2": "{A}", "label": true}}\n\n{{"ID": "2", "claim": "{B}", "label": "n"}}\n'


def save(folder, name, text, encoding="utf-8"):
    path = folder / name
    path.write_bytes(text.encode(encoding))
    return path


def brief(path):
    return [(row.id, row.t2, row.label) for row in read_rows(path)]


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("a.xml", XML, "utf-8"),
        ("a.xml", XML.replace("唐招", "唐\n    招"), "euc_jp"),
        ("a.jsonl", JSONL, "utf-8-sig"),
        ("no-suffix", JSONL, "utf-8"),
        ("a.csv", f"小テスト,,\r\n,,\r\n番号,主張,正誤\r\n1,{A},○\r\n,,\r\n2,{B},×\r\n", "cp932"),
        ("a.csv", f"Label;Claim\nY;{A}\nN;{B}\n", "utf-8"),
        ("a.csv", f"1,{A},○\n2,{B},×\n", "utf-8"),
        ("a.tsv", f"id\tt2\tlabel\n1\t{A}\tＹ\n2\t{B}\tＮ\n", "utf-8"),
        ("excel.txt", f"No.\t問題文\t答え\r\n1\t{A}\t〇\r\n2\t{B}\t✕\r\n", "utf-16"),
    ],
)
def test_every_format_gives_the_same_rows(tmp_path, name, text, encoding):
    assert brief(save(tmp_path, name, text, encoding)) == [("1", A, "Y"), ("2", B, "N")]


def test_workbook_and_gzip(tmp_path):
    book = openpyxl.Workbook()
    for cells in (["小テスト"], [], ["番号", "主張", "正解"], [1, A, True], [2.0, B, "×"]):
        book.active.append(cells)
    book.save(tmp_path / "a.xlsx")
    (tmp_path / "a.jsonl.gz").write_bytes(gzip.compress(JSONL.encode()))
    assert brief(tmp_path / "a.xlsx") == brief(tmp_path / "a.jsonl.gz") == [("1", A, "Y"), ("2", B, "N")]


@pytest.mark.parametrize(
    "text",
    [f"{A}\n\n{B}", f"主張\n{A}\n{B}", f"# 小テスト\n1. {A}\n２．{B}", f"①{A}\n(2) {B}", f"・{A}\n- {B}"],
)
def test_lists_of_claims(tmp_path, text):
    assert brief(save(tmp_path, "a.txt", text)) == [("1", A, ""), ("2", B, "")]


@pytest.mark.parametrize("claim", ["1.5倍に増えた。", "1192年に幕府が開かれた。", "5・15事件が起きた。"])
def test_a_number_that_belongs_to_the_claim_stays(tmp_path, claim):
    assert read_rows(save(tmp_path, "a.txt", claim))[0].t2 == claim


def test_every_field(tmp_path):
    attributes = (
        'id="a" label="N" verdict="contradicted" category="name" question="Q" ask="WRONG" year="2001"'
    )
    children = f"<t1>{A}</t1><t2>{B}</t2><context>平安時代</context>"
    children += "<evidence>一。</evidence><evidence>二。</evidence>"
    (row,) = read_rows(save(tmp_path, "a.xml", f"<dataset>\n<pair {attributes}>{children}</pair></dataset>"))
    assert (row.t1, row.label, row.kind, row.question, row.ask) == (A, "C", "name", "Q", Ask.WRONG)
    assert (row.context, row.evidence, row.attributes, row.line) == (
        "平安時代",
        ("一。", "二。"),
        {"year": "2001"},
        2,
    )


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ('{"id": "7", "t2": ""}', "id 7: t2 is missing or empty"),
        ('{"id": "7", "t2": ["あ"]}', "id 7: t2 must be text"),
        ('{"id": "１", "t2": "あ"}', "id １: line 1 has the same id"),
        ('{"t2": "あ"}', "no id, though other rows have one"),
        ('{"id": "7", "t2": "あ", "label": "?"}', "id 7: '?' is no label"),
        ('{"id": "7", "t2": "あ", "ask": "both"}', "id 7: ask is 'both'"),
        ('{"id": "7", "t2": "あ", "label": "Y", "verdict": "unknown"}', "id 7: the label Y and the verdict"),
        ('{"id": "7", "t2"', "not one JSON object a line"),
    ],
)
def test_a_bad_row_is_named_and_the_others_are_kept(tmp_path, line, problem):
    path = save(tmp_path, "a.jsonl", f'{{"id": "1", "t2": "{A}"}}\n{line}\n{{"id": "3", "t2": "{B}"}}')
    first, bad, last = scan_rows(path)
    assert (first.t2, last.t2) == (A, B)
    assert isinstance(bad, BadRow)
    assert str(bad).startswith(f"{path}:2: {problem}")
    with pytest.raises(InputError, match=":2: "):
        read_rows(path)


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("a.txt", "\n", "no rows"),
        ("a.xml", "<textbook/>", "no rows"),
        ("a.xml", "<dataset>\n<pair>", "malformed XML"),
        ("a.csv", f"1,{A},{B}\n2,{B},{A}", "header row"),
        ("a.txt", f"1\t{A}\tY", "header row"),
    ],
)
def test_bad_files(tmp_path, name, text, problem):
    with pytest.raises(InputError, match=problem):
        read_rows(save(tmp_path, name, text))


def test_a_sheet_of_claims_without_a_header_is_not_lost(tmp_path):
    book, path = openpyxl.Workbook(), tmp_path / "a.xlsx"
    book.active.append(["2学期 中間テスト 正誤問題"])
    first = book.create_sheet()
    first.append(["番号", "主張"])
    first.append([1, A])
    book.save(path)
    assert [row.t2 for row in read_rows(path)] == [A]
    book.create_sheet("続き").append([2, B])
    book.save(path)
    with pytest.raises(InputError, match="the sheet 続き has no header row"):
        read_rows(path)


def test_a_document_is_sent_to_check(tmp_path):
    with pytest.raises(InputError, match="fv check --file"):
        read_rows(save(tmp_path, "a.pdf", "%PDF-1.4"))
