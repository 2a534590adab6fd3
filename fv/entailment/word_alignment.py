"""Each content word of a claim beside its counterpart in the text, with credit for how close the two are."""

from collections.abc import Sequence
from typing import NamedTuple

from fv.entailment.morphemes import company
from fv.entailment.premise import Premise
from fv.language.text import KANJI, overlaps
from fv.language.vectors import relatedness, unit_vectors
from fv.language.words import Word, words
from fv.lexicon import Lexicon
from fv.result import Link, Relation, Status

_CREDIT = {
    Relation.SAME: 1.0,
    Relation.SYNONYM: 0.9,
    Relation.IS_A: 0.8,
    Relation.SIMILAR: 0.5,
    Relation.DATE: 1.0,
    Relation.NUMBER: 1.0,
}
_SHARED_KANJI = 0.7  # 意見書 and 建言書 get a part of this


class Aligned(NamedTuple):
    word: Word
    credit: float
    relation: Relation = Relation.NONE
    counterpart: Word | None = None  # None also where the topic has the word


def align_words(premise: Premise, claim: str, lexicon: Lexicon, settled: Sequence[Link]) -> list[Aligned]:
    theirs = [word for word in words(premise.text) if word.term]
    ours = [word for word in words(claim) if word.term]
    wanted = {word.term for word in ours}
    spare = list({word.lemma: word for word in theirs if word.term not in wanted}.values())
    topic = {word.term for word in words(premise.topic)}
    aligned = []
    for word in ours:
        link = next((link for link in settled if overlaps(word.span, [link.claim_span])), None)
        same = [other for other in theirs if other.term == word.term or _is_inside(word, other)]
        if link and link.status is not Status.MATCHED:
            aligned.append(Aligned(word, 0.0))
        elif same:
            nearest = max(same, key=lambda other: company(claim, word.span, premise.text, other.span))
            aligned.append(Aligned(word, 1.0, Relation.SAME, nearest))
        elif link or word.term in topic or (len(word.surface) > 1 and word.surface in premise.text):
            aligned.append(Aligned(word, 1.0, Relation.SAME))
        else:
            aligned.append(_reworded(word, spare, lexicon))
    return aligned


def soften(aligned: Sequence[Aligned], spare: Sequence[Word]) -> list[Aligned]:
    """With credit for a spare word of the text that is near in meaning, by word vectors."""
    ours = unit_vectors([one.word.lemma for one in aligned])
    theirs = unit_vectors([word.lemma for word in spare])
    nearest = relatedness(ours, theirs).max(axis=1, initial=0).tolist()
    return [
        one if one.word.pos[1] in ("固有名詞", "数詞") else one._replace(credit=max(one.credit, near))
        for one, near in zip(aligned, nearest, strict=True)
    ]


def _is_inside(word: Word, other: Word) -> bool:
    return len(word.surface) > 1 and word.surface in other.surface and bool(KANJI.match(word.surface))


def _reworded(word: Word, spare: Sequence[Word], lexicon: Lexicon) -> Aligned:
    best = Aligned(word, 0.0)
    opposite = None
    kanji = set(KANJI.findall(word.surface))
    for other in spare:
        relation = lexicon.relate(other.lemma, word.lemma)
        if relation is Relation.ANTONYM:
            opposite = other
            continue
        credit = _CREDIT.get(relation, 0.0)
        if kanji and not credit:
            credit = _SHARED_KANJI * len(kanji.intersection(other.surface)) / len(kanji)
            relation = Relation.SIMILAR
        if credit > best.credit:
            best = Aligned(word, credit, relation, other)
    if opposite and best.relation not in (Relation.SYNONYM, Relation.IS_A):
        return Aligned(word, 0.0, Relation.ANTONYM, opposite)
    return best
