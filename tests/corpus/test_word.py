import io

import docx
import pytest
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def saved(file, paragraph=None):
    if paragraph:
        file.element.body.insert(0, parse_xml(f"<w:p {nsdecls('w')}>{paragraph}</w:p>"))
    data = io.BytesIO()
    file.save(data)
    return data.getvalue()


def test_headings_tables_and_notes(read):
    file = docx.Document()
    file.sections[0].header.paragraphs[0].text = "社外秘"
    file.add_heading("日本史", 0)
    file.add_heading("中世", 1)
    file.add_paragraph("武士が立った。幕府ができた。")
    for cell, text in zip(file.add_table(1, 2).rows[0].cells, ["1221年", "承久の乱"], strict=True):
        cell.text = text
    notes = (
        f"<w:footnotes {nsdecls('w')}><w:footnote><w:p>{run('諸説ある。')}</w:p></w:footnote></w:footnotes>"
    )
    part = Part(PackURI("/word/footnotes.xml"), "application/xml", notes.encode(), file.part.package)
    file.part.relate_to(part, docx.opc.constants.RELATIONSHIP_TYPE.FOOTNOTES)
    document = read("a.docx", saved(file))
    assert document.title == "日本史"
    assert [(s.statement, s.heading) for s in document.sentences] == [
        ("武士が立った。", "日本史 > 中世"),
        ("幕府ができた。", "日本史 > 中世"),
        ("1221年、承久の乱。", "日本史 > 中世"),
        ("諸説ある。", ""),
    ]


@pytest.mark.parametrize(
    "word",
    [
        f"<w:del><w:r><w:delText>将軍</w:delText></w:r></w:del><w:ins>{run('執権')}</w:ins>",
        f"<w:moveFrom>{run('将軍')}</w:moveFrom><w:hyperlink>{run('執権')}</w:hyperlink>",
        f"<w:r><w:ruby><w:rt>{run('しっけん')}</w:rt><w:rubyBase>{run('執権')}</w:rubyBase></w:ruby></w:r>",
        r"<w:r><w:instrText>EQ \* jc2 \o\ad(\s\up 9(</w:instrText>"
        "<w:instrText>しっけん),執権)</w:instrText></w:r>",
        f"<w:r><w:instrText>REF a</w:instrText></w:r>{run('執権')}",
        f"<w:r><w:rPr><w:vanish/></w:rPr><w:t>メモ</w:t></w:r>{run('執権')}",
    ],
    ids=["tracked", "moved", "ruby", "ruby field", "other field", "hidden"],
)
def test_text_as_it_reads(texts, word):
    content = saved(docx.Document(), run("時政は") + word + run("になった。"))
    assert texts("a.docx", content) == ["時政は執権になった。"]


def test_a_text_box_follows_its_paragraph(texts):
    box = f"<w:r><w:pict><w:txbxContent><w:p>{run('囲みの文。')}</w:p></w:txbxContent></w:pict></w:r>"
    assert texts("a.docx", saved(docx.Document(), run("都を") + box + run("移した。"))) == [
        "都を移した。",
        "囲みの文。",
    ]


def test_the_pages_that_word_recorded(read):
    paragraph = run("都を") + "<w:r><w:lastRenderedPageBreak/></w:r>" + run("移した。寺を建てた。")
    sentences = read("a.docx", saved(docx.Document(), paragraph)).sentences
    assert [(s.text, s.page) for s in sentences] == [("都を移した。", 1), ("寺を建てた。", 2)]


def styled(text, style):
    return f"<w:r><w:rPr>{style}</w:rPr><w:t>{text}</w:t></w:r>"


FRACTION = "<m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:r><m:t>3</m:t></m:r></m:den></m:f>"


@pytest.mark.parametrize(
    ("paragraph", "expected"),
    [
        (styled("月曜", "<w:strike/>") + styled("水曜", "<w:dstrike/>") + run("火曜"), "火曜"),
        (styled("火曜", '<w:strike w:val="0"/>'), "火曜"),
        (run("10") + styled("6", '<w:vertAlign w:val="superscript"/>') + run("トン"), "10⁶トン"),
        (f"<m:oMath {nsdecls('m')}>{FRACTION}</m:oMath>", "3分の1"),
    ],
    ids=["struck", "not struck", "exponent", "equation"],
)
def test_what_is_on_the_page(texts, paragraph, expected):
    assert texts("a.docx", saved(docx.Document(), paragraph)) == [expected]


def test_merged_cells_and_nested_lists(statements):
    file = docx.Document()
    table = file.add_table(3, 2)
    table.cell(1, 0).merge(table.cell(2, 0)).text = "1967年"
    for place, text in {(0, 0): "年", (0, 1): "できごと", (1, 1): "改称", (2, 1): "体育館が完成"}.items():
        table.cell(*place).text = text
    file.add_heading("天文部")
    file.add_paragraph("部費", "List Bullet")
    file.add_paragraph("4,000円", "List Bullet 2")
    assert statements("a.docx", saved(file)) == [
        "1967年、改称。",
        "1967年、体育館が完成。",
        "天文部の部費は4,000円。",
    ]


def test_articles_that_word_numbers(read):
    file = docx.Document()
    levels = "".join(
        f'<w:lvl w:ilvl="{i}"><w:start w:val="{i + 1}"/><w:numFmt w:val="decimal"/>'
        f'<w:lvlText w:val="{text}"/></w:lvl>'
        for i, text in enumerate(["第%1条", "%2"])
    )
    numbering = file.part.numbering_part.element
    numbering.insert(
        0, parse_xml(f'<w:abstractNum {nsdecls("w")} w:abstractNumId="90">{levels}</w:abstractNum>')
    )
    number = numbering.add_num(90).numId
    for level, text in [(0, "会を置く。"), (0, "会費を納める。"), (1, "前項の額は千円とする。")]:
        place = file.add_paragraph(text)._p.get_or_add_pPr().get_or_add_numPr()
        place.get_or_add_ilvl().val, place.get_or_add_numId().val = level, number
    last = read("a.docx", saved(file)).sentences[-1]
    assert (last.heading, last.statement) == ("第2条 > 第2条第2項", "第2条第1項の額は千円とする。")
