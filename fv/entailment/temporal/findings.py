"""What became of one date, number or ordering of a claim."""

from typing import NamedTuple

from fv.language.numeric.measures import Measure, relation_of
from fv.result import Link, Status


class Finding(NamedTuple):
    feature: str
    link: Link | None = None


def finding(
    feature: str,
    status: Status,
    claimed: Measure,
    said: Measure | None = None,
    *,
    in_context: bool = False,
) -> Finding:
    text, span = (said.text, None if in_context else said.span) if said else ("", None)
    return Finding(feature, Link(status, relation_of(claimed), claimed.text, claimed.span, text, span))
