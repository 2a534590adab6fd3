"""Each date of a claim against the text's date for the same event."""

import re
from dataclasses import replace
from typing import NamedTuple

from fv.entailment.temporal import aspect
from fv.entailment.temporal.events import Event, Keys, Passage, coverage, is_about_another, starting_in
from fv.entailment.temporal.findings import Finding, finding
from fv.entailment.temporal.phases import BIRTH, CLOSINGS, DEATH, END, OPENINGS, PHASES, START
from fv.language.numeric.dates import Date, relate
from fv.language.numeric.periods import DYNASTIES
from fv.language.numeric.timeline import YEAR
from fv.result import Status, Verdict

FEATURES = (
    "date_matched",
    "date_conflict",  # another date for an event that happens once
    "date_other",  # another date for an event that may recur
    "date_borrowed",  # the text has the date, for another event
    "date_undecided",  # the text's date is wider, or only overlaps
    "date_missing",
    "date_period_missing",  # often mere background: 平安時代の国司
)
_SAME_EVENT = 0.2  # the least share of the claim's event that ties a date to it
_SAME_SUBJECT = 0.5
_CLEARLY_CLOSER = 0.15

_NAMED_EVENT = re.compile("(?:の[乱変役戦]い?|事件|合戦|戦争|条約|革命|改革|改新)[はが]")  # 応仁の乱は
# A first or last, a battle, a cleft (…のは1600年である), and an act on the very thing just mentioned.
_HAPPENS_ONCE = re.compile(
    "最[初後古盛]|初めて|はじめて|初の|初代|唯一|の(?:[乱変役]|戦い)で|のは|[そこ]れを"
)
_ATTRIBUTE = re.compile("の(?!こと)")  # 江戸時代の天皇
_PERIOD_NAME = re.compile("(.+?)(?:の?時代|期|代)")  # 江戸時代, 明代


class _Claimed(NamedTuple):
    date: Date
    event: Event
    is_named: bool  # its subject is itself an event
    is_intransitive: bool  # so what begins or ends is the subject


class _Candidate(NamedTuple):
    date: Date
    verdict: Verdict
    affinity: float
    is_decisive: bool = False  # it rules out other dates even for an event that may recur


def match_dates(text: Passage, claim: Passage, context: Passage) -> list[Finding]:
    return [_match(date, text, claim, context) for date in claim.dates]


def _match(claimed: Date, text: Passage, claim: Passage, context: Passage) -> Finding:
    scope = aspect.scope(claimed, claim)
    event = claim.event(scope)
    subject = claim.subject(scope[1])
    is_named = claim.says(_NAMED_EVENT, (subject[0], subject[1] + 1))
    candidates = _candidates(text, _Claimed(claimed, event, is_named, "を" not in claim.text[slice(*scope)]))
    candidates.sort(key=lambda candidate: candidate.affinity)
    best = {candidate.verdict: candidate for candidate in candidates}
    support, rival, wider = (best.get(v) for v in (Verdict.SUPPORTED, Verdict.CONTRADICTED, Verdict.UNKNOWN))
    if _is_background(claimed, claim) or is_about_another(claim, scope[1], text, context):
        rival = None
    if rival and (claim.is_denied(claimed.span) or text.is_denied(rival.date.span)):
        rival = None
    once = is_named or bool(event.keys & PHASES) or claim.says(_HAPPENS_ONCE, scope)

    if support and rival and rival.affinity - support.affinity >= _CLEARLY_CLOSER:
        return finding("date_borrowed", Status.CONFLICTING if once else Status.MISSING, claimed, rival.date)
    if support and _happens_later(event, support, text) and claimed.interval.width < YEAR:
        return finding("date_borrowed", Status.MISSING, claimed)
    if support:
        return finding("date_matched", Status.MATCHED, claimed, support.date)
    if rival and rival.affinity >= max(_SAME_EVENT, wider.affinity if wider else 0):
        if once or rival.is_decisive:
            return finding("date_conflict", Status.CONFLICTING, claimed, rival.date)
        return finding("date_other", Status.MISSING, claimed, rival.date)
    if setting := _from_setting(claimed, text, context):
        return setting
    if claimed.is_period:
        return finding("date_period_missing", Status.MISSING, claimed)
    return finding("date_undecided" if wider else "date_missing", Status.MISSING, claimed)


