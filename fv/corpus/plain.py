"""Plain text, in which headings have to be told by their looks."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from fv.corpus import aozora
from fv.corpus.document import Document, DocumentBuilder, Line
from fv.corpus.files import read_text, stem
from fv.corpus.wrapping import FULL_STOPS, STATEMENT_END, unwrap

_GUESSED = 20  # the level of a guessed heading, below every marked one
_DIVISIONS = "編部章節"
_DIVISION = re.compile(rf"\s*第\s?[\d一二三四五六七八九十]+\s?([{_DIVISIONS}])(?:\s|$)")  # 第3章　武家政権
_NOT_HEADING = re.compile(r"^[・･\-*「]|[。｡、，,：:…=|]|(?<!\d)．")  # ・項目, 住所：京都市


def read(path: Path) -> Iterator[Document]:
    builder = DocumentBuilder()
    add_text(builder, read_text(path), 1, count_lines=True)
    yield builder.build(path.name, default_title=stem(path))


def add_text(builder: DocumentBuilder, text: str, line: int | None, *, count_lines: bool = False) -> None:
    """Add text that starts at `line`; without `count_lines` it is one field, and all of it is there."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    parts = aozora.blank_legend(text).split("\n")
    step = int(count_lines)
    add_lines(builder, [Line(part.rstrip(), line and line + i * step) for i, part in enumerate(parts)])


def add_lines(builder: DocumentBuilder, lines: Sequence[Line]) -> None:
    """Add lines without trailing space, which may be empty, wrapped, or in Aozora Bunko's markup."""
    if not aozora.has_markup("\n".join([line.text for line in lines])):
        add_paragraphs(builder, _paragraphs(lines))
        return
    section: list[Line] = []
    for line in lines:
        bare = line._replace(text=aozora.strip(line.text).rstrip())
        if level := aozora.heading_level(line.text):
            add_paragraphs(builder, _paragraphs(section))
            builder.add_heading(bare, level)
            section = []
        else:
            section.append(bare)
    add_paragraphs(builder, _paragraphs(section))


def add_paragraphs(builder: DocumentBuilder, paragraphs: Sequence[Sequence[Line]]) -> None:
    """Add paragraphs, of which a short one without a full stop may be a heading."""
    ended = [True, *(paragraph[-1].text.endswith(FULL_STOPS) for paragraph in paragraphs), False]
    for i, paragraph in enumerate(paragraphs, 1):
        first = paragraph[0]
        if not ended[i] and len(paragraph) == 1 and _is_title_like(first.text.lstrip()):
            if division := _DIVISION.match(first.text):
                builder.add_heading(first, _GUESSED - len(_DIVISIONS) + _DIVISIONS.index(division[1]))
                continue
            # It stays a sentence too: it may be an item of a list, and so be evidence.
            if ended[i - 1] or (i == 2 and ended[i + 1]) or builder.section_is_empty:
                builder.add_heading(first if ended[i + 1] else Line(""), _GUESSED)
        builder.add_paragraph(paragraph)


def _paragraphs(lines: Sequence[Line]) -> list[list[Line]]:
    blocks = (list(block) for filled, block in groupby(lines, lambda line: line.text != "") if filled)
    return [paragraph for block in blocks for paragraph in unwrap(block)]


def _is_title_like(text: str) -> bool:
    return len(text) <= 30 and not _NOT_HEADING.search(text) and not STATEMENT_END.search(text[-3:])
