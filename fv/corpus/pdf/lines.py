"""Glyphs to lines, horizontal or vertical, without ruby and the marks of notes."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from fv.corpus.pdf.glyphs import Glyph, Page

MARGIN = 0.15  # of the page, at each edge

_KANA = re.compile("[ぁ-ヺー・]+")
_JAPANESE = re.compile("[、-ヿ一-鿿，．）]")
_NOTE_MARK = re.compile(r"[*＊※†注]?[\[(（]?\d{1,3}[\])）]?|[*＊※†①-⑳❶-❿]")  # 1), *2, ❸
_SMALL = 0.75  # of the size of the text beside it; ruby is set at about half
_CELL_GAP = 2.2  # sizes between the centres of two glyphs, past which they are not one word


class TextLine(NamedTuple):
    text: str
    page: int
    vertical: bool
    size: float
    start: float  # along the direction of writing
    end: float
    across: float  # of its centre line
    length: float  # of the page, along the direction of writing
    breadth: float


@dataclass
class _Run:
    """Glyphs of like size that follow each other on a line."""

    glyphs: list[Glyph]
    vertical: bool

    def along(self, glyph: Glyph) -> float:
        return glyph.y if self.vertical else glyph.x

    def across(self, glyph: Glyph) -> float:
        return glyph.x if self.vertical else glyph.y

    def step_to(self, glyph: Glyph) -> float | None:
        """How many sizes ahead the glyph is, if it is on this line."""
        last = self.glyphs[-1]
        size = max(last.size, glyph.size, 0.1)
        step = (self.along(glyph) - self.along(last)) / size
        return step if abs(self.across(glyph) - self.across(last)) < 0.6 * size and step > -0.6 else None


def find_lines(page: Page, number: int) -> list[TextLine]:
    lines: list[_Run] = []
    for run in _without_ruby(_runs(page.glyphs)):
        if lines and _continues(lines[-1], run, page):
            if not _is_note_mark(run, lines[-1].glyphs[-1]):
                lines[-1].glyphs += run.glyphs
        else:
            lines.append(run)
    return [_text_line(line, page, number) for line in lines]


def _continues(line: _Run, run: _Run, page: Page) -> bool:
    """The cells of a row are one line, but a page's number is no part of the line that points at it."""
    first = run.glyphs[0]
    step = line.step_to(first)
    in_margin = line.along(first) > (1 - MARGIN) * _extent(line, page)[0]
    return step is not None and not (step > _CELL_GAP and in_margin and first.text.isdigit())


def _runs(glyphs: list[Glyph]) -> list[_Run]:
    downward = sum(abs(b.y - a.y) > abs(b.x - a.x) for a, b in pairwise(glyphs))
    vertical = downward * 2 > len(glyphs)
    runs: list[_Run] = []
    # PDFium sorts text at one height from left to right, which mixes up neighbouring vertical lines.
    for glyph in sorted(glyphs, key=lambda glyph: glyph.drawn) if vertical else glyphs:
        if runs and _SMALL < glyph.size / (runs[-1].glyphs[-1].size or 1) < 1 / _SMALL:
            run = runs[-1]
            # A vertical page has horizontal heads and captions: a run's second glyph gives its direction.
            tries = [run, _Run(run.glyphs, not vertical)] if len(run.glyphs) == 1 else [run]
            fits = [run for run in tries if (step := run.step_to(glyph)) is not None and step < _CELL_GAP]
            if fits:
                runs[-1] = fits[0]
                fits[0].glyphs.append(glyph)
                continue
        runs.append(_Run([glyph], vertical))
    return runs


def _without_ruby(runs: list[_Run]) -> list[_Run]:
    """Ruby is a run of kana that lies against larger glyphs: above them, or to their right."""
    glyphs = [glyph for run in runs for glyph in run.glyphs]
    by_x, by_y = sorted(glyphs, key=lambda g: g.x), sorted(glyphs, key=lambda g: g.y)

    def is_ruby(run: _Run) -> bool:
        if not _KANA.fullmatch("".join(glyph.text for glyph in run.glyphs)):
            return False
        ruby = run.glyphs[len(run.glyphs) // 2]
        across, reach = run.across(ruby), ruby.size * 3
        low, high = (across - reach, across) if run.vertical else (across, across + reach)
        near = by_x if run.vertical else by_y
        return any(
            ruby.size < _SMALL * base.size
            and abs(run.along(base) - run.along(ruby)) < base.size
            and 0.3 * base.size < abs(run.across(base) - across) < 1.25 * base.size
            for base in near[
                bisect_left(near, low, key=run.across) : bisect_right(near, high, key=run.across)
            ]
        )

    return [run for run in runs if not is_ruby(run)]


def _is_note_mark(run: _Run, before: Glyph) -> bool:
    """Small digits after Japanese; after a Latin letter they belong to a unit or a formula."""
    return (
        run.glyphs[0].size <= _SMALL * before.size
        and _JAPANESE.match(before.text) is not None
        and _NOTE_MARK.fullmatch("".join(glyph.text for glyph in run.glyphs)) is not None
    )


def _text_line(line: _Run, page: Page, number: int) -> TextLine:
    first, last = line.glyphs[0], line.glyphs[-1]
    parts = [first.text]
    for before, glyph in pairwise(line.glyphs):
        if line.along(glyph) - line.along(before) > _CELL_GAP * max(before.size, glyph.size):
            parts.append("　")
        elif glyph.space != "\n":
            parts.append(glyph.space)
        elif before.text.isascii() and glyph.text.isascii() and glyph.text.isalpha():
            parts.append(" ")
        parts.append(glyph.text)
    size = round(median_low(glyph.size for glyph in line.glyphs), 1)
    across = median_low(map(line.across, line.glyphs))
    start, end = line.along(first) - size / 2, line.along(last) + size / 2
    return TextLine("".join(parts), number, line.vertical, size, start, end, across, *_extent(line, page))


def _extent(line: _Run, page: Page) -> tuple[float, float]:
    return (page.height, page.width) if line.vertical else (page.width, page.height)