def _candidates(text: Passage, claimed: _Claimed) -> list[_Candidate]:
    if END in claimed.event.keys and (end := aspect.computed_end(text)):
        keys = text.keys((0, len(text.text))) | {END}
        return [_Candidate(end, relate(end, claimed.date), claimed.event.found_in(keys), is_decisive=True)]
    # A stated present dates no event of its own, unless the claim says the same.
    return [
        candidate
        for candidate in (_candidate(date, text, claimed) for date in text.dates)
        if not candidate.date.is_present or claimed.date.is_present or candidate.affinity >= 1
    ]


def _candidate(date: Date, text: Passage, claimed: _Claimed) -> _Candidate:
    keys = text.event(aspect.scope(date, text)).keys
    is_state = aspect.is_state(date, text)
    phases = claimed.event.keys & PHASES
    at_ends = aspect.phases_at_ends(date, text) | ({START, END} if claimed.is_intransitive else set())
    end = date.first if phases <= OPENINGS else date.last if phases <= CLOSINGS else None
    if end and date.delimits and phases & at_ends and not claimed.date.last:
        # A span dates its own beginning and end.
        keys |= phases
        since = claimed.date.first if claimed.date.delimits else None
        verdict = relate(end, since or claimed.date)
    else:
        verdict = relate(date, claimed.date)
        if verdict is Verdict.UNKNOWN and aspect.holds_at(claimed.date, date, text):
            verdict = Verdict.SUPPORTED
    affinity = claimed.event.found_in(keys)
    if phases & keys & {BIRTH, DEATH} and coverage(claimed.event.subject, keys) > _SAME_SUBJECT:
        affinity = max(affinity, _SAME_EVENT)  # however else the claim describes it
    elif verdict is Verdict.CONTRADICTED and not _is_same_event(claimed, keys):
        affinity = 0
    elif verdict is not Verdict.SUPPORTED and _is_background(date, text):
        affinity /= 2
    return _Candidate(date, verdict, affinity, is_decisive=is_state)


def _is_same_event(claimed: _Claimed, keys: Keys) -> bool:
    """Sharing a subject is not enough: the year of a birth says nothing against the year of a death."""
    event = claimed.event
    phases = event.keys & PHASES
    if claimed.is_named and phases <= {START} and not keys & (PHASES - phases):
        return True
    if phases and not event.action & keys:
        return False
    comment = event.keys - event.subject
    return not comment or coverage(comment, keys) >= _SAME_EVENT


def _is_background(date: Date, passage: Passage) -> bool:
    """江戸時代の天皇 places a person, not the event."""
    return date.is_period and _ATTRIBUTE.match(passage.text, date.span[1]) is not None


def _happens_later(event: Event, support: _Candidate, text: Passage) -> bool:
    """Whether the text tells of the event only after moving on from the date with のちに."""
    later_on = aspect.LATER_ON.search(text.text, support.date.span[1])
    if not later_on:
        return False
    span = later_on.end(), text.sentence(later_on.end())[1]
    closer = event.found_in(text.event(span).keys) - support.affinity >= _CLEARLY_CLOSER
    return closer and not starting_in(span, text.dates)


def _from_setting(claimed: Date, text: Passage, context: Passage) -> Finding | None:
    """The title or an earlier sentence may set the time, and 江戸幕府 sets it as 江戸時代 does."""
    for date in reversed(context.dates):
        if relate(date, claimed) is Verdict.SUPPORTED:
            return finding("date_matched", Status.MATCHED, claimed, date, in_context=True)
    if claimed.is_period and (name := _PERIOD_NAME.fullmatch(claimed.text)):
        regime = f"{re.escape(name[1])}(?:幕府|政府)"
        if name[1] in DYNASTIES:
            regime = f"(?<![一-鿿]){name[1]}(?=[のはが朝])"
        for passage in (text, context):
            if named := re.search(regime, passage.text):
                said = replace(claimed, text=named[0], span=named.span())
                return finding("date_matched", Status.MATCHED, claimed, said, in_context=passage is not text)
    return None
