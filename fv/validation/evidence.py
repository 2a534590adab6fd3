"""From an engine's judgement to a `Result`, with every span in the text as written."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from fv.entailment.judgement import Assessment, Judgement
from fv.language.text import Span, overlaps, written_span
from fv.result import Evidence, Link, Reason, ReasonKind, Result, Status, StructureMatch, Verdict
from fv.validation.claims import Assertion
from fv.validation.gathering import Gathered
from fv.validation.index import Hit
from fv.validation.passages import Passage, as_sentence
from fv.validation.reasons import Ground, grounds

SHOWN = 5  # sentences, unless the verdict rests on more
_CONTEXT = 2  # sentences on each side
_DISAGREEING = 0.75  # the confidence at which a second source's opposite verdict is worth telling


def without_evidence(claim: str) -> Result:
    probabilities = dict.fromkeys(Verdict, 0.0) | {Verdict.UNKNOWN: 1.0}
    return Result(claim, Verdict.UNKNOWN, 1.0, probabilities, reasons=(Reason(ReasonKind.NO_EVIDENCE),))


def explain(gathered: Gathered, judgement: Judgement) -> Result:
    outcome = judgement.outcome
    views = [_View(gathered, *one) for one in zip(gathered.passages, judgement.assessments, strict=True)]
    deciding = views.pop(judgement.deciding)
    opposed = [view for view in views if _disagree(outcome, view.assessment)][:1]

    owners: dict[Hit, _View | None] = {}
    for view in (deciding, *opposed):
        owners |= {hit: view for hit in view.by_relevance() if hit not in owners}
    for hit, _ in gathered.ranked:
        if len(owners) < SHOWN and hit not in owners:
            owners[hit] = next((view for view in views if hit in view.passage.hits), None)
    shown = list(owners)

    reasons = [deciding.reason(ground, shown) for ground in grounds(outcome)]
    for view in opposed:
        conflicting = view if view.assessment.verdict is Verdict.CONTRADICTED else deciding
        detail = conflicting.reason(grounds(conflicting.assessment)[0], shown)
        position = shown.index(view.passage.anchor)
        if detail.evidence != position:
            detail = Reason(ReasonKind.DISAGREEMENT)
        reasons.append(replace(detail, kind=ReasonKind.DISAGREEMENT, evidence=position))
    return Result(
        claim=gathered.assertion.written,
        verdict=outcome.verdict,
        confidence=outcome.confidence,
        probabilities=outcome.probabilities,
        evidence=tuple(view.evidence(hit) if view else _cited(hit, gathered) for hit, view in owners.items()),
        reasons=tuple(reasons),
        contributions=outcome.contributions,
    )


def combine(claim: str, parts: Sequence[Result]) -> Result:
    """Every sentence of a claim needs support, and one that is contradicted contradicts the claim."""
    precedence = (Verdict.CONTRADICTED, Verdict.UNKNOWN, Verdict.SUPPORTED)
    ordered = sorted(
        parts, key=lambda part: (precedence.index(part.verdict), part.probabilities[Verdict.SUPPORTED])
    )
    weakest = ordered[0]
    offsets = accumulate((len(part.evidence) for part in ordered), initial=0)
    reasons = [
        reason if reason.evidence is None else replace(reason, evidence=reason.evidence + offset)
        for part, offset in zip(ordered, offsets, strict=False)
        if part.verdict is weakest.verdict
        for reason in part.reasons
    ]
    evidence = tuple(one for part in ordered for one in part.evidence)
    return replace(weakest, claim=claim, evidence=evidence, reasons=tuple(reasons))


def _disagree(one: Assessment, other: Assessment) -> bool:
    verdicts = {one.verdict, other.verdict}
    return verdicts == {Verdict.SUPPORTED, Verdict.CONTRADICTED} and other.confidence >= _DISAGREEING


def _cited(hit: Hit, gathered: Gathered) -> Evidence:
    document = {one.position: one.text for one, _ in gathered.ranked if one.key == hit.key}

    def run(step: int) -> Iterator[str]:
        for position in range(hit.position + step, hit.position + step * (_CONTEXT + 1), step):
            if position not in document:
                return
            yield document[position]

    place = (hit.source, hit.document, hit.title, hit.heading, hit.page, hit.line, hit.position)
    return Evidence(hit.text, *place, before=tuple(run(-1))[::-1], after=tuple(run(1)))


class _View:
    """One passage's assessment, seen from each of its sentences."""

    def __init__(self, gathered: Gathered, passage: Passage, assessment: Assessment) -> None:
        self._gathered = gathered
        self._assertion: Assertion = gathered.assertion
        self.passage = passage
        self.assessment = assessment
        starts = accumulate((len(as_sentence(hit)) for hit in passage.hits), initial=0)
        self._starts = dict(zip(passage.hits, starts, strict=False))

    def by_relevance(self) -> list[Hit]:
        return sorted(self.passage.hits, key=lambda hit: hit != self.passage.anchor)

    def evidence(self, hit: Hit) -> Evidence:
        comparison = self.assessment.comparison
        links = (*comparison.names.links, *comparison.times.links, *comparison.words.links)
        conflicts = [link for link in comparison.pa.links if link.status is Status.CONFLICTING]
        if comparison.pa.verdict is Verdict.CONTRADICTED:
            spans = [link.claim_span for link in conflicts]
            links = (*conflicts, *(link for link in links if not overlaps(link.claim_span, spans)))
        structures = [
            StructureMatch(
                self._link(one.predicate, hit), tuple(self._link(link, hit) for link in one.arguments)
            )
            for one in comparison.pa.structures
        ]
        return replace(
            _cited(hit, self._gathered),
            verdict=self.assessment.verdict,
            links=tuple(self._link(link, hit) for link in sorted(links, key=lambda link: link.claim_span)),
            structures=tuple(structures),
            triples=comparison.triples.triples,
            contributions=self.assessment.contributions,
        )

    def reason(self, ground: Ground, shown: Sequence[Hit]) -> Reason:
        kind, link = ground
        if link is None:
            return Reason(kind, shown.index(self.passage.anchor))
        hit = next(
            (hit for hit in self.passage.hits if self._within(link.text_span, hit)), self.passage.anchor
        )
        link = self._link(link, hit)
        return Reason(kind, shown.index(hit), link.claim, link.claim_span, link.text, link.text_span)

    def _link(self, link: Link, hit: Hit) -> Link:
        claim_span = self._assertion.locate(link.claim_span)
        return replace(link, claim_span=claim_span, text_span=self._within(link.text_span, hit))

    def _within(self, span: Span | None, hit: Hit) -> Span | None:
        text, start = as_sentence(hit), self._starts[hit]
        if span is None or not start <= span[0] < start + len(text):
            return None
        return written_span(hit.text, (span[0] - start, min(span[1] - start, len(text))), text)
