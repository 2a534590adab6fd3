"""The lines of a printed paper. A book's reader would close the gaps after labels, and drop small ones."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from fv.corpus.files import parsing
from fv.corpus.pdf.glyphs import Glyph, read_pages
from fv.corpus.pdf.lines import find_lines
from fv.corpus.pdf.margins import without_running_heads
from fv.exams.labels import ENCLOSED, marker_at, narrow
from fv.exams.lists import NUMBER

_LABEL_GLYPH = re.compile(rf"[{ENCLOSED}\dA-Za-z()（）]")  # the ① or (a) of an underline
_HALF_WIDTH = 0.5  # of the size, for a Latin letter or a digit
_SPACE = 0.15  # of the size; the narrowest spaces of common fonts are about 0.22


def printed_lines(path: Path) -> list[str]:
    with parsing(path):
        pages = [
            find_lines(page._replace(glyphs=list(_spaced(page.glyphs))), number)
            for number, page in enumerate(read_pages(path), 1)
        ]
    body = {line for lines in without_running_heads(pages) for line in lines}
    # Choices such as ④ 誤　誤 come again at the foot of several pages, as a running head does.
    return [line.text for lines in pages for line in lines if line in body or _is_labelled(line.text)]


def _is_labelled(line: str) -> bool:
    text = narrow(line)
    opening = marker_at(text)
    return bool(
        NUMBER.match(text) or (opening and not opening.name.isdigit()) or re.match(f"[{ENCLOSED}]", text)
    )


def _spaced(glyphs: Sequence[Glyph]) -> Iterator[Glyph]:
    """With a space in each gap, and labels as large as the text before them."""
    before = None
    for glyph in glyphs:
        if before:
            step = max(abs(glyph.x - before.x), abs(glyph.y - before.y))
            widths = sum(one.size * (_HALF_WIDTH if one.text.isascii() else 1) for one in (before, glyph))
            is_in_word = before.text.isascii() and glyph.text.isascii()  # whose letters differ in width
            if step - widths / 2 > _SPACE * before.size and not is_in_word and glyph.space in ("", "\n"):
                glyph = glyph._replace(space=" ")
        size = before.size if before and _LABEL_GLYPH.match(glyph.text) else glyph.size
        before = glyph
        yield glyph._replace(size=max(size, glyph.size))
