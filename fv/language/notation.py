"""Notation that is not spelling: note marks, exponents, spaced numbers and dates in shorthand."""

import re
import unicodedata

SUPERSCRIPTS = "⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿ"
CIRCLED = "①-⑳㉑-㉟㊱-㊿⓫-⓾❶-➓"
_NOTE_NUMBER = "(?:1[0-9]{2}|[1-9][0-9]?)"  # a larger one is more likely a year: [794]
# [2], [1,3], 【4】, [注釈 1], [要出典], but not argv[1]
BRACKETED_NOTE = (
    r"(?<![a-z](?!.[注要]))"
    rf"[\[【](?:(?:注釈?\ ?|[*^])?{_NOTE_NUMBER}(?:[,、–-]\ ?{_NOTE_NUMBER}){{0,9}}|要出典)[\]】]"
)

# NFKC would turn the rest into plain digits: 五賢帝① into 五賢帝1, and 10³ into 103.
_PLAIN = re.compile(f"[^{SUPERSCRIPTS}{CIRCLED}]+")
_MAY_BE_MARK = re.compile(rf"[{SUPERSCRIPTS}{CIRCLED}\[【注※*†‡]")
_POWER = re.compile(
    r"""
    (?: (?<=[A-Za-zα-ω])(?<![A-Z]{2})(?<![A-Za-z]{4})      # m², but not GHQ² or Kant²
      | (?<=[a-z0-9]\))(?<![0-9]{3}\))                     # (a+b)², but not (1868)²
      | (?<=[0-9])(?:(?<![0-9]{2})|(?<=(?<![0-9.,])10)|(?![⁰¹²³⁴-⁹]+[一-鿿ァ-ヺ%]))  # 10³人, but not 300²人
    ) (?!¹(?![⁰¹²³⁴-⁹]))                                   # nobody writes a first power
    (?P<exponent>⁻?[⁰¹²³⁴-⁹ⁿ]++[⁺⁻]?+)(?!⁾)
    | (?<=[A-Za-z0-9])[⁺⁻] | [⁰¹²³⁴-⁹]{1,3}(?=[A-Z][a-z]?(?![A-Za-z]))  # Na⁺ and ¹⁴C are plain Na+ and 14C
    """,
    re.VERBOSE,
)
_LABEL = f"(?:[{CIRCLED}]|{BRACKETED_NOTE})"
_MARKS = re.compile(
    rf"""(?P<labels>{_LABEL}(?:[、,・〜~-]?{_LABEL})*)                       # ①, ①〜④, [1][2]
    | [*※注]?[{SUPERSCRIPTS}]+(?:,[{SUPERSCRIPTS}]+)*                       # ¹, ²⁾, ¹,³
    | \([注※*]\ ?{_NOTE_NUMBER}\) | (?:※|(?<![ -~])\*|[†‡]){_NOTE_NUMBER}(?![0-9,.一-鿿ァ-ヺ])\)?  # (注1), ※2
    """,
    re.VERBOSE,
)
# A label that is referred to follows a noun for what it labels (下線部①), or is a noun itself (①と②).
_LABELLED = re.compile(
    "(?:線部|空欄|選択肢|(?<![代公発])表|図|[資史]料|写真|手順|条件|実験|プラン|コース) ?$"
)
_BEFORE_NOUN = re.compile("(?:^|[、。(「はがをにとのもやでへら])$")
_AFTER_NOUN = re.compile("[はがをにとのもやでへだ)」]|から|まで")
_WHOLE_ANSWER = re.compile("(?:^|[はが])$")  # 正解は③。

_JAPANESE = "ぁ-ヺ一-鿿"
_SPACE_BEFORE_NUMBER = re.compile(  # 平成 30, 2 万 5000, but not the two numbers of 100万 200万
    rf"(?:(?<=[{_JAPANESE}])(?<![〇一二三四五六七八九十百千万億兆])|(?<=[0-9] [万億兆])) (?=[0-9])"
)
_SPACE_AFTER_NUMBER = re.compile(
    rf"""(?<![A-Za-z0-9.,])(?<![A-Za-z][ -])  # not a model's: KA-300 本体
    (?!(?:^|(?<=。)|(?<=。\ ))[0-9]{{1,2}}\ (?![年月日時](?![一-鿿])|[万億]))  # nor an item's: 2 本規程は
    ([0-9][0-9.,]*+(?:[万億兆](?=\ [円人]))?)\ (?=[{_JAPANESE}])(?![一二三四五六七八九十](?!半期))""",
    re.VERBOSE,
)

