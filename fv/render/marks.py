"""A claim or its evidence cut into pieces that matched, conflict or have no counterpart."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from fv.language.text import Span
from fv.render.safe import printable
from fv.result import Evidence, ReasonKind, Result, Status, Verdict

Piece = tuple[str, Status | None]  # printable text
Mark = tuple[Span, Status]

_WEAKEST_FIRST = (Status.MISSING, Status.MATCHED, Status.CONFLICTING)
_AFTER_LEAD = " › "


def mark_result(result: Result) -> list[Piece]:
    """The claim against all of its evidence, as each sentence of a claim may have its own."""
    matches = (mark for one in result.evidence for mark in _claim_marks(one) if mark[1] is Status.MATCHED)
    best = _claim_marks(result.evidence[0]) if result.evidence else []
    return cut(result.claim, [*matches, *best, *faults(result)])


def mark_claim(claim: str, evidence: Evidence | None) -> list[Piece]:
    return cut(claim, _claim_marks(evidence) if evidence else [])


def mark_evidence(evidence: Evidence) -> list[Piece]:
    marks = ((link.text_span, link.status) for link in evidence.links if link.text_span)
    return cut(evidence.text, _ranked(marks))


def mark_lead(evidence: Evidence) -> list[Piece]:
    """What goes before the sentence. The word that conflicts may be there: 次の資料は貸し出しません。"""
    if not evidence.lead:
        return []
    elsewhere = (link for link in evidence.links if link.text and not link.text_span)
    marks = ((span, link.status) for link in elsewhere if (span := _find(link.text, evidence.lead)))
    return cut(evidence.lead + _AFTER_LEAD, _ranked(marks))


def mark_correction(result: Result) -> list[Piece]:
    """The corrected claim, with the source's words marked."""
    start, end = result.reasons[0].claim_span or (0, 0)
    grown = len(result.correction) - len(result.claim)
    return cut(result.correction, [((start, end + grown), Status.MATCHED)])


def faults(result: Result) -> Iterator[Mark]:
    """The words that the reasons call wrong or unstated."""
    if result.verdict is not Verdict.SUPPORTED:
        status = Status.CONFLICTING if result.verdict is Verdict.CONTRADICTED else Status.MISSING
        for reason in result.reasons:
            if reason.claim_span and reason.kind is not ReasonKind.DISAGREEMENT:
                yield reason.claim_span, status


def cut(text: str, marks: Iterable[Mark]) -> list[Piece]:
    """Where marks overlap, the later one shows."""
    statuses: list[Status | None] = [None] * len(text)
    for (start, end), status in marks:
        statuses[start:end] = [status] * len(statuses[start:end])
    runs = groupby(zip(text, statuses, strict=True), key=lambda pair: pair[1])
    return [(printable("".join(char for char, _ in run)), status) for status, run in runs]


def _claim_marks(evidence: Evidence) -> list[Mark]:
    return _ranked((link.claim_span, link.status) for link in evidence.links)


def _ranked(marks: Iterable[Mark]) -> list[Mark]:
    """So that a conflict shows over a match, and a match over a gap."""
    return sorted(marks, key=lambda mark: _WEAKEST_FIRST.index(mark[1]))


def _find(part: str, text: str) -> Span | None:
    start = text.find(part)
    return None if start < 0 else (start, start + len(part))
