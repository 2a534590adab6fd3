"""Each quantity of a claim against the text's quantity for the same thing."""

import re
from collections.abc import Iterable
from dataclasses import replace

from fv.entailment.events import Keys, Passage, coverage
from fv.entailment.findings import Finding, finding
from fv.language import counters
from fv.language.dates import Date
from fv.language.intervals import Interval
from fv.language.numerals import NUMERAL_CHARACTERS
from fv.language.quantities import Bound, Quantity, relate, same_kind
from fv.language.timeline import YEAR
from fv.result import Status, Verdict

FEATURES = (
    "number_matched",
    "number_conflict",
    "number_undecided",  # the text's bounds neither imply nor exclude it
    "number_missing",
    "number_shorter",  # 3年間住んだ implies 2年間住んだ, though a textbook would call that wrong
    "number_longer",  # and it leaves 5年間住んだ open
)
_SAME_THING = 0.2  # the least share of the claim's keys that ties a number to what it counts
_CLEARLY_CLOSER = 0.3

_HEAD = re.compile("の?[一-鿿ァ-ヺー]+")  # the 将軍 of 3代将軍, the の息子 of 4人の息子
_DURATIVE = re.compile("(?<=間)(?![でをにのもだ、。]|かけ|かか|続)")  # 3年間住んだ, not 3年間で建てた
_PLURAL = re.compile("(?:多く|多数|数多く|たくさん|複数|いくつも|すべて|全て)の")
_FIRST = re.compile("最初|初めて|はじめて|初の")
_NEGATION = re.compile("な[いかく]|ず[、にも]|ません")


def match_quantities(
    text: Passage, claim: Passage, context: Passage, gaps: Iterable[Quantity]
) -> list[Finding]:
    """`gaps` are lengths of time that the text implies between the claim's events."""
    implied = [*gaps, *(elapsed(d.first, d.last) for d in text.dates if d.first and d.last and not d.cycle)]
    return [_match(quantity, text, claim, context, implied) for quantity in claim.quantities]


def elapsed(first: Date, last: Date) -> Quantity:
    """The time between two dates. Counting both end years, as historians often do, adds one."""
    years = (last.interval.low - first.interval.low) / YEAR
    vagueness = max(first.interval.width, last.interval.width) / YEAR
    span = min(first.span[0], last.span[0]), max(first.span[1], last.span[1])
    interval = Interval(years, years, margin=vagueness)
    return Quantity(f"{first.text}〜{last.text}", span, years, counters.TIME, Bound.EXACT, interval)


def _match(
    claimed: Quantity, text: Passage, claim: Passage, context: Passage, implied: list[Quantity]
) -> Finding:
    best: dict[Verdict, tuple[float, Quantity]] = {}
    for said in text.quantities:
        if same_kind(said, claimed):
            verdict = relate(_for_one(said, text, claim), claimed)
            affinity = _affinity(said, text, claimed, claim)
            if affinity > best.get(verdict, (-1, said))[0] and (
                verdict is Verdict.SUPPORTED or _is_rival(said, claimed, affinity)
            ):
                best[verdict] = affinity, said
    support, rival = best.get(Verdict.SUPPORTED), best.get(Verdict.CONTRADICTED)
    if support and not (rival and rival[0] - support[0] >= _CLEARLY_CLOSER):
        return finding("number_matched", Status.MATCHED, claimed, support[1])
    if not support and (inferred := _inferred(claimed, text, implied)):
        return finding("number_matched", Status.MATCHED, claimed, inferred)
    if rival:
        return _conflict(claimed, claim, rival[1], text)
    if Verdict.UNKNOWN in best:
        return finding("number_undecided", Status.MISSING, claimed, best[Verdict.UNKNOWN][1])
    if said_before := next((q for q in context.quantities if relate(q, claimed) is Verdict.SUPPORTED), None):
        return finding("number_matched", Status.MATCHED, claimed, said_before, in_context=True)
    if wording := _in_other_words(claimed, claim, text):
        said = replace(claimed, text=wording[0], span=wording.span())
        return finding("number_matched", Status.MATCHED, claimed, said)
    return finding("number_missing", Status.MISSING, claimed)


