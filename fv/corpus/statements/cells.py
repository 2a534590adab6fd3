"""A table's cells, each as a statement with its headers, its unit and its notes."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from fv.corpus import phrasing
from fv.corpus.blocks import Cell, Table, TableRow
from fv.corpus.document import Sentence, one_line
from fv.corpus.markers import NOTE_SIGN, find_marker, note_key
from fv.corpus.phrasing import attribute, closed, is_date, says_nothing
from fv.corpus.statements.headers import DASHES, LONGEST_HEADER, NO_MARKS, YES_MARKS, TableShape, table_shape
from fv.corpus.statements.lists import LeadIn
from fv.corpus.statements.prose import PROVISO
from fv.corpus.statements.units import split_unit, table_unit, with_unit
from fv.corpus.wrapping import FULL_STOPS
from fv.language.sentences import MAX_SENTENCE, split_sentences

# ○：利用できます, ×は対象外
LEGEND = re.compile(
    f"([{YES_MARKS}{NO_MARKS}△▲{DASHES[:5]}])印?\\s*(?:[:：=＝…]+|は)\\s*([^\\s、,，/／。()（）]{{1,20}}?)"
    "(?:を(?:示|表|意味)[すし][^\\s、。]*)?(?=[\\s、,，/／。)）]|$)"
)
_NOTE_SIGN = re.compile(rf"\s*{NOTE_SIGN}")
_ERROR = re.compile(r"#[A-Z/0]+[!?]?|(?i:n/a|nan)")  # #DIV/0!
_DITTO = ("〃", "同上", "々")
_WEEKDAYS = frozenset("月火水木金土日")
_PERSON = re.compile("人物|人名|氏名")
_TIME_UNITS = {
    "年": "年",
    "西暦": "年",
    "年代": "年",
    "年度": "年度",
    "月": "月",
    "日": "日",
    "順位": "位",
    "学年": "年",
}


class Surroundings(NamedTuple):
    """What the text around a table says of it."""

    lead: LeadIn
    units: str  # 百万円
    legend: Mapping[str, str]  # ○ → 利用できます
    notes: Mapping[str, str]  # ※1 → 12か月分を一括でお支払いいただきます。


class _Header(NamedTuple):
    written: str
    name: str  # without its unit and its notes' signs
    unit: str
    notes: tuple[str, ...]


def _header(text: str) -> _Header:
    written = one_line(text)
    name, unit = split_unit(_NOTE_SIGN.sub("", written))
    if marker := find_marker(name):  # （1）初期費用
        name = (
            name[len(marker.text) :] if marker.kind in ("bracketed", "dotted", "circled", "bullet") else name
        )
    name = re.sub(r"(?<=[ぁ-ヺ一-鿿])\s+(?=[ぁ-ヺ一-鿿])", "", name.strip())  # 氏　名
    return _Header(written, name, unit, tuple(map(note_key, _NOTE_SIGN.findall(written, 1))))


class TableReader:
    def __init__(self, table: Table, around: Surroundings) -> None:
        self._rows = [row for row in table.rows if any(cell.text for cell in row.cells)]
        self._around = around
        self._header = cache(_header)
        self._has_marks = any(
            len(c.text) == 1 and c.text in YES_MARKS for row in self._rows for c in row.cells
        )
        self.referents: dict[str, str] = {}  # what each note is about, once the rows have been read

    def rows(self) -> Iterator[list[Sentence]]:
        """The statements of each row."""
        if not self._rows:
            return
        if all(map(_is_pairs, self._rows)):
            yield from map(self._pairs, self._rows)
            return
        shape = table_shape(self._rows)
        columns = {k: self._column_headers(shape, k) for k in shape.stubs + shape.values}
        if sum(headers[-1].name in _WEEKDAYS for headers in columns.values() if headers) > 3:  # a timetable
            columns = {
                k: [h._replace(name=h.name + "曜日" * (h.name in _WEEKDAYS)) for h in hs]
                for k, hs in columns.items()
            }
        group: list[_Header] = []
        above = [Cell()] * len(self._rows[0].cells)
        for row in shape.body:
            cells = above = _with_dittos(row.cells, above, shape.stubs)
            filled = list(dict.fromkeys(cell for cell in row.cells if cell.text))
            if shape.head and [cell.text for cell in cells] == [cell.text for cell in shape.head[-1]]:
                continue  # the header again, at the top of a page
            if len(filled) == 1 and filled[0] is row.cells[0] and len(shape.values) + len(shape.stubs) > 1:
                yield self._whole(row, filled)  # 【流動資産】 heads the rows under it
                group = [self._header(phrasing.bare_label(filled[0].text))] * phrasing.is_label(
                    filled[0].text
                )
            else:
                yield self._row(row._replace(cells=cells), shape, columns, group)

    def _column_headers(self, shape: TableShape, column: int) -> list[_Header]:
        texts = dict.fromkeys(cells[column].text for cells in shape.head)
        return [self._header(text) for text in texts if text.strip(DASHES) and len(text) <= LONGEST_HEADER]

    def _row(
        self, row: TableRow, shape: TableShape, columns: dict[int, list[_Header]], group: list[_Header]
    ) -> list[Sentence]:
        stubs = {row.cells[k]: k for k in shape.stubs if row.cells[k].text}
        values = [k for k in shape.values if row.cells[k].text and row.cells[k] not in stubs]
        is_unnamed = any(len(cell.text) > LONGEST_HEADER for cell in stubs) or (
            not shape.head and len(values) > 1
        )
        if is_unnamed or not values:
            return self._whole(row, list(dict.fromkeys([*stubs, *(row.cells[k] for k in values)])))
        names = group + [self._row_header(cell.text, columns[k]) for cell, k in stubs.items()]
        is_person = any(_PERSON.fullmatch(header.name) for k in shape.stubs[-1:] for header in columns[k])
        found = []
        for k in values:
            subject, attributes = (columns[k], names) if shape.names_columns else (names, columns[k])
            if not shape.head:
                subject, attributes = [], names
            found += self._cell(row, row.cells[k], subject, attributes, is_person)
        return found or self._whole(row, list(dict.fromkeys(cell for cell in row.cells if cell.text)))

    def _row_header(self, text: str, above: list[_Header]) -> _Header:
        """A bare number takes its meaning from the column: 1192 under 年, 3 under 等級."""
        header = self._header(text)
        if header.name.isdecimal() and above:
            unit = above[-1].unit or _TIME_UNITS.get(above[-1].name)
            return header._replace(name=header.name + unit if unit else above[-1].name + header.name)
        return header

    def _pairs(self, row: TableRow) -> list[Sentence]:
        cells = list(dict.fromkeys(row.cells))
        pairs = zip(cells[::2], cells[1::2], strict=False)
        return [
            found for name, cell in pairs for found in self._cell(row, cell, [], [self._header(name.text)])
        ]

    def _cell(
        self,
        row: TableRow,
        cell: Cell,
        subject: list[_Header],
        attributes: list[_Header],
        is_person: bool = False,
    ) -> list[Sentence]:
        headers = subject + attributes
        label = _label(subject, attributes)
        names = [header.name for header in headers]
        unit = next((header.unit for header in reversed(headers) if header.unit), "")
        unit = unit or (self._around.units and table_unit(self._around.units, names))
        lead = " / ".join(header.written for header in headers)
        found: list[Sentence] = []
        for text in _parts(cell.text):
            value = self._value(_NOTE_SIGN.sub("", text).strip() or text, unit)
            if not value:
                continue
            if found and value.startswith(PROVISO):
                found.append(Sentence(text, "", 0, row.page, row.number))
                continue
            # Under 人物 the row's name is the doer; under another header it may be only the place.
            is_event = (
                len(subject) > 1 and is_date(names[0]) and all(says_nothing(h.name) for h in attributes)
            )
            is_topic = is_event and not is_person and not is_date(subject[-1].name)
            statement = phrasing.under(label, value) if is_topic else attribute(label, value)
            if self._around.lead.binds or not (subject or is_date(label)):
                statement = self._around.lead.to(statement, is_attribute=bool(label) and not is_date(label))
            statement = closed(statement)
            if not found:
                statement += self._notes(cell, headers)
            found.append(Sentence(text, "", 0, row.page, row.number, lead, statement))
        return found

    def _value(self, text: str, unit: str) -> str:
        """Empty for a dash or an error, which stand for no value."""
        if len(text) == 1 and (meaning := self._around.legend.get(same_mark(text))):
            return meaning
        if _ERROR.fullmatch(text):
            return ""
        if not text.strip(DASHES):
            return "なし" if self._has_marks else ""
        return with_unit(same_mark(text) if len(text) == 1 else text, unit)

    def _notes(self, cell: Cell, headers: list[_Header]) -> str:
        """The notes of a cell and of its headers. Those of a header say nothing of what is not offered."""
        own = [note_key(sign) for sign in _NOTE_SIGN.findall(cell.text)]
        for key in own:
            self.referents.setdefault(key, "の".join(header.name for header in headers))
        for header in headers:
            for key in header.notes:
                self.referents.setdefault(key, header.name)
        is_offered = cell.text.strip(NO_MARKS + DASHES) != ""
        keys = dict.fromkeys(own + [key for header in headers for key in header.notes if is_offered])
        text = "".join(closed(self._around.notes[key]) for key in keys if key in self._around.notes)
        return text if len(text) <= MAX_SENTENCE else ""  # a long note is still read, on its own

    def _whole(self, row: TableRow, cells: Sequence[Cell]) -> list[Sentence]:
        """A row that no headers explain is read as one line, so that a year stays with its event."""
        texts = ["".join(_parts(cell.text)) for cell in cells]
        found = []
        for text in split_sentences("　".join(texts)):
            statement = text.replace("　", "、") if len(texts) > 1 else text
            if self._around.lead.binds or (len(texts) == 1 and not text.endswith(FULL_STOPS)):
                statement = self._around.lead.to(statement)
            lead = self._around.lead.written if self._around.lead.binds else ""
            found.append(
                Sentence(
                    text, "", 0, row.page, row.number, lead, "" if statement == text else closed(statement)
                )
            )
        return found


def same_mark(mark: str) -> str:
    """One of ○, × and － for all their look-alikes. ◎ and ● may mean something else, so they stay."""
    return "○" if mark in "◯〇✓✔✅" else "×" if mark in NO_MARKS else "－" if mark in DASHES else mark


def _label(subject: list[_Header], attributes: list[_Header]) -> str:
    """2025年3月期の冷凍食品の営業利益: the time, the thing with its group in brackets, then the attribute."""
    named = [[h.name for h in headers if not says_nothing(h.name)] for headers in (subject, attributes)]
    times = [name for names in named for name in names if is_date(name)]
    things, qualities = ([name for name in names if not is_date(name)] for names in named)
    time = "".join(times) if is_date("".join(times)) else "の".join(times)
    thing = "".join(things[-1:]) + "".join(f"（{group}）" for group in things[:-1])
    if time and thing and not qualities and subject and is_date(subject[0].name) and len(subject) > 1:
        return f"{time}、{thing}"
    if phrasing.is_question(thing):
        return thing
    return "の".join(name for name, _ in groupby(filter(None, [time, thing, *qualities])))


def _parts(text: str) -> list[str]:
    """A cell's sentences. Its lines are one value, unless they are sentences or a list."""
    if "\n" not in text and len(text) < 8:
        return [text] if text else []
    lines = [line.strip() for line in text.split("\n") if line.strip()]
    if not any(line.endswith(FULL_STOPS) or find_marker(line) for line in lines):
        lines = [" ".join(lines)]
    return [sentence for line in lines for sentence in split_sentences(line)]


def _is_pairs(row: TableRow) -> bool:
    """Whether headers and values take turns: 設立｜1990年｜資本金｜1億円"""
    cells = [cell for cell in dict.fromkeys(row.cells) if cell.text or cell.is_header]
    turns = [cell.is_header and len(cell.text) <= LONGEST_HEADER for cell in cells]
    return (
        len(row.cells) > 3
        and len(cells) == len(set(row.cells))
        and turns == [True, False] * (len(cells) // 2)
    )


def _with_dittos(cells: list[Cell], above: list[Cell], stubs: list[int]) -> list[Cell]:
    """〃 repeats the cell above. So does an empty row header, up to the first that is filled in."""
    cells = [up if cell.text in _DITTO else cell for cell, up in zip(cells, above, strict=True)]
    for k in stubs:
        if cells[k].text:
            break
        cells[k] = above[k]
    return cells
