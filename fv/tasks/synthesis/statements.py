"""A question and its answer as one declarative sentence.

Japanese leaves a question word where its answer would stand, so the word is replaced and the ending changed.
"""

import re
from typing import NamedTuple

from fv.language.words import words
from fv.tasks.synthesis.verbs import Verb

_SLOT = "〓"
_ANY_QUESTION_WORD = re.compile("何|誰|だれ|なに|なん|いつ|どこ|ど[のれうんちっ]|いく[つら]|なぜ|いか[にな]")
_QUESTION_PHRASE = re.compile(
    r"(?P<when>いつ(?!頃|ごろ)|何年(?:何月(?:何日)?)?(?![間前後代生度目ぶ])|何世紀|何年代)"  # 何年何月
    r"|(?P<who>誰|だれ)"
    r"|(?:どの|どこの|何という)(?P<noun>[一-鿿ァ-ヺー]{1,5})"  # どの国
    r"|(?P<where>どこ(?!の))"
    r"|何(?P<counter>[一-鿿ァ-ヺー%a-zA-Z]{1,6})"  # 何人, 何条約
    r"|(?P<what>何)"
)
_COPULA = "(?:(?P<past>でしたか?|だった[かの]?|であったか)|(?:なん)?ですか|でしょうか|であるか|なのか?|か)"
_AFTER_SLOT = re.compile(f"({_SLOT}(?:(?:から|まで)?の(?:こと|時|とき)|から|まで)?){_COPULA}?$")  # 〓のことか
_AFTER_NOUN = re.compile(f"([一-鿿ァ-ヺー]){_COPULA}$")  # 〓の作品ですか
_POLITE = re.compile("ま(した|す)か$")
_PLAIN = re.compile("(?<=[ただる])(?<![でま]した)(?:のですか|のか|の|か)?$")  # 開いたの
_PARTICLE = re.compile("[がをにでとのへ]|から|まで|より|以[前降後来]")


class Statement(NamedTuple):
    before: str
    after: str
    asked: str  # when, who, where, what, or the noun or counter asked for: 国, 人

    def fill(self, answer: str) -> str:
        return f"{self.before}{answer}{self.after}。"

    @property
    def is_cleft(self) -> bool:
        """開いたのは〓である says that nobody else did."""
        return self.before.rstrip("、").endswith("は") and self.after.endswith(("である", "であった"))


def to_statement(question: str) -> Statement | None:
    """None for a normalized question that no pattern here converts reliably."""
    question = question.rstrip("?。 ")
    phrase = _QUESTION_PHRASE.search(question)
    if phrase is None or "。" in question or _SLOT in question:
        return None
    before, after = question[: phrase.start()], question[phrase.end() :]
    if _ANY_QUESTION_WORD.search(before + after):
        return None
    sentence = _declarative(before + _SLOT + after)
    if sentence is None:
        return None
    before, after = sentence.split(_SLOT)
    if not _PARTICLE.match(after):
        if not phrase["when"] or after.startswith(("頃", "ごろ", "時点", "くらい")):
            return None
        after = "に" + after.lstrip("、")
    return Statement(before, after, phrase["noun"] or phrase["counter"] or str(phrase.lastgroup))


def _declarative(question: str) -> str | None:
    if ending := _AFTER_SLOT.search(question) or _AFTER_NOUN.search(question):
        return question[: ending.end(1)] + ("であった" if ending["past"] else "である")
    if ending := _POLITE.search(question):
        last = [word for word in words(question) if word.end <= ending.start()][-1]
        verb = Verb.of(last) if last.pos[0] in ("動詞", "助動詞") and last.end == ending.start() else None
        if verb is None:
            return None
        return question[: last.start] + (verb.past if ending[1] == "した" else verb.plain)
    ending = _PLAIN.search(question)
    return question[: ending.start()] if ending else None
