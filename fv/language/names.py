"""Names of people, places and things, found from morphemes alone."""

import functools
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby

from fv.language.rarity import rarity
from fv.language.text import Span, fold, word_set
from fv.language.words import NOMINALS, Word, words

_WORK = re.compile("『([^『』]{1,40})』")  # 『源氏物語』
_KATAKANA = re.compile("[ァ-ヺー]{2,}")  # ナポレオン
_KANJI = re.compile("[一-鿿々]+")  # 佐々木
_JOINERS = ("・", "=", "゠")
_RARE = 0.85  # a word this rare after a surname is a piece of the given name
# Words after a name that leave its bearer the same: 桓武天皇.
TITLES = word_set("天皇 上皇 法皇 皇后 親王 内親王 皇子 皇女 太子 帝 王 大統領 首相 博士")
_TITLE = re.compile(f"(?<=..)(?:{'|'.join(sorted(TITLES))}|将軍|[氏公卿])$|^聖(?=[ァ-ヺ])")  # 聖パウロ
_OTHER_PERSON = ("後", "新", "小", "大")  # 後醍醐 is not 醍醐
# Nouns that make a name of the word before them: 自由党, 桃園天皇, 刑部省.
_HEADS = TITLES | word_set(
    "党 省 藩 寺 宮 神宮 神社 城 院 宗 教 朝 条約 同盟 協定 事件 戦争 革命 幕府 和歌 物語 日記 如来 菩薩"
)
# Words of one character that follow a name without being part of it: 足利家, 織田軍.
_AFTER_NAME = frozenset("家氏方公卿軍派流邸勢側党朝王帝院宮等他作筆著編様殿領伝像墓論説系門")


class NameKind(Enum):
    PERSON = auto()
    PLACE = auto()
    THING = auto()


@dataclass(frozen=True, slots=True)
class Name:
    text: str
    span: Span
    kind: NameKind
    parts: tuple[str, ...]  # folded: 足利, 義満
    head: str = ""  # the noun that follows in the same compound: 藩 in 長州藩

    @property
    def key(self) -> str:
        return "".join(self.parts)


@functools.lru_cache(maxsize=4096)
def find_names(text: str) -> tuple[Name, ...]:
    names = [
        Name(title[1], title.span(1), NameKind.THING, (fold(title[1]),)) for title in _WORK.finditer(text)
    ]
    titles = [name.span for name in names]
    for compound in compounds(text):
        if not any(start <= compound[0].start < end for start, end in titles):
            names += _names_in(compound, text)
    return tuple(sorted(names, key=lambda name: name.span))


def is_same_person(one: str, other: str) -> bool:
    """Whether one is a short form of the other: 信長 of 織田信長, or 桓武 of 桓武天皇."""
    short, long = sorted((_TITLE.sub("", name) for name in (one, other)), key=len)
    titles = {found[0] for name in (one, other) if (found := _TITLE.search(name))}
    if len(short) < 2 or len(titles) > 1:
        return False
    if fold(long).endswith(fold(short)):
        rest = long[: -len(short)]
        is_whole_word = not _KATAKANA.fullmatch(rest[-1:] + short[0])  # ポレオン is no ナポレオン
        return is_whole_word and not rest.endswith(_OTHER_PERSON)
    if short in (one, other) and any(name.parts[0] == short for name in find_names(long) if name.parts[1:]):
        return True  # 織田, but not the clan 織田氏
    return long.startswith(tuple(short + joiner for joiner in _JOINERS))


def find_spelled(form: str, text: str) -> Span | None:
    """Where the text has the form, however its words were cut. 京都 is not in 東京都, nor 白河 in 後白河."""
    key = fold(form)
    if key not in fold(text):
        return None
    morphemes = words(text)
    for first, word in enumerate(morphemes):
        if text.endswith(_OTHER_PERSON, 0, word.start) and morphemes[first - 1].pos[0] == "接頭辞":
            continue
        for last in morphemes[first : first + len(form) + 1]:
            written = fold(text[word.start : last.end])
            # 真言宗 is in 真言宗系, but イン is not in インド.
            if written == key or (written.startswith(key) and _KANJI.fullmatch(key) and len(key) > 1):
                return word.start, last.end
            if not key.startswith(written):
                break
    return None


def compounds(text: str) -> list[tuple[Word, ...]]:
    """Runs of nouns with their affixes. A dot joins katakana only: between kanji it lists things."""
    morphemes = words(text)

    def is_nominal(position: int) -> bool:
        word = morphemes[position]
        if word.surface in _JOINERS:
            around = text[max(0, word.start - 1) : word.start] + text[word.end : word.end + 1]
            return _KATAKANA.fullmatch(around) is not None
        return word.pos[0] in NOMINALS

    runs = groupby(range(len(morphemes)), is_nominal)
    return [tuple(morphemes[position] for position in run) for nominal, run in runs if nominal]


def _names_in(compound: Sequence[Word], text: str) -> Iterator[Name]:
    nouns = [word for word in compound if word.surface not in _JOINERS]
    run: list[Word] = []
    for position, word in enumerate(nouns):
        following = nouns[position + 1] if position + 1 < len(nouns) else None
        if run and not _continues(run, word):
            yield _name(run, word.surface, text)
            run = []
        if run or _begins(word, following):
            run.append(word)
    if run:
        yield _name(run, "", text)


def _begins(word: Word, following: Word | None) -> bool:
    if word.pos[1] == "固有名詞" or _is_foreign(word):
        return True
    if following is None or word.pos[1] == "数詞":
        return False
    if word.surface == "後":  # 後醍醐, 後漢
        return following.pos[1] == "固有名詞"
    is_plain_noun = word.pos == ("名詞", "普通名詞", "一般") and len(word.surface) > 1
    return is_plain_noun and word.surface not in _HEADS and following.surface in _HEADS


def _continues(run: Sequence[Word], word: Word) -> bool:
    last = run[-1]
    if word.pos[1] == "固有名詞" or _is_foreign(word):
        return True
    if last.pos[2] != "人名" and len(last.surface) > 1:
        return False
    # The dictionary breaks an unknown given name into rare words or single characters.
    if not _KANJI.fullmatch(word.surface) or word.surface in _HEADS or word.pos[1] == "数詞":
        return False
    fragment = word.surface not in _AFTER_NAME if len(word.surface) == 1 else rarity(word.term) >= _RARE
    return fragment and run[0].pos[2] == "人名" and sum(len(part.surface) for part in run[1:]) < 2


def _is_foreign(word: Word) -> bool:
    """Katakana that the dictionary lacks is mostly a foreign name."""
    return not word.is_listed and len(word.surface) > 2 and bool(_KATAKANA.fullmatch(word.surface))


def _name(run: Sequence[Word], head: str, text: str) -> Name:
    kinds = {word.pos[2] for word in run}
    if "人名" in kinds or head in TITLES:
        kind = NameKind.PERSON
    else:
        kind = NameKind.PLACE if "地名" in kinds else NameKind.THING
    parts = [fold(word.surface) for word in run]
    if parts[0] == "後":
        parts = ["".join(parts)]
    elif kind is NameKind.PERSON and len(parts) > 2 and _KANJI.fullmatch(parts[-1]):
        parts = [parts[0], "".join(parts[1:])]
    start, end = run[0].start, run[-1].end
    return Name(text[start:end], (start, end), kind, tuple(parts), head)
