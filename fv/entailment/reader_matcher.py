"""The reader as a matcher: its odds, and the whole terms that it finds wrong or unstated."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from fv.entailment.reading import Mark, PairReader, Reading
from fv.language.analysis import Analysis
from fv.language.text import Span, fold, overlaps, written_span
from fv.matching.alignment import Alignment
from fv.matching.findings import Finding, Kind
from fv.matching.measures import match_measures
from fv.result import Link, Relation, Status

_ODDS_SCALE = 2.0  # leaves the log-odds wider than the other features, so that the SVM trusts them sooner
# Chosen on training claims.
_RUNNER_UP = 0.7  # a term is marked with the likeliest one if it is this nearly as likely
_INSTEAD = 0.1  # the least likelihood at which the text's term is named
_BARE = re.compile("[^ぁ-ゖ]$")  # 1467年, but not 3億人を超え, which holds a verb


def match_by_reading(alignment: Alignment, reader: PairReader) -> Iterator[Finding]:
    claim = _reworded(alignment)
    label = f"{alignment.premise.label}:" if alignment.premise.label else ""
    text = alignment.text.text
    windows = list(_windows(reader, label, text, (0, len(text)), claim))
    readings = reader.read((label + text[slice(*window)], claim) for window in windows)
    reading, window = min(zip(readings, windows, strict=True), key=lambda one: one[0].probabilities[1])
    yield from _odds(reading)

    marks = [
        mark._replace(span=written_span(alignment.claim.text, mark.span, claim))
        for mark in reading.claim_marks
    ]
    shift = window[0] - len(label)
    in_text = [Mark((start + shift, end + shift), wrong) for (start, end), wrong, _ in reading.text_marks]
    yield from marked_terms(alignment, marks, in_text)


def marked_terms(alignment: Alignment, marks: Sequence[Mark], in_text: Sequence[Mark]) -> Iterator[Finding]:
    wrong, likelihood = _likeliest(alignment.claim, [(mark.span, mark.wrong) for mark in marks])
    instead, fit = _likeliest(alignment.text, [(mark.span, mark.wrong) for mark in in_text], one_phrase=True)
    for span in wrong:
        said = instead[0] if fit >= _INSTEAD and len(wrong) == 1 else None
        link = alignment.link(Status.CONFLICTING, Relation.OTHER, span, said)
        yield Finding(Kind.READER_WRONG, likelihood / len(wrong), link)
    unstated, likelihood = _likeliest(alignment.claim, [(mark.span, mark.unstated) for mark in marks])
    for span in unstated:
        link = alignment.link(Status.MISSING, Relation.NONE, span)
        yield Finding(Kind.READER_UNSTATED, likelihood / len(unstated), link)


def _odds(reading: Reading) -> Iterator[Finding]:
    entailment, neutral, contradiction = reading.logits
    yield Finding(Kind.READER_ENTAILMENT, reading.probabilities[0])
    yield Finding(Kind.READER_CONTRADICTION, reading.probabilities[2])
    yield Finding(
        Kind.READER_SUPPORT_ODDS, float(entailment - np.logaddexp(neutral, contradiction)) / _ODDS_SCALE
    )
    yield Finding(Kind.READER_ENTAILMENT_ODDS, (entailment - neutral) / _ODDS_SCALE)
    yield Finding(Kind.READER_CONTRADICTION_ODDS, (contradiction - neutral) / _ODDS_SCALE)


def _reworded(alignment: Alignment) -> str:
    """The claim with the text's own wording for each date, number and name that was matched.

    The reader is poor at arithmetic, and does not know that 厩戸王 is 聖徳太子. This leaves it to see what
    they are tied to.
    """
    found = alignment.found_by(match_measures)
    measures = (one.link for one in found if one.link and one.link.status is Status.MATCHED)
    links = [
        link
        for link in measures
        if _BARE.search(link.claim) and _BARE.search(link.text) and link.claim not in alignment.text.text
    ]
    for term, (relation, said, _) in alignment.counterparts.items():
        is_variant = fold(said) == fold(term.text) or (term.is_person and term.text.endswith(said))  # 秀吉
        is_alias = term.is_named and relation is Relation.SYNONYM
        # The term of 石巻第二工場 leaves out its number, which must stay.
        differs = said != term.text == alignment.claim.text[slice(*term.span)]
        if (
            differs
            and (is_variant or is_alias)
            and not overlaps(term.span, (one.claim_span for one in links))
        ):
            links.append(Link(Status.MATCHED, relation, term.text, term.span, said))
    claim = alignment.claim.text
    for link in sorted(links, key=lambda link: link.claim_span, reverse=True):
        claim = claim[: link.claim_span[0]] + link.text + claim[link.claim_span[1] :]
    return claim


def _windows(reader: PairReader, label: str, text: str, span: Span, claim: str) -> Iterator[Span]:
    """A text that is too long for the reader is read in overlapping parts, and the least neutral counts."""
    start, end = span
    if end - start < 2 or reader.fits(label + text[start:end], claim):
        yield span
    else:
        reach = min(end - start - 1, (end - start) * 3 // 5)
        for part in ((start, start + reach), (end - reach, end)):
            yield from _windows(reader, label, text, part, claim)


def _likeliest(
    analysis: Analysis, marks: Sequence[tuple[Span, float]], *, one_phrase: bool = False
) -> tuple[list[Span], float]:
    """The most marked runs of whole terms, best first. A mark on grammar goes to the term before it.

    With `one_phrase`, a run is no more than a noun phrase, such as 応仁の乱, and so can stand in for a term.
    """
    verbs = {one.predicate.span for one in analysis.structures if not one.is_nominal}
    units = sorted({*(one.span for one in analysis.whole_terms), *(one.span for one in analysis.measures)})
    scores = {}
    for (start, end), (stop, _) in pairwise([*units, (len(analysis.text), 0)]):
        stop = max(end, stop)
        own = [(span, score) for span, score in marks if overlaps(span, [(start, stop)])]
        if own:
            (_, reach), score = max(own, key=lambda mark: mark[1])
            # The なかった of 開かなかった is marked with its verb.
            is_ending = (start, end) in verbs and reach > end + 1 and analysis.text[reach - 1] not in "、。"
            scores[start, min(reach, stop) if is_ending else end] = score
    best = max(scores.values(), default=0.0)
    runs: list[list[Span]] = [[]]
    for span, score in scores.items():
        if one_phrase and runs[-1] and analysis.text[runs[-1][-1][1] : span[0]] not in ("", "の", "・"):
            runs.append([])
        if score and score >= _RUNNER_UP * best:
            runs[-1].append(span)
        elif runs[-1]:
            runs.append([])
    runs = sorted(filter(None, runs), key=lambda run: -max(map(scores.__getitem__, run)))
    return [(run[0][0], max(end for _, end in run)) for run in runs], best
