"""Headings that no markup names: 第3章, 第8条, and short lines above prose."""

import re
from collections.abc import Sequence
from itertools import groupby

from fv.corpus.blocks import Block, Heading, Line, ListItem, Paragraph, text_of
from fv.corpus.markers import NUMBER, find_marker
from fv.corpus.phrasing import LONGEST_LABEL, is_label, points_ahead
from fv.corpus.wrapping import FULL_STOPS, STATEMENT_END

MAX_HEADING = 200  # characters; a longer heading or title is read as text
GUESSED = 20  # the level of an article or a guessed heading, below every marked one

_RANKS = "編部章節款目"
_LONGEST_DIVISION = 80  # characters of a line such as 第二章　会費、寄付及び補助金
# 第3章　武家政権, 附　則, 別表第1
_DIVISION = re.compile(
    rf"\s*(?:第\s?{NUMBER}\s?(?P<rank>[{_RANKS}])(?:の{NUMBER})?|[附付]\s*則|別\s*表(?:第?{NUMBER})?)(?=[\s（(：:]|$)"
)
# 第8条の2（タクシー）, but not the subject of 第9条（戦争放棄）は
ARTICLE = re.compile(
    rf"\s*(?P<name>第\s?{NUMBER}\s?条(?:の{NUMBER})*+)"
    r"(?:\s*[（(【][^（()）【】]{1,60}[)）】]|(?=\s|$))(?!\s?[はがをにのでとも、](?![ぁ-ゖ]))\s*"
)
_CAPTION = re.compile(r"[（(][^。]{1,60}[)）]")  # （会費）, on the line above its article
_CONTENTS = re.compile(r"\W*(?:目\s*次|もくじ|(?:table of )?contents)\W*", re.I)
_LEADER = re.compile(r"(?:[.．・…‥]\s?){3}\s*\d{1,4}$|[…‥\t]\s*\d{1,4}$")  # 第1章　総則……3


def with_headings(blocks: Sequence[Block]) -> list[Block]:
    """The blocks, with each paragraph that serves as a heading made one."""
    outline = _Outline(blocks)
    for i, block in enumerate(blocks):
        if isinstance(block, Heading):
            outline.add_marked(block)
        elif isinstance(block, Paragraph) and not _is_plain_prose(block):
            outline.add_paragraph(block, i)
        else:
            outline.blocks.append(block)
    return outline.blocks


