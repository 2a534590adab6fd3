"""Whether a predicate is negated. Every matcher takes polarity from here, by way of `Structure.negated`."""

import re

from fv.language.pa.chunks import Chunk

_NEGATIONS = ("ない", "無い", "ず", "ぬ", "まい", "不可能")
# Two negations that affirm: 行かなければならない, 納めざるを得ない
_OBLIGATION = re.compile(
    "(?:なければ|なくては|ないと|ねば)(?:なら|いけ|なり)(?:な|ず|ぬ|ません)|ざるを[得え](?:な|ず|ません)"
)
# One that denies nothing: 来るかもしれない, 金閣だけでなく
_IDIOM = re.compile(
    "かも[し知]れ(?:な|ず|ません)|(?:違い|ちがい)(?:な|ありません)|(?:かかわ|関わ|拘わ?)らず|(?:ほか|他)なら[なず]"
    "|(?:だけ|のみ|ばかり)(?:で|では|なら)(?:なく|ず)|[す過]ぎ[なず]|かね[なず]|(?:限ら|かぎら|言え|いえ)(?:な|ず|ません)"
)
_FAILING = ("損ねる", "損なう", "そびれる", "忘れる")  # 乗り損ねる


def is_negated(predicate: Chunk) -> bool:
    count = sum(token.normalized in _NEGATIONS for token in predicate.function)
    count -= 2 * len(_OBLIGATION.findall(predicate.marker)) + len(_IDIOM.findall(predicate.marker))
    return (max(count, 0) + (predicate.word == "無い") + fails(predicate)) % 2 == 1


def fails(predicate: Chunk) -> bool:
    """Whether the last verb of a compound says that the first did not happen."""
    return len(predicate.content) > 1 and predicate.content[-1].normalized in _FAILING and predicate.is_verb
