"""Each date and quantity of the claim against the text's for the same thing, by interval arithmetic."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple, TypeGuard

from fv.language.analysis import Analysis
from fv.language.numeric.counters import DISCRETE
from fv.language.numeric.dates import Date, find_dates
from fv.language.numeric.measures import Measure, relate_measures, relation_of
from fv.language.numeric.quantities import Bound, Quantity, same_kind
from fv.matching.alignment import Alignment
from fv.matching.findings import Finding, Kind
from fv.result import Link, Status, Verdict

# Affinities, chosen on training claims.
_SAME_THING = 0.15  # the least that ties a date or number to the claim's event
SURELY_SAME_THING = 0.55  # and does so though the predicates differ
_CLEAR_LEAD = 0.15  # by which a conflicting one must fit better than one that agrees
_RESTRICTS = re.compile("の|なら|であれば")  # 18歳未満の者
_COUNTING = DISCRETE | {"", "%"}  # these count members, and pick out no class: 3万人以上の兵


class _Kinds(NamedTuple):
    matched: Kind
    conflict: Kind
    displaced: Kind
    undecided: Kind
    missing: Kind


_DATE = _Kinds(
    Kind.DATE_MATCHED, Kind.DATE_CONFLICT, Kind.DATE_DISPLACED, Kind.DATE_UNDECIDED, Kind.DATE_MISSING
)
_NUMBER = _Kinds(
    Kind.NUMBER_MATCHED,
    Kind.NUMBER_CONFLICT,
    Kind.NUMBER_DISPLACED,
    Kind.NUMBER_UNDECIDED,
    Kind.NUMBER_MISSING,
)


class _Candidate(NamedTuple):
    measure: Measure
    affinity: float


def match_measures(alignment: Alignment) -> Iterator[Finding]:
    return (_match(claimed, alignment) for claimed in alignment.claim.measures)


def _match(claimed: Measure, alignment: Alignment) -> Finding:
    def found(kind: Kind, status: Status, said: _Candidate | None = None) -> Finding:
        span, strength = (said.measure.span, said.affinity) if said else (None, 1.0)
        return Finding(kind, strength, alignment.link(status, relation_of(claimed), claimed.span, span))

    kinds = _DATE if isinstance(claimed, Date) else _NUMBER
    comparable = (one for said in _with_ranges(alignment.text) for one in _comparable(said, claimed))
    candidates = [_Candidate(one, alignment.affinity(claimed.span, one.span)) for one in comparable]
    candidates.sort(key=lambda one: one.affinity)
    best = {_relate(one.measure, claimed, alignment): one for one in candidates}
    agreeing, rival, wider = (best.get(verdict) for verdict in Verdict)
    if agreeing:
        if rival and rival.affinity - agreeing.affinity >= _CLEAR_LEAD:
            return found(kinds.displaced, Status.CONFLICTING, rival)
        return found(kinds.matched, Status.MATCHED, agreeing)
    if opposite := next((one for one in candidates if _has_other_sign(one.measure, claimed)), None):
        return found(kinds.conflict, Status.CONFLICTING, opposite._replace(affinity=1.0))
    if _is_computed(claimed, [one.measure for one in candidates]):
        return found(kinds.undecided, Status.MISSING)
    is_period = isinstance(claimed, Date) and claimed.is_period
    is_closest = rival and rival.affinity >= max(_SAME_THING, wider.affinity if wider else 0)
    setting = _from_setting(claimed, alignment, rival)
    if (
        rival
        and is_closest
        and _is_same_event(claimed, rival, alignment)
        and not (is_period and (wider or setting))
    ):
        return found(kinds.conflict, Status.CONFLICTING, rival)
    if setting:
        return Finding(kinds.matched, link=setting)
    if wider and _is_threshold(wider.measure, alignment.text):
        return found(Kind.NUMBER_OUTSIDE, Status.MISSING, wider)
    return found(kinds.undecided if wider or is_period else kinds.missing, Status.MISSING, wider)


def _with_ranges(text: Analysis) -> list[Measure]:
    """50km以上100km未満 is one threshold."""
    measures: list[Measure] = []
    for one in text.measures:
        low = measures[-1] if measures and measures[-1].span[1] == one.span[0] else None
        if low and _is_bound(low) and _is_bound(one) and low.bound is Bound.OVER and same_kind(low, one):
            interval, span = replace(one.interval, low=low.interval.low), (low.span[0], one.span[1])
            measures[-1] = replace(one, text=low.text + one.text, span=span, interval=interval)
        else:
            measures.append(one)
    return measures


def _has_other_sign(said: Measure, claimed: Measure) -> bool:
    """△35億円 beside 35億円 is no coincidence, whatever stands around it."""
    return (
        isinstance(said, Quantity) and isinstance(claimed, Quantity) and said.number == -claimed.number != 0
    )


def _comparable(said: Measure, claimed: Measure) -> list[Measure]:
    if isinstance(said, Date) and isinstance(claimed, Date):
        # 1467〜77年 dates its beginning and its end too, and rules out nothing between them.
        ends = (end for end in (said.first, said.last) if end and said.delimits and not claimed.delimits)
        return [*(end for end in ends if relate_measures(end, claimed) is Verdict.SUPPORTED), said]
    return (
        [said]
        if isinstance(said, Quantity) and isinstance(claimed, Quantity) and same_kind(said, claimed)
        else []
    )


def _relate(said: Measure, claimed: Measure, alignment: Alignment) -> Verdict:
    if _is_bound(said) and _is_bound(claimed) and said.interval != claimed.interval:
        # A limit of 14日以内 is no limit of 30日以内, though the one interval lies in the other.
        is_apart = relate_measures(said, claimed) is Verdict.CONTRADICTED
        return (
            Verdict.CONTRADICTED if is_apart and not _is_threshold(said, alignment.text) else Verdict.UNKNOWN
        )
    if _is_threshold(said, alignment.text):  # a rule covers the cases inside it, and is silent on the rest
        return Verdict.SUPPORTED if relate_measures(claimed, said) is Verdict.SUPPORTED else Verdict.UNKNOWN
    verdict = relate_measures(said, claimed) or Verdict.UNKNOWN
    # That there are not 9 agrees with there being 8.
    is_denied = _is_denied(claimed, alignment.claim) != _is_denied(said, alignment.text)
    return Verdict.UNKNOWN if verdict is Verdict.CONTRADICTED and is_denied else verdict


def _is_computed(claimed: Measure, stated: Sequence[Measure]) -> bool:
    """30円高くなる may be the gap between two figures, and 計15か国 their sum."""
    numbers = [one.number for one in stated if isinstance(one, Quantity)]
    results = (result for a, b in combinations(numbers, 2) for result in (a + b, abs(a - b)))
    return isinstance(claimed, Quantity) and claimed.number not in numbers and claimed.number in results


def _is_same_event(claimed: Measure, said: _Candidate, alignment: Alignment) -> bool:
    """Sharing a subject is not enough: the year of a birth says nothing against the year of a death."""
    structure = alignment.claim.structure_at(claimed.span)
    if (
        structure is None
        or structure.predicate not in alignment.weights
        or structure.predicate in alignment.counterparts
    ):
        return True
    return said.affinity >= SURELY_SAME_THING


def _is_bound(measure: Measure) -> TypeGuard[Quantity]:
    return isinstance(measure, Quantity) and measure.bound is not Bound.EXACT


def _is_threshold(measure: Measure, analysis: Analysis) -> bool:
    is_of_class = _is_bound(measure) and measure.counter not in _COUNTING
    return is_of_class and _RESTRICTS.match(analysis.text, measure.span[1]) is not None


def _is_denied(measure: Measure, analysis: Analysis) -> bool:
    structure = analysis.structure_at(measure.span)
    return structure is not None and structure.negated


def _from_setting(claimed: Measure, alignment: Alignment, rival: _Candidate | None) -> Link | None:
    """A heading sets the passage's time. So does the last date before it, until the passage gives another."""
    places = [one.span for one in alignment.counterparts.values() if one.span]
    has_lapsed = rival and any(rival.measure.span < place for place in places)
    earlier = () if has_lapsed else find_dates(alignment.premise.before)[-1:]
    for date in (*find_dates(alignment.premise.headings), *earlier):
        if relate_measures(date, claimed) is Verdict.SUPPORTED:
            return Link(Status.MATCHED, relation_of(claimed), claimed.text, claimed.span, date.text)
    return None
