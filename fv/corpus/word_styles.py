"""What a Word file keeps apart from its text: styles, and the numbers of automatic lists."""

import re
from functools import cache
from typing import Any

from docx.oxml.ns import qn

_VALUE = qn("w:val")
_HEADING_STYLE = re.compile(r"(?:heading|見出し) ?(\d)", re.I)  # Heading 2
_CONTENTS_STYLE = re.compile(r"(?:toc|目次) ?\d", re.I)
_LETTERS = {
    "aiueo": "アイウエオカキクケコサシスセソタチツテト",
    "iroha": "イロハニホヘトチリヌルヲワカヨタレソツネ",
    "lowerLetter": "abcdefghijklmnopqrstuvwxyz",
    "decimalEnclosedCircle": "①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳",
}
_KANJI_FORMATS = ("japaneseCounting", "ideographDigital", "japaneseDigitalTenThousand")


def setting(element: Any, *path: str, name: str = _VALUE) -> str | None:
    """The value of a property: None if it is not set, and empty if it is set without one."""
    for tag in path:
        if element is None:
            break
        element = element.find(_qualified(tag))
    return None if element is None else str(element.get(name, ""))


@cache
def _qualified(tag: str) -> str:
    return str(qn(f"w:{tag}"))


class Styles:
    def __init__(self, styles: Any) -> None:
        self._by_id = {style.get(qn("w:styleId")): style for style in styles.iter(qn("w:style"))}
        self._inherited = cache(self._of_style)

    def heading_level(self, paragraph: Any) -> int:
        """From 2, since the title stands above; 0 for body text, which Word calls level 9."""
        name = self._name(paragraph)
        if heading := _HEADING_STYLE.fullmatch(name):
            return int(heading[1]) + 1
        level = int(self._of_paragraph(paragraph, "outlineLvl") or 9)
        return level + 2 if level < 9 else int(name == "Title")

    def is_contents(self, paragraph: Any) -> bool:
        return _CONTENTS_STYLE.fullmatch(self._name(paragraph)) is not None

    def list_of(self, paragraph: Any) -> tuple[str, int] | None:
        """The automatic list that the paragraph is in, and its level there."""
        number = self._of_paragraph(paragraph, "numPr", "numId")
        return (
            (number, int(self._of_paragraph(paragraph, "numPr", "ilvl") or 0))
            if number and number != "0"
            else None
        )

    def hides(self, run: Any, paragraph: Any) -> bool:
        """Whether a run is hidden or struck out."""
        return any(
            self.of_run(run, paragraph, tag) not in (None, "0", "false", "off")
            for tag in ("vanish", "strike", "dstrike")
        )

    def of_run(self, run: Any, paragraph: Any, tag: str) -> str | None:
        found = setting(run, "rPr", tag)
        if found is None:
            found = self._inherited(setting(run, "rPr", "rStyle"), "rPr", tag)
        return self._inherited(setting(paragraph, "pPr", "pStyle"), "rPr", tag) if found is None else found

    def _of_paragraph(self, paragraph: Any, *path: str) -> str | None:
        return setting(paragraph, "pPr", *path) or self._inherited(
            setting(paragraph, "pPr", "pStyle"), "pPr", *path
        )

    def _of_style(self, style_id: str | None, *path: str) -> str | None:
        seen = set()
        while style_id in self._by_id and style_id not in seen:
            seen.add(style_id)
            if (found := setting(self._by_id[style_id], *path)) is not None:
                return found
            style_id = setting(self._by_id[style_id], "basedOn")
        return None

    def _name(self, paragraph: Any) -> str:
        return self._inherited(setting(paragraph, "pPr", "pStyle"), "name") or ""


class Numbering:
    """Word does not store 第3条 or （2）: it counts the paragraphs of each list as it shows them."""

    def __init__(self, part: Any | None) -> None:
        self._levels: dict[tuple[str, int], Any] = {}  # by list and level
        self._schemes: dict[str, str] = {}  # lists of one scheme count on from each other
        self._restarts: dict[tuple[str, int], int] = {}
        self._counts: dict[str, dict[int, int]] = {}
        if part is None:
            return
        schemes = {scheme.get(qn("w:abstractNumId")): scheme for scheme in part.iter(qn("w:abstractNum"))}
        for entry in part.iter(qn("w:num")):
            name = entry.get(qn("w:numId"))
            self._schemes[name] = scheme = setting(entry, "abstractNumId") or ""
            for level in (*schemes.get(scheme, entry).iter(qn("w:lvl")), *entry.iter(qn("w:lvl"))):
                self._levels[name, int(level.get(qn("w:ilvl")))] = level
            for override in entry.iter(qn("w:lvlOverride")):
                if start := setting(override, "startOverride"):
                    self._restarts[name, int(override.get(qn("w:ilvl")))] = int(start)

    def next_label(self, name: str, level: int) -> str:
        """Count a paragraph, and give its number as it is shown. A bullet has none."""
        definition = self._levels.get((name, level))
        counts = self._counts.setdefault(self._schemes.get(name, name), {})
        first = int(setting(definition, "start") or 1)
        counts[level] = self._restarts.pop((name, level), counts.get(level, first - 1) + 1)
        for deeper in [other for other in counts if other > level]:
            del counts[deeper]
        if setting(definition, "numFmt") in ("bullet", "none", None):
            return ""

        def numeral(found: re.Match[str]) -> str:
            at = int(found[1]) - 1
            return _numeral(counts.get(at, 1), setting(self._levels.get((name, at)), "numFmt") or "")

        return re.sub(r"%(\d)", numeral, setting(definition, "lvlText") or "").strip()

    def depth(self, paragraph: Any, name: str, level: int) -> int:
        """An item's indent. Its level will not do: List Bullet 2 is level 0 of a list of its own."""
        for element in (paragraph, self._levels.get((name, level))):
            if (left := setting(element, "pPr", "ind", name=qn("w:left")) or "").isdecimal():
                return int(left)
        return level


def _numeral(count: int, style: str) -> str:
    letters = _LETTERS.get(style.removesuffix("FullWidth"), "")
    if 0 < count <= len(letters):
        return letters[count - 1]
    if style in _KANJI_FORMATS and 0 < count < 100:
        tens, ones = divmod(count, 10)
        return ("  二三四五六七八九"[tens] + "十" * (tens > 0) + " 一二三四五六七八九"[ones]).replace(" ", "")
    return str(count)
