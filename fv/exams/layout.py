"""From lines to questions as they are typed: their numbers, stems, lists and lead passages."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from fv.exams.labels import name_of, narrow, ranges, series_from
from fv.exams.paper import ExamQuestion, Obstacle
from fv.exams.sections import Section, find_sections

_NOTICE = re.compile("解答用紙|問題冊子|氏名|受験番号|試験")  # 1. 解答は解答用紙に記入しなさい。
_RECALLED = 200  # questions; a key repeats the numbers of those before it


class _Part(NamedTuple):
    """A lead that is in force."""

    number: str
    style: str
    text: str
    first: int  # the position of its first question


def find_questions(lines: Sequence[str]) -> list[ExamQuestion]:
    """The questions in order, not yet interpreted."""
    sections = find_sections(lines)
    questions: list[ExamQuestion] = []
    prefixes: list[str] = []
    above: list[_Part] = []
    style = ""  # of the last question's number
    for section, following in pairwise([*sections, None]):
        if not section:
            continue
        styles = [part.style for part in above]
        if section.style and section.style in styles:
            del above[styles.index(section.style) :]
        if _is_lead(section, following, styles):
            # A passage without a number takes the place of the one that the last question stood under.
            while not section.number and above and not above[-1].number and above[-1].first < len(questions):
                above.pop()
            text = f"{section.number}　{section.text}".strip()
            above += [_Part(section.number, section.style, text, len(questions))] * bool(text)
        elif section.lists or _is_open_question(section, style, questions):
            style = section.style
            # The only question under 問3 次の文を読み、問いに答えよ。 has no number of its own.
            is_only = (
                above
                and above[-1].first == len(questions)
                and not (following and following.lists and not following.number)
            )
            number = section.number or (above[-1].number if is_only else "") or f"#{len(questions) + 1}"
            questions.append(_question(section, number, tuple(part.text for part in above)))
            prefixes.append(" ".join(part.number for part in above if part.number))
    if max(Counter(one.number for one in questions).values(), default=0) < 2:
        return questions
    pairs = zip(prefixes, questions, strict=True)
    return [replace(one, number=f"{prefix} {one.number}".strip()) for prefix, one in pairs]


def _is_lead(section: Section, following: Section | None, outer_styles: Sequence[str]) -> bool:
    if section.lists or not following:
        return False
    if not section.number:
        return True
    if following.style in (section.style, *filter(None, outer_styles)):
        return False
    return bool(following.style) or section.introduces or not section.asks


def _is_open_question(section: Section, style: str, questions: Sequence[ExamQuestion]) -> bool:
    """Whether a section without choices is a question, and neither a notice nor a line of a key."""
    if not section.number or (not questions and _NOTICE.search(section.text)):
        return False
    is_next = section.style == style and all(one.number != section.number for one in questions[-_RECALLED:])
    return section.asks or section.has_blank or is_next


def _question(section: Section, number: str, leads: tuple[str, ...]) -> ExamQuestion:
    named = [list(map(name_of, one)) for one in ranges(narrow(section.text))]
    *others, choices = section.lists or [[]]
    items = [item for one in others for item in one if item.text]  # the rest head a table of choices
    names = [name_of(choice.label) for choice in choices]
    # A gap in the labels shows that a choice was lost, and so does the stem's own count.
    counts = [len(one) for one in named if one[:1] == names[:1]]
    is_whole = not names or names == series_from(names[0])[: max(len(names), min(counts, default=0))]
    obstacle = None if is_whole and all(choice.text for choice in choices) else Obstacle.LOST_CHOICES
    return ExamQuestion(number, section.text, tuple(choices), tuple(items), leads, obstacle=obstacle)
