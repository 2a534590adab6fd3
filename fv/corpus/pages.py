"""XML files of <page> records: NTCIR's textbooks and MediaWiki dumps."""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from fv.corpus import plain
from fv.corpus.document import Document, DocumentBuilder
from fv.corpus.files import parsing, read_xml
from fv.corpus.html import HtmlReader
from fv.corpus.records import unique
from fv.errors import InputError


def read(path: Path) -> Iterator[Document]:
    return unique(path, _pages(path))


def _pages(path: Path) -> Iterator[tuple[int, Document]]:
    line = 0
    for line, page in read_xml(path, "page"):
        builder = DocumentBuilder()
        with parsing(path):
            if page.find("revision") is None:
                _add_textbook_page(builder, page, line, path)
            elif page.findtext("ns", "0") == "0" and page.find("redirect") is None:
                _add_article(builder, page, line)
            else:
                continue
        title = "".join(text for element in page.findall("title") for text in element.itertext())
        yield line, builder.build(page.findtext("id") or page.get("id", ""), title or page.get("title", ""))
    if not line:
        raise InputError(f"{path}: no <page> element; XML must be a textbook or a MediaWiki dump")


def _add_textbook_page(builder: DocumentBuilder, page: Element, line: int, path: Path) -> None:
    if page.find("text") is None:
        raise InputError(f"{path}:{line}: the <page> has no <text>")
    line += (page.text or "").count("\n")
    for child in page:
        if child.tag == "text" and len(child):
            reader = HtmlReader(builder)
            reader.add(tostring(child, "unicode"), line)
            reader.close()
        elif child.tag == "text":
            plain.add_text(builder, child.text or "", line, count_lines=True)
        line += "".join([*child.itertext(), child.tail or ""]).count("\n")


def _add_article(builder: DocumentBuilder, page: Element, line: int) -> None:
    from fv.corpus.wikitext import add_wikitext

    add_wikitext(builder, page.findall("revision")[-1].findtext("text", ""), line)
