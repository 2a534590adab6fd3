"""The labels of choices, sentences, blanks and underlines: ②, ア, (1), Ｘ, Ⅲ.

These functions read `narrow`ed text, since `normalize` would lose the difference between ① and 1.
"""

import re
import unicodedata
from collections.abc import Collection
from typing import NamedTuple


def _run(first: str, count: int) -> str:
    return "".join(chr(ord(first) + step) for step in range(count))


_WIDE = _run("！", 94) + "\u3000\t\xa0ｱｲｳｴｵｶｷｸｹｺ｡､･〜⁽⁾⁰¹²³⁴⁵⁶⁷⁸⁹" + _run("➀", 10) + _run("❶", 10)
_NARROW = _run("!", 94) + "   アイウエオカキクケコ。、・~()0123456789" + _run("①", 10) * 2
_NARROWING = str.maketrans(_WIDE, _NARROW)

ENCLOSED = "⓪①-⑳⑴-⒇ⓐ-ⓩⒶ-Ⓩ⒜-⒵㋐-㋾"  # these need no space or bracket to be labels
LABEL = rf"(?:[{ENCLOSED}Ⅰ-Ⅹⅰ-ⅹ]|I{{2,3}}|IV|VI{{1,3}}|i{{2,3}}|iv|\d{{1,2}}|[A-Za-zア-ンあ-こ甲乙丙丁])"
_ROMAN = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X"]
_SERIES = [
    [str(number) for number in range(1, 100)],
    [str(number) for number in range(100)],
    _ROMAN,
    [numeral.lower() for numeral in _ROMAN],
    *map(list, (_run("a", 26), _run("A", 26), "XYZ", "xyz", "WXYZ", "PQRS", "甲乙丙丁")),
    list("アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホ"),
    list("あいうえおかきくけこ"),
    list("イロハニホヘトチリヌ"),
]
_MARKER = re.compile(
    rf"""(?: (?P<enclosed>[{ENCLOSED}]) [.:]?                    # ①
           | [(\[〔【] \ ? (?P<bracketed>{LABEL}) \ ? [)\]〕】]      # (1)
           | (?P<closed>{LABEL}) (?P<closing>[.:)]|(?<![あ-ん])、)   # ア.
             (?!(?<=\d\.)\d+[^\d年世])                            # but not 1.5倍
           | (?P<bare>{LABEL}) (?=\ |$)                          # Ｘ and a space
           | (?P<roman>[Ⅰ-Ⅹ])
         ) (?!\ *(?:~|から{LABEL}|のうち))                          # not the ① of ①～④
    """,
    re.VERBOSE,
)
_ONE = rf"[(\[〔【]? *({LABEL}) *[)\]〕】]?"
# ①～④, (1)から(4), but not the 1～2 of 1～2世紀
_RANGE = re.compile(rf"(?<![\dA-Za-zァ-ヺ]){_ONE} *(?:~|から) *{_ONE}(?![\d世年代月日つ個字行点])")
_TOKEN = re.compile(rf"{LABEL}|.")
JOINERS = r" ,、・/+&~:=>→⇒➡\-‐−–—―─ー…"
_FILLER = re.compile(rf"[{JOINERS}()\[\]。.]|のみ|だけ|および|の順|と|が正しい|が誤り")


class EntryLabel(NamedTuple):
    """A label that opens an entry of a list."""

    name: str  # 2 for ②, (2) and 2.
    style: str  # the same throughout one list
    start: int
    end: int


def narrow(text: str) -> str:
    """One width for letters, digits and signs. Every character keeps its place."""
    return text.translate(_NARROWING)


def name_of(label: str) -> str:
    """What the spellings of a label share: a for ａ, ⓐ and (a)."""
    return unicodedata.normalize("NFKC", narrow(label)).strip(" ()[]〔〕【】.:、")


def marker_at(text: str, start: int = 0) -> EntryLabel | None:
    found = _MARKER.match(text, start)
    if not found:
        return None
    if label := found["enclosed"]:
        style = "(" if "(" in unicodedata.normalize("NFKC", label) else "○"
    elif label := found["bracketed"]:
        style = found[0][0]
    else:
        label, style = found["closed"] or found["bare"] or found["roman"], found["closing"] or " "
    return EntryLabel(name_of(label), style, *found.span())


def series_from(name: str) -> list[str]:
    """The labels of a list that opens with this one; none if no list does."""
    return next((series for series in _SERIES if series[0] == name), [])


def ranges(text: str) -> list[list[str]]:
    """The labels of each range that the text names, as they are written where that can be told."""
    found = []
    for first, last in _RANGE.findall(" ".join(text.split())):
        ends = {name_of(first), name_of(last)}
        series = next((series for series in _SERIES if ends <= set(series)), [])
        names = series and series[series.index(name_of(first)) : series.index(name_of(last)) + 1]
        if len(names) > 1:
            as_written = list(_run(first[0], len(names)))
            found.append(as_written if list(map(name_of, as_written)) == names else names)
    return found


def references(text: str, names: Collection[str]) -> list[str]:
    """The labels that a choice such as ａ・ｃ or Ⅱ→Ⅰ→Ⅲ lists. None if it says anything else."""
    listed = [name_of(token) for part in _FILLER.split(text) for token in _TOKEN.findall(part)]
    return listed if set(listed) <= set(names) else []


def by_label(text: str, names: Collection[str]) -> dict[str, str]:
    """The parts of a choice such as ア－慈円　イ－愚管抄, by their labels. Empty unless it opens with one."""
    label = rf"[(\[〔【]? *({LABEL}) *(?:[)\]〕】]|(?<=[{ENCLOSED}])|(?=[{JOINERS}.]|[^\dA-Za-zァ-ヺ]))"
    cuts: dict[str, re.Match[str]] = {}
    for found in re.finditer(rf"(?:^|(?<=[ ,、・/])){label}[{JOINERS}.]*", text):
        if (name := name_of(found[1])) in names:
            cuts.setdefault(name, found)
    starts = [found.start() for found in cuts.values()]
    if starts[:1] != [0]:
        return {}
    ends = [*starts[1:], len(text)]
    return {name: text[cuts[name].end() : end].strip(" ,、・/") for name, end in zip(cuts, ends, strict=True)}
