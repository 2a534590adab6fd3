"""A passage cut into events, clause by clause and without a parser, so that a date can be tied to its own."""

import functools
import itertools
import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from fv.entailment.temporal.phases import CUES, PHASES
from fv.language.numeric.dates import Date, find_dates
from fv.language.numeric.quantities import Quantity, find_quantities
from fv.language.text import KANJI, Span, fold
from fv.language.words import NOMINALS, Word, words

Keys = frozenset[str]
Spanned = TypeVar("Spanned", Date, Quantity)

_REACH = 200  # characters: words further off say nothing of a date, even in a list without a full stop
_FINAL_NEGATION = re.compile("(?:ない|なかった|ません(?:でした)?)。?$")  # 来なかった。
_PREDICATES = {"動詞", "助動詞", "形容詞"}


class Event(NamedTuple):
    """What a stretch of a claim speaks of."""

    keys: Keys
    action: Keys  # those of its verbs
    subject: Keys

    def found_in(self, keys: Keys) -> float:
        """The share of the event that is among the keys. The verbs count twice."""
        size = len(self.keys) + len(self.action)
        return (len(self.keys & keys) + len(self.action & keys)) / size if size else 0.0


@dataclass(frozen=True, slots=True)
class Passage:
    text: str
    dates: tuple[Date, ...]
    quantities: tuple[Quantity, ...]
    words: tuple[Word, ...]  # without those of the dates
    clauses: tuple[Span, ...]
    subjects: tuple[Span, ...]  # each sentence's noun phrase before は, or else before its first が

    def words_in(self, span: Span) -> Sequence[Word]:
        start, end = (bisect_left(self.words, edge, key=lambda word: word.start) for edge in span)
        return self.words[start:end]

    def keys(self, span: Span) -> Keys:
        """What a span speaks of. Single kanji let 派遣 meet 遣わす where whole words would not."""
        return _keys(self.words_in(span)) | {phase for phase, cue in CUES.items() if self.says(cue, span)}

    def event(self, span: Span) -> Event:
        subject = _keys(self.words_in(self.subject(span[1])))
        keys = self.keys(span) | subject
        pairs = itertools.pairwise(self.words_in(span))
        verbs = [word for word, after in pairs if word.pos[0] == "動詞" or after.lemma == "為る"]
        return Event(keys, _keys(verbs) | (keys & PHASES), subject)

    def subject(self, position: int) -> Span:
        """The subject last named: it holds over the clauses and sentences that leave theirs out."""
        index = bisect_left(self.subjects, (position, 0))
        return self.subjects[index - 1] if index else (0, 0)

    def clause(self, position: int) -> Span:
        start, end = self.clauses[bisect_right(self.clauses, position, key=lambda span: span[0]) - 1]
        return max(start, position - _REACH), min(end, position + _REACH)

    def sentence(self, position: int) -> Span:
        start, end = max(0, position - _REACH), min(len(self.text), position + _REACH)
        stop_before, stop_after = self.text.rfind("。", start, position), self.text.find("。", position, end)
        return stop_before + 1 or start, stop_after + 1 or end

    def is_denied(self, span: Span) -> bool:
        """Whether the span's clause ends in a negation: that there are not 9 agrees with there being 8."""
        return self.says(_FINAL_NEGATION, (span[1], self.clause(span[0])[1]))

    def says(self, cue: re.Pattern[str], span: Span) -> bool:
        return cue.search(self.text, *span) is not None


@functools.lru_cache(maxsize=1024)
def read_passage(text: str, context: str = "") -> Passage:
    dates = find_dates(text, context)
    dated = {position for date in dates for position in range(*date.span)}
    found = words(text)
    content = tuple(word for word in found if word.start not in dated)
    quantities = tuple(find_quantities(text, context))
    return Passage(text, tuple(dates), quantities, content, _clauses(found, len(text)), _subjects(content))


def coverage(wanted: Keys, found: Keys) -> float:
    return len(wanted & found) / len(wanted) if wanted else 0.0


def likeness(one: Keys, other: Keys) -> float:
    """The share of the smaller set that the other has too."""
    return max(coverage(one, other), coverage(other, one))


def starting_in(span: Span, items: Sequence[Spanned]) -> Sequence[Spanned]:
    start, end = (bisect_left(items, edge, key=lambda item: item.span[0]) for edge in span)
    return items[start:end]


def is_about_another(claim: Passage, position: int, text: Passage, context: Passage) -> bool:
    """Whether the text names a subject of its own and never the one that the claim has at `position`."""
    nouns = [word for word in claim.words_in(claim.subject(position)) if word.term and word.pos[1] != "数詞"]
    names = [word for word in nouns if word.pos[1] == "固有名詞"]
    # The last name is the telling one: 足利義満 is called 義満, and is not 足利義政.
    known = text.text + context.text
    if names:
        absent = fold(names[-1].surface) not in fold(known)
    elif nouns and (noun := nouns[-1].surface) not in known:
        # 領地 may be called 所領, but 銀閣 is not 金閣.
        has_sibling = any(text.text[end - 1] == noun[-1] for _, end in text.subjects)
        absent = has_sibling or not any(key in fold(known) for key in _keys(nouns[-1:]))
    else:
        absent = False
    return absent and bool(text.subjects or context.text)


def _keys(found: Sequence[Word]) -> Keys:
    content = (word.term for word in found if word.term and word.pos[1] != "数詞")
    return frozenset(key for term in content for key in KANJI.findall(term) or [term])


def _outside_brackets(found: Sequence[Word]) -> list[Word]:
    outside, depth = [], 0
    for word in found:
        depth = 0 if word.surface == "。" else depth + (word.surface == "(")
        if not depth:
            outside.append(word)
        depth = max(0, depth - (word.surface == ")"))
    return outside


def _clauses(found: Sequence[Word], length: int) -> tuple[Span, ...]:
    """A clause ends at a full stop, or at a comma after a predicate or a bare verbal noun (…に成立、)."""
    ends = []
    for before, word in itertools.pairwise(_outside_brackets(found)):
        closes = before.pos[0] in _PREDICATES or before.pos[1] == "接続助詞" or before.pos[2] == "サ変可能"
        if word.end < length and (word.surface == "。" or (word.surface == "、" and closes)):
            ends.append(word.end)
    return tuple(itertools.pairwise([0, *ends, length]))


def _subjects(found: Sequence[Word]) -> tuple[Span, ...]:
    subjects: list[Span] = []
    phrase: list[Word] = []
    marked = ""  # by what the sentence's subject is marked so far
    for word in _outside_brackets(found):
        if word.pos[0] in NOMINALS or (phrase and word.surface in ("・", "=", "』", "」")):
            phrase.append(word)
        elif phrase and word.surface in ("の", "と") and word.pos[1] == "格助詞":  # 応仁の乱とは
            continue
        else:
            if phrase and word.surface == "は" and marked == "が":
                subjects.pop()
            if phrase and (word.surface == "は" or (word.surface == "が" and not marked)):
                subjects.append((phrase[0].start, phrase[-1].end))
                marked = word.surface
            phrase, marked = [], "" if word.surface == "。" else marked
    return tuple(subjects)