def _is_rival(said: Quantity, claimed: Quantity, affinity: float) -> bool:
    """A number without the same counter needs better grounds to be taken for the same thing."""
    return affinity >= _SAME_THING * (1 if said.counter == claimed.counter != "" else 2.5)


def _head(quantity: Quantity, passage: Passage) -> Keys:
    noun = _HEAD.match(passage.text, quantity.span[1])
    return passage.keys(noun.span()) if noun else frozenset()


def _scope(quantity: Quantity, passage: Passage) -> Keys:
    """The quantity's clause, short of its neighbours that have the same counter."""
    start, end = passage.clause(quantity.span[0])
    for other in passage.quantities:
        if other.counter == quantity.counter and start <= other.span[0] < end:
            if other.span[0] < quantity.span[0]:
                start = passage.text.rfind("、", other.span[1], quantity.span[0]) + 1 or other.span[1]
            elif other.span[0] > quantity.span[0]:
                end = passage.text.rfind("、", quantity.span[1], other.span[0]) + 1 or other.span[0]
    return passage.keys((start, end)) - passage.keys(quantity.span)


def _affinity(said: Quantity, text: Passage, claimed: Quantity, claim: Passage) -> float:
    heads = _head(said, text), _head(claimed, claim)
    if claimed.is_ordinal and all(heads) and not heads[0] & heads[1]:
        return 0  # 3代将軍 and 5代執権
    keys = _scope(claimed, claim)
    around = coverage(keys, text.keys(text.sentence(said.span[0])))
    return (2 * coverage(keys, _scope(said, text)) + around) / 3 + _SAME_THING * coverage(heads[1], heads[0])


def _for_one(said: Quantity, text: Passage, claim: Passage) -> Quantity:
    """The time taken over many things only bounds the time taken over one of them."""
    if (
        said.counter == counters.TIME
        and text.says(_PLURAL, text.clause(said.span[0]))
        and not _PLURAL.search(claim.text)
    ):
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
    end = quantity.span[1]
    is_bare = quantity.counter == counters.TIME and quantity.text[0] not in "ち丁"  # ちょうど
    return is_bare and _DURATIVE.match(passage.text, end) is not None


def _inferred(claimed: Quantity, text: Passage, implied: list[Quantity]) -> Quantity | None:
    """A length of time worked out from dates, or a total of the text's counts: 1人の男と1人の女 are 2人."""
    for length in implied:
        lenient = replace(
            claimed.interval, tolerance=max(claimed.interval.tolerance, min(1, length.interval.margin + 0.01))
        )
        if (
            length.interval.margin <= 1
            and relate(length, replace(claimed, interval=lenient)) is Verdict.SUPPORTED
        ):
            return length
    parts = [
        q
        for q in text.quantities
        if q.counter == claimed.counter and q.bound is Bound.EXACT and not q.is_ordinal
    ]
    if (
        len(parts) > 1
        and claimed.counter in counters.DISCRETE
        and text.clause(parts[0].span[0]) == text.clause(parts[-1].span[0])
    ):
        number, span = sum(part.number for part in parts), (parts[0].span[0], parts[-1].span[1])
        total = replace(parts[0], text=text.text[slice(*span)], span=span, interval=Interval(number, number))
        if relate(total, claimed) is Verdict.SUPPORTED:
            return total
    return None


def _in_other_words(claimed: Quantity, claim: Passage, text: Passage) -> re.Match[str] | None:
    """Where the text says as much without a quantity: 最初の for 初代, a bare 男性 for 一人の男性, 四人兄弟 for 四人."""
    if claimed.interval.high == 0:
        return _NEGATION.search(text.text)
    if claimed.number == 1 and claimed.is_ordinal:
        return _FIRST.search(text.text)
    is_article = claimed.number == 1 and claimed.counter in counters.DISCRETE and claimed.bound is Bound.EXACT
    if is_article and claim.text.startswith("の", claimed.span[1]):
        return re.match("", text.text)
    return (
        re.search(
            f"(?<![{NUMERAL_CHARACTERS}]){re.escape(claimed.text)}(?![{NUMERAL_CHARACTERS}])", text.text
        )
        if claimed.counter and claimed.counter != counters.TIME
        else None
    )
