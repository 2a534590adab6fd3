"""Plain text: which line breaks only wrap a sentence, and which lines are headings."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from fv.corpus import aozora
from fv.corpus.document import Document, DocumentBuilder, Line
from fv.corpus.files import read_text, stem

_GUESSED = 9  # a guessed heading stands below every marked one
_NARROWEST, _WIDEST = 20, 200  # columns at which people wrap text

FULL_STOPS = ("。", "．", "｡", "！", "？", ".", "!", "?", "。」", "．」", "。）", "。)", "。』")
# ・項目, - 項目, (1) 項目, ①項目, 2. 項目, 第3章, 1192年　項目
ITEM = re.compile(
    r"\s*(?:[・･●○■□◆◇▲△▼▽※★☆•①-⑳]|[-*+]\s|[（(]\w{1,2}[)）]|\d{1,2}[.．)）](?!\d)"
    r"|第[\d一二三四五六七八九十]+[編部章節条](?:\s|$)|\d+年?[\t　：:])"
)
# 頼朝は, 1192年に, 任命され, 幕府を開き、 but not はじめに or 幕府とは
_UNFINISHED = re.compile(
    r"(?:[、，,､（(「『]|[^ぁ-ゖ\s](?:[をにがはのとでへもや]|から|[にで][はも]|[へとで]の|とし?て|によ(?:り|って)"
    r"|され|して?)|[たる]が|を)$"
)
_CONTINUES = re.compile("[、，。．）」』ーっゃゅょんを]|[にがはのとで][^ぁ-ゖ]")  # を開いた。
STATEMENT_END = re.compile("(?:[ただる]|ない|です|ます|ません)$")  # 幕府を開いた
_NOT_HEADING = re.compile("[。．｡、，,：:…=|]")  # 住所：京都市


def read(path: Path) -> Iterator[Document]:
    builder = DocumentBuilder()
    add_text(builder, read_text(path), line=1, count_lines=True)
    yield builder.build(path.name, default_title=stem(path))


def add_text(builder: DocumentBuilder, text: str, line: int | None, *, count_lines: bool = False) -> None:
    """Add plain text that starts at `line`; without `count_lines` it is one field and all of it is there."""
    marked = aozora.has_markup(text)
    lines: list[Line] = []
    for offset, part in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n")):
        number = line + offset if line and count_lines else line
        if marked and (level := aozora.heading_level(part)):
            _add_lines(builder, lines)
            builder.add_heading(Line(aozora.strip(part), number), level)
            lines = []
        else:
            lines.append(Line((aozora.strip(part) if marked else part).rstrip(), number))
    _add_lines(builder, lines)


def _add_lines(builder: DocumentBuilder, lines: list[Line]) -> None:
    found = [
        run for filled, block in groupby(lines, lambda x: bool(x.text)) if filled for run in unwrap([*block])
    ]
    ended = [run[-1].text.endswith(FULL_STOPS) for run in found]
    for i, run in enumerate(found):
        if not ended[i] and (i == 0 or ended[i - 1]) and len(run) == 1 and is_title_like(run[0].text):
            # The line stays a sentence too, since it may be an item of a list and so be evidence.
            over_prose = any(ended[i + 1 : i + 2])
            builder.add_heading(run[0] if over_prose else Line(""), _GUESSED)
        builder.add_paragraph(run)


def is_title_like(text: str) -> bool:
    text = text.strip()
    return (
        len(text) <= 30
        and text[0] not in "・･-*「"
        and not (
            _NOT_HEADING.search(text.lstrip("0123456789０１２３４５６７８９.．"))
            or STATEMENT_END.search(text)
        )
    )


def unwrap(lines: Sequence[Line]) -> list[list[Line]]:
    """Group consecutive lines into paragraphs. Lines are joined only on the way to a full stop."""
    if len(lines) == 1:
        return [[lines[0]]]
    full = _full_lines(lines)
    runs: list[list[Line]] = []  # built from the end, where the full stop is
    stop_ahead = False
    for i in reversed(range(len(lines))):
        text = lines[i].text
        if stop_ahead and _runs_on(text, lines[i + 1].text, full[i]):
            runs[-1].append(lines[i])
        else:
            runs.append([lines[i]])
            stop_ahead = text.endswith(FULL_STOPS) or (i > 0 and full[i - 1] and "。" in text)
    return [run[::-1] for run in reversed(runs)]


def _runs_on(text: str, following: str, is_full: bool) -> bool:
    if text.endswith(FULL_STOPS):
        return is_full and following[0] != "　" and not ITEM.match(following)
    if not (is_full or _UNFINISHED.search(text[-8:]) or _CONTINUES.match(following)):
        return False
    # 、 and ・ inside a sentence may fall at the start of a wrapped line.
    return not ITEM.match(following) or (is_full and following[0] in "・（(" and not ITEM.match(text))


def _full_lines(lines: Sequence[Line]) -> list[bool]:
    """Which lines reach the margin, if the text is wrapped at one."""
    usual = len(lines) * 9 // 10  # not the longest, which may be a URL or a table
    if sorted(len(line.text) for line in lines)[usual] > _WIDEST:
        return [False] * len(lines)
    # Shift_JIS takes as many bytes as a terminal takes columns.
    widths = [len(line.text.encode("cp932", "replace")) for line in lines]
    margin = sorted(widths)[usual]
    full = [_NARROWEST <= margin <= _WIDEST and abs(width - margin) <= 2 + margin // 10 for width in widths]
    broken = sum(
        is_full and not line.text.endswith(FULL_STOPS) and not STATEMENT_END.search(line.text[-3:])
        for is_full, line in zip(full[:-1], lines, strict=False)
    )
    # Statements or items of like length are not wrapped text: there, most full lines break off.
    return full if broken * 2 >= sum(full[:-1]) else [False] * len(lines)
