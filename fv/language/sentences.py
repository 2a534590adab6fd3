"""Sentence splitting, on text as written or normalized. A line break always ends a sentence."""

import re
from collections.abc import Iterator

from fv.language.notation import BRACKETED_NOTE, CIRCLED, SUPERSCRIPTS
from fv.language.text import Span

MAX_SENTENCE = 400
# The bullet or number of a list: "・", "(1)", "2. ", "３．", "①". Not 1.5倍.
LIST_MARKER = re.compile(
    r"^(?:[・•●①-⑳]|[-*] |[ア-オ][.．)）:： \u3000]"
    r"|[(（]\d{1,3}[)）]|\d{1,3}(?:[)）]|[.．](?!\d)))\s*"
)

_BRACKETS = [("「｢", "」｣"), ("（(", "）)"), *zip("『【〔〈《［“", "』】〕〉》］”", strict=True)]
_OPENS = {mark: kind for kind, (marks, _) in enumerate(_BRACKETS) for mark in marks}
_CLOSES = {mark: kind for kind, (_, marks) in enumerate(_BRACKETS) for mark in marks}
_BRACKET = re.compile(f"[{''.join([*_OPENS, *_CLOSES])}]")
# 「行こう。: a bracket that is not plainly closed before the next stop. Most lines have none.
_MAY_ENCLOSE = re.compile(
    "|".join(
        f"{mark}[^{opens}{closes}。｡．.！？!?]*+(?![{closes}])"
        for opens, closes in _BRACKETS
        for mark in map(re.escape, opens)
    )
)
_LATIN = "0-9A-Za-z０-９Ａ-Ｚａ-ｚ"
_STOP = re.compile(
    rf"""[。｡．.！？!?]
    (?: (?<=[。｡])
      | (?<=[^{_LATIN}.．\s][.．]) (?![.．])     # 開いた． but not ３．５, Ｊ．Ｆ．ケネディ or 1. 序
      | (?<=[A-ZＡ-Ｚ]{{2}}．) (?![{_LATIN}])     # 命じたのはＧＨＱ．
      | (?<=[a-z]{{4}}\.) (?=\s)                # It fell. but not Mr. Perry
      | (?<=[^\x00-\x7f][！？!?]) (?![！？!?]?(?:[とのをがはにも、，]|って))  # なぜ？ but not なぜ？と
    )
    [。｡！？!?]*+ [{"".join(_CLOSES)}]*+
    (?:\ ?{BRACKETED_NOTE}|[{SUPERSCRIPTS}]++(?![A-Z])|[{CIRCLED}]+\s*$)*+  # 開いた。[2]""",
    re.VERBOSE,
)
_GOES_ON = re.compile(r"\s*[ぁ-ゖ、，,。｡．.・（(「『]")  # the と of 「行こう。」と言った
_COMMAS = ("、", "，", "､", "；", "　", " ")
_LINE = re.compile(r"[^\r\n]+")


def split_sentences(text: str) -> list[str]:
    return [text[start:end] for start, end in sentence_spans(text)]


def sentence_spans(text: str) -> list[Span]:
    """Spans that cover all but the white space between sentences; none is longer than MAX_SENTENCE."""
    spans: list[Span] = []
    is_one_line = "\n" not in text and "\r" not in text
    for start, line_end in [(0, len(text))] if is_one_line else map(re.Match.span, _LINE.finditer(text)):
        for end in _ends(text, start, line_end):
            if 0 < end - start <= MAX_SENTENCE and not (text[start].isspace() or text[end - 1].isspace()):
                spans.append((start, end))
            else:
                _add(spans, text, start, end)
            start = end
    return spans


def _ends(text: str, start: int, end: int) -> list[int]:
    """Where sentences end within one line, the line's own end last."""
    ends = [stop.end() for stop in _STOP.finditer(text, start, end)]
    if ends and ends[0] < end and _MAY_ENCLOSE.search(text, start, end):
        ends = list(_outside_brackets(text, start, end))
    return ends if ends and ends[-1] == end else [*ends, end]


def _outside_brackets(text: str, start: int, end: int) -> Iterator[int]:
    pairs = _bracket_pairs(text, start, end)
    for stop in _STOP.finditer(text, start, end):
        position, after = stop.span()
        while pairs and pairs[-1][1] <= position:
            pairs.pop()
        if pairs and pairs[-1][0] < position:
            opened, closed = pairs[-1]
            stands_alone = closed <= after and opened - start < 2 and not text[start:opened].strip()
            if not stands_alone or _GOES_ON.match(text, after):
                continue
        start = after
        yield after


def _bracket_pairs(text: str, start: int, end: int) -> list[Span]:
    """The outermost pairs that fit in a sentence, last first. A bracket without a partner is a letter."""
    pairs: list[Span] = []
    waiting: dict[int, list[int]] = {}
    for bracket in _BRACKET.finditer(text, start, end):
        mark = bracket[0]
        if mark in _OPENS:
            waiting.setdefault(_OPENS[mark], []).append(bracket.start())
        elif openings := waiting.get(_CLOSES[mark]):
            opened, closed = openings.pop(), bracket.end()
            if closed - opened < MAX_SENTENCE:
                while pairs and pairs[-1][1] > opened:
                    opened = min(opened, pairs.pop()[0])
                pairs.append((opened, closed))
    return pairs[::-1]


def _add(spans: list[Span], text: str, start: int, end: int) -> None:
    while start < end and text[end - 1].isspace():
        end -= 1
    while start < end:
        if text[start].isspace():
            start += 1
        elif end - start <= MAX_SENTENCE:
            spans.append((start, end))
            return
        else:
            cut = _cut(text, start)
            spans.append((start, start + len(text[start:cut].rstrip())))
            start = cut


def _cut(text: str, start: int) -> int:
    """The end of the first part of an overlong run: a quoted full stop, else a comma, else the limit."""
    limit = start + MAX_SENTENCE
    for mark in ("。", *_COMMAS):
        if (position := text.rfind(mark, start + MAX_SENTENCE // 4, limit)) >= 0:
            return position + 1
    return limit
