"""Labelled lists, found by the order of their labels, however the entries are spread over the lines."""

import re
from collections.abc import Sequence

from fv.exams import instructions
from fv.exams.labels import ENCLOSED, LABEL, EntryLabel, marker_at, narrow, series_from
from fv.exams.paper import Labelled

STOPS = ("。", ".", "?", "!", "。」", "。)")
NUMERAL = r"(?:\d{1,3}|[一二三四五六七八九十]{1,3}|[Ⅰ-Ⅹ])"
_NAMED = (
    rf"(?:第 ?{NUMERAL} ?問"
    rf"|(?:問題?|問い|設問|[大小]問|Q\.?|No\.) ?(?:{NUMERAL}|\(\d+\)|[A-Z](?= ))(?:-\d+)?)"
)
# What can only be a question's number: 問1, 【第2問】, 【三】, but not the 問1 of 問1～問5 or 問1の
NUMBER = re.compile(
    rf"([【\[〔(<]{_NAMED}[】\]〕)>]|{_NAMED}(?![\d~のでにとを)]|から)"
    rf"|[【〔\[] ?{NUMERAL} ?[】〕\]](?! ?[はがをのにと、]))[.:)、]? *"
)
# 正解:②, 【解説】
ANSWER_HEADING = re.compile(
    r"[【\[〔(<]? *(?:模範)?(?:解 *答|正 *[解答]|答え?|解説)(?:例|欄|用紙|一覧|[と・]解説)?"
    rf" *(?:[】\]〕)>: ]|$|{LABEL}$)"
)
_PLAIN_NUMBER = re.compile(rf"(\(?{NUMERAL}\)|{NUMERAL}(?=[.、 ]))[.、]? *")  # 一、 and 100.
# Where a further entry may open on a line: ア 行基　イ 最澄, ①行基②最澄
_GAP = re.compile(rf"(?<=[ 。.、,/])(?=\S)|(?<!下線)(?<!下線部)(?=[{ENCLOSED}])")
_LONGEST_ENTRY = 12  # lines, empty ones included
_LONGEST_TERM = 20  # characters

Entries = dict[int, Labelled]  # by the label's position in its series


