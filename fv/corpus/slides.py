"""PowerPoint: what the slides show. A slide's number is its page."""

import zipfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from fv.corpus.blocks import Block, Cell, Heading, Line, ListItem, Paragraph, Table, TableRow, grid
from fv.corpus.document import Document
from fv.corpus.files import parsing, read_zip, stem
from fv.corpus.markers import raised
from fv.corpus.office import Package, equation, relation_id
from fv.corpus.phrasing import points_ahead
from fv.corpus.statements import build_document
from fv.corpus.wrapping import unwrap

_TITLES = {"ctrTitle": 1, "title": 2}  # placeholders, and their levels as headings
_MARGINS = ("sldNum", "dt", "ftr", "hdr")
_ON = ("1", "true")


def read(path: Path) -> Iterator[Document]:
    blocks: list[Block] = []
    hidden = 0
    with parsing(path), zipfile.ZipFile(read_zip(path)) as archive:
        package = Package(archive, path)
        main = package.main_part()
        parts = package.relations(main)
        for page, entry in enumerate(next(package.elements(main, "sldIdLst"), ()), 1):
            part = parts[relation_id(entry)][1]
            (slide,) = package.elements(part, "sld")
            if slide.get("show", "1") not in _ON:
                hidden += 1
                continue
            shapes = list(_shapes(slide))
            titles = [(shape, level) for shape in shapes if (level := _TITLES.get(_placeholder(shape) or ""))]
            # A slide without a title is not under that of the slide before.
            title = " ".join(_text(paragraph) for shape, _ in titles for paragraph in shape.iter("p"))
            blocks.append(Heading(Line(title.replace("\n", " "), page=page), titles[0][1] if titles else 2))
            for shape in shapes:
                blocks += _blocks(shape, page)
            for diagram in slide.iter("relIds"):  # SmartArt keeps its text in a part of its own
                data = package.relations(part)[relation_id(diagram, "dm")][1]
                blocks += [ListItem([Line(_text(p), page=page)]) for p in package.elements(data, "p")]
    warnings = (f"{path}: left out {hidden} hidden slide{'s' * (hidden > 1)}",) if hidden else ()
    yield build_document(blocks, path.name, default_title=stem(path))._replace(warnings=warnings)


def _shapes(parent: Element) -> Iterator[Element]:
    for element in parent:
        properties = element.find("*/cNvPr")
        if element.tag == "Fallback" or (properties is not None and properties.get("hidden") in _ON):
            continue
        if element.tag in ("sp", "tbl"):
            yield element
        else:
            yield from _shapes(element)


def _placeholder(shape: Element) -> str | None:
    found = shape.find("nvSpPr/nvPr/ph")
    return None if found is None else found.get("type", "body")


def _blocks(shape: Element, page: int) -> Iterator[Block]:
    if shape.tag == "tbl":
        yield Table(grid(TableRow(list(_cells(row)), page=page) for row in shape.iter("tr")))
        return
    placeholder = _placeholder(shape)
    if placeholder in _TITLES or placeholder in _MARGINS:
        return
    for paragraph in shape.iter("p"):
        style = paragraph.find("pPr")
        depth = 0 if style is None else int(style.get("lvl", "0"))
        marks = {child.tag for child in (() if style is None else style)}
        # A body's bullets come from the slide's layout.
        is_item = bool(marks & {"buChar", "buAutoNum"}) or (placeholder == "body" and "buNone" not in marks)
        lines = [Line(text.strip(), page=page) for text in _text(paragraph).split("\n") if text.strip()]
        for run in unwrap(lines) if lines else ():
            leads_in = not depth and points_ahead(run[-1].text)
            yield ListItem(run, depth=depth) if (is_item or depth) and not leads_in else Paragraph(run)


def _cells(row: Element) -> Iterator[Cell]:
    for cell in row.iter("tc"):
        if cell.get("hMerge") not in _ON and cell.get("vMerge") not in _ON:
            text = "\n".join(map(_text, cell.iter("p"))).strip()
            yield Cell(text, False, int(cell.get("rowSpan", "1")), int(cell.get("gridSpan", "1")))


def _text(paragraph: Element) -> str:
    parts = []
    for run in paragraph:
        style = found.attrib if (found := run.find("rPr")) is not None else {}
        if run.tag == "br":
            parts.append("\n")
        elif run.tag == "m":
            parts.append(equation(run))
        elif style.get("strike", "noStrike") == "noStrike":
            text = run.findtext("t", "")
            parts.append(raised(text) if float(style.get("baseline", "0").rstrip("%")) > 0 else text)
    return "".join(parts)
