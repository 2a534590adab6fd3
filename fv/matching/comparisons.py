"""A claim that compares two things, against the text's figures for each: 弓道部は天文部より部員が多い."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from fv.language.numeric.quantities import Quantity, same_kind
from fv.language.text import Span
from fv.matching.alignment import Alignment
from fv.matching.findings import Finding, Kind
from fv.result import Relation, Status

# The standard, and which way the subject differs from it. Only adjectives whose scale is the figure itself.
COMPARISON = re.compile(
    r"(?<=[はが、])(?P<standard>[^、はが]+?)(?:よりも?|[にと]比べて?|を(?=[上下]回))[^。]*?"
    r"(?:(?P<more>(?:多|高|大き|長|重|広)(?:い|かった)|上回)|(?P<less>(?:少な|低|安|小さ|短|軽|狭)(?:い|かった)|下回))"
    r"(?:です|る|った|っている)?。?$"
)
_COMPARING = re.compile("より|比|[上下]回|対し|最|倍|[多少高低増減]")  # 前年比, 最も重い


def match_comparison(alignment: Alignment) -> Iterator[Finding]:
    comparison = COMPARISON.search(alignment.claim.text)
    if not comparison or any(isinstance(one, Quantity) for one in alignment.claim.measures):
        return
    subject = _figure_for((0, comparison.start()), alignment)
    standard = _figure_for(comparison.span("standard"), alignment)
    if subject and standard and subject is not standard and same_kind(subject, standard):
        low, high = (standard, subject) if comparison["more"] else (subject, standard)
        span = comparison.span("more" if comparison["more"] else "less")
        if low.interval.precedes(high.interval):
            yield Finding(Kind.COMPARISON_MATCHED)
        elif high.interval.precedes(low.interval):
            link = alignment.link(Status.CONFLICTING, Relation.NUMBER, span)
            yield Finding(
                Kind.COMPARISON_CONFLICT, link=replace(link, text=f"{subject.text}、{standard.text}")
            )
    elif not _COMPARING.search(alignment.text.text):
        figures = [one for one in alignment.text.measures if isinstance(one, Quantity)]
        if len(figures) == 1 or (figures and bool(subject) != bool(standard)):
            yield Finding(
                Kind.COMPARISON_MISSING, link=alignment.link(Status.MISSING, Relation.NONE, comparison.span())
            )


def _figure_for(part: Span, alignment: Alignment) -> Quantity | None:
    """The quantity after those words of this part of the claim that the text has just once."""
    text = alignment.text.text
    units: Iterable[tuple[str, Span]] = [
        *((one.text, one.span) for term in alignment.claim.whole_terms for one in (term, *term.parts)),
        *((date.text, date.span) for date in alignment.claim.measures),
    ]
    places = [
        text.index(word) for word, span in units if part[0] <= span[0] < part[1] and text.count(word) == 1
    ]
    figures = [
        [one for one in alignment.text.measures if isinstance(one, Quantity) and place < one.span[0] < end]
        for place in places
        for end in [(text + "。").index("。", place)]
    ]
    firsts = {own[0] for own in figures if own}
    return firsts.pop() if len(firsts) == 1 else None
