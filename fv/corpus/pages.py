"""XML files of <page> records: NTCIR's textbooks and MediaWiki dumps."""

from collections.abc import Iterator
from pathlib import Path

from fv.corpus import plain
from fv.corpus.document import Document, DocumentBuilder, Line, one_line
from fv.corpus.files import read_xml
from fv.corpus.records import unique
from fv.errors import InputError


def read(path: Path) -> Iterator[Document]:
    return unique(path, _pages(path))


def _pages(path: Path) -> Iterator[tuple[int, Document]]:
    line = 0
    for line, page in read_xml(path, "page"):
        builder = DocumentBuilder()
        for text in page.iter("text"):
            plain.add_text(builder, text.text or "", line)
            for paragraph in text:
                builder.add_paragraph([Line(one_line("".join(paragraph.itertext())), line)])
        yield line, builder.build(page.findtext("id", ""), page.findtext("title", ""))
    if not line:
        raise InputError(f"{path}: no <page> element; XML must be a textbook or a MediaWiki dump")
