"""What a definition sentence says of its entry word, by the Kyoto system's sentence-final patterns."""

import itertools
import re

from fv.language.words import words
from fv.lexicon.morphology import is_nominal
from fv.lexicon.relations import Fact, Relation, key

_BRACKETS = re.compile(r" ?\([^()]*\)")  # (1192年)
_COPULA = re.compile(r"(?:である|であった|だ|だった|です|を(?:いう|言う|指す|さす))?。?$")  # …である。
_KIND = re.compile("の(?:一種|1種|一つ|1つ|ひとつ|一人|1人|ひとり)$")  # 惑星の一つ
_ALIAS = re.compile("の(?:略|略称|略語|別名|別称|異称|異名|通称|俗称|旧称|古称)$")  # アイスクリームの略
_OPPOSITE = re.compile("の(?:対義語|反対語|反意語|対語)$")  # 需要の対義語
# 点のこと or 近いところ, but not 食事 or 飲みもの
_THING = re.compile("(?:の|(?<=[いたなうくすつぶむる]))(?:こと|事|もの|ところ|さま)$")
_ALTERNATIVES = re.compile("または|又は|あるいは|もしくは|か、")  # 切る、または割る
_MAX_TAIL = 30
_MAX_PHRASE = 8
# Last words that say nothing of what the entry is: 総称, 一部, 次男
_VAGUE = re.compile(
    "(?:総称|名称|呼称|名前|呼び名|略称|別名|別称|通称|俗称|異称|尊称|敬称|用語|言葉|表現|意味|概念|一覧|一部|部分|"
    "全体|全般|一般|一種|以下|以上|同様|同義|不明|不詳|存在|場合|状態|種類|対象|程度|名|語|等|的)$|"
    "^(?:[ぁ-ん]{1,2}|物|者|方|間|中|上|下|内|前|後|際|時|頃|為|他|子|父|母|娘|妻|兄|弟|姉|妹|孫|[長次三四五六七八九][男女子])$"
)


def definition_facts(entry: str, definition: str) -> list[Fact]:
    """The relation of `entry` to the last word of `definition`, or to the word before a final pattern."""
    body = _COPULA.sub("", without_brackets(definition), count=1).rstrip("」』 ")
    if marker := _KIND.search(body):
        relation, other = Relation.IS_A, _last_noun(body[: marker.start()])
    elif marker := _ALIAS.search(body) or _OPPOSITE.search(body):
        relation = Relation.SYNONYM if marker.re is _ALIAS else Relation.ANTONYM
        named = body[: marker.start()].strip("「」『』")
        # 日本の古い寺の別名 does not make the entry another word for 寺.
        other = named if _last_noun(named) == named else ""
    else:
        body = _THING.sub("", body)
        other = _last_noun(body)
        relation = Relation.SYNONYM if other == body and _is_one_word(body) else Relation.IS_A
    return [Fact(relation.value, entry, other)] if other and key(other) != key(entry) else []


def synonymous_phrase(definition: str) -> str:
    """A definition of two phrases that ends in a predicate, less a final こと: 一番近い for 最寄り."""
    phrase = _THING.sub("", definition.rstrip("。"))
    if not 2 < len(phrase) <= _MAX_PHRASE:
        return ""
    parts = words(phrase)
    content = [part for part in parts if part.term]
    plain = all(part.term or part.pos[1] == "格助詞" for part in parts)
    is_predicate = parts[-1].pos[0] in ("動詞", "形容詞")
    return phrase if plain and is_predicate and len(content) == 2 and parts[0].term else ""


def defining_verb(definition: str) -> str:
    """The verb that ends a verb's definition, and so is its hypernym: 掃除 in こすって掃除する."""
    parts = words(definition.rstrip("。"))
    if len(parts) < 2 or parts[-1].pos[0] != "動詞" or _ALTERNATIVES.search(definition):
        return ""
    if parts[-1].lemma == "為る":
        return parts[-2].surface if parts[-2].pos[2].startswith("サ変") else ""
    return parts[-1].surface if parts[-1].pos[1] == "一般" and parts[-1].term else ""


def without_brackets(text: str) -> str:
    """Brackets nest in lead sentences: (天保8年(1837年)生)."""
    return _BRACKETS.sub("", _BRACKETS.sub("", text))


def _last_noun(text: str) -> str:
    """The compound noun that ends the text, unless it is vague, a name, a count or one of alternatives."""
    text = text.rstrip("」』")[-_MAX_TAIL:]
    run = list(itertools.takewhile(is_nominal, reversed(words(text))))[::-1]
    if not run or run[0].pos[0] == "接尾辞":
        return ""
    before, noun, last = text[: run[0].start], text[run[0].start :], run[-1]
    is_alternative = before.endswith(("か", "や", "と")) or _ALTERNATIVES.search(before[-5:])
    is_verbal = last.pos[2].startswith("サ変") and before.endswith(("を", "に", "が"))
    is_predicate = is_verbal or last.pos[0] == "形状詞"
    is_count = len(run) > 1 and run[-2].pos[1] == "数詞" and "助数詞" in last.pos[2]
    is_no_kind = is_count or last.pos[1] in ("数詞", "固有名詞") or _VAGUE.search(noun)
    return "" if is_alternative or is_predicate or is_no_kind else noun


def _is_one_word(text: str) -> bool:
    return len(words(text)) == 1
