"""Statutes in e-Gov's XML (法令標準XMLスキーマ), written out as they are printed."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from fv.corpus.blocks import Block, Cell, Heading, Line, ListItem, Paragraph, Table, TableRow, grid
from fv.corpus.document import Document
from fv.corpus.markers import raised
from fv.corpus.statements import build_document

_LEVELS = {
    **dict.fromkeys(
        ("SupplProvisionLabel", "AppdxTableTitle", "AppdxNoteTitle", "AppdxStyleTitle", "PartTitle"), 2
    ),
    **{
        f"{name}Title": level
        for level, name in enumerate(("Chapter", "Section", "Subsection", "Division"), 3)
    },
}
_ARTICLE_LEVEL = 7
# An amendment quotes the text that it puts into another law.
_NOT_READ = {"TOC", "LawTitle", "LawNum", "ArticleCaption", "ArticleTitle", "NewProvision"}


def document(law: Element, default_id: str) -> Document:
    title = _text(law.find("LawBody/LawTitle"))
    return build_document(list(_blocks(law)), _text(law.find("LawNum")) or default_id, title)


def _blocks(parent: Element, depth: int = 0) -> Iterator[Block]:
    for element in parent:
        tag = element.tag
        if tag in _LEVELS:
            yield Heading(Line(_text(element) + _amendment(parent)), _LEVELS[tag])
        elif tag == "Article":
            title = _text(element.find("ArticleTitle")) + _text(element.find("ArticleCaption"))
            yield Heading(Line(title), _ARTICLE_LEVEL)
            yield from _blocks(element)
        elif tag == "Table":
            yield Table(grid(TableRow([_cell(cell) for cell in row]) for row in element))
        elif tag == "ParagraphSentence":
            number = parent.get("Num", "1")
            if number.isdecimal() and int(number) > 1:  # old laws print no number
                yield ListItem(
                    [Line(_text(element))],
                    f"{_text(parent.find('ParagraphNum')) or number}　",
                    number=int(number),
                )
            else:
                yield Paragraph([Line(_text(element))])
        elif tag.endswith("Sentence") and (
            title := _text(parent.find(f"{parent.tag}Title"))
        ):  # 号, イ, （１）
            number = parent.get("Num", "").partition("_")[0]
            yield ListItem(
                [Line(_text(element))],
                f"{title}　",
                depth=depth,
                number=int(number) if number.isdecimal() else 0,
            )
        elif tag.endswith("Sentence") or tag in ("EnactStatement", "ParagraphCaption", "TableStructTitle"):
            yield Paragraph([Line(_text(element))])
        elif tag not in _NOT_READ:
            yield from _blocks(element, depth + 1)


def _amendment(provision: Element) -> str:
    """Every amending law adds its own 附則, with its own 第一条."""
    return f"（{number}）" if (number := provision.get("AmendLawNum")) else ""


def _cell(column: Element) -> Cell:
    spans = (max(int(column.get(name, "1")), 1) for name in ("rowspan", "colspan"))
    return Cell(_text(column), column.tag == "TableHeaderColumn", *spans)


def _text(element: Element | None) -> str:
    """Without ruby, and with a space between columns and after an item's numeral."""
    if element is None or element.tag == "Rt":
        return ""
    parts = [(element.text or "").strip(" \n\t")]
    for child in element:
        text = raised(_text(child)) if child.tag == "Sup" else _text(child)
        parts += [
            text,
            "　" * (child.tag == "Column" or child.tag.endswith("Title")),
            (child.tail or "").strip(" \n\t"),
        ]
    return "".join(parts).rstrip("　")
