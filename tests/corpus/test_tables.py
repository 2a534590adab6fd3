import datetime

import openpyxl
import pytest

from fv.corpus.tables import NamedRow, read_table
from fv.errors import InputError

COLUMNS = {"id": ("番号", "no"), "t2": ("主張", "選択肢"), "label": ("正誤",)}
CLAIM = "兵は25,000人いた。"


def read(path):
    return read_table(path, COLUMNS, ["t2"])


@pytest.mark.parametrize(
    ("content", "line"),
    [
        (f'id,t2,label\n1,"{CLAIM}",○\n', 2),
        (f"番号;主張;正誤\r\n1;{CLAIM};○\r\n;;\r\n", 2),
        (f"sep=;\nＮｏ．;主　張;正誤\n1;{CLAIM};○", 3),
        (f"第1回 小テスト, 解答\n\n正誤\t備考\t選択肢\tID\n\n○\t難\t {CLAIM}\t1\n", 5),
        (f'```csv\nid, t2, label\n1, "{CLAIM}", ○\nid, t2, label\n```\n', 3),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp932", "utf-16"])
def test_as_spreadsheets_save_it(write, content, line, encoding):
    assert read(write("a.csv", content.encode(encoding))) == [
        NamedRow(line, {"id": "1", "t2": CLAIM, "label": "○"})
    ]


@pytest.mark.parametrize("header", ["", "主張\n"])
def test_one_column_needs_no_header_or_quotes(write, header):
    rows = read(write("a.csv", f"{header}{CLAIM}\n都を移した。\n"))
    assert [row.cells for row in rows] == [{"t2": CLAIM}, {"t2": "都を移した。"}]


def test_a_short_row_and_an_empty_file(write):
    assert read(write("a.csv", "t2,label\n都を移した。\n")) == [
        NamedRow(2, {"t2": "都を移した。", "label": ""})
    ]
    assert read(write("a.csv", "")) == []


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("都を移した。,寺を建てた。\n", r"1: add a header row that names t2 \(主張, 選択肢\)"),
        (f"id,t2\n1,{CLAIM}\n", "2: more cells than the header"),
        ('id,t2\n1,"都を移した。\n2,寺を建てた。\n', "2: a quotation mark is out of place"),
        ("主張,選択肢\n都,寺\n", "1: the columns 主張 and 選択肢 mean the same"),
    ],
)
def test_ambiguous_tables(write, content, message):
    with pytest.raises(InputError, match=rf"a\.csv:{message}"):
        read(write("a.csv", content))


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["表紙"])
    sheet = book.create_sheet()
    for row in (["小テスト"], [], ["番号", "主張"], [1.0, CLAIM], [None, datetime.date(1945, 8, 15), "メモ"]):
        sheet.append(row)
    sheet.merge_cells("A4:A5")
    book.save(tmp_path / "a.xlsx")
    assert read_table(tmp_path / "a.xlsx", COLUMNS, ["t2"], {"t2": lambda cell: "。" in cell}) == [
        NamedRow(4, {"id": "1", "t2": CLAIM}),
        NamedRow(5, {"id": "1", "t2": "1945年8月15日"}),
    ]


def test_columns_told_by_their_shapes(write):
    shapes = {"id": str.isdecimal, "t2": lambda cell: len(cell) > 4, "label": lambda cell: cell in "○×"}
    rows = read_table(write("a.csv", "○,1,都を移した。\n,2,寺を建てた。\n"), COLUMNS, ["t2"], shapes)
    assert [row.cells for row in rows] == [
        {"id": "1", "t2": "都を移した。", "label": "○"},
        {"id": "2", "t2": "寺を建てた。", "label": ""},
    ]
    with pytest.raises(InputError, match="add a header row"):
        read_table(write("a.csv", "1,都を移した。,寺を建てた。\n"), COLUMNS, ["t2"], shapes)
