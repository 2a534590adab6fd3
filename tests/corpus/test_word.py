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
        ("中世：1221年、承久の乱。", "日本史 > 中世"),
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
