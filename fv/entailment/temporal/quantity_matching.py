"""Each quantity of a claim against the text's quantity for the same thing."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from fv.entailment.temporal.events import Keys, Passage, coverage, is_about_another, likeness, starting_in
from fv.entailment.temporal.findings import Finding, finding
from fv.entailment.temporal.implied_quantities import find_implied
from fv.language.numeric import counters
from fv.language.numeric.quantities import Bound, Quantity, relate, same_kind
from fv.result import Status, Verdict

FEATURES = (
    "number_matched",
    "number_conflict",
    "number_undecided",  # the text's bounds neither imply nor exclude it
    "number_missing",
    "number_shorter",  # 3年間住んだ implies 2年間住んだ, though an examiner would call that wrong
    "number_longer",  # and it leaves 5年間住んだ open
)
_SAME_THING = 0.2  # the least share of the claim's keys that ties a number to what it counts
_SAME_THING_BY_ANOTHER_COUNTER = 0.5
_OTHER_HEAD = 0.5  # two nouns that are no more alike name different things
_CLEARLY_CLOSER = 0.3
_TELLING_NUMBER = 10  # from here on, the same number agrees even with another counter

_HEAD = re.compile("の?[一-鿿ァ-ヺー]+")  # the 将軍 of 3代将軍, the の息子 of 4人の息子
_OPENS_PHRASE = re.compile(r"(?:\([^()]*\))?[をのがは]")  # 6割を年貢とし
_DURATIVE = re.compile("(?<=間)(?![でをにのもだ、。]|かけ|かか|続)")  # 3年間住んだ, not 3年間で建てた
_AMOUNTS = counters.DISCRETE - {"階", "位", "等", "級"} | {"", "%"}  # these count members: 3万人以上の兵
_EXACTLY = ("ちょうど", "丁度")
_PLURAL = re.compile("(?:多く|多数|たくさん|複数|いくつも|すべて|全て)の")  # 多くの


class _Candidate(NamedTuple):
    quantity: Quantity
    affinity: float


def match_quantities(
    text: Passage, claim: Passage, context: Passage, gaps: Sequence[Quantity]
) -> list[Finding]:
    """`gaps` are the lengths of time that the text's dates put between the claim's events."""
    return [_match(quantity, text, claim, context, gaps) for quantity in claim.quantities]


def _match(
    claimed: Quantity, text: Passage, claim: Passage, context: Passage, gaps: Sequence[Quantity]
) -> Finding:
    best = _best_by_verdict(claimed, text, claim)
    support, rival, wider = (best.get(v) for v in (Verdict.SUPPORTED, Verdict.CONTRADICTED, Verdict.UNKNOWN))
    if is_about_another(claim, claim.clause(claimed.span[0])[1], text, context):
        rival = None
    if support and not (rival and rival.affinity - support.affinity >= _CLEARLY_CLOSER):
        return finding("number_matched", Status.MATCHED, claimed, support.quantity)
    if implied := find_implied(claimed, claim, text, gaps):
        return finding("number_matched", Status.MATCHED, claimed, implied)
    if rival:
        return _conflict(claimed, claim, rival.quantity, text)
    if wider:
        return finding("number_undecided", Status.MISSING, claimed, wider.quantity)
    if earlier := _best_by_verdict(claimed, context, claim).get(Verdict.SUPPORTED):
        return finding("number_matched", Status.MATCHED, claimed, earlier.quantity, in_context=True)
    if _is_article(claimed, claim):
        return finding("number_matched", Status.MATCHED, claimed)
    return finding("number_missing", Status.MISSING, claimed)


def _best_by_verdict(claimed: Quantity, text: Passage, claim: Passage) -> dict[Verdict, _Candidate]:
    best: dict[Verdict, _Candidate] = {}
    for said in (quantity for quantity in text.quantities if same_kind(quantity, claimed)):
        verdict = relate(_for_one(said, text, claim), claimed)
        if _is_threshold(said, text) and _is_threshold(claimed, claim) and said.number != claimed.number:
            verdict = Verdict.UNKNOWN
        if verdict is Verdict.CONTRADICTED and (_is_denied(said, text) or _is_denied(claimed, claim)):
            verdict = Verdict.UNKNOWN
        affinity = _affinity(said, text, claimed, claim)
        is_best = verdict not in best or affinity > best[verdict].affinity
        if is_best and affinity >= _affinity_needed(said, claimed, verdict):
            best[verdict] = _Candidate(said, affinity)
    return best


def _affinity_needed(said: Quantity, claimed: Quantity, verdict: Verdict) -> float:
    same_counter = said.counter == claimed.counter != ""
    if verdict is not Verdict.SUPPORTED:
        return _SAME_THING if same_counter else _SAME_THING_BY_ANOTHER_COUNTER
    if same_counter and said.counter == "歳":  # an age is the subject's, whatever its clause says
        return 0
    # The very same number is seldom a coincidence, but any large number meets a lower bound.
    is_telling = said.counter == claimed.counter or said.number >= _TELLING_NUMBER
    return 0 if said.number == claimed.number and is_telling else _SAME_THING / 2


def _is_denied(quantity: Quantity, passage: Passage) -> bool:
    # The negation of 一人もいない and 千人を超えない is already in the interval.
    return quantity.interval.low > 0 and passage.is_denied(quantity.span)


def _is_threshold(quantity: Quantity, passage: Passage) -> bool:
    """25歳以上の男性 picks out a class, so what holds of it need not hold of 20歳以上の男性."""
    is_limit = quantity.text.endswith(("以上", "以下", "未満")) and quantity.counter not in _AMOUNTS
    return is_limit and passage.text.startswith("の", quantity.span[1])


def _is_article(quantity: Quantity, passage: Passage) -> bool:
    """一人の男性 says no more than 男性."""
    is_one = quantity.number == 1 and quantity.bound is Bound.EXACT and not quantity.is_ordinal
    precedes_noun = passage.text.startswith("の", quantity.span[1])
    return is_one and precedes_noun and quantity.counter in counters.DISCRETE


def _head(quantity: Quantity, passage: Passage) -> Keys:
    noun = _HEAD.match(passage.text, quantity.span[1])
    return passage.keys(noun.span()) if noun else frozenset()


def _scope(quantity: Quantity, passage: Passage) -> Keys:
    """The quantity's clause, short of its neighbours that have the same counter."""
    start, end = passage.clause(quantity.span[0])
    for other in starting_in((start, end), passage.quantities):
        if other.counter == quantity.counter and other.span < quantity.span:
            start = _border(other, quantity, passage.text)
        elif other.counter == quantity.counter and other.span > quantity.span:
            end = _border(quantity, other, passage.text)
            break
    return passage.keys((start, end)) - passage.keys(quantity.span)


