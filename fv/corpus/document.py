"""What reading a file gives: documents of located sentences."""

import re
from itertools import pairwise
from typing import NamedTuple

HEADING_SEPARATOR = " > "

UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f\ud800-\udfff\ufeff]")  # NUL, a lone surrogate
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


def one_line(text: str) -> str:
    """The text with its line breaks closed up."""
    text = UNPRINTABLE.sub("", text).strip()
    if "\n" not in text and "\r" not in text:
        return text
    return "".join(with_gaps([part.rstrip() for part in _BREAK.split(text)]))


def with_gaps(parts: list[str]) -> list[str]:
    """Lines that are to be joined, with a space before those that need one."""
    return parts[:1] + [_gap(before, after) + after for before, after in pairwise(parts)]


def _gap(before: str, after: str) -> str:
    """Latin words need a space where a line broke; Japanese, an acronym and a number do not."""
    left, right = before[-1], after[0]
    return " " if left.isascii() and right.isascii() and (left.islower() or right.islower()) else ""
