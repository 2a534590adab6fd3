"""What a stem points at in its passages: underlined words and blanks. Text is `narrow`ed."""

import re
from collections.abc import Sequence

from fv.exams.labels import ENCLOSED, LABEL, name_of, ranges
from fv.language.text import Span
from fv.language.words import NOMINALS, words

# [ ア ], (　　), ＿＿＿, □
BLANK = re.compile(
    rf"[(\[〔【《〈] *(?:空欄)?(?P<label>{LABEL})? *[)\]〕】》〉]"
    rf"|_+ *(?P<ruled>{LABEL}) *_+|_{{2,}}|[□☐]+|[○〇]{{2,}}"
)
_FITS = "に(?:それぞれ)?、?(?:入[るれ]|はい|[あ当]てはま|該当|適[す当切]|ふさわし|最も)|を[埋う補]"
# 空欄［ ア ］［ イ ］に入る, (　)にあてはまる, 文中のＡ・Ｂに入る
POINTING = re.compile(
    rf"(?:空[欄所]|空らん|(?=[(\[〔【《〈_□☐])|(?:文|文章|中)の)((?:[^ぁ-ん一-鿿]|と|から|および|空欄)*?)(?:の(?:中|部分))?(?:{_FITS})"
)
_TAG = rf"(?:[(\[〔【] *{LABEL} *[)\]〕】]|(?![あ-ん]){LABEL}|[あ-え](?=[にのはをで]))"
# 下線部ⓐ, 下線部の人物, 傍線(1)の「摂関政治」
UNDERLINE = re.compile(
    rf"(?:(?:本文|文章?)中の)?(?:二重)?[下傍波]線部?分? *(?P<tag>{_TAG})? *(?:の?「(?P<quoted>[^」]+)」)?"
    r"(?:の(?:国|人物|王朝|都市)(?=[がのはをにで]))?"
)
# ⓐ「天武天皇」, (1)唐, ①＿摂関政治＿
_MARKED = re.compile(rf"(?:[{ENCLOSED}]|\({LABEL}\)(?=[^ぁ-ん、,。.]))(?:「([^」]*)」|_([^_]*)_)?")
_ENCLOSED_WORDS = re.compile(r" *(?:「([^」]+)」|_+([^_]+)_+|[【《〈<\[]([^】》〉>\]]+)[】》〉>\]])")
_LONGEST_NAME = 60  # characters


def named_blanks(asking: str) -> list[str]:
    """The labels of the blanks that an instruction names."""
    if not (pointing := POINTING.search(asking)):
        return []
    listed = re.findall(rf"(?![あ-ん](?![ )\]])){LABEL}", pointing[1])
    return list(map(name_of, next(iter(ranges(pointing[1])), listed)))


def find_underline(tag: str, passage: str, underlined: Sequence[str]) -> tuple[Span, str] | None:
    """Where a label and the words that it marks stand, and those words.

    `underlined` has what the file's own format underlines.
    """
    name = re.escape(name_of(tag))
    spellings = (
        rf"[(\[〔【] *{name} *[)\]〕】]",  # (a)
        rf"[{ENCLOSED}]",  # ⓐ
        rf"(?<![\dA-Za-zァ-ー.]){name}(?=[「『一-鿿_])(?![世年代月日])",  # a摂関政治
    )
    for label in (found for spelling in spellings for found in re.finditer(spelling, passage)):
        before = passage[max(label.start() - 2, 0) : label.start()]
        is_label = name_of(label[0]) == name_of(tag) and not before.endswith(("線", "線部", "~", "問"))
        if is_label and (marked := _marked(passage, label, underlined)):
            return marked
    return None


def without_marks(passage: str) -> str:
    """The passage less the labels of its underlines."""
    return _MARKED.sub(lambda found: found[1] or found[2] or "", passage)


def _marked(passage: str, label: re.Match[str], underlined: Sequence[str]) -> tuple[Span, str] | None:
    start, end = label.span()
    if enclosed := _ENCLOSED_WORDS.match(passage, end):
        return (start, enclosed.end()), next(filter(None, enclosed.groups()))
    known = filter(None, (one.removeprefix(label[0]).removesuffix(label[0]).strip() for one in underlined))
    longest_first = sorted(known, key=len, reverse=True)
    end += passage.startswith(" ", end)
    if text := next((one for one in longest_first if passage.startswith(one, end)), ""):
        return (start, end + len(text)), text
    if text := next((one for one in longest_first if passage.endswith(one, 0, start)), ""):
        return (start - len(text), end), text
    text = _noun_phrase(passage[end : end + _LONGEST_NAME].partition("\n")[0])
    return ((start, end + len(text)), text) if text else None


def _noun_phrase(text: str) -> str:
    """Plain text does not show where an underline ends, so it is taken to be the first noun phrase."""
    end = 0
    for word in words(re.split(f"[{ENCLOSED}(]", text)[0]):
        if word.pos[0] in (*NOMINALS, "形状詞") or word.surface in "『』":
            end = word.end
        elif not end or word.surface not in ("の", "・", "=", "や", "な"):
            break
    return text[:end]
