"""What became of one date, number or ordering of a claim."""

from typing import NamedTuple

from fv.language.numeric.dates import Date
from fv.language.numeric.quantities import Quantity
from fv.result import Link, Relation, Status


class Finding(NamedTuple):
    feature: str
    link: Link | None = None


def finding(
    feature: str,
    status: Status,
    claimed: Date | Quantity,
    said: Date | Quantity | None = None,
    *,
    in_context: bool = False,
) -> Finding:
    relation = Relation.DATE if isinstance(claimed, Date) else Relation.NUMBER
    text, span = (said.text, None if in_context else said.span) if said else ("", None)
    return Finding(feature, Link(status, relation, claimed.text, claimed.span, text, span))
