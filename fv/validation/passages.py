"""Evidence wider than a sentence: the fewest sentences that hold a claim's facts, with their context."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fv.corpus.document import HEADING_SEPARATOR
from fv.corpus.subjects import Subjects
from fv.entailment.premise import Premise
from fv.entailment.svm import Vector
from fv.language.names import find_names
from fv.validation.index import Hit
from fv.validation.retrieval import BEFORE, Ranked, headed
from fv.validation.wording import Wording, normalized

CANDIDATES = 3
_MARGIN = 4.0  # a sentence that the reranker puts this far behind the best is no candidate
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
    for anchor, score in ranked:
        if len(passages) == CANDIDATES or score < ranked[0].score - _MARGIN:
            break
        if not any(anchor in passage.hits for passage in passages):
            passages.append(_passage(wording, anchor, pool, (ranked[0].score - score) / _MARGIN))
    return passages


def single_sentences(ranked: Sequence[Ranked]) -> list[Passage]:
    """As the papers have it: each sentence alone."""
    return [Passage(hit, (hit,), Premise(as_sentence(hit))) for hit, _ in ranked]


def _passage(wording: Wording, anchor: Hit, pool: Sequence[Hit], lag: float) -> Passage:
    document = sorted((hit for hit in pool if hit.key == anchor.key), key=lambda hit: hit.position)
    topic = _topic(wording, anchor, document)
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
        best = max(worth, key=worth.__getitem__, default=None)
        if best is None or worth[best] < 1:
            break
        chosen.append(best)
        credits = np.maximum(credits, wording.credits(best.text))
    chosen.sort(key=lambda hit: (hit.key != anchor.key, hit.position))
    first = chosen[0].position
    before = [hit for hit in document if first - BEFORE <= hit.position < first]
    around = [anchor.title, anchor.heading, *(hit.text for hit in document if hit not in chosen)]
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


def _topic(wording: Wording, anchor: Hit, document: Sequence[Hit]) -> str:
    """What the sentence is about without saying so: a title that names it, or the last subject stated."""
    heading = anchor.heading.rpartition(HEADING_SEPARATOR)[2]
    subjects = Subjects()
    carried = ""
    for hit in document:
        if anchor.position - BEFORE <= hit.position <= anchor.position:
            carried = subjects.read(normalized(hit.text))
    options = [
        text for text in map(normalized, (anchor.title, heading, carried)) if 0 < len(text) <= _LONGEST_TOPIC
    ]
    own = wording.credits(anchor.text)
    topic = max(options, key=lambda text: wording.share(np.maximum(wording.credits(text), own)), default="")
    named = sum(len(name.text + name.head) for name in find_names(topic))
    return topic if wording.density(topic) >= 0.5 or 2 * named >= len(topic) else ""


def as_sentence(hit: Hit) -> str:
    text = normalized(hit.text)
    return text if text.endswith(("。", "!", "?")) else f"{text}。"
