"""Aliases and definitions that a corpus states itself. Every sentence passes here, so regexes go first."""

import re

from fv.language.words import words
from fv.lexicon.definitions import definition_facts
from fv.lexicon.morphology import contrast_in_form
from fv.lexicon.relations import Fact, Relation, key

_LETTER = "[一-鿿々ァ-ヺー=A-Za-z0-9]|(?<=[ァ-ヺー])・(?=[ァ-ヺ])"
_MAX_NAME = 24
_LONGEST_ENDING = 12  # of a sentence that defines a word
_NAME = f"(?:{_LETTER}){{2,{_MAX_NAME}}}"
_TERM = f"[「『]?({_NAME}(?:の(?:{_LETTER}){{1,4}})?)[」』]?"  # 「応仁の乱」
_CALLED = "とも(?:(?:呼ば|よば|称さ|いわ|言わ)れ(?:る|た|てい[るた]|ます)?|呼ぶ|よぶ|称する|いう|言う)"
_ALIAS_MARK = "(?:別名|別称|通称|略称|本名|旧称)[は:、 ]?"

# (厩戸王), (別名:白鷺城) or (白鷺城ともいう), but not 文化 (元号), where a space marks a disambiguator
_BRACKET = re.compile(rf"\((?<=[一-鿿々ァ-ヺー]\()(?:({_ALIAS_MARK})|のちの|後の)?({_NAME})({_CALLED})?\)")
_NAME_AT_END = re.compile(f"(?:{_LETTER})+$")  # 摂政聖徳太子
_TOPIC = re.compile(rf"{_TERM}(?:\([^()]{{0,40}}\))?(とは|は)、?")  # 執権とは、
# 白い城で、白鷺城とも呼ばれる。 Another は or が would bring in another subject.
_ALSO_CALLED = re.compile(
    f"(?:[^はが]{{1,60}}(?:で|であり)、)?(?:また|別名|一般に)?{_TERM}{_CALLED}(?:[。、]|$)"
)
# …の一種だ。
_DEFINING = re.compile("の(?:一種|一つ|1つ|ひとつ|略|略称|別名|別称|対義語)(?:である|だ|です)?。?$")
_ACRONYM = re.compile("[A-Z]{3,8}")  # GHQ
_ROYAL_TITLE = re.compile("(?<=..)(?:天皇|上皇|法皇|皇后|親王|皇子|皇女|太子|王|帝)$")  # 聖徳太子
_MONK_TITLE = re.compile("(?<=..)(?:大師|国師|禅師|上人)$")  # 弘法大師
# Kinds that go by two names, as in 日明貿易(勘合貿易). Others bracket their whole: 摂津源氏(清和源氏).
_RENAMED = re.compile("(?<=..)(?:寺|神社|戦争|事件|貿易|条約|合戦|会議|運動|革命|一揆|憲法|古墳|文字|土器)$")
# 藤原道長娘, 村上天皇皇子, 大蔵大輔: a relative or an office, which the analyser takes for a name
_ROLE = re.compile("(?:[父母妻娘兄弟姉妹孫室]|[長次二三四五六七八九][男女]|養子|天皇.+|[大少]輔)$")
_KIN = "父母妻娘兄弟姉妹孫甥姪子僧"
_NO_NAME = re.compile("(?:的|々|[別本幼芸]名)$")  # 歴史的


def corpus_facts(sentence: str) -> list[Fact]:
    """What one normalized sentence says about the meaning of its own words."""
    facts = _bracketed(sentence) if "(" in sentence else []
    if (topic := _TOPIC.match(sentence)) is not None:
        term, rest = topic[1], sentence[topic.end() :]
        if "とも" in rest and (alias := _ALSO_CALLED.match(rest)):
            facts += _alias(term, alias[1])
        elif topic[2] == "とは" or _DEFINING.search(rest[-_LONGEST_ENDING:]):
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
        if person := _one_person(outer, inner):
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
    return kind is not None and inner.endswith(kind[0]) and outer not in inner and inner not in outer


def _one_person(outer: str, inner: str) -> str:
    """The name that ends `outer`, if `inner` can be the same person's: royals have no family name."""
    if _ROLE.search(outer) or _ROLE.search(inner):
        return ""
    royal = [_ROYAL_TITLE.search(name) is not None for name in (outer, inner)]
    if any(royal) and not all(royal):
        return ""
    is_monk = any(map(_MONK_TITLE.search, (outer, inner)))
    return _person(outer, is_monk) if _person(inner, is_monk) == inner else ""


def _person(text: str, is_monk: bool) -> str:
    """The full or titled name that ends the text, less any office before it: 聖徳太子 in 摂政聖徳太子."""
    parts = words(text)
    first = next((i for i, part in enumerate(parts) if part.pos[1] == "固有名詞"), None)
    if first is None:
        return ""
    if first and len(prefix := parts[first - 1].surface) == 1 and prefix not in _KIN:  # 後村上天皇
        first -= 1
    name = parts[first:]
    is_personal = all(part.pos[2] == "人名" for part in name) and (len(name) > 1 or is_monk)
    is_titled = len(name) <= 3 and (_ROYAL_TITLE.search(text) or _MONK_TITLE.search(text))
    return text[name[0].start :] if is_personal or is_titled else ""


def _alias(word: str, other: str) -> list[Fact]:
    if key(word) == key(other) or contrast_in_form(word, other) or any(map(_NO_NAME.search, (word, other))):
        return []
    return [Fact(Relation.SYNONYM.value, word, other)]