class Listing:
    """A paper's lines. The same label may number a question or an entry, and what follows tells which."""

    def __init__(self, lines: Sequence[str]) -> None:
        self.written = [line.strip() for line in lines]
        self.lines = list(map(narrow, self.written))

    def number_at(self, at: int) -> tuple[str, int] | None:
        """The number with which a line opens a question or a part, and where its text starts."""
        line = self.lines[at]
        if named := NUMBER.match(line):
            return named[1], named.end()
        marker, plain = marker_at(line), _PLAIN_NUMBER.match(line)
        if plain:
            number = plain[1], plain.end()
        elif marker:
            number = line[: marker.end].rstrip(".:、"), marker.end
        else:
            return None
        if instructions.introduces(line) or instructions.asks(line[number[1] :]):
            return number
        is_blank = line[number[1] : number[1] + 1] in tuple("はがをのに")  # ①は桶狭間で
        is_counted = (plain or (marker and marker.name.isdigit())) and not is_blank
        return number if is_counted and self._heads_question(at, marker.style if marker else "") else None

    def list_at(self, start: int) -> tuple[list[Labelled], int] | None:
        """The list that opens on this line, and the line after it."""
        first = marker_at(self.lines[start])
        if not first or not (series := series_from(first.name)):
            return None
        entries: Entries = {}
        end = start
        for at in range(start, len(self.lines)):
            line = self.lines[at]
            if at - end >= _LONGEST_ENTRY or NUMBER.match(line) or ANSWER_HEADING.match(line):
                break
            marker = marker_at(line)
            if not marker or marker.style != first.style or marker.name not in series:
                continue
            position = series.index(marker.name)
            if entries:
                if position in entries or position > max(entries) + 2 or self._opens_question(at, entries):
                    break
                self._extend(entries, range(end, at))
            entries |= self._entries(at, series, entries)
            end = at + 1
        if len(entries) < 2:
            return None
        wrapped = self._wrapped(entries, end)
        self._extend(entries, wrapped)
        return [entries[position] for position in sorted(entries)], wrapped.stop

    def _heads_question(self, at: int, style: str) -> bool:
        """Whether a numbered line that asks nothing is asked on a later one, or has choices of its own."""
        for later in range(at + 1, min(at + _LONGEST_ENTRY, len(self.lines))):
            line = self.lines[later]
            marker = marker_at(line)
            if NUMBER.match(line) or (marker and marker.style == style) or instructions.introduces(line):
                return False
            if marker:
                return (
                    bool(series_from(marker.name)) and not self._markers(at)[1:] and self._has_second(later)
                )
            if instructions.asks(line):
                return True
        return False

    def _has_second(self, at: int) -> bool:
        first, *further = self._markers(at)
        below = map(marker_at, self.lines[at + 1 : at + _LONGEST_ENTRY])
        return any(one and one.style == first.style and one.name != first.name for one in (*further, *below))

    def _opens_question(self, at: int, entries: Entries) -> bool:
        """Whether a label that could continue a list opens a question instead: (5) after the choice (4)."""
        if instructions.asks(narrow(entries[0].text)):
            return False
        for later in range(at, min(at + _LONGEST_ENTRY, len(self.lines))):  # to the end of its sentence
            line = self.lines[later]
            if later > at and self._opens_anything(line):
                break
            if instructions.asks(line) or line.endswith(STOPS):
                # A stem without a number, after a last choice that is a term, is not that choice's rest.
                is_own = (
                    later == at
                    or re.search("[ぁ-ん、,]$", self.lines[at])
                    or len(self.lines[at]) > _LONGEST_TERM
                )
                return bool(is_own) and instructions.asks(line) and not instructions.introduces(line)
        return False

    @staticmethod
    def _opens_anything(line: str) -> bool:
        return bool(marker_at(line) or NUMBER.match(line))

    def _markers(self, at: int) -> list[EntryLabel]:
        """Those of a line that opens with one, in its style: ① 行基　② 最澄."""
        line = self.lines[at]
        if not (first := marker_at(line)):
            return []
        further = filter(None, (marker_at(line, gap.start()) for gap in _GAP.finditer(line, first.end + 1)))
        # A number that ends the line is a choice's last part: 1　衆議院　4
        return [
            first,
            *(one for one in further if one.style == first.style and not line[one.start :].isdecimal()),
        ]

    def _entries(self, at: int, series: Sequence[str], taken: Entries) -> Entries:
        """The entries of one line. Lists that are set in columns skip labels: ① 行基　③ 空也."""
        kept: dict[int, EntryLabel] = {}
        for marker in self._markers(at):
            position = series.index(marker.name) if marker.name in series else -1
            last = max(kept, default=position - 1)
            if last < position <= last + (2 if marker.style == " " else 5) and position not in taken:
                kept[position] = marker
        line = self.written[at]
        ends = [*(marker.start for marker in list(kept.values())[1:]), len(line)]
        entries = {}
        for (position, marker), end in zip(kept.items(), ends, strict=True):
            text = line[marker.end : end].strip().rstrip("、，,/／" if end < len(line) else "")
            entries[position] = Labelled(line[marker.start : marker.end].rstrip(".:、．："), text)
        return entries

    def _wrapped(self, entries: Entries, start: int) -> range:
        """The lines that finish a list's last entry: up to a full stop, if the first entry has one."""
        last = narrow(list(entries.values())[-1].text)
        if not last.endswith(STOPS) and (not last or narrow(entries[0].text).endswith(STOPS)):
            for at in range(start, min(start + _LONGEST_ENTRY, len(self.lines))):
                line = self.lines[at]
                if self._opens_anything(line) or instructions.asks(line):
                    break
                if line.endswith(STOPS) or (line and not last):
                    return range(start, at + 1)
        return range(start, start)

    def _extend(self, entries: Entries, lines: range) -> None:
        position, entry = list(entries.items())[-1]
        # イ　円覚寺 on a line of its own is a further part, and not the rest of a word.
        text = "".join("　" * bool(marker_at(self.lines[at])) + self.written[at] for at in lines)
        entries[position] = entry._replace(text=(entry.text + text).strip())
