"""The markup of Aozora Bunko, which writers also use for ruby in text and Word files."""

import re

# Only these show that a text is in the markup. Elsewhere 《》 holds a title: 絵画《ひまわり》.
_SIGNS = re.compile(
    r"［＃[^［］]{1,200}］|｜[^｜《》\n]{1,50}《[ぁ-ヺー]{1,100}》|【テキスト中に現れる記号について】|青空文庫作成ファイル"
)
_MARKUP = re.compile(
    r"""[｜|](?P<base>[^｜|《》]{1,50})《[^《》]{1,100}》                    # ｜源頼朝《みなもとのよりとも》
    | (?<=[^\sぁ-ゖ、。「『（])《[ぁ-ヺゝゞー・／＼″\ ]{1,100}》                # 執権《しっけん》
    | (?P<gaiji>※)?［＃(?P<note>(?:[^［］]|［＃[^［］]{1,200}］){1,200})］   # ［＃「幕府」に傍点］
    """,
    re.VERBOSE,
)
# 「門＋月」、第3水準1-93-50, or 「口＋世」、U+546D
_CODE = re.compile(
    r"U\+(?P<unicode>[0-9A-F]{4,5})|(?<![\d-])(?P<plane>[12])-(?P<row>\d\d?)-(?P<cell>\d\d?)(?![\d-])"
)
_UNKNOWN = "〓"  # what printers set for a character that they lack
# The explanation of the markup, between two rules at the top of a file, and the colophon at its end.
_LEGEND = re.compile(r"^-{20,}\n【テキスト中に現れる記号について】.{0,3000}?\n-{20,}$", re.M | re.S)
_COLOPHON = re.compile(r"^(?:翻訳の)?底本：.{0,5000}\Z", re.M | re.S)
_HEADING = re.compile(r"［＃[^［］]{0,100}([大中小])見出し］")  # ［＃「序」は大見出し］


def has_markup(text: str) -> bool:
    if "《" not in text and "［＃" not in text and "底本：" not in text:
        return False
    return _SIGNS.search(text) is not None or ("\n入力：" in text and _COLOPHON.search(text) is not None)


def strip(line: str) -> str:
    """A line of a text that `has_markup`, without it."""
    return _MARKUP.sub(lambda found: gaiji(found["note"]) if found["gaiji"] else found["base"] or "", line)


def gaiji(description: str) -> str:
    """The character that a note describes by its place in JIS X 0213 or in Unicode."""
    if not (code := _CODE.search(description)):
        return _UNKNOWN
    if code["unicode"]:
        return chr(int(code["unicode"], 16))
    place = bytes(min(0xA0 + int(code[part]), 0xFF) for part in ("row", "cell"))
    return (b"\x8f" * (code["plane"] == "2") + place).decode("euc_jis_2004", "ignore") or _UNKNOWN


def body(text: str) -> str:
    """A text that `has_markup`, without its legend and its colophon. Lines keep their numbers."""
    return _COLOPHON.sub("", _LEGEND.sub(lambda legend: "\n" * legend[0].count("\n"), text))


def heading_level(line: str) -> int:
    """1 to 3 for a line marked as a heading, else 0."""
    return "大中小".index(mark[1]) + 1 if (mark := _HEADING.search(line)) else 0
