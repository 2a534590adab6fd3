"""A claim as written, and the sentences that are checked for it."""

from collections.abc import Iterator
from dataclasses import dataclass

from fv.language.numeric.dates import find_dates, spelled_out
from fv.language.sentences import LIST_MARKER, sentence_spans
from fv.language.subjects import Subjects, with_subject
from fv.language.text import Span, is_japanese, normalize, written_span
from fv.language.words import terms


@dataclass(frozen=True, slots=True)
class Claim:
    """`context` supplies a subject or period that `text` omits, and is not itself checked."""

    text: str
    context: str = ""


@dataclass(frozen=True, slots=True)
class Assertion:
    """One sentence of a claim."""

    written: str
    start: int  # in the claim
    text: str  # normalized, with its omitted subject and year filled in
    hints: tuple[str, ...]  # search terms from the context

    def locate(self, span: Span) -> Span:
        """Where a span of `text` lies in the claim as written. What was filled in has no width there."""
        start, end = written_span(self.written, span, self.text)
        return self.start + start, self.start + end


def assertions(claim: Claim) -> Iterator[Assertion]:
    context = normalize(claim.context)
    hints = tuple(terms(context))
    subjects = Subjects()
    subjects.read_stem(context)
    spans = [span for span in sentence_spans(claim.text) if is_japanese(claim.text[slice(*span)])]
    for start, end in spans or [(0, len(claim.text))]:
        marker = LIST_MARKER.match(claim.text[start:end])
        start += marker.end() if marker and is_japanese(claim.text[start + marker.end() : end]) else 0
        written = claim.text[start:end]
        text = _with_year(normalize(written), context)
        context += f"。{text}"
        yield Assertion(written, start, with_subject(text, subjects.read(text)), hints)


def _with_year(text: str, context: str) -> str:
    """同年 and 翌年 spelled out, unless the sentence itself gives the year that they count from."""
    dates = find_dates(text, context)
    if not dates or dates == find_dates(text):
        return text
    start, end = dates[0].span
    spelled = spelled_out(dates[0])
    return f"{text[:start].removesuffix('その')}{spelled}{text[end:]}" if spelled else text