_ERAS = {"M": "明治", "T": "大正", "S": "昭和", "H": "平成", "R": "令和"}
_MONTH, _DAY = "(?:1[0-2]|0?[1-9])", "(?:3[01]|[12][0-9]|0?[1-9])"
_SHORTHAND = re.compile(
    rf"""(?=[0-9MTSHR])(?<![A-Za-z0-9./:])(?<![A-Za-z]-)
    (?: # H30年, R5.4.1. With fewer fields, R5 and M7.3 are seldom dates, but H30 and H30.4 are.
        (?=[MTSHR]\.?(?:[0-9]{{1,2}}|元)(?:\ ?年|([./]){_MONTH}\1{_DAY})
          |H(?:[12][0-9]|3[01])(?:\.{_MONTH})?(?:[ぁ-ゖ、。)〜~末以現度]|$))
        (?P<era>[MTSHR])\.?(?P<era_year>[0-9]{{1,2}}|元)(?:\ ?年|(?=[^0-9])|$)
      | # 2021/04/15, 2021-4-15, 2021/04
        (?=[12][0-9]{{3}}([./-]){_MONTH}\4{_DAY}|(?:19|20)[0-9]{{2}}/(?:0[1-9]|1[0-2]))(?P<year>[0-9]{{4}})
    )
    (?:(?<=年)|(?:[./-](?P<month>{_MONTH})(?:[./-](?P<day>{_DAY}))?)?(?![0-9]|[./][0-9]))
    | # 9:30, but not the ratio 1:50
      (?<![A-Za-z0-9.])(?<![0-9]:)(?P<hour>[01][0-9]|2[0-4]|[02-9]):(?P<minute>[0-5][0-9])(?![0-9]|[.:][0-9])
    """,
    re.VERBOSE,
)


def without_marks(text: str) -> str:
    """The text in NFKC, less its note marks. An exponent is written 10^3, which later NFKC leaves alone."""
    text = _PLAIN.sub(lambda plain: unicodedata.normalize("NFKC", plain[0]), text)
    return _MARKS.sub(_unmarked, _POWER.sub(_power, text)) if _MAY_BE_MARK.search(text) else text


def plain_numbers(text: str) -> str:
    """Numbers without spaces around them, and dates and times in words: 平成30年4月1日 for H30.4.1."""
    text = _SHORTHAND.sub(_in_words, text)
    if " " in text:
        text = _SPACE_AFTER_NUMBER.sub(r"\1", _SPACE_BEFORE_NUMBER.sub("", text))
    return text


def _power(match: re.Match[str]) -> str:
    return ("^" if match["exponent"] else "") + unicodedata.normalize("NFKC", match[0]).replace("−", "-")


def _unmarked(mark: re.Match[str]) -> str:
    before = mark.string[max(0, mark.start() - 5) : mark.start()]
    after = mark.string[mark.end() : mark.end() + 2]
    is_noun = _BEFORE_NOUN.search(before) and _AFTER_NOUN.match(after)
    is_answer = after in ("", "。") and _WHOLE_ANSWER.search(before)
    if mark["labels"] and (is_noun or is_answer or _LABELLED.search(before)):
        return mark[0]
    return "、" if before[-1:].isdigit() and after[:1].isdigit() else ""  # ①10②20 is not 1020


def _in_words(match: re.Match[str]) -> str:
    units = {"era_year": "年", "year": "年", "month": "月", "day": "日", "hour": "時", "minute": "分"}
    fields = [(match[name].lstrip("0") or "0") + unit for name, unit in units.items() if match[name]]
    return _ERAS.get(match["era"], "") + "".join(field for field in fields if field != "0分")
