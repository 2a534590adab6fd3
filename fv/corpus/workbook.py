"""The cells of an xlsx file, as Excel shows them."""

import warnings
import zipfile
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import openpyxl
from openpyxl.cell.rich_text import CellRichText
from openpyxl.utils import coordinate_to_tuple, range_boundaries
from openpyxl.utils.datetime import from_excel

from fv.corpus.blocks import check_size
from fv.corpus.files import parsing, read_zip
from fv.corpus.markers import raised
from fv.corpus.number_formats import JAPANESE_FORMATS, shown
from fv.corpus.office import Package, relation_id

Rows = list[tuple[int, list[str]]]
Merged = list[tuple[int, int, int, int]]  # first and last line, first and last column from 0

_ON = ("1", "true")


def read_workbook(path: Path, left_out: Callable[[str], None] | None) -> list[tuple[str, Rows, Merged]]:
    """With `left_out`, what is hidden or struck out is not read, and is counted there."""
    sheets = []
    unread: Counter[str] = Counter()
    data = read_zip(path)
    # openpyxl warns of styles and extensions that it drops; none of them matters here.
    with parsing(path), warnings.catch_warnings(action="ignore"), zipfile.ZipFile(data) as archive:
        package = Package(archive, path)
        main = package.main_part()
        targets = package.relations(main)
        parts = {
            sheet.get("name"): targets[relation_id(sheet)][1] for sheet in package.elements(main, "sheet")
        }
        book = openpyxl.load_workbook(data, read_only=True, data_only=True, rich_text=True)
        for sheet in book.worksheets:
            if left_out and sheet.sheet_state != "visible":
                unread["hidden sheet"] += 1
                continue
            elements = package.elements(parts[sheet.title], "col", "row", "mergeCell")
            reader = _SheetReader(elements, book.epoch, unread if left_out else None)
            sheets.append((sheet.title, reader.rows(sheet), reader.merged))
    if left_out and unread:
        counts = ", ".join(f"{count:,} {what}{'s' * (count > 1)}" for what, count in unread.items())
        left_out(f"{path}: left out {counts}")
    return sheets


class _SheetReader:
    """openpyxl's streaming reader tells no layout, and its other reader takes many times the memory."""

    def __init__(self, elements: Iterator[Element], epoch: Any, unread: Counter[str] | None) -> None:
        self.merged: Merged = []
        self._epoch, self._unread = epoch, unread
        self._hidden_rows: set[int] = set()
        self._hidden_columns: set[int] = set()
        self._rich: dict[tuple[int, int], Any] = {}  # text in several styles, where it is kept in the sheet
        line = 0
        for element in elements:
            is_hidden = unread is not None and element.get("hidden") in _ON
            if element.tag == "row":
                line = int(element.get("r", line + 1))
                self._hidden_rows.update([line] * is_hidden)
                for cell in element:
                    if (
                        len(cell)
                        and cell[-1].tag == "is"
                        and cell[-1].find("r") is not None
                        and "r" in cell.attrib
                    ):
                        self._rich[coordinate_to_tuple(cell.attrib["r"])] = CellRichText.from_tree(cell[-1])
            elif element.tag == "mergeCell":
                left, top, right, bottom = range_boundaries(element.attrib["ref"])
                self.merged.append((top, bottom, left - 1, right - 1))
            elif is_hidden:
                check_size(1, int(element.attrib["max"]))
                self._hidden_columns.update(range(int(element.attrib["min"]) - 1, int(element.attrib["max"])))

    def rows(self, sheet: Any) -> Rows:
        sheet.reset_dimensions()  # some programs record a wrong size, which would cut rows off
        rows: Rows = []
        width = 0
        for line, row in enumerate(sheet.iter_rows(), 1):
            cells = ["" if cell.value is None else self._shown(cell) for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                rows.append((line, cells))
                width = max(width, len(cells))
                check_size(len(rows), width)
        self._fill_merged(rows)
        return self._visible(rows)

    def _shown(self, cell: Any) -> str:
        value = self._rich.get((cell.row, cell.column), cell.value)
        if isinstance(value, CellRichText):
            return "".join(self._run(run, cell.font) for run in value)
        if self._unread is not None and cell.font.strike:
            self._unread["struck-out cell"] += 1
            return ""
        if isinstance(value, str):
            return value
        number = cell.style_array.numFmtId
        if number in JAPANESE_FORMATS and number > 8 and isinstance(value, int | float):
            value = from_excel(value, self._epoch)
        return shown(value, JAPANESE_FORMATS.get(number) or cell.number_format)

    def _run(self, run: Any, cell_font: Any) -> str:
        font = getattr(run, "font", cell_font)
        if font.strike and self._unread is not None:
            return ""
        return raised(str(run)) if font.vertAlign == "superscript" else str(run)

    def _fill_merged(self, rows: Rows) -> None:
        """A cell merged over several rows, such as a question's number, belongs to each."""
        lines = [line for line, _ in rows]
        for top, bottom, column, _ in self.merged:
            covered = rows[bisect_left(lines, top) : bisect_right(lines, bottom)]
            for _, cells in covered[1:] if covered and covered[0][0] == top else ():
                if text := "".join(covered[0][1][column : column + 1]):
                    cells += [""] * (column + 1 - len(cells))
                    cells[column] = text

    def _visible(self, rows: Rows) -> Rows:
        if self._unread is None:
            return rows
        kept = [row for row in rows if row[0] not in self._hidden_rows]
        columns = {
            k for _, cells in kept for k, text in enumerate(cells) if text and k in self._hidden_columns
        }
        self._unread += Counter({"hidden row": len(rows) - len(kept), "hidden column": len(columns)})
        if not columns:
            return kept
        return [
            (line, ["" if k in columns else text for k, text in enumerate(cells)]) for line, cells in kept
        ]
