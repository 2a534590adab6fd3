"""DOCX, as it reads with tracked changes accepted. Headers, footers and comments are left out."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import docx
from docx.oxml.ns import qn
from docx.oxml.parser import parse_xml

from fv.corpus import aozora, plain
from fv.corpus.blocks import (
    Block,
    Cell,
    Heading,
    Line,
    ListItem,
    Paragraph,
    Table,
    TableRow,
    check_size,
    padded,
)
from fv.corpus.document import Document
from fv.corpus.files import parsing, read_zip, stem
from fv.corpus.markers import find_marker, raised
from fv.corpus.office import equation
from fv.corpus.statements import build_document
from fv.corpus.word_styles import Numbering, Styles, setting
from fv.corpus.wrapping import unwrap

_PARAGRAPH, _TABLE, _ROW, _CELL, _TEXT, _RUN = (qn(f"w:{tag}") for tag in ("p", "tbl", "tr", "tc", "t", "r"))
_TEXT_BOX, _PAGE_BREAK, _FIELD = qn("w:txbxContent"), qn("w:lastRenderedPageBreak"), qn("w:instrText")
_EQUATION = qn("m:oMath")
_LEFT_OUT = {
    *(qn(f"w:{tag}") for tag in ("del", "moveFrom", "rt", "pPr")),
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",  # a text box's second copy
}
_MARKS = {qn("w:tab"): "\t", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
# Word also writes ruby as a field: EQ \* jc2 \o\ad(\s\up 9(しっけん),執権)
_RUBY_FIELD = re.compile(r"\\o\\a\w\(\\s\\up ?\d+\([^()]*\)[,;]([^()]*)\)")
_DIVISION = re.compile("第.+[編部章節款条]")


def read(path: Path) -> Iterator[Document]:
    yield build_document(file_blocks(path), path.name, default_title=stem(path))


def file_blocks(path: Path) -> list[Block]:
    with parsing(path):
        file = docx.Document(read_zip(path))
        parts = {
            rel.reltype.rpartition("/")[2]: rel for rel in file.part.rels.values() if not rel.is_external
        }
        xml = {
            name: parse_xml(parts[name].target_part.blob)
            for name in parts.keys() & {"numbering", "footnotes", "endnotes"}
        }
        reader = _WordReader(file, Numbering(xml.get("numbering")))
        reader.add_part(file.element.body)
        for name in ("footnotes", "endnotes"):
            if name in xml:
                reader.add_notes(xml[name])
    return reader.blocks


class _WordReader:
    """Walks the XML itself, since python-docx's `text` drops insertions, ruby bases and text boxes."""

    def __init__(self, file: Any, numbering: Numbering) -> None:
        self.blocks: list[Block] = []
        self._styles, self._numbering = Styles(file.styles.element), numbering
        self._is_aozora = aozora.has_markup("".join(text.text or "" for text in file.element.iter(_TEXT)))
        # Only Word records where it broke the pages.
        self._page = 1 if next(file.element.iter(_PAGE_BREAK), None) is not None else None
        self._lines: list[Line] = []

    def add_part(self, part: Any) -> None:
        self._add_blocks(part)
        self._flush()

    def add_notes(self, notes: Any) -> None:
        self._page = None
        self.blocks.append(Heading(Line(""), 0))
        self.add_part(notes)

    def _add_blocks(self, parent: Any) -> None:
        for element in parent:
            if element.tag == _PARAGRAPH:
                self._add_paragraph(element)
            elif element.tag == _TABLE and not self._lays_out(element):
                self._add_table(element)
            elif element.tag not in _LEFT_OUT:
                self._add_blocks(element)

    def _add_paragraph(self, paragraph: Any) -> None:
        boxes: list[Any] = []
        parts = self._parts(paragraph, boxes)
        if parts and not self._styles.is_contents(paragraph):
            self._add_text(paragraph, parts)
        elif not parts:
            self._lines.append(Line(""))
        for box in boxes:
            self._lines.append(Line(""))
            self.add_part(box)

    def _add_text(self, paragraph: Any, parts: list[Line]) -> None:
        listed = self._styles.list_of(paragraph)
        label = self._numbering.next_label(*listed) if listed else ""
        level = self._styles.heading_level(paragraph)
        is_division = _DIVISION.fullmatch(label) is not None
        if label and (level or is_division or find_marker(f"{label}　〓")):
            parts[0] = parts[0]._replace(text=f"{label}　{parts[0].text}")
        text = "".join(part.text for part in parts)
        lines = [Line(line.rstrip(), page=parts[0].page) for line in text.split("\n")]
        is_item = listed is not None and not is_division
        if not (level or is_item or len(parts) > 1):
            self._lines += [Line(""), *lines] if is_division else lines
            return
        self._flush()
        if self._is_aozora:
            lines, parts = (
                [one._replace(text=aozora.strip(one.text)) for one in some] for some in (lines, parts)
            )
        if level:
            self.blocks.append(
                Heading(Line(" ".join(line.text for line in lines), page=parts[0].page), level)
            )
        elif listed and is_item:
            depth = self._numbering.depth(paragraph, *listed)
            self.blocks += [
                ListItem(run, depth=depth) for run in unwrap([line for line in lines if line.text])
            ]
        else:
            self.blocks.append(Paragraph(parts))

    def _lays_out(self, table: Any) -> bool:
        """Whether a table only frames or arranges running text."""
        if next(table.iterdescendants(_TABLE), None) is not None:
            return True
        is_column = all(len(row.findall(_CELL)) == 1 for row in table.iter(_ROW))
        return is_column or any(map(self._styles.heading_level, table.iter(_PARAGRAPH)))

    def _add_table(self, table: Any) -> None:
        self._flush()
        rows: list[TableRow] = []
        for row in table.iter(_ROW):
            if row.find(f"{qn('w:trPr')}/{qn('w:del')}") is not None:
                continue
            page = self._page
            cells = self._cells(row, rows[-1].cells if rows else [])
            check_size(len(rows) + 1, len(cells))
            # Each cell of a row records the same page break.
            self._page = page and self._page and min(self._page, page + 1)
            rows.append(TableRow(cells, page=self._page))
        self.blocks.append(Table(padded(rows)))

    def _cells(self, row: Any, above: list[Cell]) -> list[Cell]:
        is_header = setting(row, "trPr", "tblHeader") not in (None, "0", "false")
        cells = [Cell()] * _count(setting(row, "trPr", "gridBefore") or "0")
        for element in row.iter(_CELL):
            if setting(element, "tcPr", "vMerge") in ("", "continue") and len(cells) < len(above):
                cell = above[len(cells)]
            elif setting(element, "tcPr", "hMerge") in ("", "continue") and cells:
                cell = cells[-1]
            else:
                texts = ("".join(part.text for part in self._parts(p, [])) for p in element.iter(_PARAGRAPH))
                cell = Cell(
                    "\n".join(map(aozora.strip, texts) if self._is_aozora else texts).strip(), is_header
                )
            cells += [cell] * _count(setting(element, "tcPr", "gridSpan") or "1")
        return cells

    def _parts(self, paragraph: Any, boxes: list[Any]) -> list[Line]:
        """The paragraph's text on each of its pages. Its text boxes are put in `boxes`."""
        pages: dict[int | None, list[str]] = {}
        for element in self._shown(paragraph, paragraph):
            if element.tag == _TEXT_BOX:
                boxes.append(element)
            elif element.tag == _PAGE_BREAK:
                self._page = self._page and self._page + 1
            else:
                pages.setdefault(self._page, []).append(self._text(element, paragraph))
        parts = [Line(_without_fields("".join(texts)), page=page) for page, texts in pages.items()]
        return [part for part in parts if part.text.strip()]

    def _text(self, element: Any, paragraph: Any) -> str:
        if element.tag == _FIELD:
            return f"\0{element.text or ''}\0"
        if element.tag == _EQUATION:
            return equation(element)
        text = _MARKS.get(element.tag, element.text or "")
        return (
            raised(text)
            if self._styles.of_run(element.getparent(), paragraph, "vertAlign") == "superscript"
            else text
        )

    def _shown(self, parent: Any, paragraph: Any) -> Iterator[Any]:
        for element in parent:
            if element.tag in (_TEXT, _TEXT_BOX, _PAGE_BREAK, _FIELD, _EQUATION) or element.tag in _MARKS:
                yield element
            elif element.tag == _RUN and self._styles.hides(element, paragraph):
                yield from element.iter(_PAGE_BREAK)
            elif element.tag not in _LEFT_OUT:
                yield from self._shown(element, paragraph)

    def _flush(self) -> None:
        self.blocks += plain.line_blocks(self._lines, is_aozora=self._is_aozora)
        self._lines = []


def _count(columns: str) -> int:
    check_size(1, int(columns))
    return int(columns)


def _without_fields(text: str) -> str:
    """Field codes stand between NULs, which XML cannot hold. Only a ruby field has text of its own."""
    pieces = text.replace("\0\0", "").split("\0")
    pieces[1::2] = ["".join(_RUBY_FIELD.findall(code)) for code in pieces[1::2]]
    return "".join(pieces)
