"""PDF with a text layer: glyphs make lines, and lines make headings, paragraphs and tables."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from fv.corpus.document import Document
from fv.corpus.files import parsing, stem
from fv.corpus.pdf.flow import page_blocks
from fv.corpus.pdf.glyphs import read_pages
from fv.corpus.pdf.lines import find_lines
from fv.corpus.pdf.margins import without_running_heads
from fv.corpus.statements import build_document
from fv.errors import InputError

_STAMP = 20  # characters; a scanned page may carry a number or a stamp as text


def read(path: Path) -> Iterator[Document]:
    pages, strokes, pictured, garbled = [], [], [], []
    with parsing(path):
        for number, page in enumerate(read_pages(path), 1):
            pages.append(find_lines(page, number))
            strokes.append(page.strokes)
            if page.unmapped > _STAMP:
                garbled.append(number)
            elif page.has_pictures:
                pictured.append(number)
    pages = without_running_heads(pages)
    scanned = [number for number in pictured if sum(len(line.text) for line in pages[number - 1]) < _STAMP]
    if not any(pages) or len(scanned) == len(pages):
        raise InputError(f"{path}: the PDF has no readable text layer (scanned?); run OCR on it first")
    blocks = list(page_blocks(pages, strokes))
    gaps = {"no text (scanned?)": scanned, "characters that cannot be read": garbled}
    warnings = tuple(
        f"{path}: {gap} on {_page_list(numbers)}; run OCR on it" for gap, numbers in gaps.items() if numbers
    )
    yield build_document(blocks, path.name, default_title=stem(path))._replace(warnings=warnings)


def _page_list(numbers: list[int]) -> str:
    runs = [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda x: x[1] - x[0])]
    ranges = ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    return f"pages {ranges}" if len(numbers) > 1 else f"page {ranges}"
