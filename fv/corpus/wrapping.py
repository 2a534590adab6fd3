"""Which line breaks only wrap a sentence, and which end a heading, an item or a statement."""

import re
from collections.abc import Sequence
from itertools import pairwise

from fv.corpus.blocks import Line
from fv.corpus.markers import find_marker

FULL_STOPS = ("。", "．", "｡", "！", "？", ".", "!", "?", "。」", "．」", "。）", "．）", "。)", "。』", "｡｣")
STATEMENT_END = re.compile("(?:[ただる]|ない|です|ます|ません)$")  # 幕府を開いた

_NARROWEST, _WIDEST = 20, 200  # columns at which people wrap text
# 第3章, 第8条（目的）, 1192年　項目, and bullets that may also be signs
_ENTRY = re.compile(
    r"\s*(?:[▲△▼▽]|第[\d一二三四五六七八九十百]+[編部章節条](?:の[\d一二三四五六七八九十]+)?(?:\s|$)"
    r"|第[\d一二三四五六七八九十百]+条[（(][^）)]+[）)](?![ぁ-ゖ、])|\d+年?[\t　：:])"
)
# 頼朝は, 1192年に, 幕府を開き、 but not はじめに or 幕府とは
_UNFINISHED = re.compile(
    r"(?:[、，,､（(「『を]|[^ぁ-ゖ\s](?:[にがはのとで]|[にで][はも]|[へとで]の|によって)|[たる]が)$"
)
# 任命され, 将軍として: these also end headings, such as 文化人として
_MAYBE_UNFINISHED = re.compile(r"[^ぁ-ゖ\s](?:[もや]|から|として|により|され|して?)$")
_KANA = re.compile("[ぁ-ヺｦ-ﾝ]")
_CLOSES_QUOTE = re.compile("[」』）]|と[言書述記答問]")  # 」と書いた。
_OPEN_BRACKET = re.compile("[（(][^（()）]{0,30}$")  # 1560（永禄, before a line that starts 3）年
_CONTINUES = re.compile("[、，。．）」』ーっゃゅょんを]|[にがはのとで][^ぁ-ゖ]")  # を開いた。


def unwrap(lines: Sequence[Line], full: Sequence[bool] | None = None) -> list[list[Line]]:
    """Group lines into paragraphs. Lines are joined only on the way to a full stop.

    `full` tells which lines reach the margin; without it, that is judged from their lengths.
    """
    if len(lines) == 1:
        return [[lines[0]]]
    if (
        all(line.text.endswith(FULL_STOPS) and not _CLOSES_QUOTE.match(line.text) for line in lines)
        and not full
    ):
        return [[line] for line in lines]  # a paragraph or a sentence a line, as in most large corpora
    full = _reach_margin(lines) if full is None else full
    if any(full):
        full = _if_wrapped(lines, full)
    runs: list[list[Line]] = []  # built from the end, where the full stop is
    stop_ahead = False
    for i in reversed(range(len(lines))):
        text = lines[i].text
        ended = text.endswith(FULL_STOPS)
        has_stop = ended or (full[i] and ("。" in text or "．" in text))
        may_run_on = (full[i] or not ended) and (stop_ahead or has_stop)
        if runs and may_run_on and _runs_on(text, lines[i + 1].text, full[i]):
            runs[-1].append(lines[i])
            stop_ahead = True
        else:
            runs.append([lines[i]])
            stop_ahead = has_stop or (i > 0 and full[i - 1] and ("。" in text or _is_tail(text)))
    return [run[::-1] for run in reversed(runs)]


def _runs_on(text: str, following: str, is_full: bool) -> bool:
    if text.endswith(FULL_STOPS):
        return not following.startswith("　") and not _is_item(following)
    if not (is_full or _breaks_off(text, following)):
        return False
    if not _is_item(following) or _OPEN_BRACKET.search(text):
        return True
    # The ・ of a name, a number in brackets or a note's sign may fall at the start of a wrapped line.
    return is_full and following[0] in "・（(※" and not _is_item(text)


def _is_tail(text: str) -> bool:
    """せた, the end of a wrapped sentence whose full stop is missing."""
    return "ぁ" <= text[0] <= "ゖ" and len(text) <= _NARROWEST // 4 and STATEMENT_END.search(text) is not None


def _is_item(text: str) -> bool:
    return _ENTRY.match(text) is not None or find_marker(text) is not None


def _breaks_off(text: str, following: str) -> bool:
    ending = text[-6:]
    if _UNFINISHED.search(ending):
        return True
    is_clause = len(text) > 12 or "を" in text or "は" in text
    return is_clause and bool(_MAYBE_UNFINISHED.search(ending) or _CONTINUES.match(following))


def _reach_margin(lines: Sequence[Line]) -> list[bool]:
    unwrapped = [False] * len(lines)
    if any(len(line.text) > _WIDEST and "。" in line.text for line in lines):
        return unwrapped
    # Shift_JIS takes as many bytes as a terminal takes columns.
    widths = [len(line.text.encode("cp932", "replace")) for line in lines]
    lengths = [len(line.text) for line in lines]
    # The margin is that of the prose: a URL or a table may stick out. So may a line edited later.
    prose = sorted(width for width, line in zip(widths, lines, strict=True) if _KANA.search(line.text))
    margin = prose[len(prose) * 19 // 20] if prose else 0
    if not _NARROWEST <= margin <= _WIDEST:
        return unwrapped
    longest = max(lengths[i] for i, width in enumerate(widths) if width <= margin)
    # Editors wrap by columns, scripts by characters; a letter may move to keep 。 off the next line.
    slack = 2 + margin // 20
    full = [abs(width - margin) <= slack or n == longest for width, n in zip(widths, lengths, strict=True)]
    return full if sum(full) * 6 >= len(lines) else unwrapped


def _if_wrapped(lines: Sequence[Line], full: Sequence[bool]) -> Sequence[bool]:
    """Statements or items of like length are not wrapped text, where most full lines break off."""
    pairs = [(a.text, b.text) for (a, b), is_full in zip(pairwise(lines), full, strict=False) if is_full]
    broken = sum(
        not (text.endswith(FULL_STOPS) or STATEMENT_END.search(text[-3:]))
        and (not _is_item(text) or "、" in text or "，" in text or following[0].isspace())
        for text, following in pairs
    )
    continued = any(
        _CLOSES_QUOTE.match(following) or ("ぁ" <= following[0] <= "ゖ" and not text.endswith(FULL_STOPS))
        for text, following in pairs
    )
    return full if broken * 2 >= len(pairs) or continued else [False] * len(lines)
