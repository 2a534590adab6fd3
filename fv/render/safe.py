"""Users' text, made to stay text."""

import re

# ESC, NUL, a bidirectional override or a lone surrogate: \x1b[2J
UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_BREAK = re.compile(r"\r\n|[\t\n\r]")  # 開いた。\n次に


def printable(text: str) -> str:
    """One line that a terminal or a browser only displays: control characters are spelled out, as `\\x1b`."""
    return UNPRINTABLE.sub(lambda char: ascii(char[0])[1:-1], _BREAK.sub(" ", text))


def spreadsheet_cell(text: str) -> str:
    """A CSV cell that a spreadsheet does not take for a formula."""
    text = printable(text)
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text
