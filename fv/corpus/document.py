"""Documents and sentences, and the builder through which every reader makes them."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from fv.language.sentences import sentence_spans

HEADING_SEPARATOR = " > "

_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f\ud800-\udfff\ufeff]")  # NUL, a lone surrogate
_BREAK = re.compile(r"[\r\n]\s*")  # the end of a line and the indent of the next


class Sentence(NamedTuple):
    text: str  # as written
    heading: str = ""  # outermost first: 第2章 > 鎌倉幕府
    paragraph: int = 0  # counted from 0 within the document
    page: int | None = None  # where the sentence starts, from 1
    line: int | None = None
    lead: str = ""  # as written, what it is read under: a list's lead-in, a cell's headers, a question
    restated: str = ""  # made to stand alone with its lead, where `text` does not

    @property
    def statement(self) -> str:
        """What is searched and judged."""
        return self.restated or self.text


class Document(NamedTuple):
    id: str  # the source's own, else the file's name
    title: str
    sentences: tuple[Sentence, ...]
    warnings: tuple[str, ...] = ()  # what could not be read, in lines to show the user


class Line(NamedTuple):
    """A part of a paragraph, and where it stands in its file."""

    text: str
    number: int | None = None
    page: int | None = None


class DocumentBuilder:
    """Takes headings and paragraphs in reading order."""

    def __init__(self) -> None:
        self._sentences: list[Sentence] = []
        self._headings: list[tuple[int, Line]] = []
        self._path = ""
        self._paragraph = 0
        self.section_is_empty = False
        self._top_headings = 0
        self._title = ""

    def add_heading(self, heading: Line, level: int) -> None:
        """Open a section, and close those of the same or a deeper level. An empty heading only closes."""
        text = one_line(heading.text)
        if text and level == 1:
            self._top_headings += 1
            self._title = text if self._top_headings == 1 and not self._sentences else ""
        if self._headings and self._headings[-1][0] >= level:
            self._keep_bare_heading()
        self._headings = [outer for outer in self._headings if outer[0] < level]
        if text:
            self._headings.append((level, heading._replace(text=text)))
            self.section_is_empty = True
        self._path = HEADING_SEPARATOR.join(line.text for _, line in self._headings)

    def add_paragraph(self, lines: Sequence[Line]) -> None:
        """Add lines that run on into each other."""
        if len(lines) == 1:  # nearly every paragraph of a large corpus
            text, number, page = lines[0]
            text = _UNPRINTABLE.sub("", text)
            found = [
                Sentence(text[a:b], self._path, self._paragraph, page, number)
                for a, b in sentence_spans(text)
            ]
        else:
            found = [
                Sentence(text, self._path, self._paragraph, line.page, line.number)
                for text, line in _split(lines)
            ]
        if not found:
            return
        self._sentences += found
        self._paragraph += 1
        self.section_is_empty = False

    def add_row(self, cells: Iterable[str], number: int | None = None, page: int | None = None) -> None:
        """A table's row is one paragraph, so that a year stays with its event."""
        self.add_paragraph([Line("　".join(filter(None, map(one_line, cells))), number, page)])

    def build(self, id: str, title: str = "", *, default_title: str = "") -> Document:
        """Without a title of its own, a document takes a top-level heading that covers all of it."""
        self._keep_bare_heading()
        title = one_line(title) or self._title or one_line(default_title)
        return Document(one_line(id), title, tuple(self._sentences))

    def _keep_bare_heading(self) -> None:
        # No sentence would carry a heading with nothing under it, so it becomes one.
        if self.section_is_empty:
            self.add_paragraph([self._headings[-1][1]])


def one_line(text: str) -> str:
    """The text with its line breaks closed up."""
    text = _UNPRINTABLE.sub("", text).strip()
    return "".join(_with_gaps([part.rstrip() for part in _BREAK.split(text)]))


def _split(lines: Sequence[Line]) -> Iterator[tuple[str, Line]]:
    """The sentences of the joined lines, each with the line on which it starts."""
    kept = [(text, line) for line in lines if (text := _UNPRINTABLE.sub("", line.text).strip())]
    parts = _with_gaps([text for text, _ in kept])
    ends = list(accumulate(map(len, parts)))
    text = "".join(parts)
    for start, end in sentence_spans(text):
        yield text[start:end], kept[bisect_right(ends, start)][1]


def _with_gaps(parts: list[str]) -> list[str]:
    return parts[:1] + [_gap(before, after) + after for before, after in pairwise(parts)]


def _gap(before: str, after: str) -> str:
    """Latin words need a space where a line broke; Japanese, an acronym and a number do not."""
    left, right = before[-1], after[0]
    return " " if left.isascii() and right.isascii() and (left.islower() or right.islower()) else ""
