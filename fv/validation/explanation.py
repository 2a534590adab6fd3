"""From an engine's judgement to a `Result`, with every span in the text as written."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, groupby
from typing import NamedTuple

from fv.entailment.assessment import Assessment, Judgement
from fv.entailment.cascade import FIRM
from fv.indexing.snapshot import Hit
from fv.language.text import Span, fold, normalize, overlaps, written_span
from fv.matching.findings import Kind
from fv.result import Evidence, Link, Reason, ReasonKind, Result, Status, StructureMatch, TripleMatch, Verdict
from fv.retrieval.passages import Passage, as_sentence
from fv.retrieval.search import Retrieval
from fv.validation.claims import Assertion
from fv.validation.reasons import Ground, grounds, is_partly_supported, matched_links

SHOWN = 5  # sentences, unless the verdict rests on more
_CONTEXT = 2  # sentences on each side
# The share of the claim's words that a sentence needs to be shown at all, and beside better ones.
_RELATED, _FURTHER = 0.25, 0.4


class Decision(NamedTuple):
    assertion: Assertion
    retrieval: Retrieval
    judgement: Judgement | None  # None where nothing was found, or the sentence is not Japanese


def explain(claim: str, decision: Decision) -> Result:
    """`claim` is the whole claim as written, of which the decision may cover one sentence or clause."""
    assertion, retrieval, judgement = decision
    if judgement is None:
        probabilities = dict.fromkeys(Verdict, 0.0) | {Verdict.UNKNOWN: 1.0}
        return Result(claim, Verdict.UNKNOWN, 1.0, probabilities, reasons=(_no_evidence(claim, assertion),))
    outcome = judgement.outcome
    result = Result(claim, outcome.verdict, outcome.confidence, outcome.probabilities)
    views = {
        at: _View(claim, decision, retrieval.passages[at], one) for at, one in judgement.assessments.items()
    }
    deciding = views.pop(judgement.deciding)
    is_searched = not retrieval.is_whole_text
    if (
        outcome.verdict is Verdict.UNKNOWN
        and is_searched
        and _share(retrieval, *deciding.passage.hits) < _RELATED
    ):
        return replace(result, reasons=(_no_evidence(claim, assertion),))
    opposed = [view for view in views.values() if _disagree(outcome, view.assessment)][:1]

    owners: dict[Hit, _View | None] = {}
    for view in (deciding, *opposed):
        owners |= {hit: view for hit in view.by_relevance() if hit not in owners}
    for hit, _ in retrieval.ranked:
        if len(owners) < SHOWN and hit not in owners and _share(retrieval, hit) >= _FURTHER:
            owners[hit] = None
    shown = list(owners)

    reasons = [deciding.reason(ground, shown) for ground in deciding.grounds]
    for view in opposed:
        detail = view.reason(view.grounds[0], shown)
        if view.assessment.verdict is Verdict.SUPPORTED:
            detail = Reason(ReasonKind.DISAGREEMENT, detail.evidence)
        reasons.append(replace(detail, kind=ReasonKind.DISAGREEMENT))
    gaps = (ground.link.claim_span for ground in deciding.grounds if ground.link)
    return replace(
        result,
        evidence=tuple(
            view.evidence(hit) if view else _cited(hit, retrieval) for hit, view in owners.items()
        ),
        reasons=tuple(reasons),
        contributions=outcome.contributions,
        partly_supported=outcome.verdict is Verdict.UNKNOWN and is_partly_supported(outcome, gaps),
    )


def combine(parts: Sequence[Result]) -> Result:
    """Every part of a claim needs support, and one that is contradicted contradicts the claim."""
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
    supported = [part.verdict is Verdict.SUPPORTED for part in ordered]
    is_partial = any(supported) or all(part.partly_supported for part in parts)
    return replace(
        weakest,
        evidence=tuple(one for part in ordered for one in part.evidence),
        reasons=tuple(reasons),
        partly_supported=weakest.verdict is Verdict.UNKNOWN and is_partial,
        correction=weakest.correction if all(supported[1:]) else "",
    )


def _no_evidence(claim: str, assertion: Assertion) -> Reason:
    start, end = assertion.locate((0, len(assertion.text)))
    if claim[start:end].rstrip("。") == claim.strip().rstrip("。") or start == end:
        return Reason(ReasonKind.NO_EVIDENCE)
    return Reason(ReasonKind.NO_EVIDENCE, None, claim[start:end], (start, end))


def _share(retrieval: Retrieval, *hits: Hit) -> float:
    return retrieval.terms.share(retrieval.terms.credits("".join(hit.statement for hit in hits)))


def _disagree(one: Assessment, other: Assessment) -> bool:
    verdicts = {one.verdict, other.verdict}
    return verdicts == {Verdict.SUPPORTED, Verdict.CONTRADICTED} and other.confidence >= FIRM


def _cited(hit: Hit, retrieval: Retrieval) -> Evidence:
    document = {one.position: one.text for one, _ in retrieval.ranked if one.key == hit.key}

    def run(step: int) -> Iterator[str]:
        for position in range(hit.position + step, hit.position + step * (_CONTEXT + 1), step):
            if position not in document:
                return
            yield document[position]

    place = (hit.source, hit.document, hit.title, hit.heading, hit.page, hit.line, hit.position)
    return Evidence(hit.text, *place, before=tuple(run(-1))[::-1], after=tuple(run(1)), lead=hit.lead)


class _View:
    """One passage's assessment, seen from each of its sentences."""

    def __init__(self, claim: str, decision: Decision, passage: Passage, assessment: Assessment) -> None:
        self._claim, self._decision = claim, decision
        self.passage, self.assessment = passage, assessment
        starts = accumulate((len(as_sentence(hit)) for hit in passage.hits), initial=0)
        self._starts = dict(zip(passage.hits, starts, strict=False))

    @functools.cached_property
    def grounds(self) -> list[Ground]:
        return (
            list(self._bearings())
            if self.assessment.verdict is Verdict.SUPPORTED
            else grounds(self.assessment)
        )

    @functools.cached_property
    def _links(self) -> list[Link]:
        """What the reasons name, and the rest of the claim where it matches."""
        named = (
            []
            if self.assessment.verdict is Verdict.SUPPORTED
            else [one.link for one in self.grounds if one.link]
        )
        spans = [link.claim_span for link in named]
        matched = (
            link for link in matched_links(self.assessment.alignment) if not overlaps(link.claim_span, spans)
        )
        return sorted([*named, *matched], key=lambda link: link.claim_span)

    def by_relevance(self) -> list[Hit]:
        """First the sentence that has a conflict, or else the most of the claim. None that has nothing."""

        def relevance(hit: Hit) -> tuple[bool, int]:
            own = [link for link in self._links if self._holder(link) == hit]
            return any(link.status is Status.CONFLICTING for link in own), len(own)

        best, *rest = sorted(self.passage.hits, key=relevance, reverse=True)
        return [best, *(hit for hit in rest if any(relevance(hit)))]

    def evidence(self, hit: Hit) -> Evidence:
        details = [finding.detail for finding in self.assessment.findings]
        structures = (self._row(one, hit) for one in details if isinstance(one, StructureMatch))
        return replace(
            _cited(hit, self._decision.retrieval),
            verdict=self.assessment.verdict,
            links=tuple(self._as_written(link, hit) for link in self._links),
            structures=tuple(one for one in structures if one),
            triples=tuple(one for one in details if isinstance(one, TripleMatch)),
            contributions=self.assessment.contributions,
        )

    def reason(self, ground: Ground, shown: Sequence[Hit]) -> Reason:
        hit = (ground.link and self._holder(ground.link)) or self.by_relevance()[0]
        if ground.link is None:
            return Reason(ground.kind, shown.index(hit))
        link = self._as_written(ground.link, hit)
        claim = self._claim[slice(*link.claim_span)]  # empty for what was filled in, such as the stem
        text = hit.text[slice(*link.text_span)] if link.text_span else link.text
        return Reason(
            ground.kind,
            shown.index(hit),
            claim or link.claim,
            link.claim_span if claim else None,
            text,
            link.text_span,
        )

    def _bearings(self) -> Iterator[Ground]:
        """Which sentence bears which part of the claim."""
        kind = ReasonKind.MATCH if self.assessment.found(Kind.PA_ENTAILS) else ReasonKind.WORDING
        located = [link for link in self._links if link.text_span]
        for _, run in groupby(located, self._holder):
            own = list(run)
            spans = [link.text_span for link in own if link.text_span]
            claim_span, text_span = (
                (own[0].claim_span[0], own[-1].claim_span[1]),
                (min(spans)[0], max(spans)[1]),
            )
            link = self.assessment.alignment.link(Status.MATCHED, own[0].relation, claim_span, text_span)
            yield Ground(kind, link)
        if not located:
            yield Ground(kind)

    def _row(self, structure: StructureMatch, hit: Hit) -> StructureMatch | None:
        """The table says what the reasons say. Under a verdict of support, it shows only what matched."""

        def cell(link: Link) -> Link:
            known = next((one for one in self._links if overlaps(one.claim_span, [link.claim_span])), None)
            if known and (known.status is not Status.MATCHED or link.status is Status.MISSING):
                link = replace(known, claim=link.claim, claim_span=link.claim_span, case=link.case)
            return self._as_written(link, hit)

        predicate, arguments = cell(structure.predicate), tuple(map(cell, structure.arguments))
        if self.assessment.verdict is not Verdict.SUPPORTED:
            return StructureMatch(predicate, arguments)
        matched = tuple(link for link in arguments if link.status is Status.MATCHED)
        return StructureMatch(predicate, matched) if predicate.status is Status.MATCHED else None

    def _holder(self, link: Link) -> Hit | None:
        starts = reversed(self._starts.items())
        return next((hit for hit, start in starts if link.text_span and start <= link.text_span[0]), None)

    def _as_written(self, link: Link, hit: Hit) -> Link:
        claim_span = self._decision.assertion.locate(link.claim_span)
        is_here = link.text_span and self._holder(link) == hit
        text_span = self._in_sentence(link.text_span, hit) if link.text_span and is_here else None
        return replace(link, claim_span=claim_span, text_span=text_span)

    def _in_sentence(self, span: Span, hit: Hit) -> Span | None:
        """None for words that a statement took from its lead, such as a cell's headers."""
        text = as_sentence(hit)
        start, end = span[0] - self._starts[hit], min(span[1] - self._starts[hit], len(text))
        written = written_span(hit.text, (start, end), text)
        is_same = not hit.restated or fold(normalize(hit.text[slice(*written)])) == fold(text[start:end])
        return written if is_same else None
