"""A clause said in other words. Every step keeps a true clause true."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from fv.tasks.synthesis.clauses import Clause, Phrase
from fv.tasks.synthesis.verbs import Verb
from fv.tasks.synthesis.vocabulary import ACHIEVEMENTS, LIFE_EVENTS, PASSIVE_IDIOMS, SYNONYMS, TRANSITIVES

_OPTIONAL = {"で", "にて", "において", "とともに", "と共に", "により"}


class Frame(StrEnum):
    PLAIN = "plain"  # 義満は、1397年に金閣を建てた
    TIME_FIRST = "time-first"  # 1397年、義満は金閣を建てた
    PASSIVE = "voice"  # 金閣は、1397年に義満によって建てられた
    SUBJECT_LAST = "cleft"  # 1397年に金閣を建てたのは、義満である
    TIME_LAST = "time-cleft"  # 義満が金閣を建てたのは、1397年のことである


@dataclass(frozen=True, slots=True)
class Draft:
    """A claim before it is written out: one or two clauses with one subject."""

    clauses: tuple[Clause, ...]
    frame: Frame = Frame.PLAIN
    by_century: bool = False
    steps: tuple[str, ...] = ()  # how it differs from its source, the most telling first

    @property
    def text(self) -> str:
        first = self.clauses[0]
        subject, time = first.subject, self._time(first)
        match self.frame:
            case Frame.TIME_FIRST:
                return f"{time}、{subject}は{self._body(replace(first, year=None))}。"
            case Frame.TIME_LAST:
                return f"{subject}が{self._body(replace(first, year=None))}のは、{time}のことである。"
            case Frame.SUBJECT_LAST:
                return f"{self._body(first)}のは、{subject}である。"
            case Frame.PASSIVE:
                patient = next(phrase for phrase in first.phrases if phrase.particle == "を")
                phrases = (Phrase(subject, "によって"), *(one for one in first.phrases if one != patient))
                return f"{patient.noun}は、{self._body(replace(first, phrases=phrases, passive=True))}。"
        return f"{subject}は、{self._body(first)}。"

    @property
    def can_be_negated(self) -> bool:
        """Nobody writes 建てなかったのは1397年である, or that someone was not born."""
        plain = self.frame is Frame.PLAIN and len(self.clauses) == 1
        return plain and self.clauses[0].is_flat and self.clauses[0].verb not in LIFE_EVENTS

    def _body(self, first: Clause) -> str:
        clauses = (first, *self.clauses[1:])
        return "、".join(self._clause(clause, clause is clauses[-1]) for clause in clauses)

    def _clause(self, clause: Clause, is_last: bool) -> str:
        verb = clause.verb.passive if clause.passive else clause.verb
        if clause.negative:
            ending = verb.negative_past + ("" if is_last else "が")
        else:
            ending = verb.past if is_last else verb.continuative
        time = self._time(clause) + "に" if clause.year else ""
        return time + "".join(noun + particle for noun, particle in clause.phrases) + ending

    def _time(self, clause: Clause) -> str:
        if clause.year and self.by_century:
            century, year = divmod(clause.year - 1, 100)
            half = "前半" if 5 <= year < 40 else "後半" if 60 <= year < 95 else ""
            return f"{century + 1}世紀{half}"
        return f"{clause.year}年"


def reword(clauses: Sequence[Clause], rng: random.Random) -> Draft:
    steps: list[str] = []
    reworded = tuple(_reword_clause(clause, steps, rng) for clause in clauses)
    frame = rng.choice(_frames(reworded))
    by_century = len(clauses) == 1 and reworded[0].year is not None and not clauses[0].negative
    by_century = by_century and rng.random() < 0.3
    telling = {
        "two-sentences": clauses[0].sentence != clauses[-1].sentence,
        frame.value: frame not in (Frame.PLAIN, Frame.TIME_FIRST),
        "century": by_century,
    }
    return Draft(reworded, frame, by_century, (*(step for step in telling if telling[step]), *steps))


def other_verb(
    clause: Clause, table: Mapping[Verb, Sequence[tuple[str, Verb]]], rng: random.Random
) -> Verb | None:
    if clause.passive and clause.verb not in PASSIVE_IDIOMS:
        return None
    particles = {"", *(phrase.particle for phrase in clause.phrases)}
    fitting = [verb for particle, verb in table.get(clause.verb, ()) if particle in particles]
    return rng.choice(fitting) if fitting else None


def is_achievement(clause: Clause) -> bool:
    """Whether the subject made or destroyed something that is named."""
    return clause.verb in ACHIEVEMENTS and _has_named_object(clause)


def _has_named_object(clause: Clause) -> bool:
    objects = [phrase for phrase in clause.phrases if phrase.particle == "を"]
    active = not clause.passive and not clause.negative and clause.is_flat
    return active and len(objects) == 1 and objects[0].is_named


def _reword_clause(clause: Clause, steps: list[str], rng: random.Random) -> Clause:
    if (verb := other_verb(clause, SYNONYMS, rng)) and rng.random() < 0.85:
        clause = replace(clause, verb=verb)
        steps.append("synonym")
    phrases = list(clause.phrases)
    optional = [phrase for phrase in phrases if phrase.particle in _OPTIONAL and phrase.is_flat]
    shorter = replace(clause, phrases=tuple(phrase for phrase in phrases if phrase not in optional[:1]))
    # Under negation a shorter clause says more.
    if optional and shorter.phrases and shorter.is_informative and not clause.negative and rng.random() < 0.5:
        phrases.remove(optional[0])
        steps.append("dropped-phrase")
    elif [phrase.particle for phrase in phrases] in (["に", "を"], ["で", "を"]) and _are_named(phrases):
        phrases.reverse()
        steps.append("word-order")
    return replace(clause, phrases=tuple(phrases))


def _are_named(phrases: Sequence[Phrase]) -> bool:
    """An idiom such as 兵を挙げる or 手に入れる would not survive another order."""
    return all(phrase.is_named and phrase.is_flat for phrase in phrases)


def _frames(clauses: Sequence[Clause]) -> list[Frame]:
    first = clauses[0]
    if len(clauses) > 1:
        return [Frame.PLAIN]
    if is_achievement(first):
        return [Frame.PASSIVE, Frame.PASSIVE, Frame.SUBJECT_LAST, Frame.PLAIN]
    if first.verb in TRANSITIVES and _has_named_object(first):
        return [Frame.PASSIVE, Frame.PASSIVE, Frame.PLAIN]
    if first.year and not first.negative:
        return [Frame.PLAIN, Frame.PLAIN, Frame.TIME_FIRST, Frame.TIME_LAST]
    return [Frame.PLAIN]
