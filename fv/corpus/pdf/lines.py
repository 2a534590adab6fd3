"""Glyphs to lines, horizontal or vertical, without ruby, the marks of notes and what is struck out."""

import re
from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from fv.corpus.markers import raised
from fv.corpus.pdf.glyphs import Glyph, Page
from fv.language.notation import BRACKETED_NOTE

MARGIN = 0.15  # of the page, at each edge

_KANA = re.compile("[ぁ-ヺー・]+")
_JAPANESE = re.compile("[、-ヿ一-鿿，．）]")
_NOTE_MARK = re.compile(r"(?:[*＊※†注]?[\[(（]?(?:注釈?)?\d{1,3}+[\])）]?,?|[*＊※†①-⑳❶-❿])+")  # 1), [2][3], ❸
_NUMERAL = re.compile(
    "(?:第.{1,5}[編部章節条]|[一二三四五六七八九十]{1,3}|\\d{1,2}|[イロハニホヘトア-オ])"
)  # 第1章, 二
_BRACKETED_MARK = re.compile(BRACKETED_NOTE)
_SMALL = 0.75  # of the size of the text beside it; ruby is set at about half
_CELL_GAP = 2.2  # sizes between the centres of two glyphs, past which they are not one word
_SPACE = 0.4  # sizes of white between two glyphs that make a space; justified text has less


class LinePart(NamedTuple):
    """Text between two wide gaps, which may be a table's cell."""

    text: str
    start: float
    end: float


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
    parts: tuple[LinePart, ...]
    opens_note: bool  # it starts with a small number, as a footnote does


@dataclass
class _Run:
    """Glyphs of like size that follow each other on a line."""

    glyphs: list[Glyph]
    vertical: bool
    opens_note: bool = False
    marks: list[str] = field(default_factory=list)  # of notes, taken out of its text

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
    for run in _without_ruby(_runs(_not_struck_out(page))):
        if not (lines and _continues(lines[-1], run, page)):
            lines.append(run)
        elif _is_small_mark(lines[-1], run.glyphs[0]):
            lines[-1] = _Run(run.glyphs, run.vertical, opens_note=True)
        elif not _is_small_mark(run, lines[-1].glyphs[-1]) or not _JAPANESE.match(lines[-1].glyphs[-1].text):
            lines[-1].glyphs += _with_exponent(run, lines[-1])
        else:
            lines[-1].marks.append("".join(glyph.text for glyph in run.glyphs))
            # They keep their place, or it would look like the gap between two cells.
            lines[-1].glyphs += [
                lines[-1].glyphs[-1]._replace(text="", x=g.x, y=g.y, space="") for g in run.glyphs
            ]
    _find_footnotes(lines)
    return [_text_line(line, page, number) for line in lines if any(glyph.text for glyph in line.glyphs)]


def _find_footnotes(lines: list[_Run]) -> None:
    """A line that starts with the mark of a note, in smaller type or after a gap, is that note."""
    sizes: dict[str, float] = {}  # of the text in which each mark stood
    for before, line in zip(lines[:1] + lines, lines, strict=False):
        first = line.glyphs[0]
        is_apart = (
            before.opens_note or abs(line.across(first) - line.across(before.glyphs[0])) > 2 * first.size
        )
        if sizes and (mark := _NOTE_MARK.match("".join(glyph.text for glyph in line.glyphs[:6]))):
            size = sizes.get(mark[0])
            if size and len(line.glyphs) > len(mark[0]) + 3 and (first.size < 0.98 * size or is_apart):
                line.glyphs, line.opens_note = line.glyphs[len(mark[0]) :], True
                del sizes[mark[0]]
        sizes |= dict.fromkeys(line.marks, first.size)


def _not_struck_out(page: Page) -> list[Glyph]:
    """A stroke strikes out the glyphs that it runs through, if it starts and ends with them.

    They keep their place, without their text, so that no gap opens in the line.
    """
    thin = [stroke for stroke in page.strokes if stroke.is_thin]
    by_y = sorted(page.glyphs, key=lambda glyph: glyph.y) if thin else []
    reach = max((glyph.size for glyph in by_y), default=0) / 4
    struck: set[Glyph] = set()
    for y, left, right, _ in thin:
        near = by_y[bisect_left(by_y, y - reach, key=_y) : bisect_right(by_y, y + reach, key=_y)]
        crossed = [glyph for glyph in near if left < glyph.x < right and abs(glyph.y - y) < glyph.size / 4]
        if crossed and right - left < (len(crossed) * 1.3 + 1) * crossed[0].size:
            struck.update(crossed)
    return [g._replace(text="") if g in struck else g for g in page.glyphs] if struck else page.glyphs


