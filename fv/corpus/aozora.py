"""The markup of Aozora Bunko, which writers also use for ruby in text and Word files."""

import re

_MARKUP = re.compile(
    r"""[｜|](?P<base>[^｜|《》]{1,50})《[^《》]{1,100}》                  # ｜源頼朝《みなもとのよりとも》
    | (?<=[一-鿿々〆ヶA-Za-zＡ-ｚ］])(?<!代表作|.作品)《[ぁ-ゖゝゞー・／＼″\ ]{1,100}》  # 執権《しっけん》
    | ［＃(?:[^［］]|［＃[^［］]{1,200}］){1,200}］                        # ［＃「幕府」に傍点］
    """,
    re.VERBOSE,
)
# 倫敦《ロンドン》. Textbooks name works of art so: it is ruby only in a text that has other ruby.
_KATAKANA_RUBY = re.compile("(?<=[一-鿿々〆A-Za-z])(?<!代表作|.作品)《[ァ-ヺー・]{1,30}》")
# The explanation of the markup, between two rules at the top of a file.
_LEGEND = re.compile(r"^-{20,}\n【テキスト中に現れる記号について】.{0,3000}?\n-{20,}$", re.M | re.S)
_HEADING = re.compile(r"［＃[^［］]{0,100}([大中小])見出し］")  # ［＃「序」は大見出し］


def has_markup(text: str) -> bool:
    return ("《" in text or "［＃" in text) and _MARKUP.search(text) is not None


def strip(line: str) -> str:
    """A line of a text that `has_markup`, without it."""
    return _KATAKANA_RUBY.sub("", _MARKUP.sub(r"\g<base>", line))


def blank_legend(text: str) -> str:
    return _LEGEND.sub(lambda legend: "\n" * legend[0].count("\n"), text) if "【テキスト中" in text else text


def heading_level(line: str) -> int:
    """1 to 3 for a line marked as a heading, else 0."""
    return "大中小".index(mark[1]) + 1 if (mark := _HEADING.search(line)) else 0
