"""Predicates as they are written. Matchers name one by its stem (破っ), which people do not say alone."""

from dataclasses import replace
from typing import TypeVar

from fv.language.text import Span, normalize
from fv.language.words import Word, words
from fv.result import Evidence, Link, Reason, Result, Status

Part = TypeVar("Part", Link, Reason)

_INFLECTED = ("動詞", "形容詞")


def with_endings(result: Result) -> Result:
    """A copy to show, in which predicates have their endings, in words and in marks: 破らなかった."""
    reasons = (
        _completed(
            reason, result.claim, None if reason.evidence is None else result.evidence[reason.evidence]
        )
        for reason in result.reasons
    )
    evidence = (_with_predicates(one, result.claim) for one in result.evidence)
    return replace(result, reasons=tuple(reasons), evidence=tuple(evidence))


def _with_predicates(evidence: Evidence, claim: str) -> Evidence:
    """A match keeps its bare stem, since the endings were not compared."""
    links = (
        one if one.status is Status.MATCHED else _completed(one, claim, evidence) for one in evidence.links
    )
    structures = (
        replace(one, predicate=_completed(one.predicate, claim, evidence)) for one in evidence.structures
    )
    return replace(evidence, links=tuple(links), structures=tuple(structures))


def _completed(part: Part, claim: str, evidence: Evidence | None) -> Part:
    claim_ending = _ending(part.claim, claim, part.claim_span)
    text_ending = _source_ending(part, evidence) if evidence else ""
    part = replace(part, claim=part.claim + claim_ending, text=part.text + text_ending)
    if part.claim_span:
        part = replace(part, claim_span=_widened(part.claim_span, claim_ending))
    return replace(part, text_span=part.text_span and _widened(part.text_span, text_ending))


def _widened(span: Span, ending: str) -> Span:
    return span[0], span[1] + len(ending)


def _source_ending(part: Part, evidence: Evidence) -> str:
    """A list's item takes its predicate from the lead-in: 次の資料は貸し出しません。"""
    if part.text_span or evidence.lead.count(part.text) != 1:
        return _ending(part.text, evidence.text, part.text_span)
    start = evidence.lead.index(part.text)
    return _ending(part.text, evidence.lead, (start, start + len(part.text)))


def _ending(stem: str, sentence: str, span: Span | None) -> str:
    """Empty unless the span ends in a verb, an adjective or a noun that takes する."""
    if not stem or span is None:
        return ""
    before = normalize(sentence[: span[1]])
    morphemes = words(before + normalize(sentence[span[1] :]))
    last = next((word for word in morphemes if word.end == len(before)), None)
    after = [word for word in morphemes if word.start >= len(before)]
    if not (last and after and before.endswith(normalize(stem))):
        return ""
    if last.pos[0] not in _INFLECTED and after[0].lemma != "為る":
        return ""
    ending = ""
    for previous, word in zip([last, *after], after, strict=False):
        if not _continues(previous, word):
            break
        ending += word.surface
    return ending


def _continues(previous: Word, word: Word) -> bool:
    """Auxiliaries, て, and what follows as one: 任命+さ+れ+た, 従え+て+い+た."""
    if word.pos[0] == "助動詞" or _is_te(word):
        return True
    if _is_te(previous):
        return word.lemma in ("居る", "有る")
    return word.lemma in ("為る", "無い")


def _is_te(word: Word) -> bool:
    return word.pos[1] == "接続助詞" and word.surface in ("て", "で")