def _y(glyph: Glyph) -> float:
    return glyph.y


def _continues(line: _Run, run: _Run, page: Page) -> bool:
    """The cells of a row are one line, but a page's number is no part of the line that points at it."""
    first = run.glyphs[0]
    step = line.step_to(first)
    in_margin = line.along(first) > (1 - MARGIN) * _extent(line, page)[0]
    is_cell = not line.vertical and MARGIN * page.height < first.y < (1 - MARGIN) * page.height
    return step is not None and not (step > _CELL_GAP and in_margin and first.text.isdigit() and not is_cell)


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


def _is_small_mark(run: _Run, beside: Glyph) -> bool:
    is_small = len(run.glyphs) < 30 and all(glyph.size <= _SMALL * beside.size for glyph in run.glyphs)
    return is_small and _NOTE_MARK.fullmatch("".join(glyph.text for glyph in run.glyphs)) is not None


def _with_exponent(run: _Run, line: _Run) -> list[Glyph]:
    """Small, raised digits after a number or a Latin letter stay raised: 10⁷, m²."""
    first, before = run.glyphs[0], line.glyphs[-1]
    if line.vertical or first.size > _SMALL * before.size or first.y > before.y - 0.1 * before.size:
        return run.glyphs
    return [
        glyph._replace(text=raised(glyph.text), size=before.size, y=before.y, space="")
        for glyph in run.glyphs
    ]


def _text_line(line: _Run, page: Page, number: int) -> TextLine:
    marks = _bracketed_marks(line)
    size = round(median_low(glyph.size for i, glyph in enumerate(line.glyphs) if i not in marks), 1)
    gaps = [_gap(line, before, glyph) for before, glyph in pairwise(line.glyphs)]
    parts: list[LinePart] = []
    first, text = line.glyphs[0], line.glyphs[0].text
    for i, (before, glyph) in enumerate(pairwise(line.glyphs)):
        are_digits = before.text.isdigit() and glyph.text.isdigit() and not line.vertical
        # An item's numeral is set off by more than the letters after it: 二　十八歳以上
        is_set_off = not parts and len(text) < 8 and gaps[i] > sum(gaps[i + 1 : i + 2]) + _SPACE / 2
        if gaps[i] > (2 * _SPACE if are_digits else _CELL_GAP - 1):
            parts.append(LinePart(text, line.along(first) - size / 2, line.along(before) + size / 2))
            first, text = glyph, ""
        elif glyph.space != "\n" and glyph.space:
            text += glyph.space
        elif is_set_off and gaps[i] > _SPACE / (2 if len(text) > 2 else 1) and _NUMERAL.fullmatch(text):
            text += "" if text.isdigit() and gaps[i] < 1.5 * _SPACE else "　"
        elif glyph.space and before.text.isascii() and glyph.text.isascii():
            text += " " * (glyph.text.isalpha() or (are_digits and gaps[i] > _SPACE / 2))
        text += glyph.text * (i + 1 not in marks)
    parts.append(LinePart(text, line.along(first) - size / 2, line.along(line.glyphs[-1]) + size / 2))
    parts = [part for part in parts if part.text] or parts[:1]
    across = median_low(map(line.across, line.glyphs))
    place = (parts[0].start, parts[-1].end, across, *_extent(line, page))
    text = "　".join(part.text for part in parts)
    return TextLine(text, number, line.vertical, size, *place, tuple(parts), line.opens_note)


def _bracketed_marks(line: _Run) -> set[int]:
    """Browsers set [12] too large to be a run of its own, but smaller than the text."""
    text = "".join(glyph.text[:1] or " " for glyph in line.glyphs)
    spans = (mark.span() for mark in _BRACKETED_MARK.finditer(text, 1))
    return {i for span in spans for i in range(*span) if line.glyphs[i].size < 0.95 * line.glyphs[0].size}


def _gap(line: _Run, before: Glyph, glyph: Glyph) -> float:
    """The white between two glyphs, in sizes. Latin letters and digits are narrower than they are high."""
    widths = sum(0.6 if one.text.isascii() and not line.vertical else 1 for one in (before, glyph))
    return (line.along(glyph) - line.along(before)) / max(before.size, glyph.size, 0.1) - widths / 2


def _extent(line: _Run, page: Page) -> tuple[float, float]:
    return (page.height, page.width) if line.vertical else (page.width, page.height)
