"""A claim's dates, quantities and order of events, compared with a text's by interval logic."""

from fv.entailment.matching import Match
from fv.entailment.temporal import date_matching, event_order, quantity_matching
from fv.entailment.temporal.events import read_passage
from fv.result import Verdict

FEATURES = (*date_matching.FEATURES, *quantity_matching.FEATURES, *event_order.FEATURES)
_AGREEMENTS = {"date_matched", "number_matched", "order_matched"}
_CONFLICTS = {"date_conflict", "number_conflict", "order_conflict"}


def match_times(text: str, claim: str, context: str = "") -> Match:
    """Link every date and quantity of the claim to its counterpart in the text or the text's context.

    The verdict speaks of times and numbers alone: `supported` says that there are some, and all agree.
    """
    said, claimed, earlier = read_passage(text, context), read_passage(claim), read_passage(context)
    order, gaps = event_order.match_order(said, claimed)
    findings = [
        *date_matching.match_dates(said, claimed, earlier),
        *quantity_matching.match_quantities(said, claimed, earlier, gaps),
        *order,
    ]
    found = {finding.feature for finding in findings}
    if found & _CONFLICTS:
        verdict = Verdict.CONTRADICTED
    else:
        verdict = Verdict.SUPPORTED if found and found <= _AGREEMENTS else Verdict.UNKNOWN
    # An agreement counts only when nothing disagrees: one wrong date spoils a claim, however many are right.
    doubts = {name for name in found - _AGREEMENTS if not name.startswith("order_")}
    counted = found - _AGREEMENTS if doubts or found & _CONFLICTS else found
    features = {name: float(name in counted) for name in FEATURES}
    links = sorted((finding.link for finding in findings if finding.link), key=lambda link: link.claim_span)
    return Match(features, verdict, tuple(links))
