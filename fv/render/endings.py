"""Predicates as they are written. Matchers name one by its stem (破っ), which people do not say alone."""

from dataclasses import replace
from typing import TypeVar

from fv.language.text import Span, normalize
from fv.language.words import Word, words
from fv.result import Evidence, Link, Reason, Result

Part = TypeVar("Part", Link, Reason)

_INFLECTED = ("動詞", "形容詞")


def with_endings(result: Result) -> Result:
    """A copy to show, in which the predicates of reasons and structures have their endings: 破らなかった."""
    texts = dict(enumerate(one.text for one in result.evidence))
    reasons = (
        _completed(reason, result.claim, "" if reason.evidence is None else texts[reason.evidence])
        for reason in result.reasons
    )
    evidence = (_with_predicates(one, result.claim) for one in result.evidence)
    return replace(result, reasons=tuple(reasons), evidence=tuple(evidence))


def _with_predicates(evidence: Evidence, claim: str) -> Evidence:
    structures = (
        replace(one, predicate=_completed(one.predicate, claim, evidence.text)) for one in evidence.structures
    )
    return replace(evidence, structures=tuple(structures))


def _completed(part: Part, claim: str, text: str) -> Part:
    return replace(
        part,
        claim=part.claim + _ending(part.claim, claim, part.claim_span),
        text=part.text + _ending(part.text, text, part.text_span),
    )


def _ending(stem: str, sentence: str, span: Span | None) -> str:
    """Empty unless the span ends in a verb, an adjective or a noun that takes する."""
    if not stem or span is None:
        return ""
    before = normalize(sentence[: span[1]])
    morphemes = words(before + normalize(sentence[span[1] :]))
    last = next((word for word in morphemes if word.end == len(before)), None)
    after = [word for word in morphemes if word.start >= len(before)]
    if not (last and after and before.endswith(stem)):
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