def _border(first: Quantity, second: Quantity, text: str) -> int:
    if comma := text.rfind("、", first.span[1], second.span[0]) + 1:
        return comma
    return second.span[0] if _OPENS_PHRASE.match(text, first.span[1]) else first.span[1]


def _affinity(said: Quantity, text: Passage, claimed: Quantity, claim: Passage) -> float:
    said_head, claimed_head = _head(said, text), _head(claimed, claim)
    same_head = likeness(claimed_head, said_head)
    told_by_head = claimed.is_ordinal or said.counter != claimed.counter
    if told_by_head and said_head and claimed_head and same_head <= _OTHER_HEAD:
        return 0  # 3代将軍 and 5代執権, 二つの卵 and 一人の女性
    keys = _scope(claimed, claim)
    around = coverage(keys, text.event(text.sentence(said.span[0])).keys)
    return (2 * coverage(keys, _scope(said, text)) + around) / 3 + _SAME_THING * same_head


def _for_one(said: Quantity, text: Passage, claim: Passage) -> Quantity:
    """The time taken over many things only bounds the time taken over one of them."""
    over_many = said.counter == counters.TIME and text.says(_PLURAL, text.clause(said.span[0]))
    if over_many and not _PLURAL.search(claim.text):
        return replace(said, interval=replace(said.interval, low=0))
    return said


def _conflict(claimed: Quantity, claim: Passage, said: Quantity, text: Passage) -> Finding:
    if _is_durative(said, text):
        if claimed.interval.low > said.number:
            return finding("number_longer", Status.MISSING, claimed, said)
        if _is_durative(claimed, claim):
            return finding("number_shorter", Status.MISSING, claimed, said)
    return finding("number_conflict", Status.CONFLICTING, claimed, said)


def _is_durative(quantity: Quantity, passage: Passage) -> bool:
    """A bare adverbial of duration says that something went on for at least so long."""
    is_bare = quantity.counter == counters.TIME and not quantity.text.startswith(_EXACTLY)
    return is_bare and _DURATIVE.match(passage.text, quantity.span[1]) is not None
