"""Running heads and page numbers: lines in the margin that come again on other pages."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from fv.corpus.pdf.lines import MARGIN, TextLine
from fv.corpus.wrapping import FULL_STOPS

_NUMBER = re.compile(r"\d+")
# - 12 -, 3/10, p. 5, 12ページ, iv, 二〇
_PAGE_NUMBER = re.compile(
    r"\W*(?:p\W*|page\s*)?(?:\d{1,4}(?:\s*/\s*\d+)?|[ivx]+|[〇一二三四五六七八九十]+)(?:ページ|頁)?\W*", re.I
)


def body_size(lines: Iterable[TextLine]) -> float:
    """The size in which most of the text is set."""
    letters: Counter[float] = Counter()
    for line in lines:
        letters[line.size] += len(line.text)
    return max(letters, key=letters.__getitem__, default=0)


def without_running_heads(pages: list[list[TextLine]]) -> list[list[TextLine]]:
    largest = 1.1 * body_size(line for lines in pages for line in lines)
    candidates = [
        line
        for lines in pages
        for line in lines
        if line.size <= largest
        and not line.text.endswith(FULL_STOPS)
        and (_is_beside_text(line, lines) or _is_beyond_text(line, lines))
    ]
    same_text = defaultdict(set)
    for line in candidates:
        same_text[_key(line)].add(line.page)
    heads = {
        line for line in candidates if len(same_text[_key(line)]) > 1 or _PAGE_NUMBER.fullmatch(line.text)
    }
    heads |= _page_numbers(pages)
    # The head of a chapter of one or two pages never repeats, but stands where the others do.
    places = Counter(_place(line) for line in heads)
    lines_there = Counter(_place(line) for lines in pages for line in lines)
    heads |= {line for line in candidates if places[_place(line)] * 2 > lines_there[_place(line)]}
    return [[line for line in lines if line not in heads] for lines in pages]


def _page_numbers(pages: list[list[TextLine]]) -> set[TextLine]:
    """Numbers in the margin that count with the pages, however close a footnote or a table comes to them."""
    series = defaultdict(set)
    for line in (line for lines in pages for line in lines):
        in_margin = not MARGIN * line.breadth < line.across < (1 - MARGIN) * line.breadth or _is_at_end(line)
        if in_margin and _PAGE_NUMBER.fullmatch(line.text) and (number := _NUMBER.search(line.text)):
            series[int(number[0]) - line.page, line.size].add(line)
    return {line for lines in series.values() if len({line.page for line in lines}) > 1 for line in lines}


def _is_beside_text(line: TextLine, lines: list[TextLine]) -> bool:
    """Whether the line is in the margin before the first line or after the last, with a gap between."""
    if MARGIN * line.breadth < line.across < (1 - MARGIN) * line.breadth:
        return False
    inward = 1 if line.across < line.breadth / 2 else -1
    offsets = [(other.across - line.across) * inward for other in lines if other.vertical == line.vertical]
    return not any(offset < -3 * line.size or line.size / 2 < offset < 1.5 * line.size for offset in offsets)


def _is_beyond_text(line: TextLine, lines: list[TextLine]) -> bool:
    """Whether it is past where the lines start or end, as the number under a vertical page is."""
    if not _is_at_end(line):
        return False
    body = [other for other in lines if other.vertical == line.vertical and not _is_at_end(other)]
    is_column = sum(_is_at_end(other) and abs(other.start - line.start) < line.size for other in lines) > 3
    return not is_column and not any(other.start < line.end and line.start < other.end for other in body)


def _is_at_end(line: TextLine) -> bool:
    return line.end < MARGIN * line.length or line.start > (1 - MARGIN) * line.length


def _key(line: TextLine) -> tuple[str, tuple[bool, int, float]]:
    return _NUMBER.sub("", line.text).strip(), _place(line)


def _place(line: TextLine) -> tuple[bool, int, float]:
    return line.vertical, round(line.across / 4), line.size
