"""XML files: the <page> records of NTCIR's textbooks and of MediaWiki dumps, and e-Gov's <Law>."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from fv.corpus import law, plain
from fv.corpus.blocks import Block
from fv.corpus.document import Document
from fv.corpus.files import parsing, read_xml
from fv.corpus.html import HtmlReader
from fv.corpus.records import unique
from fv.corpus.statements import build_document
from fv.errors import InputError, require_extra


def read(path: Path) -> Iterator[Document]:
    return unique(path, _records(path))


def _records(path: Path) -> Iterator[tuple[int, Document]]:
    line = 0
    for line, record in read_xml(path, "page", "Law"):
        with parsing(path):
            if record.tag == "Law":
                document = law.document(record, path.name)
            elif record.find("revision") is None:
                document = _page(record, _textbook_blocks(record, line, path))
            elif record.findtext("ns", "0") == "0" and record.find("redirect") is None:
                document = _page(record, _article_blocks(record, line, path))
            else:
                continue
        yield line, document
    if not line:
        raise InputError(
            f"{path}: no <page> element; XML must be a textbook, a MediaWiki dump or a law from e-Gov"
        )


def _page(page: Element, blocks: list[Block]) -> Document:
    title = "".join(text for element in page.findall("title") for text in element.itertext())
    return build_document(blocks, page.findtext("id") or page.get("id", ""), title or page.get("title", ""))


def _textbook_blocks(page: Element, line: int, path: Path) -> list[Block]:
    if page.find("text") is None:
        raise InputError(f"{path}:{line}: the <page> has no <text>")
    blocks = []
    line += (page.text or "").count("\n")
    for child in page:
        if child.tag == "text" and len(child):
            blocks += HtmlReader(tostring(child, "unicode"), line).blocks
        elif child.tag == "text":
            blocks += plain.text_blocks(child.text or "", line, count_lines=True)
        line += "".join([*child.itertext(), child.tail or ""]).count("\n")
    return blocks


def _article_blocks(page: Element, line: int, path: Path) -> list[Block]:
    require_extra("wikipedia", f"{path}: a MediaWiki dump")
    from fv.corpus import wikitext

    return wikitext.blocks(page.findall("revision")[-1].findtext("text", ""), line)
