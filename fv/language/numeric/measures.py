"""Dates and quantities together, for callers that treat them alike."""

from fv.language.numeric import dates, quantities
from fv.language.numeric.dates import Date
from fv.language.numeric.quantities import Quantity
from fv.result import Relation, Verdict

Measure = Quantity | Date


def find_measures(text: str, context: str = "") -> list[Measure]:
    found: list[Measure] = [*dates.find_dates(text, context), *quantities.find_quantities(text, context)]
    return sorted(found, key=lambda measure: measure.span)


def relate_measures(text: Measure | None, claim: Measure | None) -> Verdict | None:
    """None unless both are dates or both are quantities."""
    if isinstance(text, Date) and isinstance(claim, Date):
        return dates.relate(text, claim)
    if isinstance(text, Quantity) and isinstance(claim, Quantity):
        return quantities.relate(text, claim)
    return None


def relation_of(measure: Measure) -> Relation:
    """What a link to it is called."""
    return Relation.DATE if isinstance(measure, Date) else Relation.NUMBER
