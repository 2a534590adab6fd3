import datetime
import io

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

DAY = datetime.datetime(2019, 4, 1)


def saved(book):
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def book_of(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


@pytest.mark.parametrize(
    ("value", "number_format", "expected"),
    [
        (0.325, "0.0%", "32.5%"),
        (1200, '#,##0"億円"', "1,200億円"),
        (-640, '#,##0;"△"#,##0', "△640"),
        (-640, "#,##0;[Red]#,##0", "-640"),
        (-640, "#,##0;(#,##0)", "-640"),
        (DAY, 'yyyy"年"m"月"', "2019年4月"),
        (DAY, "yyyy/mm", "2019年4月"),
        (DAY, "m/d", "4月1日"),
        (DAY, "yyyy/m/d h:mm", "2019年4月1日 0:00"),
        (DAY, '[$-411]ggge"年"m"月"d"日"(aaa)', "平成31年4月1日(月)"),
        (datetime.time(9, 5), "h:mm", "9:05"),
        (datetime.timedelta(hours=30), "[h]:mm", "30:00"),
    ],
)
def test_a_cell_is_what_excel_shows(texts, value, number_format, expected):
    book = book_of(["項目", "値"], ["記録", value])
    book.active["B2"].number_format = number_format
    assert texts("a.xlsx", saved(book)) == [expected]


@pytest.mark.parametrize(
    ("number", "expected"),
    [(27, "平成31年4月1日"), (31, "2019年4月1日"), (32, "12時00分"), (55, "2019年4月"), (56, "4月1日")],
)
def test_the_formats_built_into_japanese_excel(texts, number, expected):
    book = book_of(["項目", "値"], ["開館", 43556.5])
    book.active["B2"].number_format = "0"
    book.active["B2"]._style.numFmtId = number  # openpyxl offers no other way to write one
    assert texts("a.xlsx", saved(book)) == [expected]


def test_what_is_hidden_or_struck_out_is_left_out_and_counted(read):
    changed = CellRichText(TextBlock(InlineFont(strike=True), "青森"), "新潟")
    book = book_of(
        ["品", "原価", "産地"], ["米", "5円", changed], ["麦", "6円", "香川"], ["豆", "7円", "十勝"]
    )
    book.active.row_dimensions[3].hidden = book.active.column_dimensions["B"].hidden = True
    book.active["C4"].font = Font(strike=True)
    book.create_sheet().append(["秘密である。"])
    book.worksheets[1].sheet_state = "hidden"
    document = read("a.xlsx", saved(book))
    assert [sentence.statement for sentence in document.sentences] == ["米の産地は新潟。", "豆"]
    assert document.warnings[0].endswith("1 struck-out cell, 1 hidden row, 1 hidden column, 1 hidden sheet")


ROWS = [
    ["業績"],
    [None, None, "（単位：億円）"],
    ["事業", "売上高"],
    [None, "2023年", "2024年"],
    ["外食", 73, 76],
    [],
    ["工場"],
    ["名称", "所在地"],
    ["第二工場", "石巻"],
]


@pytest.mark.parametrize("name", ["a.xlsx", "a.csv"])
def test_titles_units_and_two_tables_on_a_sheet(read, name):
    book = book_of(*ROWS)
    book.active.merge_cells("A3:A4")
    book.active.merge_cells("B3:C3")
    text = "\n".join(",".join(str(cell or "") for cell in [*row, "", "", ""][:3]) for row in ROWS)
    sentences = read(name, saved(book) if name == "a.xlsx" else text).sentences
    assert [(s.heading, s.statement, s.line) for s in sentences[1:]] == [
        ("業績", "2023年の外食の売上高は73億円。", 5),
        ("業績", "2024年の外食の売上高は76億円。", 5),
        ("工場", "第二工場の所在地は石巻。", 9),
    ]
