"""DOCX, as it reads with tracked changes accepted. Headers, footers and comments are left out."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import docx
from docx.oxml.ns import qn
from docx.oxml.parser import parse_xml

from fv.corpus import plain
from fv.corpus.document import Document, DocumentBuilder, Line
from fv.corpus.files import parsing, read_zip, stem

_PARAGRAPH, _ROW, _CELL, _TEXT, _RUN, _VALUE = (qn(f"w:{tag}") for tag in ("p", "tr", "tc", "t", "r", "val"))
_TEXT_BOX, _PAGE_BREAK, _FIELD = qn("w:txbxContent"), qn("w:lastRenderedPageBreak"), qn("w:instrText")
_LEFT_OUT = {
    *(qn(f"w:{tag}") for tag in ("del", "moveFrom", "rt", "pPr")),
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",  # a text box's second copy
}
_MARKS = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_HEADING_STYLE = re.compile(r"(?:heading|見出し) ?(\d)", re.I)  # Heading 2
# Word also writes ruby as a field: EQ \* jc2 \o\ad(\s\up 9(しっけん),執権)
_RUBY_FIELD = re.compile(r"\\o\\a\w\(\\s\\up ?\d+\([^()]*\)[,;]([^()]*)\)")


def read(path: Path) -> Iterator[Document]:
    with parsing(path):
        file = docx.Document(read_zip(path))
        reader = _Reader(file)
        reader.add_part(file.element.body)
        for relation in file.part.rels.values():
            if relation.reltype.endswith(("/footnotes", "/endnotes")):
                reader.add_notes(parse_xml(relation.target_part.blob))
    yield reader.builder.build(path.name, default_title=stem(path))


class _Reader:
    """Walks the XML itself, since python-docx's `text` drops insertions, ruby bases and text boxes."""

    def __init__(self, file: Any) -> None:
        self.builder = DocumentBuilder()
        self._levels = {style.style_id: _style_level(style) for style in file.styles if style.type == 1}
        # Only Word records where it broke the pages.
        self._page = 1 if next(file.element.iter(_PAGE_BREAK), None) is not None else None
        self._lines: list[Line] = []

    def add_part(self, part: Any) -> None:
        self._add_blocks(part)
        self._flush()

    def add_notes(self, notes: Any) -> None:
        self._page = None
        self.builder.add_heading(Line(""), 0)
        self.add_part(notes)

    def _add_blocks(self, parent: Any) -> None:
        for element in parent:
            if element.tag == _PARAGRAPH:
                self._add_paragraph(element)
            elif element.tag == _ROW:
                self._add_row(element)
            elif element.tag not in _LEFT_OUT:
                self._add_blocks(element)

    def _add_paragraph(self, paragraph: Any) -> None:
        boxes: list[Any] = []
        parts = self._parts(paragraph, boxes)
        text = "".join(part.text for part in parts)
        level = _outline_level(paragraph) or self._levels.get(_property(paragraph, "pStyle"), 0)
        if level and text.strip():
            self._flush()
            self.builder.add_heading(Line(text.replace("\n", " "), page=parts[0].page), level)
        elif len(parts) > 1:
            self._flush()
            self.builder.add_paragraph(parts)
        else:
            lines = [Line(line.rstrip(), page=self._page) for line in text.split("\n")]
            is_item = paragraph.find(f"{qn('w:pPr')}/{qn('w:numPr')}") is not None
            self._lines += [Line(""), *lines, Line("")] if is_item else lines
        for box in boxes:
            self._lines.append(Line(""))
            self.add_part(box)

    def _add_row(self, row: Any) -> None:
        if row.find(f"{qn('w:trPr')}/{qn('w:del')}") is not None:
            return
        cells = [cell for cell in row.iter(_CELL) if next(cell.iterancestors(_ROW)) is row]
        self._flush()
        if any(len(list(cell.iter(_PARAGRAPH))) > 1 for cell in cells):  # a table that lays out prose
            for cell in cells:
                self.add_part(cell)
            return
        page = self._page
        texts = ["".join(part.text for part in self._parts(cell, [])) for cell in cells]
        # Each cell of a row records the same page break.
        self._page = page and self._page and min(self._page, page + 1)
        self.builder.add_row(texts, page=self._page)

    def _parts(self, paragraph: Any, boxes: list[Any]) -> list[Line]:
        """The paragraph's text on each of its pages. Its text boxes are put in `boxes`."""
        pages: dict[int | None, list[str]] = {}
        for element in _shown(paragraph):
            if element.tag == _TEXT_BOX:
                boxes.append(element)
            elif element.tag == _PAGE_BREAK:
                self._page = self._page and self._page + 1
            elif element.tag == _FIELD:
                pages.setdefault(self._page, []).append(f"\0{element.text or ''}\0")
            else:
                pages.setdefault(self._page, []).append(_MARKS.get(element.tag, element.text or ""))
        return [Line(_without_fields("".join(texts)), page=page) for page, texts in pages.items()]

    def _flush(self) -> None:
        plain.add_lines(self.builder, self._lines)
        self._lines = []


def _shown(parent: Any) -> Iterator[Any]:
    for element in parent:
        if element.tag in (_TEXT, _TEXT_BOX, _PAGE_BREAK, _FIELD) or element.tag in _MARKS:
            yield element
        elif element.tag not in _LEFT_OUT and not _is_hidden(element):
            yield from _shown(element)


def _without_fields(text: str) -> str:
    """Field codes stand between NULs, which XML cannot hold. Only a ruby field has text of its own."""
    pieces = text.replace("\0\0", "").split("\0")
    pieces[1::2] = ["".join(_RUBY_FIELD.findall(code)) for code in pieces[1::2]]
    return "".join(pieces)


def _is_hidden(element: Any) -> bool:
    vanish = element.find(f"{qn('w:rPr')}/{qn('w:vanish')}") if element.tag == _RUN else None
    return vanish is not None and vanish.get(_VALUE) not in ("0", "false")


def _property(element: Any, name: str) -> str | None:
    found = element.find(f"{qn('w:pPr')}/{qn(f'w:{name}')}")
    return None if found is None else str(found.get(_VALUE))


def _outline_level(element: Any) -> int:
    """From 2, since the title stands above; 0 for body text, which Word calls level 9."""
    level = int(_property(element, "outlineLvl") or 9)
    return level + 2 if level < 9 else 0


def _style_level(style: Any) -> int:
    if heading := _HEADING_STYLE.fullmatch(style.name or ""):
        return int(heading[1]) + 1
    return 1 if style.name == "Title" else _outline_level(style.element)
