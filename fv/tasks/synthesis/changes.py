"""One change that makes a true clause false. None is made that would leave it possibly true."""

import random
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from fv.language.numeric.quantities import Bound, find_quantities
from fv.language.words import words
from fv.tasks.synthesis.clauses import Clause, Phrase, is_person
from fv.tasks.synthesis.rewording import is_achievement, other_verb
from fv.tasks.synthesis.vocabulary import ANTONYMS, LIFE_EVENTS, MUTUAL

_PLACE = re.compile(".+([国城寺藩])")  # 山城国
_DIGITS = re.compile(r"\d[\d,]*")
_PEOPLE = ("person", "short name")
_LAST_YEAR = 2025


def name_type(noun: str) -> str | None:
    """A key that interchangeable names share, or None if the noun is no bare name."""
    if is_person(noun):
        return "person"
    if noun.startswith("『") and noun.find("』") == len(noun) - 1:
        return "work"
    parts = words(noun)
    if len(parts) == 1 and len(noun) > 1 and parts[0].pos[2] in ("人名", "地名"):
        return "short name" if parts[0].pos[2] == "人名" else "place"
    place = _PLACE.fullmatch(noun)
    return place[1] if place and len(parts) == 2 and parts[0].pos[1] == "固有名詞" else None


@dataclass(frozen=True, slots=True)
class Falsifier:
    names: Mapping[str, Sequence[str]]  # to draw from, by `name_type`
    rng: random.Random

    def changes(self, clause: Clause, source: str, by_century: bool) -> dict[str, Clause]:
        """Every kind of change that the clause allows. `source` is the normalized text around it."""
        kinds: dict[str, Callable[[], Clause | None]] = {
            "role": lambda: self._role(clause),
            "name": lambda: self._name(clause, source),
            "antonym": lambda: self._antonym(clause),
            "date": lambda: self._date(clause, source, by_century),
            "number": lambda: self._number(clause),
            "negation": lambda: replace(clause, negative=not clause.negative),
        }
        if clause.negative:  # nothing else follows from what did not happen
            kinds = {"negation": kinds["negation"]}
        return {kind: changed for kind, change in kinds.items() if (changed := change())}

    def _role(self, clause: Clause) -> Clause | None:
        for phrase in clause.phrases:
            directed = phrase.particle in ("を", "に", "によって", "から") and clause.verb not in MUTUAL
            if directed and name_type(phrase.noun) in _PEOPLE and phrase.noun not in clause.subject:
                return replace(_with_noun(clause, phrase, clause.subject), subject=phrase.noun)
        return None

    def _name(self, clause: Clause, source: str) -> Clause | None:
        if is_achievement(clause):
            subject = self._other_name(clause.subject, source)
            return replace(clause, subject=subject) if subject else None
        # Someone may serve many lords, but has one birthplace, and does one such thing on one occasion.
        if clause.verb in LIFE_EVENTS or clause.year:
            for phrase in clause.phrases:
                is_companion = phrase.particle.startswith("と")
                if not is_companion and (other := self._other_name(phrase.noun, source)):
                    return _with_noun(clause, phrase, other)
        return None

    def _other_name(self, name: str, source: str) -> str | None:
        like = self.names.get(name_type(name) or "")
        if not like:
            return None
        drawn = self.rng.choices(like, k=200)
        if self.rng.random() < 0.5:  # 足利義政 for 足利義満
            drawn.sort(key=lambda other: other[:2] != name[:2])
        return next((other for other in drawn if other != name and other not in source), None)

    def _antonym(self, clause: Clause) -> Clause | None:
        verb = other_verb(clause, ANTONYMS, self.rng)
        return replace(clause, verb=verb) if verb and not clause.passive else None

    def _date(self, clause: Clause, source: str, by_century: bool) -> Clause | None:
        if clause.year is None:
            return None
        distance = 100 if by_century else self.rng.choice((2, 3, 4, 5, 7, 10, 12, 20, 30))
        year = clause.year + self.rng.choice((-distance, distance))
        return None if f"{year}年" in source or year > _LAST_YEAR else replace(clause, year=year)

    def _number(self, clause: Clause) -> Clause | None:
        for phrase in clause.phrases:
            for quantity in find_quantities(phrase.noun):
                digits = _DIGITS.search(phrase.noun, *quantity.span)
                if digits and quantity.counter and quantity.bound is Bound.EXACT:
                    number = int(digits[0].replace(",", ""))
                    # Far enough for 約, near enough for an age; larger, as "3" may mean "at least 3".
                    other = number + max(1, round(number * self.rng.uniform(0.2, 0.3)))
                    noun = f"{phrase.noun[: digits.start()]}{other}{phrase.noun[digits.end() :]}"
                    return _with_noun(clause, phrase, noun)
        return None


def _with_noun(clause: Clause, old: Phrase, noun: str) -> Clause:
    return replace(
        clause, phrases=tuple(one._replace(noun=noun) if one is old else one for one in clause.phrases)
    )
