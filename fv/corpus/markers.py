"""The bullets, numerals and labels that people type before a text, and which are no part of what it says."""

import re
import unicodedata
from typing import NamedTuple

from fv.language.numeric import numerals

KANJI_NUMBER = "[〇一二三四五六七八九十百千]{1,7}"
NUMBER = rf"(?:\d{{1,4}}|{KANJI_NUMBER})"
NOTE_SIGN = (  # （注2）, ※¹, ※1, *3, but of ※1回限り only the ※
    r"(?:[（(](?:注|[※＊*])\s?\d{0,2}[)）]|[※＊*注][⁰¹²³⁴-⁹]+"
    r"|(?:[※†]|(?<![ -~])[＊*](?=\d))(?:\d{1,2}(?![,.]?\d|[年月日円歳人名個回時分%％]))?)"
)
_RAISED = str.maketrans("0123456789+-−()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁽⁾ⁿ")
_RAISABLE = re.compile(r"[※*注]?[\d+\-−(),]+|n")  # 3, -2, 1), ※2

_MARKER = re.compile(
    rf"""\s*(?:
      (?P<note>(?:{NOTE_SIGN}|注\d{{0,2}}[)）.．:：]|注\d{{1,2}}\s)[:：)）]?)               # ※1, 注）
    | (?P<question>(?:[QＱ]\d{{0,3}}|質問\d{{0,3}})(?:[.．:：)）]|\s)|[【\[][QＱ]\d{{0,3}}[】\]]) # Q
    | (?P<answer>(?:[AＡ]\d{{0,3}}|回答\d{{0,3}}|答え?)(?:[.．:：)）]|\s)|[【\[][AＡ]\d{{0,3}}[】\]])  # A：
    | (?P<bullet>[・･•◦‣▪●○■□◆◇▶►★☆✓✔➢\uf020-\uf0ff](?![:：=＝…・○●]|印?は)|[-*+–]\s)     # not ○：可
    | (?P<circled>[①-⑳])
    | [（(](?P<bracketed>\d{{1,2}}|[一二三四五六七八九十]{{1,3}})[)）]                      # （1）
    | (?P<dotted>\d{{1,2}})(?:[)）]|[.．](?!\d))                                          # 2. but not 2.5
    | (?P<kanji>[一二三四五六七八九十]{{1,3}})(?:の[一二三四五六七八九十]{{1,3}})?\s          # 二　十八歳以上
    | (?P<bare>\d{{1,2}})(?:[\t　]|\ (?![年月日時分人個回円歳%％]))                          # ２　前項の
    | (?P<letter>[（(][a-zア-コイロハニホヘト][)）]|[ア-コイロハニホヘト][.．)）\s]|[a-z][)）]|[a-z]\.\s)
    )\s*(?=\S)""",
    re.VERBOSE,
)


class TypedMarker(NamedTuple):
    text: str  # as typed, with the space after it
    kind: str  # a group's name in _MARKER
    number: int  # 0 if it is not a numeral


def find_marker(text: str) -> TypedMarker | None:
    first = text[:1]
    # Most lines open with a kana or a kanji that no marker has, and the pattern is slow to see that.
    if "ぁ" <= first <= "ゖ" or ("一" < first <= "鿿" and first not in "二三四五六七八九十注質回答"):
        return None
    if not (found := _MARKER.match(text)):
        return None
    kind = found.lastgroup or ""
    is_numeral = kind in ("circled", "bracketed", "dotted", "kanji", "bare")
    return TypedMarker(found[0], kind, integer(found[kind]) if is_numeral else 0)


def marker_kind(marker: str) -> str:
    """The kind of a marker that was taken off its text."""
    found = find_marker(f"{marker}〓") if marker else None
    return found.kind if found else ""


def note_key(sign: str) -> str:
    """One spelling for a note's sign in a cell and before the note: （注１） and 注1) are both 注1."""
    return re.sub(r"[\s().:]", "", unicodedata.normalize("NFKC", sign))


def integer(numeral: str) -> int:
    return int(numerals.value(unicodedata.normalize("NFKC", numeral)))


def raised(text: str) -> str:
    """Text set as a superscript. Its digits stay raised, so that 10³ and 300²人 are not 103 and 3002人."""
    plain = unicodedata.normalize("NFKC", text).strip()
    return plain.translate(_RAISED) if _RAISABLE.fullmatch(plain) else text
