"""A claim or its evidence cut into pieces that matched, conflict or have no counterpart."""

from collections.abc import Iterable
from itertools import groupby

from fv.language.text import Span
from fv.render.safe import printable
from fv.result import Evidence, Status

Piece = tuple[str, Status | None]  # printable text

_WEAKEST_FIRST = (Status.MISSING, Status.MATCHED, Status.CONFLICTING)


def mark_claim(claim: str, evidence: Evidence | None) -> list[Piece]:
    links = evidence.links if evidence else ()
    return _cut(claim, [(link.claim_span, link.status) for link in links])


def mark_evidence(evidence: Evidence) -> list[Piece]:
    return _cut(evidence.text, [(link.text_span, link.status) for link in evidence.links if link.text_span])


def _cut(text: str, marks: Iterable[tuple[Span, Status]]) -> list[Piece]:
    """Where marks overlap, a conflict shows over a match, and a match over a gap."""
    statuses: list[Status | None] = [None] * len(text)
    for (start, end), status in sorted(marks, key=lambda mark: _WEAKEST_FIRST.index(mark[1])):
        statuses[start:end] = [status] * len(statuses[start:end])
    runs = groupby(zip(text, statuses, strict=True), key=lambda pair: pair[1])
    return [(printable("".join(char for char, _ in run)), status) for status, run in runs]
