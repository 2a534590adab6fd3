"""What became of one date or number of a claim."""

from dataclasses import dataclass

from fv.language.dates import Date
from fv.language.quantities import Quantity
from fv.result import Link, Relation, Status


@dataclass(frozen=True, slots=True)
class Finding:
    feature: str
    link: Link | None = None
    strength: float = 1.0


def finding(
    feature: str,
    status: Status,
    claimed: Date | Quantity,
    said: Date | Quantity | None = None,
    *,
    strength: float = 1.0,
    in_context: bool = False,
) -> Finding:
    relation = Relation.DATE if isinstance(claimed, Date) else Relation.NUMBER
    span = said.span if said and not in_context else None
    return Finding(
        feature, Link(status, relation, claimed.text, claimed.span, said.text if said else "", span), strength
    )
