"""A short answer, such as 「はい」 or 「義満です」, as the statement that it makes. Input is normalized."""

import re
from itertools import takewhile

from fv.corpus.checkable.speech_acts import INTERROGATIVE, without_tail
from fv.language.words import NOMINALS, words

_YES = re.compile("(?:はい|ええ)(?:、(?:そうです|その(?:通り|とおり)です))?|そうです|その(?:通り|とおり)です")
_NO = re.compile("(?:いいえ|いえ)(?:、違います)?|違います")
_ASKING = re.compile("(?:[のん]です|の)?か?$")  # あるのですか
_COPULA = re.compile("(?:です|でした|だ|だった|である|になります)[よね]*$")  # 義満でした
_TOPIC = re.compile("(.+?)(?:と?は|(?:を|について)教えて.*)")  # 年会費は, 年会費を教えてください
_NEGATED = {
    "ます": "ません",
    "ました": "ませんでした",
    "です": "ではありません",
    "でした": "ではありませんでした",
    "ません": "ます",
    "ませんでした": "ました",
}
_POLITE = re.compile(f"(?:{'|'.join(_NEGATED)})$")


def full_answer(question: str, answer: str) -> str:
    """Empty if the answer is no short one, or does not fit the question."""
    question, answer = without_tail(question), without_tail(answer)
    proposition = _ASKING.sub("", question.replace("でしょうか", "ですか"), count=1)
    gaps = list(INTERROGATIVE.finditer(proposition))
    topic = _TOPIC.fullmatch(question)
    if _YES.fullmatch(answer) or _NO.fullmatch(answer):
        if gaps or topic:
            return ""
        return f"{proposition if _YES.fullmatch(answer) else _negated(proposition)}。"
    phrase = _COPULA.sub("", answer)
    if not _is_noun_phrase(phrase):
        return ""
    if len(gaps) == 1 and gaps[0][0] not in ("なぜ", "どう"):
        start, end = gaps[0].span()
        # What is asked for goes with the gap: 何日以内, どの天皇, いつまで
        rest = (word for word in words(proposition) if word.start >= end)
        asked = takewhile(lambda word: word.pos[0] in NOMINALS or phrase.endswith(word.surface), rest)
        end = max((word.end for word in asked), default=end)
        return f"{proposition[:start]}{phrase}{proposition[end:]}。"
    return f"{topic[1]}は{phrase}です。" if topic else ""


def _negated(proposition: str) -> str:
    negated, count = _POLITE.subn(lambda ending: _NEGATED[ending[0]], proposition)
    return negated if count else f"{proposition}わけではない"


def _is_noun_phrase(text: str) -> bool:
    return bool(text) and all(
        word.pos[0] in (*NOMINALS, "形状詞", "記号", "補助記号")
        or word.surface in ("の", "と", "から", "まで")
        for word in words(text)
    )
