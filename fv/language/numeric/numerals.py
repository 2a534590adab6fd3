"""Arabic, kanji and mixed numerals."""

import re
from decimal import Decimal

_KANJI_DIGITS = str.maketrans("〇一二三四五六七八九・", "0123456789.", ",、")
_SMALL_UNITS = {"十": 10, "百": 100, "千": 1000}
_LARGE_UNITS = {"万": 10**4, "億": 10**8, "兆": 10**12}
_PIECE = re.compile(r"[\d.]+|.")  # 2, 万, 5000

_ARABIC = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,5}|[0-9]{1,18})(?:\.[0-9]{1,9})?"
_DIGIT = "[〇一二三四五六七八九]"
_POWER = re.compile(r"(?:(.+?) ?[×x] ?)?([0-9]+)[\^の]([-−]?[0-9]+)乗?")
NUMERAL = (
    # 3×10^8, 10の3乗
    rf"(?:(?:{_ARABIC}\ ?[×x]\ ?)?[1-9][0-9]?(?:\^[-−]?[0-9]{{1,2}}(?![0-9])|の[-−]?[0-9]{{1,2}}乗)"
    # 25,000, 2万5000, 1.5億
    rf"|(?:{_ARABIC}[十百千万億兆]{{1,2}}){{1,5}}(?:{_ARABIC})?|{_ARABIC}"
    # 三、五〇〇, 二万五千, 一八六八, and the 三 of 第三四半期
    rf"|{_DIGIT}{{1,3}}(?:、{_DIGIT}{{3}}){{1,5}}(?!{_DIGIT})[千万億]?"
    r"|[一二三四五六七八九十百千][〇一二三四五六七八九十百千万億兆]{0,23}(?!(?<=四)半[期世]))"
)
# 一二・五, 3・5%. The dot also joins the items of a list (二・三人), so what follows must decide.
DOTTED = rf"(?:(?:{_DIGIT}|十){{1,4}}・{_DIGIT}{{1,4}}|[0-9]{{1,4}}・[0-9]{{1,4}}(?=[%倍万億兆]))[万億兆]?"
# People also type ー for a minus. The dash of (1632)-1694 is none.
SIGN = r"(?:[△▲−]|(?<![)〓\]])-(?=[0-9])|(?<![^ぁ-ゖ、( ])ー(?=[0-9])|マイナス|氷点下|零下)"
NUMERAL_CHARACTERS = "0-9〇一二三四五六七八九十百千万億兆"
RANGE_MARK = "[〜~‐–—―−-]"


def value(numeral: str) -> float:
    """The number that a match of NUMERAL or DOTTED stands for, with or without a SIGN."""
    if sign := re.match(SIGN, numeral):
        return -value(numeral[sign.end() :])
    if power := _POWER.fullmatch(numeral):
        factor, base, exponent = power.groups("1")
        return float(Decimal(str(value(factor))) * Decimal(base) ** int(value(exponent)))
    total = group = digits = Decimal(0)
    pieces = _PIECE.findall(numeral.translate(_KANJI_DIGITS))
    for before, piece in zip(["", *pieces], pieces, strict=False):
        if piece in _SMALL_UNITS:
            group += (digits if before[:1].isdigit() else 1) * _SMALL_UNITS[piece]
            digits = Decimal(0)
        elif piece in _LARGE_UNITS:
            total += (group + digits if before else 1) * _LARGE_UNITS[piece]
            group = digits = Decimal(0)
        else:
            digits = Decimal(piece)
    return float(total + group + digits)


def last_place(number: float) -> int:
    """The place of a round number's last significant digit: 100 for 2,500."""
    digits = str(int(number))
    return int(10 ** (len(digits) - len(digits.rstrip("0")))) if number >= 1 else 1
