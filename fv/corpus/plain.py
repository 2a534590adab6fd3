"""Plain text, in which paragraphs and tables have to be told by their looks."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from fv.corpus import aozora
from fv.corpus.blocks import Block, Cell, Heading, Line, Paragraph, Table, TableRow, padded
from fv.corpus.document import Document
from fv.corpus.files import read_text, stem
from fv.corpus.markers import NUMBER, find_marker
from fv.corpus.statements import build_document
from fv.corpus.wrapping import unwrap

_MAY_BE_ROW = re.compile(r"[\t|│｜　]|  ")
_BARS = re.compile("[|│｜]")
_GAP = re.compile("[ 　]{2,}|　")
_RULE = re.compile(r"[\s|│｜:+=\-─━┼├┤┌┐└┘┬┴]*")  # |---|:-:|
_DIVISION = re.compile(f"第{NUMBER}[編部章節条]")


def read(path: Path) -> Iterator[Document]:
    blocks = text_blocks(read_text(path), 1, count_lines=True)
    yield build_document(blocks, path.name, default_title=stem(path))


def text_blocks(text: str, line: int | None, *, count_lines: bool = False) -> list[Block]:
    """Text that starts at `line`; without `count_lines` it is one field, and all of it is there."""
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    is_aozora = aozora.has_markup(text)
    parts = (aozora.body(text) if is_aozora else text).split("\n")
    step = int(count_lines)
    lines = [Line(part.rstrip(), line and line + i * step) for i, part in enumerate(parts)]
    return line_blocks(lines, is_aozora=is_aozora)


def line_blocks(lines: Sequence[Line], *, is_aozora: bool = False) -> list[Block]:
    """Lines without trailing space, which may be empty or wrapped."""
    if not is_aozora:
        return _blocks(lines)
    blocks: list[Block] = []
    section: list[Line] = []
    for line in lines:
        bare = line._replace(text=aozora.strip(line.text).rstrip())
        if level := aozora.heading_level(line.text):
            blocks += [*_blocks(section), Heading(bare, level)]
            section = []
        else:
            section.append(bare)
    return blocks + _blocks(section)


def _blocks(lines: Sequence[Line]) -> list[Block]:
    blocks: list[Block] = []
    for filled, group in groupby(lines, lambda line: line.text != ""):
        if not filled:
            continue
        run = list(group)
        if len(run) < 2 or not _MAY_BE_ROW.search("".join([line.text for line in run])):
            blocks += map(Paragraph, unwrap(run))
            continue
        prose: list[Line] = []
        for (_, width), rows in groupby(
            ((line, *_cells(line.text)) for line in run), lambda r: (r[1], len(r[2]))
        ):
            found = list(rows)
            if width > 1 and len(found) > 1:
                blocks += [*map(Paragraph, unwrap(prose) if prose else ()), _table(found)]
                prose = []
            else:
                prose += [line for line, _, _ in found]
        blocks += map(Paragraph, unwrap(prose) if prose else ())
    return blocks


def _cells(text: str) -> tuple[str, list[str]]:
    """What separates the cells of a line, and the cells. A line of prose has none."""
    if not _MAY_BE_ROW.search(text):
        return "", []
    if text.lstrip().startswith(("|", "│", "｜")):
        return "|", _BARS.split(text.strip().strip("|│｜"))
    marker = find_marker(text)
    if _DIVISION.match(text.lstrip()) or (marker and (marker.kind != "bare" or text.count("\t") < 2)):
        return "", []
    if "\t" in text.strip():
        return "\t", text.split("\t")
    cells = _GAP.split(text.strip())
    return (" ", cells) if len(cells) > 2 and "。" not in text and "、" not in text else ("", [])


def _table(rows: list[tuple[Line, str, list[str]]]) -> Table:
    has_rule = _RULE.fullmatch(rows[1][0].text) is not None
    kept = [
        TableRow([Cell(text.strip(), has_rule and not i) for text in cells], line.number, line.page)
        for i, (line, _, cells) in enumerate(rows)
        if not _RULE.fullmatch(line.text)
    ]
    return Table(padded(kept))
