"""A claim as written, and the sentences that are checked for it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from fv.language.analysis import analyse
from fv.language.names import find_names
from fv.language.numeric.dates import find_dates, spelled_out
from fv.language.sentences import LIST_MARKER, sentence_spans
from fv.language.stems import scope_of
from fv.language.subjects import Subjects, stated_subject, with_subject
from fv.language.text import Span, is_japanese, normalize, written_span
from fv.language.words import terms

_FOREIGN_WORD = re.compile(r"[^\W\d_]{2}")  # a sentence without one says nothing: [2], 😊


@dataclass(frozen=True, slots=True)
class Claim:
    """`context` supplies a subject or year that `text` omits. If it is a question's stem, that must hold."""

    text: str
    context: str = ""


@dataclass(frozen=True, slots=True)
class Assertion:
    """One sentence of a claim, or one clause of that sentence."""

    written: str
    start: int  # in the claim
    text: str  # normalized, with its omitted subject and year filled in
    hints: tuple[str, ...]  # search terms from the context

    def locate(self, span: Span) -> Span:
        """Where a span of `text` lies in the claim as written. What was filled in has no width there."""
        start, end = written_span(self.written, span, self.text)
        return self.start + start, self.start + end

    def clauses(self) -> list["Assertion"]:
        """Each clause alone, after the topic that they share: 秀吉は検地を行い、|秀吉は刀狩令を出した。"""
        analysis = analyse(self.text)
        found = []
        topic = ""
        for start, end in analysis.clauses:
            topics = (
                one for one in analysis.chunks if start <= one.span[0] < end and one.marker.endswith("は")
            )
            own = next(topics, None)
            clause = self.text[start:end].rstrip("、。")
            found.append(replace(self, text=f"{'' if own else topic}{clause}。"))
            subject = stated_subject(clause)
            topic = self.text[start : own.last.end] if own else topic or (subject and f"{subject}は")
        return found


def assertions(claim: Claim) -> Iterator[Assertion]:
    context = normalize(claim.context)
    hints, scope = tuple(terms(context)), _telling_part(scope_of(context))
    subjects = Subjects()
    subjects.read_stem(context)
    spans = [
        (start, end)
        for start, end in sentence_spans(claim.text)
        if is_japanese(claim.text[start:end]) or _FOREIGN_WORD.search(claim.text, start, end)
    ]
    for start, end in spans or [(0, len(claim.text))]:
        marker = LIST_MARKER.match(claim.text[start:end])
        start += marker.end() if marker and is_japanese(claim.text[start + marker.end() : end]) else 0
        written = claim.text[start:end]
        text = _with_year(normalize(written), context)
        context += f"。{text}"
        text = with_subject(text, subjects.read(text))
        yield Assertion(written, start, text if scope in text else f"{scope}について、{text}", hints)


def _telling_part(scope: str) -> str:
    """Up to its last name or date. Of 宋代の中国の社会, no book need say 社会."""
    names = (name.span[1] + len(name.head) for name in find_names(scope))
    return scope[: max([*names, *(date.span[1] for date in find_dates(scope))], default=0)]


def _with_year(text: str, context: str) -> str:
    """同年 and 翌年 spelled out, unless the sentence itself gives the year that they count from."""
    dates = find_dates(text, context)
    if not dates or dates == find_dates(text):
        return text
    start, end = dates[0].span
    spelled = spelled_out(dates[0])
    return f"{text[:start].removesuffix('その')}{spelled}{text[end:]}" if spelled else text
