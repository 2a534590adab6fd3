"""What the function words of a predicate say: voice, negation, mood, and how its clause joins the next."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from fv.language.negation import is_negated
from fv.language.pa.chunks import Chunk
from fv.language.pa.structures import Mood, Voice
from fv.language.pa.word_classes import FACTIVE, IMPLICATIVE, NEGATING, NON_FACTIVE
from fv.language.parse import Token


class Junction(Enum):
    MAIN = auto()
    CHAIN = auto()  # 挙兵し、 挙兵して
    CONTRAST = auto()  # 挙兵したが
    AFTER = auto()  # 挙兵してから
    RELATIVE = auto()  # 挙兵した武士
    CONTENT = auto()  # 挙兵したという話
    NOMINAL = auto()  # 挙兵したことを
    QUOTE = auto()  # 挙兵したと
    REASON = auto()  # 挙兵したので
    PURPOSE = auto()  # 挙兵するために
    CONDITION = auto()  # 挙兵すれば
    OR = auto()  # 挙兵したか、


@dataclass(frozen=True, slots=True)
class Ending:
    voice: Voice
    negated: bool
    denies_whole: bool  # わけではない, which outscopes すべて
    mood: Mood
    is_past: bool
    is_habitual: bool
    junction: Junction
    particle: str  # after a nominalized clause: the を of ことを


# Each matches the end of the function part, as in the examples of `Junction`.
_NOMINAL = re.compile("(?:の|こと|事)(が|を|に|は|も|と|へ|より|には|とは|について|など.?)$")
_JUNCTIONS = [
    (Junction.CONTRAST, re.compile("(?:のに|けれども?|けど|ものの|らず|[^のと]が|^が|一方)$")),
    (Junction.AFTER, re.compile("[てで](?:から|以来|以降)は?$")),
    (Junction.REASON, re.compile("(?:ので|から|(?:こと|事)(?:で|により|によって))$")),
    (Junction.PURPOSE, re.compile("(?:(?:ため|為)(?:に|には|か)?|べく)$")),
    (Junction.CONDITION, re.compile("(?:ば|[ただ]ら|なら|場合(?:に|は|には)?|限りは?|[てで]も)$")),
    (Junction.CONTENT, re.compile("(?:という|との|(?:ため|為)の|ような)$")),
    (Junction.OR, re.compile("(?<!どう)か$")),
    (Junction.QUOTE, re.compile("(?:(?<!こ)と[はも]?|として|ように?|かどうか.?|か[をはがも])$")),
    (Junction.NOMINAL, _NOMINAL),
]
_WHOLE = re.compile("(?:わけ|訳|の|ん)(?:では|じゃ|でも)")  # 来たわけではない
_MOODS = [
    (Mood.OBLIGED, re.compile("べ[きし]|(?:ば|ては|ないと)(?:なら|いけ|なり)|必要")),
    (
        Mood.REPORTED,
        re.compile("と[もは]?(?:され|[い言云]われ|伝えられ|伝わ)|という(?:が|$)|らし[いくか]|そう[だで]"),
    ),
    (
        Mood.POSSIBLE,
        re.compile(
            "かも|[だあ]ろう|でしょう|はず|筈|違い|ちがい|よう[だで]|みたい|そう[にな]|可能性|恐れ|おそれ|疑い|見込み|かね"
            "|と[もは]?(?:思われ|考えられ|[み見]られ|限ら|かぎら|言え[なずま]|いえ[なずま])"
        ),
    ),
    (Mood.WISHED, re.compile("つもり|[てで](?:ほし|欲し|ください|下さい)|なさい")),
]
_QUOTING = FACTIVE | IMPLICATIVE | NEGATING | NON_FACTIVE | {"為る", "聞く", "書く", "説く", "記す", "伝える"}
_ABILITY = re.compile("(?:こと|事)[がはも](?:でき|出来|可能)")  # 泳ぐことができる


def read_ending(chunk: Chunk) -> Ending:
    words = [token.normalized for token in chunk.function]
    is_past = any(token.normalized == "た" and "仮定形" not in token.inflection for token in chunk.function)
    junction = _junction(chunk, is_past)
    nominal = _NOMINAL.search(chunk.marker)
    negated = is_negated(chunk)
    return Ending(
        voice=_voice(words[:4]),
        negated=negated,
        denies_whole=negated and bool(_WHOLE.search(chunk.marker)),
        mood=_mood(chunk, junction, is_past or negated),
        is_past=is_past,
        is_habitual=not is_past and "居る" not in words and "てる" not in words,
        junction=junction,
        particle=nominal[1] if nominal else "",
    )


def _voice(words: list[str]) -> Voice:
    own = words[: words.index("と")] if "と" in words else words  # not the passive of とされる
    passive, causative = "れる" in own or "られる" in own, "せる" in own or "させる" in own
    if causative:
        return Voice.CAUSATIVE_PASSIVE if passive else Voice.CAUSATIVE
    return Voice.PASSIVE if passive else Voice.ACTIVE


def _mood(chunk: Chunk, junction: Junction, is_settled: bool) -> Mood:
    marker = chunk.marker.removesuffix("という") if junction is Junction.CONTENT else chunk.marker
    if junction is Junction.MAIN and marker.endswith("か"):
        return Mood.ASKED
    for mood, pattern in _MOODS:
        if pattern.search(marker):
            return mood
    for token in (chunk.content[-1], *chunk.function):
        if token.normalized in ("たい", "たがる") or "意志推量形" in token.inflection:
            return Mood.WISHED
    if "命令形" in chunk.last.inflection and chunk.head is None:
        return Mood.WISHED
    is_ability = _ABILITY.search(marker) or _is_potential(chunk.content[-1])
    return Mood.POSSIBLE if is_ability and not is_settled else Mood.ASSERTED


def _is_potential(verb: Token) -> bool:
    """Sudachi normalizes 泳げる to 泳ぐ."""
    is_shortened = len(verb.lemma) > len(verb.normalized) and verb.lemma[0] == verb.normalized[0]
    return verb.inflection.startswith("下一段") and is_shortened and verb.lemma[-2:] != verb.normalized[-2:]


def _cannot_quote(chunk: Chunk, head: Chunk) -> bool:
    """Sudachi takes the と of 近づくと吠える for the quoting one, though 吠える governs no clause."""
    are_timeless = all(token.normalized != "た" for token in (*chunk.function, *head.function))
    return chunk.is_verb and head.is_verb and are_timeless and head.word not in _QUOTING


def _junction(chunk: Chunk, is_past: bool) -> Junction:
    if chunk.head is None:
        return Junction.MAIN
    if chunk.last.surface == "と" and (chunk.last.tag == "助詞-接続助詞" or _cannot_quote(chunk, chunk.head)):
        return Junction.CONDITION
    if chunk.marker.endswith("のに") and chunk.head.word in FACTIVE:  # 来たのに気づく
        return Junction.NOMINAL
    for junction, pattern in _JUNCTIONS:
        if pattern.search(chunk.marker):
            is_settled = is_past or not chunk.is_verb or "いる" in chunk.marker  # so ため gives a cause
            return Junction.REASON if junction is Junction.PURPOSE and is_settled else junction
    if chunk.marker.endswith(("こと", "事")):
        return Junction.NOMINAL
    is_attributive = "連体形" in chunk.last.inflection or "終止形" in chunk.last.inflection
    if chunk.last.surface == "の" or (is_attributive and chunk.last.surface not in ("ず", "し")):
        return Junction.RELATIVE
    return Junction.CHAIN