class _Outline:
    def __init__(self, given: Sequence[Block]) -> None:
        self.blocks: list[Block] = []
        self._given = given
        self._contents: set[int] | None = None
        self._levels: dict[str, int] = {}  # at which the markup puts each of 章, 節 and 条

    def add_marked(self, heading: Heading) -> None:
        text = heading.line.text
        if len(text) > MAX_HEADING:
            self.blocks += [Heading(Line(""), heading.level), Paragraph([heading.line])]
        elif _CONTENTS.fullmatch(text):
            self.blocks.append(Heading(Line(""), heading.level))
        elif (article := ARTICLE.match(text)) and text.endswith(FULL_STOPS):
            self._add_article(Paragraph([heading.line]), article, heading.level)
        else:
            if article:
                self._levels["条"] = heading.level
            elif division := _DIVISION.match(text):
                self._levels[division["rank"] or "章"] = heading.level
            self.blocks.append(heading)

    def add_paragraph(self, paragraph: Paragraph, i: int) -> None:
        first = paragraph.lines[0]
        is_line = len(paragraph.lines) == 1 and not _is_ended(paragraph)
        if article := ARTICLE.match(first.text):
            if is_line and self._is_in_contents(i):
                self.blocks.append(paragraph)
            else:
                self._add_article(paragraph, article, self._levels.get("条", GUESSED))
        elif not is_line:
            self.blocks.append(paragraph)
        elif division := _division(first.text):
            level = self._level(division["rank"] or "章")
            self.blocks.append(paragraph if self._is_in_contents(i) else Heading(first, level))
        else:
            self._add_line(paragraph, i)

    def _add_article(self, paragraph: Paragraph, article: re.Match[str], level: int) -> None:
        first, *others = paragraph.lines
        title, rest = article[0].strip(), first.text[article.end() :]
        if not others and is_label(rest):  # 第3条　目的
            title, rest = first.text, ""
        before = self.blocks[-1] if self.blocks else None
        if isinstance(before, Paragraph) and _CAPTION.fullmatch(text_of(before)):
            title += text_of(before)
            self.blocks.pop()
        self.blocks.append(Heading(first._replace(text=title), level))
        if lines := [first._replace(text=rest)] * bool(rest) + others:
            self.blocks.append(Paragraph(lines))

    def _add_line(self, paragraph: Paragraph, i: int) -> None:
        """A line without a full stop, which heads the prose under it if it comes after a finished text."""
        line = paragraph.lines[0]
        text = line.text.strip()
        before = self.blocks[-1] if self.blocks else None
        after = self._given[i + 1] if i + 1 < len(self._given) else None
        heads_prose = isinstance(after, Paragraph) and _is_ended(after) and not ARTICLE.match(text_of(after))
        if isinstance(before, Paragraph) and not _is_ended(before):
            stands_apart = i == 1 and heads_prose  # under the title
            stands_apart |= heads_prose and _is_item(before) and not _is_item(paragraph)
        else:
            stands_apart = heads_prose or not (
                isinstance(before, Paragraph) and points_ahead(text_of(before))
            )
        is_listed = _is_item(paragraph) and (_is_item(after) or _is_item(before) or text[0] in "・･-*")
        if not stands_apart or is_listed or _CAPTION.fullmatch(text):
            self.blocks.append(paragraph)
        elif heads_prose and is_label(text) and not _CONTENTS.fullmatch(text):
            self.blocks.append(Heading(line, GUESSED, is_guess=True))
        else:
            # It may be a heading that was missed, and then the one before must not stay in force.
            may_head = is_label(text) or (heads_prose and _is_phrase(text))
            is_first = isinstance(before, Heading)
            self.blocks += [Heading(Line(""), GUESSED, is_guess=True)] * (may_head and not is_first)
            self.blocks.append(paragraph)

    def _level(self, rank: str) -> int:
        """The level that the markup gives this rank, or a lower one; else one above every guess."""
        place = _RANKS.index(rank)
        lower = [self._levels[name] for name in f"{_RANKS[place:]}条" if name in self._levels]
        return min(lower, default=GUESSED - len(_RANKS) + place)

    def _is_in_contents(self, i: int) -> bool:
        if self._contents is None:
            self._contents = _contents(self._given)
        return i in self._contents


def _contents(blocks: Sequence[Block]) -> set[int]:
    """Where the entries of tables of contents are: lines with no prose between that name later headings."""
    texts = [_short_line(block) for block in blocks]
    names = [_name(text) for text in texts]
    last = {name: i for i, name in enumerate(names)}
    entries = {i for i, text in enumerate(texts) if _LEADER.search(text)}
    for is_short, group in groupby(range(len(blocks)), lambda i: texts[i] != ""):
        run = list(group)
        named = [i for i in run if names[i] and not isinstance(blocks[i], Heading)]
        if not is_short or len(named) < 2:
            continue
        # The first real heading may follow the last entry at once.
        end = next((i for i in named[1:] if names[i] == names[named[0]]), len(blocks))
        listed = [i for i in named if i < end]
        is_titled = any(_CONTENTS.fullmatch(texts[i]) for i in run if i < named[0])
        has_siblings = len({names[i].rstrip("の0123456789")[-1] for i in listed}) < len(listed)
        if has_siblings and (is_titled or last[names[named[0]]] > named[0]):
            entries.update(listed)
    return entries


def _short_line(block: Block) -> str:
    if isinstance(block, Heading):
        return block.line.text
    if isinstance(block, Paragraph | ListItem) and len(block.lines) == 1 and not _is_ended(block):
        return text_of(block)
    return ""


def _name(text: str) -> str:
    """第1章, by which a heading and its entry in the contents are paired."""
    article = ARTICLE.match(text)
    division = _DIVISION.match(text)
    return "".join((article["name"] if article else division[0] if division else "").split())


def _division(text: str) -> re.Match[str] | None:
    return _DIVISION.match(text) if len(text) <= _LONGEST_DIVISION and "。" not in text else None


def _is_plain_prose(paragraph: Paragraph) -> bool:
    return paragraph.lines[-1].text.endswith(FULL_STOPS) and "第" not in paragraph.lines[0].text[:4]


def _is_ended(block: Paragraph | ListItem) -> bool:
    return block.lines[-1].text.endswith(FULL_STOPS)


def _is_item(block: Block | None) -> bool:
    return isinstance(block, Paragraph) and find_marker(block.lines[0].text) is not None


def _is_phrase(text: str) -> bool:
    return len(text) <= 2 * LONGEST_LABEL and "。" not in text and not STATEMENT_END.search(text[-3:])
