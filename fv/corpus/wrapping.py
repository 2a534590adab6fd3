"""Which line breaks only wrap a sentence, and which end a heading, an item or a statement."""

import re
from collections.abc import Sequence

from fv.corpus.document import Line

FULL_STOPS = ("。", "．", "｡", "！", "？", ".", "!", "?", "。」", "．」", "。）", "．）", "。)", "。』", "｡｣")
STATEMENT_END = re.compile("(?:[ただる]|ない|です|ます|ません)$")  # 幕府を開いた

_NARROWEST, _WIDEST = 20, 200  # columns at which people wrap text
# ・項目, - 項目, (1) 項目, ①項目, 2. 項目, 第3章, 1192年　項目
_ITEM = re.compile(
    r"\s*(?:[・･●○■□◆◇▲△▼▽※★☆•①-⑳]|[-*+]\s|[（(](?:\d{1,2}|[a-zア-オ])[)）]|\d{1,2}[.．)）](?!\d)"
    r"|第[\d一二三四五六七八九十]+[編部章節条](?:\s|$)|\d+年?[\t　：:])"
)
# 頼朝は, 1192年に, 任命され, 幕府を開き、 but not はじめに or 幕府とは
_UNFINISHED = re.compile(
    r"(?:[、，,､（(「『]|[^ぁ-ゖ\s](?:[にがはのとでへもや]|から|[にで][はも]|[へとで]の|とし?て|によ(?:り|って)"
    r"|され|して?)|[たる]が|を)$"
)
_CONTINUES = re.compile("[、，。．）」』ーっゃゅょんを]|[にがはのとで][^ぁ-ゖ]")  # を開いた。


def unwrap(lines: Sequence[Line], full: Sequence[bool] | None = None) -> list[list[Line]]:
    """Group lines into paragraphs. Lines are joined only on the way to a full stop.

    `full` tells which lines reach the margin; without it, that is judged from their lengths.
    """
    if len(lines) == 1:
        return [[lines[0]]]
    full = _if_wrapped(lines, _reach_margin(lines) if full is None else full)
    runs: list[list[Line]] = []  # built from the end, where the full stop is
    stop_ahead = False
    for i in reversed(range(len(lines))):
        text = lines[i].text
        has_stop = text.endswith(FULL_STOPS) or (full[i] and ("。" in text or "．" in text))
        if runs and (stop_ahead or has_stop) and _runs_on(text, lines[i + 1].text, full[i]):
            runs[-1].append(lines[i])
            stop_ahead = True
        else:
            runs.append([lines[i]])
            stop_ahead = has_stop or (i > 0 and full[i - 1] and "。" in text)
    return [run[::-1] for run in reversed(runs)]


def _runs_on(text: str, following: str, is_full: bool) -> bool:
    if text.endswith(FULL_STOPS):
        return is_full and not following.startswith("　") and not _ITEM.match(following)
    if not (is_full or _UNFINISHED.search(text[-8:]) or _CONTINUES.match(following)):
        return False
    # The ・ of a name, a number in brackets or a note's mark may fall at the start of a wrapped line.
    return not _ITEM.match(following) or (is_full and following[0] in "・（(" and not _ITEM.match(text))


def _reach_margin(lines: Sequence[Line]) -> list[bool]:
    usual = len(lines) * 9 // 10  # not the longest, which may be a URL or a table
    lengths = [len(line.text) for line in lines]
    if sorted(lengths)[usual] > _WIDEST:
        return [False] * len(lines)
    # Shift_JIS takes as many bytes as a terminal takes columns.
    widths = [len(line.text.encode("cp932", "replace")) for line in lines]
    margin, longest = sorted(widths)[usual], sorted(lengths)[usual]
    if not _NARROWEST <= margin <= _WIDEST:
        return [False] * len(lines)
    # Editors wrap by columns, scripts by characters; a letter may move to keep 。 off the next line.
    slack = 2 + margin // 20
    return [
        abs(width - margin) <= slack or length == longest
        for width, length in zip(widths, lengths, strict=True)
    ]


def _if_wrapped(lines: Sequence[Line], full: Sequence[bool]) -> Sequence[bool]:
    """Statements of like length are not wrapped text, in which most full lines break off mid-sentence."""
    texts = [line.text for line, is_full in zip(lines[:-1], full, strict=False) if is_full]
    broken = sum(not text.endswith(FULL_STOPS) and not STATEMENT_END.search(text[-3:]) for text in texts)
    continued = any(
        is_full and "ぁ" <= line.text[0] <= "ゖ" and not before.text.endswith(FULL_STOPS)
        for before, line, is_full in zip(lines, lines[1:], full, strict=False)
    )
    return full if broken * 2 >= len(texts) or continued else [False] * len(lines)
