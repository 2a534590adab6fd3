"""Running heads and page numbers: lines in the margin that come again on other pages."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable

from fv.corpus.pdf.lines import TextLine
from fv.corpus.wrapping import FULL_STOPS

_MARGIN = 0.15  # of the page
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
    candidates = [line for lines in pages for line in _in_margin(lines) if line.size <= largest]
    same_text = defaultdict(set)
    for line in candidates:
        same_text[_key(line)].add(line.page)
    heads = {
        line for line in candidates if len(same_text[_key(line)]) > 1 or _PAGE_NUMBER.fullmatch(line.text)
    }
    # The head of a chapter of one or two pages never repeats, but stands where the others do.
    places = Counter(_place(line) for line in heads)
    lines_there = Counter(_place(line) for lines in pages for line in lines)
    heads |= {line for line in candidates if places[_place(line)] * 2 > lines_there[_place(line)]}
    return [[line for line in lines if line not in heads] for lines in pages]


def _in_margin(lines: list[TextLine]) -> list[TextLine]:
    """The outermost lines, where a gap parts them from the text."""
    return [
        line
        for line in lines
        if not _MARGIN < line.depth < 1 - _MARGIN
        and not line.text.endswith(FULL_STOPS)
        and _is_apart(line, lines)
    ]


def _is_apart(line: TextLine, lines: list[TextLine]) -> bool:
    inward = 1 if line.depth < 0.5 else -1
    offsets = [(other.across - line.across) * inward for other in lines if other.vertical == line.vertical]
    return not any(offset < -3 * line.size or line.size / 2 < offset < 1.5 * line.size for offset in offsets)


def _key(line: TextLine) -> tuple[str, tuple[bool, int, float]]:
    return _NUMBER.sub("", line.text).strip(), _place(line)


def _place(line: TextLine) -> tuple[bool, int, float]:
    return line.vertical, round(line.depth * 100), line.size
