"""A paper cut into sections: each a question, or a lead to the questions that follow."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from fv.exams import instructions
from fv.exams.labels import ENCLOSED, by_label, marker_at, name_of, narrow, ranges, references, series_from
from fv.exams.lists import ANSWER_HEADING, NUMBER, NUMERAL, STOPS, Listing
from fv.exams.paper import Labelled
from fv.exams.passages import BLANK, POINTING, named_blanks
from fv.language.sentences import split_sentences

_SENTENCE_END = re.compile(r"(?:[。?]|(?<=[ぁ-ん])\.) *")
_WORD_BANK = re.compile(r"\s*[【\[〔(<〈《]? *(?:語 *群|選択肢|解答群) *[】\]〕)>〉》:]? *")  # 【語群】
_PAGE_NUMBER = re.compile(r"[-―—─] *\d+ *[-―—─]")  # - 3 -
_LONGEST_QUESTION = 60  # lines
_BANK_MARK = "【語群】"
_COUNTING = re.compile(rf"{NUMERAL}|[{ENCLOSED}]|[A-Za-zア-ン](?=\W*$)| ")  # the 3 of 問3


@dataclass(slots=True)
class Section:
    """A number, the text under it, and its lists."""

    number: str = ""
    style: str = ""  # shared by the numbers of one level
    lines: list[str] = field(default_factory=list)
    lists: list[list[Labelled]] = field(default_factory=list)
    has_bank: bool = False  # its last list serves the questions before it too
    is_key: bool = False  # an answer or an explanation that the paper itself gives
    # What its lines do, kept up as they are added.
    asks: bool = False
    introduces: bool = False
    has_blank: bool = False

    def add(self, line: str) -> None:
        self.lines.append(line)
        ending = narrow("".join(self.lines[-3:]))  # an instruction may be wrapped
        self.asks |= instructions.asks(ending)
        self.introduces |= instructions.introduces(ending)
        self.has_blank |= BLANK.search(narrow(line)) is not None

    @property
    def text(self) -> str:
        """Wrapped lines closed up, and a line break after each paragraph."""
        parts: list[str] = []
        is_parted = False
        for line in self.lines:
            if line and parts:
                before = narrow(parts[-1])
                is_title = len(parts) == 1 and not (self.number or self.lists)
                stands_apart = (is_parted or is_title) and not re.search("[ぁ-ん、,]$", before)
                is_ended = before.endswith(STOPS) or instructions.asks(before)
                parts += "\n" * (is_ended or stands_apart)
            parts += filter(None, [line])
            is_parted = not line
        return "".join(parts)

    def with_unmarked_choices(self) -> "Section | None":
        """If its choices stand one a line without labels, as automatic numbers leave them."""
        if self.lists or self.introduces or not self.asks or len(self.lines) > _LONGEST_QUESTION:
            return None
        lines = list(filter(None, self.lines))
        ends = (at + 1 for at, line in enumerate(lines) if instructions.offers_choices(narrow(line)))
        end = next(ends, len(lines))
        while end < len(lines) and (
            instructions.asks(narrow(lines[end])) or BLANK.search(narrow(lines[end]))
        ):
            end += 1
        stem, rest = lines[:end], lines[end:]
        named = ranges(narrow("".join(stem))) or [[str(at + 1) for at in range(len(rest))]]
        if len(rest) < 2 or sum(map(len, named)) != len(rest):
            return None
        texts = (line.lstrip("・•●- 　") for line in rest)
        return replace(
            self, lines=stem, lists=[[Labelled(label, next(texts)) for label in one] for one in named]
        )


def find_sections(lines: Sequence[str]) -> list[Section]:
    sections = _merged(
        [one for one in _scan(Listing([p for line in lines for p in _parts(line)])) if not one.is_key]
    )
    for later, earlier in pairwise(reversed(sections)):
        if later.has_bank and earlier.number and earlier.style == later.style and not earlier.lists:
            earlier.lists, earlier.has_bank = later.lists[-1:], True
    return [one.with_unmarked_choices() or one for one in sections]


def _parts(line: str) -> Iterator[str]:
    """A line, cut where a list follows a stem (選べ。① 行基) or a caption, or a question a sentence."""
    text, start, previous = narrow(line), 0, 0
    if _PAGE_NUMBER.fullmatch(text.strip()):
        return
    if (bank := _WORD_BANK.match(text)) and (bank.end() == len(text) or marker_at(text, bank.end())):
        yield _BANK_MARK
        start = bank.end()
    for end in map(re.Match.end, _SENTENCE_END.finditer(text, start)):
        marker, number = marker_at(text, end), NUMBER.match(text, end)
        opens_list = marker and marker.end < len(text) and series_from(marker.name)
        if (number and number.end() < len(text)) or (opens_list and instructions.asks(text[previous:end])):
            yield line[start:end]
            start = end
        previous = end
    yield line[start:]


def _scan(listing: Listing) -> list[Section]:
    sections = [Section()]
    at = 0
    while at < len(listing.lines):
        section, line, written = sections[-1], listing.lines[at], listing.written[at]
        if line == _BANK_MARK:
            section.has_bank = True
        elif _opens_with_blank(section, line):
            section.add(written)
        elif number := listing.number_at(at):
            sections.append(Section(written[: len(number[0])], _COUNTING.sub("", number[0]) or "0"))
            sections[-1].add(written[number[1] :].strip())
        elif ANSWER_HEADING.match(line):
            sections.append(Section(is_key=True))
        elif _takes_list(section) and (found := listing.list_at(at)) and not _is_lead(section, found[0]):
            section.lists.append(found[0])
            at = found[1] - 1
        else:
            if line and _ends(section, line):
                sections.append(Section())
            sections[-1].add(written)
        at += 1
    return sections


def _opens_with_blank(section: Section, line: str) -> bool:
    """Whether a line is of a passage, though it opens as a list does: (ア)天皇は、(イ)に都を移した。"""
    blank = BLANK.match(line)
    if not blank or section.lists or not section.asks or instructions.asks(line):
        return False
    above = narrow("".join(section.lines[-_LONGEST_QUESTION:]))
    name = name_of(blank[0])
    is_awaited = name in named_blanks(above) and name not in map(name_of, _blanks(POINTING.sub("", above)))
    return is_awaited or re.match(" *[はがをのにとでや、,]", line[blank.end() :]) is not None


def _blanks(text: str) -> list[str]:
    return [blank[0] for blank in BLANK.finditer(text)]


def _takes_list(section: Section) -> bool:
    """In a lead passage, a label marks an underline or a paragraph."""
    if section.has_bank or section.lists:
        return True
    if section.introduces:
        last = "".join(split_sentences(narrow("".join(section.lines[-2:])))[-1:])
        return instructions.asks(last) and not instructions.introduces(last)
    return bool(section.number) or section.asks or section.has_blank


def _is_lead(section: Section, entries: Sequence[Labelled]) -> bool:
    """Whether a list after a question's ① to ④ is the next lead's paragraphs or speakers, Ａ and Ｂ."""
    names = [name_of(item.label) for one in section.lists for item in one]
    refers = any(references(narrow(entry.text), names) for entry in entries)
    is_prose = all(narrow(entry.text).endswith(STOPS) for entry in entries)
    return name_of(entries[0].label) == "A" and "1" in names and is_prose and not refers


def _ends(section: Section, line: str) -> bool:
    """Whether a line without a number opens the next section."""
    if section.lists:
        return True
    if not instructions.asks(line) or (section.number and not section.asks):
        return False
    if instructions.introduces(line):
        return section.is_key or section.asks
    before = narrow(section.lines[-1]) if section.lines else ""
    if section.is_key or (section.introduces and before.endswith(STOPS)) or not (section.number or before):
        return instructions.offers_choices(line) or not section.is_key
    return instructions.offers_choices(line) and section.with_unmarked_choices() is not None


def _merged(sections: list[Section]) -> list[Section]:
    """Text may stand between a question's sentences and the choices that refer to them."""
    merged = sections[:1]
    for section in sections[1:]:
        last = merged[-1]
        names = [name_of(item.label) for one in last.lists for item in one]
        texts = [narrow(choice.text) for one in section.lists[:1] for choice in one]
        refers = all(references(text, names) or by_label(text, names) for text in texts)
        if names and texts and not section.number and (refers or not (last.asks and section.asks)):
            merged[-1] = replace(
                last, lines=[*last.lines, "", *section.lines], lists=last.lists + section.lists
            )
        else:
            merged.append(section)
    return merged
