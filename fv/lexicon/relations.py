"""The relations between words, and the key under which a word is filed."""

import functools
import re
from enum import StrEnum
from typing import NamedTuple

from fv.language.text import fold, normalize

_SHORT_LOANWORD = re.compile("([ァ-ヺ]{1,2})ー([ァ-ヺ]{1,2})ー?")  # ビール


class Relation(StrEnum):
    """How a word of the text stands to a word of the claim."""

    SAME = "same"
    SYNONYM = "synonym"
    IS_A = "is-a"  # the text's word is a kind of the claim's
    ANTONYM = "antonym"
    SIMILAR = "similar"
    NONE = "none"


class Fact(NamedTuple):
    """`word` is a synonym, a kind or an antonym of `other`. `relation` is a `Relation`'s value."""

    relation: str
    word: str
    other: str


@functools.lru_cache(maxsize=1 << 16)
def key(word: str) -> str:
    """`fold`, except in short loanwords, where a long vowel tells words apart: ビール and ビル."""
    word = normalize(word)
    if loanword := _SHORT_LOANWORD.fullmatch(word):
        return "ー".join(map(fold, loanword.groups()))
    return fold(word)
