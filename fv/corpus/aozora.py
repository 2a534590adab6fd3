"""The markup of Aozora Bunko, which writers also use for ruby in plain text."""

import re

_MARKUP = re.compile(
    r"""[｜|](?P<base>[^｜|《》]{1,50})《[^《》]{1,100}》   # ｜源頼朝《みなもとのよりとも》
    | 《[ぁ-ゖゝゞー・／＼″\ ]{1,100}》                    # 執権《しっけん》
    | (?<=[一-鿿々〆A-Za-z])《[ァ-ヺー・]{1,30}》(?![をがはのにとや]?[描作発制])  # 倫敦《ロンドン》
    | ［＃(?:[^［］]|［＃[^［］]*］){1,200}］              # ［＃「幕府」に傍点］
    """,
    re.VERBOSE,
)
_HEADING = re.compile(r"［＃[^［］]*?([大中小])見出し］")  # ［＃「序」は大見出し］


def has_markup(text: str) -> bool:
    return "《" in text or "［＃" in text


def strip(line: str) -> str:
    return _MARKUP.sub(r"\g<base>", line)


def heading_level(line: str) -> int:
    """1 to 3 for a line marked as a heading, else 0."""
    return "大中小".index(mark[1]) + 1 if (mark := _HEADING.search(line)) else 0
