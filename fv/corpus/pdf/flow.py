"""Lines to headings, paragraphs and tables, across columns and pages."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from fv.corpus.blocks import Block, Heading, Line, Paragraph
from fv.corpus.document import one_line
from fv.corpus.pdf.glyphs import Stroke
from fv.corpus.pdf.lines import TextLine
from fv.corpus.pdf.margins import body_size
from fv.corpus.pdf.tables import with_tables
from fv.corpus.wrapping import FULL_STOPS, unwrap

_LIKE_SIZE = 0.08  # sizes closer than this share are one style
_LONGEST_HEADING = 60
_NEIGHBOURS = 12  # lines on either side from which a column's edge is taken
_NARROWEST_COLUMN = 8  # characters
_RAGGED = 4.5  # characters by which a full line may fall short
_PROSE = re.compile("[、，。．]")


def page_blocks(pages: list[list[TextLine]], strokes: Sequence[list[Stroke]]) -> Iterator[Block]:
    body = body_size(line for page in pages for line in page)
    lines = [line for page in pages for line in _with_small_notes(page, body)]
    full = {line: _is_full(lines, i) for i, line in enumerate(lines)}
    sizes = sorted({line.size for line in lines if _is_larger(line.size, body)}, reverse=True)
    for piece in with_tables(list(_in_reading_order(lines, full, body)), strokes):
        if not isinstance(piece, list):
            yield piece
            continue
        for size, run in groupby(piece, lambda line: _style(line, body)):
            block = list(run)
            if size in sizes and _is_heading(block):
                text = one_line("\n".join(line.text for line in block))
                yield Heading(Line(text, page=block[0].page), min(sizes.index(size) + 1, 9))
            else:
                yield from map(Paragraph, unwrap(_indented(block), [full[line] for line in block]))


def _with_small_notes(page: list[TextLine], body: float) -> Iterator[TextLine]:
    """Footnotes count as small type even when they are nearly, or just, as large as the body."""
    note = None
    for before, line in zip([None, *page], page, strict=False):
        # They are the last lines of their column, so a line further back starts the next one.
        goes_on = before is not None and (line.across < before.across) == line.vertical
        note = line if line.opens_note else note if goes_on and note and note.size == line.size else None
        yield line._replace(size=min(line.size, round(body * (1 - 2 * _LIKE_SIZE), 1))) if note else line


def _is_larger(size: float, body: float) -> bool:
    return size > body * (1 + _LIKE_SIZE)


def _style(line: TextLine, body: float) -> float:
    return body if abs(line.size - body) <= body * _LIKE_SIZE else line.size


def _is_full(lines: list[TextLine], i: int) -> bool:
    """Whether the line reaches the far edge of its column, or runs on beside a picture."""
    line = lines[i]
    if line.end - line.start < _NARROWEST_COLUMN * line.size:
        return False
    column = [
        other
        for other in lines[max(i - _NEIGHBOURS, 0) : i + _NEIGHBOURS + 1]
        if other.vertical == line.vertical and other.start < line.end and line.start < other.end
    ]
    # Facing pages may have different margins.
    edge = max(other.end for other in column if other.page == line.page)
    widest = max(other.end - other.start for other in column)
    if sum(other.page == line.page for other in column) == 1:
        edge = max(edge, line.start + widest)
    # Ruby and words that cannot be broken leave a ragged edge; a heading or an item has no punctuation.
    in_prose = _PROSE.search(line.text) is not None and not line.text.endswith(FULL_STOPS)
    if edge - line.end < max(_RAGGED * line.size, in_prose * (edge - line.start) / 4):
        return True
    beside = lines[max(i - 1, 0) : i] + lines[i + 1 : i + 2]
    return in_prose and any(
        abs(other.end - line.end) < 1.2 * line.size and not other.text.endswith(FULL_STOPS)
        for other in beside
    )


def _in_reading_order(lines: list[TextLine], full: dict[TextLine, bool], body: float) -> Iterator[TextLine]:
    """Notes and captions that interrupt a sentence are held back until it ends."""
    held: list[TextLine] = []
    mid_sentence = False
    for line in lines:
        if mid_sentence and _style(line, body) < body:
            held.append(line)
            continue
        if _style(line, body) != body:
            yield from held
            held = []
        yield line
        mid_sentence = _style(line, body) == body and full[line] and not line.text.endswith(FULL_STOPS)
        if not mid_sentence:
            yield from held
            held = []
    yield from held


def _is_heading(block: list[TextLine]) -> bool:
    text = "".join(line.text for line in block)
    return len(text) <= _LONGEST_HEADING and "。" not in text and not text.endswith("．")


def _indented(block: list[TextLine]) -> list[Line]:
    """Plain lines, in which an indent shows as the space that opens a Japanese paragraph."""
    lines = []
    for before, line in zip([block[0], *block], block, strict=False):
        indent = 0.6 * line.size < line.start - before.start < 2.5 * line.size
        spaced = before.page == line.page and abs(line.across - before.across) > 2.4 * line.size
        opens = (indent or spaced or line.opens_note) and before.text.endswith(FULL_STOPS)
        lines.append(Line("　" * opens + line.text, page=line.page))
    return lines
