"""Aliases and definitions that a corpus states itself. Every sentence passes here, so regexes go first."""

import re

from fv.language.words import words
from fv.lexicon.definitions import definition_facts
from fv.lexicon.morphology import contrast_in_form
from fv.lexicon.relations import Fact, Relation, key

__all__ = ["Fact", "corpus_facts", "is_abbreviation"]

_LETTER = "[一-鿿々ァ-ヺー=A-Za-z0-9]|(?<=[ァ-ヺー])・(?=[ァ-ヺ])"
_MAX_NAME = 24
_NAME = f"(?:{_LETTER}){{2,{_MAX_NAME}}}"
_TERM = f"[「『]?({_NAME}(?:の(?:{_LETTER}){{1,4}})?)[」』]?"  # 「応仁の乱」
_CALLED = "とも(?:呼ばれ|よばれ|称され|いわれ|言われ)(?:る|た|てい[るた]|ます|(?=、))|とも(?:呼ぶ|よぶ|称する|いう|言う)"
_ALIAS_MARK = "(?:別名|別称|通称|略称|本名|旧称|のちの|後の)[は:、 ]?"

# (厩戸王), (別名:白鷺城) or (白鷺城とも), but not 文化 (元号), where a space marks a disambiguator
_BRACKET = re.compile(rf"\((?<=[一-鿿々ァ-ヺー]\()({_ALIAS_MARK})?({_NAME})(とも(?:いう|言う|呼ばれる)?)?\)")
_NAME_AT_END = re.compile(f"(?:{_LETTER})+$")
_TOPIC = re.compile(rf"{_TERM}(?:\([^()]{{0,40}}\))?(とは|は)、?")  # 執権とは、
_ALSO_CALLED = re.compile(f"(?:また|別名|一般に)?{_TERM}(?:{_CALLED})(?:[。、]|$)")  # 白鷺城とも呼ばれる。
_DEFINING = re.compile(
    "の(?:一種|一つ|1つ|ひとつ|略|略称|別名|別称|対義語)(?:である|だ|です)?。?$"
)  # …の一種だ。
_ACRONYM = re.compile("[A-Z]{2,8}")  # GHQ
_PERSONAL_TITLE = re.compile("(?<=..)(?:天皇|上皇|法皇|皇后|親王|皇子|皇女|太子|王|帝|大師|国師|禅師|上人)$")
# Things whose bracket, if it ends alike, names another of their kind: 金閣寺(鹿苑寺), but not 摂津源氏(清和源氏).
_RENAMED = re.compile("(?<=..)(?:寺|神社|戦争|事件|貿易|条約|合戦|会議|運動|革命|一揆|憲法|古墳|文字|土器)$")
_RELATIVE = re.compile("[父母妻娘兄弟姉妹孫室]$|[長次二三四五六七八九][男女]$|養子$")  # 藤原道長娘


def corpus_facts(sentence: str) -> list[Fact]:
    """What one normalized sentence says about the meaning of its own words."""
    facts = _bracketed(sentence) if "(" in sentence else []
    if (topic := _TOPIC.match(sentence)) is not None:
        term, rest = topic[1], sentence[topic.end() :]
        if alias := _ALSO_CALLED.match(rest):
            facts += _alias(term, alias[1])
        elif topic[2] == "とは" or _DEFINING.search(rest[-12:]):
            facts += definition_facts(term, rest)
    return facts


def is_abbreviation(short: str, long: str) -> bool:
    """国連 for 国際連合: characters picked in order from its start, but not a plain part of it."""
    letters = iter(long)
    return len(short) > 1 and short[0] == long[0] and short not in long and all(c in letters for c in short)


def _bracketed(sentence: str) -> list[Fact]:
    facts = []
    for bracket in _BRACKET.finditer(sentence):
        inner, start = bracket[2], bracket.start()
        if inner[0].isdigit() or inner[-1] == "年":
            continue
        name = _NAME_AT_END.search(sentence, max(0, start - _MAX_NAME - 1), start)
        if name is None or not 2 <= len(name[0]) <= _MAX_NAME:
            continue
        outer = name[0]
        if _person(inner) == inner and (person := _person(outer)):
            facts += _alias(person, inner)
        elif bracket[1] or bracket[3] or _names_the_same(outer, inner):
            facts += _alias(outer, inner)
    return facts


def _names_the_same(outer: str, inner: str) -> bool:
    """Brackets also hold places, dates and roles, so an unmarked alias must show in its form."""
    if _ACRONYM.fullmatch(inner):
        return len(outer) > 3
    if is_abbreviation(inner, outer) or is_abbreviation(outer, inner):
        return True
    kind = _RENAMED.search(outer)
    return kind is not None and inner.endswith(kind[0]) and len(inner) > len(kind[0]) + 1


def _person(text: str) -> str:
    """The full or titled name that ends the text, less any office before it: 聖徳太子 in 摂政聖徳太子."""
    if _RELATIVE.search(text):
        return ""
    parts = words(text)
    first = next((i for i, part in enumerate(parts) if part.pos[1] == "固有名詞"), None)
    if first is None:
        return ""
    name = parts[first:]
    if first and len(parts[first - 1].surface) == 1:  # 後 belongs to the name in 後白河天皇
        name = parts[first - 1 :]
    full_name = len(name) > 1 and all(part.pos[2] == "人名" for part in name)
    titled = len(name) <= 3 and _PERSONAL_TITLE.search(text) is not None
    alone = len(parts) == 1 and parts[0].pos[2] == "人名" and len(text) == 2  # 空海
    return text[name[0].start :] if full_name or titled or alone else ""


def _alias(word: str, other: str) -> list[Fact]:
    if key(word) == key(other) or contrast_in_form(word, other):
        return []
    return [Fact(Relation.SYNONYM.value, word, other)]
