"""What a stem points at in its passages: underlined words and blanks. Text is `narrow`ed."""

import re
from collections.abc import Iterable, Sequence

from fv.exams.labels import ENCLOSED, LABEL, name_of
from fv.language.text import normalize
from fv.language.words import words

# [ ア ], (　　), ＿＿＿, □
BLANK = re.compile(
    rf"[(\[〔【《〈] *(?:空欄)?(?P<label>{LABEL})? *[)\]〕】》〉]"
    rf"|_+ *(?P<ruled>{LABEL}) *_+|_{{2,}}|[□☐]+|[○〇]{{2,}}"
)
_TAG = rf"(?:[(\[〔【] *{LABEL} *[)\]〕】]|(?![あ-ん]){LABEL}|[あ-え](?=[にのはをで]))"
# 下線部ⓐ, 傍線(1)の「摂関政治」
UNDERLINE = re.compile(
    rf"(?:(?:本文|文章?)中の)?(?:二重)?[下傍波]線部?分? *(?P<tag>{_TAG})? *(?:の?「(?P<quoted>[^」]+)」)?"
)
_MARKED = re.compile(
    rf"(?:[{ENCLOSED}]|\({LABEL}\)(?=[^ぁ-ん、,。.]))(?:「(?P<quoted>[^」]*)」)?"
)  # ⓐ「天武天皇」
_ENCLOSED_WORDS = re.compile(r" *(?:「([^」]+)」|_+([^_]+)_+|[【《〈<\[]([^】》〉>\]]+)[】》〉>\]])")
_LONGEST_UNDERLINE = 60


def underlined_words(tag: str, passages: Iterable[str], underlined: Sequence[str]) -> str:
    """The words that a label marks, in the first passage that has it. Empty if none has."""
    name = re.escape(name_of(tag))
    spellings = [
        rf"[(\[〔【] *{name} *[)\]〕】]",
        rf"[{ENCLOSED}]",
        rf"(?<![\w.]){name}(?=[^\dぁ-んァ-ヺA-Za-z])",
    ]
    spellings.append(rf"(?<=[ぁ-ん]){name}(?=[「一-鿿])(?![世年代月日])")
    for passage in passages:
        for spelling in spellings:
            for found in re.finditer(spelling, passage):
                before = passage[max(found.start() - 4, 0) : found.start()]
                is_label = name_of(found[0]) == name_of(tag) and not re.search("線部?$|[~問]$", before)
                if is_label and (marked := _marked_words(passage, found, underlined)):
                    return marked
    return ""


def _marked_words(passage: str, label: re.Match[str], underlined: Sequence[str]) -> str:
    before, after = passage[: label.start()], passage[label.end() :].lstrip()
    if enclosed := _ENCLOSED_WORDS.match(after):
        return next(filter(None, enclosed.groups()))
    beside = (one.removeprefix(label[0]).removesuffix(label[0]).strip() for one in underlined)
    if known := [one for one in beside if one and (after.startswith(one) or before.endswith(one))]:
        return max(known, key=lambda one: (after.startswith(one), len(one)))
    return _noun_phrase(normalize(after[:_LONGEST_UNDERLINE]))


def _noun_phrase(text: str) -> str:
    """Plain text does not show where an underline ends, so it is taken to be the first noun phrase."""
    end = 0
    for word in words(text):
        if word.pos[0] in ("名詞", "接頭辞", "接尾辞", "形状詞") or word.surface in "『』":
            end = word.end
        elif not end or word.surface not in ("の", "・", "=", "や", "な"):
            break
    return text[:end]


def without_marks(passage: str) -> str:
    """The passage less the labels of its underlines."""
    return _MARKED.sub(lambda found: found["quoted"] or "", passage)
