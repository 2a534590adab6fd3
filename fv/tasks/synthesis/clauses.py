"""A clause read without a parser: noun phrases with case particles, then one verb."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from fv.language.words import Word, words
from fv.tasks.synthesis.verbs import Verb

_PARTICLE = re.compile("によって|により|として|とともに|と共に|において|にて|から|[をにでとへ]")
_COMPOUND_PARTICLE = re.compile(
    "(?:によって|により|として|において|に対して?|について|にかけて|を経て|をはじめ)$"
)
# What leans on another sentence (この寺, 2年後), and phrases that are no case of the verb (乱のために).
_DEPENDENT = re.compile(
    r"[こそ][のれこ]|[同翌彼]|\d[年月日]|[「」:;.]|^[再又、]|自ら|後[にの、]|のち|はじめ|ついで"
)
_NO_CASE = re.compile("(?:ため|こと|もの|よう|ほか|うち|まま|とき|ころ|[頃時際前後間末中])$")
_NOMINAL = ("名詞", "接頭辞", "接尾辞")
_RANKS = ("天皇", "親王", "皇子", "皇女")
_NO_PERSON = ("源氏", "平氏", "守", "介", "卿", "督")  # clans and offices that pass for names
_STATIVE = {"有る", "居る", "言う", "見る", "思う", "考える", "知る", "出来る", "伝わる", "持つ", "止む"}
_JOINING = {"因る", "至る", "際する", "因む", "伴う", "異なる", "当たる"}  # 乱に際し
# Chronologies drop the passive of these: 蔵人に任命。
_DONE_TO = ("任命", "補任", "任じ", "認定", "指定", "選出", "配流", "改易", "処刑", "追贈", "叙")
_ENDINGS = {"た", "が", "れる", "られる", "ない"}


class Phrase(NamedTuple):
    noun: str  # with all that modifies it
    particle: str

    @property
    def is_named(self) -> bool:
        return "『" in self.noun or any(word.pos[1] == "固有名詞" for word in words(self.noun))

    @property
    def is_flat(self) -> bool:
        """Whether it is nouns alone. If not, it may hide more cases of the verb, and must stay put."""
        return all(map(_is_nominal, words(self.noun)))


@dataclass(frozen=True, slots=True)
class Clause:
    subject: str
    phrases: tuple[Phrase, ...]
    verb: Verb
    passive: bool = False
    negative: bool = False
    year: int | None = None
    sentence: int = 0  # position in the document

    @property
    def is_flat(self) -> bool:
        return all(phrase.is_flat for phrase in self.phrases)

    @property
    def is_informative(self) -> bool:
        """Whether it picks out an event without the clauses around it."""
        return self.year is not None or any(phrase.is_named for phrase in self.phrases)


def is_person(noun: str) -> bool:
    parts = words(noun)
    if noun.endswith(_NO_PERSON):
        return False
    if len(parts) == 2 and parts[0].pos[1] == "固有名詞" and parts[1].surface in _RANKS:
        return True
    return len(parts) == 2 and all(word.pos[2] == "人名" for word in parts) and len(noun) > 2


def split_clauses(text: str) -> Iterator[str]:
    """Cut after each verb that a comma follows. The parts keep their punctuation."""
    start = 0
    for before, word in pairwise(words(text)):
        ends_clause = before.pos[0] in ("動詞", "助動詞", "形容詞") or before.pos[1] == "接続助詞"
        if word.surface == "、" and ends_clause and not _COMPOUND_PARTICLE.search(text, 0, word.start):
            yield text[start : word.end]
            start = word.end
    yield text[start:]


def read_clause(subject: str, text: str) -> Clause | None:
    """None unless the text, a part from `split_clauses`, plainly says that the subject did something."""
    morphemes = list(words(text))[:-1]
    ending = []
    while morphemes and morphemes[-1].pos[0] in ("助動詞", "助詞"):
        ending.append(morphemes.pop().lemma)
    if not morphemes or not _ENDINGS.issuperset(ending) or _DEPENDENT.search(text):
        return None
    if text.endswith("、") and text[-2] in "うくぐすつぬぶむるた":  # it modifies a noun after the comma
        return None
    verb = _take_verb(morphemes, ending)
    phrases = _phrases(text, morphemes)
    if verb is None or not phrases:
        return None
    passive = "れる" in ending or "られる" in ending
    if verb.stem in _DONE_TO and not passive and "を" not in text:
        return None
    return Clause(subject, phrases, verb, passive, "ない" in ending)


def _take_verb(morphemes: list[Word], ending: Sequence[str]) -> Verb | None:
    last = morphemes.pop()
    if "サ変" in last.pos[2] and not ending:  # 江戸で死去。
        return Verb(last.surface, "する")
    verb = Verb.of(last) if last.pos[0] == "動詞" and last.lemma not in _STATIVE | _JOINING else None
    if verb is None or verb.stem:
        return verb
    return Verb(morphemes.pop().surface, "する") if morphemes and "サ変" in morphemes[-1].pos[2] else None


def _phrases(text: str, morphemes: Sequence[Word]) -> tuple[Phrase, ...]:
    """The phrases before the verb. The first takes in everything up to the last word that is no noun."""
    phrases: list[Phrase] = []
    start = 0
    for word in morphemes:
        if word.start < start or _is_nominal(word):
            continue
        particle = _PARTICLE.match(text, word.start) if word.pos[1] == "格助詞" else None
        noun = text[start : word.start]
        if particle is None or not noun or noun[0] == "の" or (phrases and _leads_on(phrases[-1])):
            phrases, start = [], 0
        if particle and word.start > start:
            phrases.append(Phrase(text[start : word.start], particle[0]))
            start = particle.end() + text.startswith("、", particle.end())
    complete = bool(phrases) and start == morphemes[-1].end
    return tuple(phrases) if complete and not _NO_CASE.search(phrases[-1].noun) else ()


def _leads_on(phrase: Phrase) -> bool:
    """AとBを lists two things and AからBに is one range: neither is two cases of the verb."""
    return phrase.particle in ("と", "から") or _NO_CASE.search(phrase.noun) is not None


def _is_nominal(word: Word) -> bool:
    return word.pos[0] in _NOMINAL or word.surface in "の・『』"
