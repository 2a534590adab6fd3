"""Evidence wider than a sentence: the fewest sentences that hold a claim's facts, with their context."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fv.corpus.document import HEADING_SEPARATOR
from fv.entailment.premise import Premise
from fv.entailment.svm import Vector
from fv.language.names import CLANS, NameKind, find_names
from fv.language.subjects import Subjects
from fv.language.text import fold
from fv.validation.index import Hit
from fv.validation.retrieval import BEFORE, Ranked, headed
from fv.validation.wording import Wording, normalized

CANDIDATES = 3
_MARGIN = 4.0  # a sentence that the reranker puts this far behind the best is no candidate
_CONSIDERED = 12  # of the reranked sentences
_NAMED = 0.5  # the share of a title's words that the claim must have
_AROUND = 20  # sentences: a whole book may be one document
_MOST_SENTENCES = 3
_LONGEST = 260  # characters, beyond which no sentence is added
_LONGEST_TOPIC = 30
# The share of the claim that a further sentence must add: next to the passage, near it, or elsewhere.
_GAIN_BESIDE, _GAIN_NEAR, _GAIN_ELSEWHERE = 0.06, 0.14, 0.18


@dataclass(frozen=True, slots=True)
class Passage:
    anchor: Hit
    hits: tuple[Hit, ...]  # in reading order
    premise: Premise


def select_passages(wording: Wording, ranked: Sequence[Ranked]) -> list[Passage]:
    passages: list[Passage] = []
    pool = [one.hit for one in ranked]
    for anchor, score in ranked[:_CONSIDERED]:
        lag = (ranked[0].score - score) / _MARGIN
        is_new = not any(anchor in passage.hits for passage in passages)
        if is_new and len(passages) < CANDIDATES and (lag <= 1 or _differs_in_a_slot(wording, anchor)):
            passages.append(_passage(wording, anchor, pool, min(lag, 1.0)))
    return passages


def single_sentences(ranked: Sequence[Ranked]) -> list[Passage]:
    """As the papers have it: each sentence alone."""
    return [Passage(hit, (hit,), Premise(as_sentence(hit))) for hit, _ in ranked]


def _passage(wording: Wording, anchor: Hit, pool: Sequence[Hit], lag: float) -> Passage:
    document = sorted((hit for hit in pool if hit.key == anchor.key), key=lambda hit: hit.position)
    topic = _topic(wording, anchor, pool)
    chosen = [anchor]
    credits = np.maximum(wording.credits(anchor.text), wording.credits(topic))
    reserved = _reserved(wording, f"{topic}:{as_sentence(anchor)}")
    while len(chosen) < _MOST_SENTENCES:
        room = _LONGEST - sum(len(hit.text) for hit in chosen)
        worth = {
            hit: _worth(wording, hit, chosen, credits, reserved)
            for hit in pool
            if len(hit.text) <= room and hit not in chosen
        }
        worthy = sorted((hit for hit in worth if worth[hit] >= 1), key=worth.__getitem__, reverse=True)
        best = next((hit for hit in worthy if not _is_about_a_stranger(wording, hit, pool)), None)
        if best is None:
            break
        chosen.append(best)
        credits = np.maximum(credits, wording.credits(best.text))
    chosen.sort(key=lambda hit: (hit.key != anchor.key, hit.position))
    first = chosen[0].position
    before = [hit for hit in document if first - BEFORE <= hit.position < first]
    section = (
        hit
        for hit in document
        if hit.heading == anchor.heading and abs(hit.position - anchor.position) <= _AROUND
    )
    around = [anchor.title, anchor.heading, *(hit.text for hit in section if hit not in chosen)]
    premise = Premise(
        text="".join(map(as_sentence, chosen)),
        topic=topic,
        before="".join(map(as_sentence, before)),
        around="。".join(filter(None, map(normalized, around))),
        lag=lag,
    )
    return Passage(anchor, tuple(chosen), premise)


def _worth(
    wording: Wording, hit: Hit, chosen: Sequence[Hit], credits: Vector, reserved: NDArray[np.bool_]
) -> float:
    """What the sentence adds, where 1 is just enough for its distance from the passage."""
    gain = np.maximum(wording.credits(hit.text) - credits, 0)
    if not gain.any():
        return 0.0
    said = wording.share(gain * wording.is_plain)
    distance = min((abs(hit.position - one.position) for one in chosen if one.key == hit.key), default=np.inf)
    if distance > BEFORE:
        # A distant sentence must say more of the same subject, or any two facts would add up to the claim.
        subject = np.maximum(wording.credits(hit.text), headed(wording, hit))
        is_about = min(subject @ wording.subject_weights, credits @ wording.subject_weights) >= 0.5
        return said / _GAIN_ELSEWHERE if is_about else 0.0
    if wording.dates_shared(hit.text) < 1:
        gain *= ~wording.is_date
    if said < _GAIN_BESIDE:
        gain *= ~reserved
    return wording.share(gain) / (_GAIN_BESIDE if distance == 1 else _GAIN_NEAR)


def _reserved(wording: Wording, text: str) -> NDArray[np.bool_]:
    """The claim's names and dates for which the text has others of its own.

    A sentence that would bring nothing else is not added, or 義政 in the next one would pass for the builder.
    """
    kinds = {name.kind for name in find_names(text) if wording.density(name.parts[-1]) == 0}
    spans = [name.span for name in find_names(wording.claim) if name.kind in kinds]
    return wording.within(spans) | (wording.is_date & (wording.dates_shared(text) > 0))


def _topic(wording: Wording, anchor: Hit, pool: Sequence[Hit]) -> str:
    """What the sentence is about without saying so: a title that names it, or the last subject stated."""
    heading = anchor.heading.rpartition(HEADING_SEPARATOR)[2]
    carried, _ = _subject(anchor, pool)
    options = [carried] if find_names(carried) or wording.density(carried) >= _NAMED else []
    for title in map(normalized, (anchor.title, heading)):
        if wording.density(title) >= _NAMED:
            options.insert(0, title)
        elif any(name.text + name.head == title for name in find_names(title)):
            options.append(title)
    own = wording.credits(anchor.text)
    short = (text for text in options if len(text) <= _LONGEST_TOPIC)
    return max(short, key=lambda text: wording.share(np.maximum(wording.credits(text), own)), default="")


def _subject(hit: Hit, pool: Sequence[Hit]) -> tuple[str, str]:
    """The subject that the sentence omits, if it does, and the one that it has either way."""
    earlier = [one for one in pool if one.key == hit.key and 0 < hit.position - one.position <= BEFORE]
    subjects = Subjects()
    for one in sorted(earlier, key=lambda one: one.position):
        subjects.read(normalized(one.text))
    return subjects.read(normalized(hit.text)), subjects.current


def _is_about_a_stranger(wording: Wording, hit: Hit, pool: Sequence[Hit]) -> bool:
    """Whether the sentence tells the deeds of a person whom the claim does not name."""
    names = find_names(_subject(hit, pool)[1])
    last = names[-1] if names else None
    if last is None or last.kind is not NameKind.PERSON or last.head in CLANS:
        return False
    return not any(part in fold(wording.claim) for part in (last.parts[-1], last.key))


def _differs_in_a_slot(wording: Wording, hit: Hit) -> bool:
    """Whether the sentence has all of the claim but a name or a date. It may be a source that disagrees."""
    lacking = np.maximum(wording.credits(hit.text), headed(wording, hit)) == 0
    terms = {term for term, is_lacking in zip(wording.terms, lacking, strict=True) if is_lacking}
    return any(terms <= slot for slot in wording.slots) and len(terms) * 2 < len(wording.terms)


def as_sentence(hit: Hit) -> str:
    text = normalized(hit.text)
    return text if text.endswith(("。", "!", "?")) else f"{text}。"
