"""From what was read back to the text as given, in which markup may stand between the letters."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from fv.corpus.checkable.claims import Checkable
from fv.corpus.checkable.speech_acts import Skip, is_question
from fv.corpus.document import Sentence
from fv.language.sentences import MAX_SENTENCE
from fv.language.text import Span, is_japanese, normalize

_LINE_END = re.compile(r"\r\n?|\n")
_INNER = re.compile(r"\w(?:.*\w)?")  # 会員|年会費 of |会員|年会費|
# What closes an emphasis, a link or a tag before a full stop: **無料**。 [規約](terms.html)。
_CLOSING = r"(?:[*_`~\s]|\]\([^()]*\)|\[\^?\w+\]|</?\w+>)*?"
_EMPHASIS = "*_`"
_EMPHASIS_RUN = re.compile(f"[{_EMPHASIS}]+")
_REACH = 2_000  # characters of markup that may stand between two letters of a sentence: a long URL


def located(found: Sequence[Checkable], text: str) -> list[tuple[Checkable, Span]]:
    """Each sentence of `text` with its span, and between them any Japanese that was not read as one."""
    starts = [0, *(end.end() for end in _LINE_END.finditer(text)), len(text)]
    lines = [min(one.sentence.line or 0, len(starts) - 1) for one in found]
    # A heading has no line, but stands no later than the sentence after it.
    last_lines = lines.copy()
    for i in reversed(range(len(lines) - 1)):
        last_lines[i] = lines[i] or last_lines[i + 1]
    placed: list[tuple[Checkable, Span]] = []
    cursor = covered = 0
    for one, line, last_line in zip(found, lines, last_lines, strict=True):
        line_start = starts[line - 1] if line else cursor
        start, limit = max(cursor, line_start), starts[last_line or -1]
        ahead = _find(one.sentence.text, text, start)
        # A heading may have used the same words already. Code that runs over lines makes the count lag.
        tries = (
            ahead,
            _find(one.sentence.text, text, line_start) if not ahead or ahead[0] >= limit else None,
        )
        span = next((span for span in tries if span and span[0] < limit), ahead if line else None)
        if span:
            cursor = max(cursor, span[1])
        elif one.skipped is Skip.HEADING:  # the reader made it up, as 第1条第1号
            continue
        else:  # spelled otherwise than it reads, as &#x91D1; is: the rest of its line will do
            span = start, start + len(text[start:limit].rstrip())
        placed += [*_unread(text, covered, span[0]), (one, span)]
        covered = max(covered, span[1])
    return [*placed, *_unread(text, covered, len(text))]


def spans_within(written: str, claim: str, spans: Sequence[Span]) -> list[Span]:
    """Where parts of a claim stand in the sentence that it was made from. What was filled in is left out."""
    blocks = SequenceMatcher(None, claim, written, autojunk=False).get_matching_blocks()
    places = {i + k: j + k for i, j, size in blocks for k in range(size)}
    merged: list[Span] = []
    for start, end in sorted(spans):
        if kept := [places[i] for i in range(start, end) if i in places]:
            if merged and kept[0] <= merged[-1][1]:
                merged[-1] = merged[-1][0], max(merged[-1][1], kept[-1] + 1)
            else:
                merged.append((kept[0], kept[-1] + 1))
    return merged


def _find(sentence: str, text: str, cursor: int) -> Span | None:
    """The first, and then shortest, stretch from `cursor` on that has the sentence's letters in order."""
    marks = [char for char in sentence if not char.isspace()]
    at = [i for i, char in enumerate(marks) if char.isalnum()] or range(len(marks))
    end = cursor
    for i in at:
        end = text.find(marks[i], end, end + _REACH if end > cursor else None) + 1
        if not end:
            return None
    start = end
    for i in reversed(at):
        start = text.rindex(marks[i], cursor, start)
    for mark in reversed(marks[: at[0]] if at else []):
        before = text[max(cursor, start - len(sentence)) : start]
        if (bare := before.rstrip(f"{_EMPHASIS}[ ".replace(mark, ""))).endswith(mark):
            start -= len(before) - len(bare) + 1
    for mark in marks[at[-1] + 1 :] if at else []:
        if closing := re.compile(_CLOSING + re.escape(mark)).match(text, end, end + _REACH):
            end = closing.end()
    while start > cursor and text[start - 1] in _EMPHASIS:
        start -= 1
    if (run := _EMPHASIS_RUN.match(text, end)) and text.count(run[0], start, end) % 2:
        end = run.end()
    return start, end


def _unread(text: str, start: int, end: int) -> Iterator[tuple[Checkable, Span]]:
    for part in _INNER.finditer(text, start, max(start, end)):
        if is_japanese(part[0]):
            why = Skip.QUESTION if is_question(normalize(part[0][-MAX_SENTENCE:])) else Skip.MARKUP
            yield Checkable(Sentence(part[0]), skipped=why), part.span()
