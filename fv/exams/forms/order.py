"""年代順: each choice puts events in order, or names the one at some place in that order."""

import re
from collections.abc import Sequence
from itertools import permutations

from fv.exams.labels import name_of, narrow, references
from fv.exams.paper import (
    Condition,
    ExamQuestion,
    Interpretation,
    Labelled,
    Obstacle,
    Proposition,
    QuestionForm,
    UnreadableQuestionError,
)
from fv.exams.stems import Stem
from fv.language.numeric.numerals import value
from fv.language.text import normalize
from fv.validation.validator import Claim

_MOST_EVENTS = 7  # every order of them is weighed
_IN_ORDER = re.compile(
    "(?:年代|時代|時期|古い|新しい|早い|[起お]こった|起きた|[たるの])順|順に|順番|順序|時系列|配列|並べ"
)
_PLACE = re.compile(r"(\d|[一二三四五六七]) ?番目|(最後)|最初")  # 3番目にくるもの
# 最も古いものを, 最も遅く起こった出来事を, but not 最も古い歌集を, which asks for a fact
_EXTREME = re.compile(
    "(?:最も|もっとも|一番|いちばん)(?:(?:年代|時期|時代)[がの])?(?:古|早|(新し|遅|後|あと))"
    "(?:い|の|[くに][^、。]{1,8}?)(?:時[期代]の)?(?:もの|出来事|できごと|の[はを])"
)
_NEWEST_FIRST = re.compile("新しい(?:もの|方|ほう)?(?:から|順)")
_ARROW = re.compile(" *(?:[→⇒➡―—─]|[-=]>?) *")  # 壬申の乱→大化の改新


def interpret(question: ExamQuestion, stem: Stem) -> Interpretation | None:
    extreme = _EXTREME.search(stem.asking)
    if not (extreme or _IN_ORDER.search(stem.asking)):
        return None
    events, listed = _events(question)
    step = -1 if _NEWEST_FIRST.search(stem.asking) or (extreme and extreme[1]) else 1
    places = [int(value(normalize(n))) - 1 if n else -bool(last) for n, last in _PLACE.findall(stem.asking)]
    places = places or [0] * bool(extreme)
    orders: list[tuple[tuple[int, ...], ...]]
    if all(len(one) > 1 and len(set(one)) == len(one) for one in listed) and len(places) != len(listed[0]):
        orders = [(one[::step],) for one in listed]
    elif all(len(one) == len(places) for one in listed) and max(places) < len(events) <= _MOST_EVENTS:
        every = list(permutations(range(len(events))))
        orders = [
            tuple(order for order in every if tuple(order[::step][at] for at in places) == one)
            for one in listed
        ]
    elif question.items or re.search("年代|古い", stem.asking):
        raise UnreadableQuestionError(Obstacle.UNKNOWN_FORM if question.items else Obstacle.NO_CHOICES)
    else:
        return None
    if stem.wrong:
        raise UnreadableQuestionError(Obstacle.UNKNOWN_FORM)
    propositions = tuple(Proposition(Claim(event.text, stem.context), event.label) for event in events)
    return Interpretation(QuestionForm.ORDER, propositions, tuple(Condition(orders=one) for one in orders))


def _events(question: ExamQuestion) -> tuple[Sequence[Labelled], list[tuple[int, ...]]]:
    """The events, and the positions of those that each choice names."""
    texts = [narrow(choice.text) for choice in question.choices]
    if question.items:
        names = [name_of(item.label) for item in question.items]
        return question.items, [tuple(map(names.index, references(text, names))) for text in texts]
    chains = [_ARROW.split(text) for text in texts]
    if not all(len(chain) > 1 for chain in chains):
        return question.choices, [(at,) for at in range(len(texts))]
    distinct = list(dict.fromkeys(event for chain in chains for event in chain))
    return [Labelled(event, event) for event in distinct], [tuple(map(distinct.index, one)) for one in chains]
