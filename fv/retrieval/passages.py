"""Evidence wider than a sentence: the shortest run of sentences that holds a claim's facts."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fv.corpus.document import HEADING_SEPARATOR
from fv.indexing.snapshot import Hit
from fv.language.names import find_names
from fv.language.numeric.quantities import find_quantities
from fv.language.subjects import Subjects, stated_subject
from fv.matching.comparisons import COMPARISON
from fv.matching.premise import Premise
from fv.retrieval.query import SearchTerms, Vector, normalized
from fv.retrieval.ranker import Ranked, headed

BEFORE, AFTER = 4, 3  # the sentences that are fetched around a hit
# These were chosen on training claims.
_CANDIDATES = 3
_MARGIN = 4.0  # a sentence that the ranker puts this far behind the best is no candidate
_LEAST_SHARE, _LAG = 0.5, 0.2  # of the claim: what a further passage must have, and may lack beside the best
_CONSIDERED = 12  # of the ranked sentences
_GAINS = {1: 0.06, 2: 0.14}  # the share of the claim that a sentence this far from the run must add
_GAIN_ELSEWHERE = 0.18
_LONGEST = 260  # characters, or 4 for each of a longer claim's
_LONGEST_LABEL = 40  # characters of a heading or subject

_LOOKS_BACK = re.compile("[こそ](?:の|れ|こ|う)|同[年時じ]")  # この結果, これに対し
_LIMITS = re.compile("ただし|但し|※")  # ただし、フィルターは対象外です
_PROVISION = re.compile(r"第[\d条の]+(?:第\d+[項号]\S*)$")  # 第8条第2項第3号

_Document = Mapping[int, Hit]  # the sentences at hand, by position


@dataclass(frozen=True, slots=True)
class Passage:
    anchor: Hit  # the sentence that it was chosen for
    hits: tuple[Hit, ...]  # in reading order
    premise: Premise
    is_other_version: bool = (
        False  # of another file than the best, with all of the claim but a name or number
    )


def select_passages(claim: SearchTerms, ranked: Sequence[Ranked]) -> list[Passage]:
    passages: list[Passage] = []
    for anchor, score in ranked[:_CONSIDERED]:
        is_other_version = anchor.path != ranked[0].hit.path and _differs_in_a_slot(claim, anchor)
        is_new = not any(anchor in passage.hits for passage in passages)
        if (
            is_new
            and len(passages) < _CANDIDATES
            and (ranked[0].score - score <= _MARGIN or is_other_version)
        ):
            document = {hit.position: hit for hit, _ in ranked if hit.key == anchor.key}
            run = _run(claim, anchor, document)
            if COMPARISON.search(claim.claim):
                choices = [_with_standard(claim, anchor, document) or run]
            else:
                choices = [run] if passages else _with_stitched(claim, run, document)
            passages += [
                Passage(anchor, hits, _premise(anchor, hits, document), is_other_version) for hits in choices
            ]
    shares = [claim.share(_credits(claim, passage.hits)) for passage in passages]
    return [
        passage
        for passage, share in zip(passages, shares, strict=True)
        if passage is passages[0] or passage.is_other_version or share >= max(_LEAST_SHARE, shares[0] - _LAG)
    ]


def single_sentence(hit: Hit) -> Passage:
    return Passage(hit, (hit,), Premise(as_sentence(hit)))


def whole_text(hits: Sequence[Hit]) -> Passage:
    return Passage(hits[0], tuple(hits), _premise(hits[0], hits, {}))


def section(hit: Hit) -> str:
    """The paragraphs and items of one article are read together."""
    return _PROVISION.sub("", hit.heading)


def as_sentence(hit: Hit) -> str:
    text = normalized(hit.statement)
    return text if text.endswith(("。", "!", "?")) else f"{text}。"


def _run(claim: SearchTerms, anchor: Hit, document: _Document) -> tuple[Hit, ...]:
    """The anchor, with the sentences next to it that add to the claim, that it leans on, or that limit it."""
    first = last = anchor.position
    longest = max(_LONGEST, 4 * len(claim.claim))

    def hits(start: int, end: int) -> tuple[Hit, ...]:
        """Empty unless all are at hand, in one section, and short enough."""
        run = tuple(document[at] for at in range(start, end + 1) if at in document)
        is_whole = len(run) == end + 1 - start and all(section(hit) == section(anchor) for hit in run)
        return run if is_whole and (start == end or sum(len(hit.statement) for hit in run) <= longest) else ()

    def extensions() -> Iterator[tuple[float, int, int]]:
        credits, reserved = _credits(claim, hits(first, last)), _reserved(claim, anchor)
        for step, needed in _GAINS.items():
            for at, start, end in ((first - step, first - step, last), (last + step, first, last + step)):
                if hits(start, end) and not _has_rival_subject(claim, document[at]):
                    yield _gain(claim, document[at], credits, reserved) / needed, start, end

    while (best := max(extensions(), default=None)) and best[0] >= 1:
        _, first, last = best
    if _LOOKS_BACK.match(as_sentence(document[first])) and hits(first - 1, last):
        first -= 1
    if hits(first, last + 1) and _LIMITS.match(document[last + 1].text):
        last += 1
    return hits(first, last)


def _with_stitched(claim: SearchTerms, run: tuple[Hit, ...], document: _Document) -> list[tuple[Hit, ...]]:
    """The run, and then the run with a distant sentence of its document that adds much to the claim.

    That can lend a false claim its wrong word, so it comes second, and no name earns it a place.
    """
    credits = _credits(claim, run)
    for hit in document.values():
        gain = claim.share(np.maximum(claim.credits(hit.statement) - credits, 0) * claim.is_plain)
        if gain >= _GAIN_ELSEWHERE and not _has_rival_subject(claim, hit):
            return [run, tuple(sorted([*run, hit], key=lambda one: one.position))]
    return [run]


def _with_standard(claim: SearchTerms, anchor: Hit, document: _Document) -> tuple[Hit, ...]:
    """For a comparison: a figure, and the likest one of the other thing, as two cells of a column are."""
    own = claim.credits(anchor.statement)

    def likeness(hit: Hit) -> float:
        return claim.share(np.minimum(claim.credits(hit.statement), own))

    figures = [hit for hit in document.values() if find_quantities(as_sentence(hit))]
    others = [hit for hit in figures if ((claim.credits(hit.statement) == 1) & (own < 1)).any()]
    if anchor not in figures or not others:
        return ()
    return tuple(sorted([anchor, max(others, key=likeness)], key=lambda hit: hit.position))


def _has_rival_subject(claim: SearchTerms, hit: Hit) -> bool:
    """Whether it tells of another person, place or thing than the claim, whose deeds it must not lend."""
    claimed, said = (find_names(stated_subject(text)) for text in (claim.claim, as_sentence(hit)))
    is_rival = claimed and said and claimed[-1].kind is said[-1].kind
    return bool(is_rival) and claim.density(said[-1].parts[-1]) == 0


def _credits(claim: SearchTerms, hits: Sequence[Hit]) -> Vector:
    credits: Vector = np.max(
        [headed(claim, hits[0]), *(claim.credits(hit.statement) for hit in hits)], axis=0
    )
    return credits


def _gain(claim: SearchTerms, hit: Hit, credits: Vector, reserved: NDArray[np.bool_]) -> float:
    gain = np.maximum(claim.credits(hit.statement) - credits, 0)
    if gain.any() and claim.dates_shared(hit.statement) < 1:
        gain *= ~claim.is_date
    return claim.share(gain if claim.share(gain * claim.is_plain) >= _GAINS[1] else gain * ~reserved)


def _reserved(claim: SearchTerms, anchor: Hit) -> NDArray[np.bool_]:
    """The claim's names and dates for which the anchor has others of its own.

    A sentence that would bring nothing else is not added, or 義政 in the next one would pass for the builder.
    """
    text = as_sentence(anchor)
    kinds = {name.kind for name in find_names(text) if claim.density(name.parts[-1]) == 0}
    spans = [name.span for name in find_names(claim.claim) if name.kind in kinds]
    return claim.within(spans) | (claim.is_date & (claim.dates_shared(text) > 0))


def _premise(anchor: Hit, hits: Sequence[Hit], document: _Document) -> Premise:
    first = hits[0].position
    before = [as_sentence(document[at]) for at in range(first - BEFORE, first) if at in document]
    path = [normalized(one) for one in (anchor.title, *anchor.heading.split(HEADING_SEPARATOR))]
    headings = [one for one in dict.fromkeys(path) if 0 < len(one) <= _LONGEST_LABEL]
    subjects = Subjects()
    subjects.open_section(headings)
    for at in range(first - BEFORE, first):
        if at in document and section(document[at]) == section(anchor):
            subjects.read(as_sentence(document[at]))
    subject = subjects.read(as_sentence(hits[0]))
    return Premise(
        text="".join(map(as_sentence, hits)),
        headings=" ".join(dict.fromkeys(headings[:1] + headings[-2:])),
        subject=subject if len(subject) <= _LONGEST_LABEL else "",
        before="".join(before),
    )


def _differs_in_a_slot(claim: SearchTerms, hit: Hit) -> bool:
    lacking = _credits(claim, [hit]) == 0
    terms = {term for term, is_lacking in zip(claim.terms, lacking, strict=True) if is_lacking}
    return bool(terms) and any(terms <= slot for slot in claim.slots) and len(terms) * 2 < len(claim.terms)
