"""Morphemes and content words, by MeCab with UniDic. All input is `normalize`d text."""

import functools
import re
import shlex
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import fugashi
import unidic_lite

from fv.language.text import Span, fold, word_set

# Raise it when `terms` or `normalize` gives another result: stored indexes are then analysed again.
ANALYSER_VERSION = 2

NOMINALS = word_set("名詞 接頭辞 接尾辞")  # the parts of speech that make up a compound noun
_CONTENT = NOMINALS | word_set("動詞 形容詞 形状詞 副詞")
_LIGHT = word_set("為る 居る 有る 成る 事 物 為 様 因る 於く つく 言う 無い 等 達 御")
_KATAKANA = re.compile("[ァ-ヺー]+")  # ナポレオン
_REMEMBERED = 1 << 17
# A tagger serves one thread at a time, and fugashi never frees one, so threads borrow and return them.
_idle_taggers: list[Any] = []


class Word(NamedTuple):
    surface: str
    lemma: str  # UniDic's lemma; the written form for names, whose lemma is only a reading
    pos: tuple[str, str, str]  # 名詞, 固有名詞, 人名
    term: str  # the search term; empty for a function word
    start: int
    end: int
    is_listed: bool  # in the dictionary

    @property
    def span(self) -> Span:
        return self.start, self.end


@functools.lru_cache(maxsize=4096)
def words(text: str) -> tuple[Word, ...]:
    found, end = [], 0
    for line in _lines(text):
        surface, lemma, pos, term = _entry(line)
        start = text.index(surface, end)
        end = start + len(surface)
        found.append(Word(surface, lemma, pos, term, start, end, not line.endswith("\t")))
    return tuple(found)


def terms(text: str) -> list[str]:
    """The content words as search terms, which hold no white space."""
    return _terms(_lines(text))


def terms_of_each(texts: Iterable[str]) -> list[list[str]]:
    """Quicker than `terms` on many, as the dictionary stays in the processor's cache."""
    return list(map(_terms, list(map(_lines, texts))))


def _terms(lines: Iterable[str]) -> list[str]:
    return list(filter(None, map(_TERMS.__getitem__, lines)))


class _Terms(dict[str, str]):
    """Indexing asks for millions, and a dict answers without a call into Python."""

    def __missing__(self, line: str) -> str:
        if len(self) > _REMEMBERED:
            self.clear()
        term = self[line] = _entry(line)[3]
        return term


_TERMS = _Terms()


def _lines(text: str) -> list[str]:
    try:
        tagger = _idle_taggers.pop()
    except IndexError:
        tagger = _new_tagger()
    try:
        # One formatted string a sentence is several times faster than one node object a word.
        return str(tagger.parse(text)).split("\n")[:-1]
    finally:
        _idle_taggers.append(tagger)


@functools.lru_cache(maxsize=1 << 14)
def _entry(line: str) -> tuple[str, str, tuple[str, str, str], str]:
    surface, pos1, pos2, pos3, lemma = line.split("\t")
    if not lemma or pos2 in ("固有名詞", "数詞") or _KATAKANA.fullmatch(surface):
        lemma = surface
    lemma = lemma.partition("-")[0] or lemma  # 引く-他動詞
    content = pos1 in _CONTENT and lemma not in _LIGHT and any(map(str.isalnum, surface))
    return surface, lemma, (pos1, pos2, pos3), fold(lemma) if content else ""


def _new_tagger() -> Any:
    folder = Path(unidic_lite.DICDIR)
    known, unknown = r"%m\t%f[0]\t%f[1]\t%f[2]\t%f[7]\n", r"%m\t%f[0]\t%f[1]\t%f[2]\t\n"
    options = ["-r", str(folder / "mecabrc"), "-d", str(folder), "-O", "", "-F", known, "-U", unknown]
    return fugashi.GenericTagger(shlex.join([*options, "-E", "EOS"]))
