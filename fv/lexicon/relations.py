"""Facts about two words, and the key under which a word is filed."""

import functools
import re
from typing import NamedTuple

from fv.language.text import fold, normalize
from fv.result import Relation

__all__ = ["Fact", "Relation", "key"]

_SHORT_LOANWORD = re.compile("([ァ-ヺ]{1,2})ー([ァ-ヺ]{1,2})ー?")  # ビール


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
