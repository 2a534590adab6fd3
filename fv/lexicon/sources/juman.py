"""JUMAN's dictionaries: everyday words with their antonyms, and Wikipedia's redirects and hypernyms."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from fv.corpus.files import open_text
from fv.language.text import normalize
from fv.lexicon.acquisition import is_abbreviation
from fv.lexicon.relations import Fact, Relation, key

# (動詞 ((読み はいる)(見出し語 入る (はいる 1.5))(活用型 子音動詞ラ行)(意味情報 "代表表記:入る/はいる")))
_ENTRY = re.compile(r'\((\S+) .*?\(見出し語 (.*?)\)\((?=活用型|意味情報).*?意味情報 "([^"]*)"')
_SPELLING = re.compile(r"[^ ()0-9.]+")  # 入る and はいる in: 入る (はいる 1.5)
_LATIN = re.compile("[A-Za-z]")
_DIGITS = re.compile("[0-9]+")
# Works, products and their characters borrow everyday words for names.
_TITLES = re.compile(
    "(?:曲|シングル|アルバム|ゲーム|ソフト|ソフトウェア|番組|ドラマ|アニメ|漫画|映画|作品|シリーズ|バンド|ユニット|"
    "グループ|コンビ|キャラクター|登場人物|馬|ブランド|商品名|商標|サービス|サイト|レーベル|雑誌|タレント|コムーネ|"
    "用語|名称|総称|言葉|語|名|一つ|こと|もの)$"
)
_CATEGORIES = {
    "人": "人",
    "動物": "動物",
    "植物": "植物",
    "人工物-食べ物": "食べ物",
    "人工物-衣類": "衣類",
    "人工物-乗り物": "乗り物",
    "色": "色",
}
_MIN_LIKENESS = 0.75


class EverydayWord(NamedTuple):
    word: str
    spellings: tuple[str, ...]
    pos: str  # 名詞, 動詞, 形容詞, 副詞
    is_verbal: bool  # a noun that takes する
    categories: frozenset[str]
    antonyms: tuple[str, ...]


def read_everyday_words(folder: Path) -> list[EverydayWord]:
    found = []
    for pos, spellings, notes, line in _entries(folder / "dic" / "ContentW.dic"):
        antonyms = tuple(_word(antonym) for antonym in notes.get("反義", "").split(";") if antonym)
        categories = frozenset(filter(None, notes.get("カテゴリ", "").split(";")))
        word = _word(f"{pos}:{notes.get('代表表記', spellings[0])}")
        found.append(EverydayWord(word, spellings, pos, "(サ変名詞 " in line, categories, antonyms))
    return found


def category_facts(everyday: list[EverydayWord]) -> Iterator[Fact]:
    """A word whose only category is 動物 or the like is a kind of that."""
    categories: dict[str, set[str]] = {}
    for entry in everyday:
        categories.setdefault(entry.word, set()).update(entry.categories)
    for word, names in categories.items():
        if len(names) == 1 and (kind := _CATEGORIES.get(min(names))):
            yield Fact(Relation.IS_A, word, kind)


def read_wikipedia(folder: Path) -> tuple[list[Fact], set[str]]:
    """Redirects and hypernyms, and the words that Wikipedia has to disambiguate."""
    facts, ambiguous = [], set()
    for _, (word, *_), notes, _ in _entries(folder / "wikipediadic" / "Wikipedia.dic"):
        target, bracket, _ = _word(notes.get("Wikipediaリダイレクト", "")).partition("(")
        hypernym = _word(notes.get("Wikipedia上位語", ""))
        if "Wikipedia多義" in notes:
            ambiguous.add(word)
        elif _LATIN.search(word + target):
            continue
        elif target and not bracket and _is_respelling(word, target):
            facts.append(Fact(Relation.SYNONYM, word, target))
        elif hypernym and not _TITLES.search(hypernym):
            facts.append(Fact(Relation.IS_A, word, hypernym))
    return facts, ambiguous


def _is_respelling(word: str, target: str) -> bool:
    """Redirects also lead from a part to its whole, so only variants and abbreviations are believed."""
    a, b = key(word), key(target)
    if a in b or b in a or _DIGITS.findall(a) != _DIGITS.findall(b):
        return False
    return is_abbreviation(a, b) or SequenceMatcher(None, a, b).ratio() >= _MIN_LIKENESS


def _entries(path: Path) -> Iterator[tuple[str, tuple[str, ...], dict[str, str], str]]:
    with open_text(path) as lines:
        for line in lines:
            if entry := _ENTRY.match(line):
                notes = dict(note.partition(":")[::2] for note in entry[3].split(" "))
                spellings = tuple(map(normalize, _SPELLING.findall(entry[2])))
                yield entry[1], spellings, notes, line


def _word(reference: str) -> str:
    """広大 from 形容詞:広大だ/こうだいだ."""
    pos, _, word = reference.partition("/")[0].rpartition(":")
    return normalize(word.removesuffix("だ") if pos == "形容詞" else word)
