"""Arabic, kanji and mixed numerals."""

import re
from decimal import Decimal

_KANJI_DIGITS = str.maketrans("〇一二三四五六七八九", "0123456789", ",")
_SMALL_UNITS = {"十": 10, "百": 100, "千": 1000}
_LARGE_UNITS = {"万": 10**4, "億": 10**8, "兆": 10**12}
_PIECE = re.compile(r"[\d.]+|.")  # 2, 万, 5000

_ARABIC = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,5}|[0-9]{1,18})(?:\.[0-9]{1,9})?"
# 25,000  2万5000  1.5億  二万五千  一八六八
NUMERAL = (
    rf"(?:(?:{_ARABIC}[十百千万億兆]{{1,2}}){{1,5}}(?:{_ARABIC})?|{_ARABIC}"
    r"|[一二三四五六七八九十百千][〇一二三四五六七八九十百千万億兆]{0,23})"
)
NUMERAL_CHARACTERS = "0-9〇一二三四五六七八九十百千万億兆"
RANGE_MARK = "[〜~‐–—―−-]"


def value(numeral: str) -> float:
    """The number that a match of NUMERAL stands for."""
    total = group = digits = Decimal(0)
    for piece in _PIECE.findall(numeral.translate(_KANJI_DIGITS)):
        if piece in _SMALL_UNITS:
            group += (digits or 1) * _SMALL_UNITS[piece]
            digits = Decimal(0)
        elif piece in _LARGE_UNITS:
            total += (group + digits or 1) * _LARGE_UNITS[piece]
            group = digits = Decimal(0)
        else:
            digits = Decimal(piece)
    return float(total + group + digits)


def last_place(number: float) -> int:
    """The place of a round number's last significant digit: 100 for 2,500."""
    digits = str(int(number))
    return int(10 ** (len(digits) - len(digits.rstrip("0")))) if number >= 1 else 1
