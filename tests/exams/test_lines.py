import html
import json

import docx
import openpyxl
import pytest

from fv import example_dir
from fv.exams.reading import read_paper
from tests.corpus.test_pdf import pdf, put

TEXT = (example_dir() / "exam.txt").read_text(encoding="utf-8")
LINES = TEXT.splitlines()


def meaning(paper):
    return [(q.number, q.form, q.obstacle, q.propositions, q.conditions, q.choices) for q in paper.questions]


def write_word(path):
    file = docx.Document()
    for line in LINES:
        file.add_paragraph(line, style="Heading 1" if line.startswith("第") else None)
    file.save(path)


def write_workbook(path):
    book = openpyxl.Workbook()
    for line in LINES:
        book.active.append(line.strip().split("　", 1))
    book.save(path)


WRITERS = {
    "windows.txt": lambda path: path.write_bytes(TEXT.replace("\n", "\r\n").encode("cp932")),
    "wide.txt": lambda path: path.write_text(TEXT, encoding="utf-16"),
    "paper.md": lambda path: path.write_text(
        TEXT.replace("\n第", "\n## 第").replace("誤っている", "**誤っている**").replace("\n　①", "\n- ①"),
        "utf-8",
    ),
    "struck.md": lambda path: path.write_text(
        TEXT.replace("正しい", "~~誤っている~~正しい").replace(
            "誤っているもの", "<del>正しい</del>誤っているもの"
        ),
        "utf-8",
    ),
    "paper.html": lambda path: path.write_text(
        "".join(f"<p>{html.escape(one)}</p>\n" for one in LINES), "utf-8"
    ),
    "breaks.html": lambda path: path.write_text("<br>\n".join(map(html.escape, LINES)), "utf-8"),
    "paper.jsonl": lambda path: path.write_text(json.dumps({"text": TEXT})),
    "paper.docx": write_word,
    "paper.xlsx": write_workbook,
}


@pytest.mark.parametrize("name", WRITERS)
def test_every_format_gives_the_same_questions(tmp_path, paper, name):
    WRITERS[name](tmp_path / name)
    assert meaning(read_paper(tmp_path / name)) == meaning(paper)


def test_markdown_keeps_its_list_numbers_and_underlines(tmp_path):
    path = tmp_path / "paper.md"
    lead = "# 小テスト\n\n平安時代には(a)<u>唐で学んだ僧</u>が活躍した。\n\n"
    path.write_text(f"{lead}### 問1\n下線部(a)として正しいものを選べ。\n\n1. 空海\n2. 行基\n", "utf-8")
    (question,) = read_paper(path).questions
    assert [choice.label for choice in question.choices] == ["1", "2"]
    assert question.propositions[0].claim.text == "空海は、唐で学んだ僧である。"


def test_word_with_underlines_and_choices_in_a_table(tmp_path):
    file = docx.Document()
    passage = file.add_paragraph("平安時代には①")
    passage.add_run("唐で学んだ僧").underline = True
    passage.add_run("が活躍した。")
    file.add_paragraph("問1　下線部①として正しいものを選べ。")
    cells = (cell for row in file.add_table(2, 2).rows for cell in row.cells)
    for cell, text in zip(cells, ["ア　空海", "イ　行基", "ウ　法然", "エ　道元"], strict=True):
        cell.text = text
    file.save(tmp_path / "paper.docx")
    (question,) = read_paper(tmp_path / "paper.docx").questions
    assert [choice.text for choice in question.choices] == ["空海", "行基", "法然", "道元"]
    assert question.propositions[0].claim.text == "空海は、唐で学んだ僧である。"


@pytest.mark.parametrize(("style", "labels"), [("List Number", "123"), ("List Bullet", "①②③")])
def test_word_with_automatic_numbers(tmp_path, style, labels):
    file = docx.Document()
    file.add_paragraph("問1　真言宗を開いた僧を，次の①～③から選べ。")
    for text in ("空海", "行基", "法然"):
        file.add_paragraph(text, style=style)
    file.save(tmp_path / "paper.docx")
    (question,) = read_paper(tmp_path / "paper.docx").questions
    assert question.choices == tuple(zip(labels, ("空海", "行基", "法然"), strict=True))


def test_a_table_of_true_and_false(tmp_path):
    rows = [("", "Ｘ", "Ｙ"), ("①", "正", "正"), ("②", "正", "誤"), ("③", "誤", "正")]
    table = "".join(f"<tr>{''.join(f'<td>{cell}</td>' for cell in row)}</tr>" for row in rows)
    stem = "<p>問1 正誤の組合せを選べ。</p><p>Ｘ 空海は真言宗を開いた。</p><p>Ｙ 最澄は浄土宗を開いた。</p>"
    (tmp_path / "paper.html").write_text(f"{stem}<table>{table}</table>", "utf-8")
    (question,) = read_paper(tmp_path / "paper.html").questions
    assert [one.true for one in question.conditions] == [(0, 1), (0,), (1,)]


def test_a_pdf_keeps_its_gaps_and_its_small_labels(tmp_path):
    rows = [
        [(0, "天台宗と"), (42, "真言宗が広まった。")],
        [(0, "問1"), (30, "下線部①の開祖は誰か。")],
        [(0, "ア"), (20, "空海"), (50, "イ"), (70, "最澄")],
    ]
    pieces = [put(text, 50 + x, 100 + 20 * y) for y, row in enumerate(rows) for x, text in row]
    pieces[1] = put("①", 90, 102, size=6) + put("真言宗が広まった。", 96, 100)
    (tmp_path / "paper.pdf").write_text(pdf("".join(pieces)))
    (question,) = read_paper(tmp_path / "paper.pdf").questions
    assert question.choices == (("ア", "空海"), ("イ", "最澄"))
    assert question.propositions[0].claim.text == "空海は、真言宗の開祖である。"
