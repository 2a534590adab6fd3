"""Word by word: how much of the claim the text has, and where the two differ."""

import re
from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from fv.entailment.matching import Match
from fv.entailment.morphemes import company, is_negated, negations, overlaps, particle
from fv.entailment.premise import Premise
from fv.language.rarity import rarity
from fv.language.text import Span
from fv.language.vectors import relatedness, unit_vectors
from fv.language.words import Word, words
from fv.lexicon import Lexicon
from fv.result import Link, Relation, Status

_KANJI = re.compile("[一-鿿]")
_CREDIT = {
    Relation.SAME: 1.0,
    Relation.SYNONYM: 0.9,
    Relation.IS_A: 0.8,
    Relation.SIMILAR: 0.5,
    Relation.DATE: 1.0,
    Relation.NUMBER: 1.0,
}
_SHARED_KANJI = 0.7  # 意見書 and 建言書 get a part of this
_COVERED = 0.5


class Aligned(NamedTuple):
    word: Word
    credit: float
    relation: Relation = Relation.NONE
    counterpart: Word | None = None  # None also where the topic has the word


def match_words(premise: Premise, claim: str, lexicon: Lexicon, settled: Sequence[Link] = ()) -> Match:
    """`settled` are the links of the claim's names, dates and numbers, which their own matchers decide."""
    text = premise.text
    aligned = _align(premise, claim, lexicon, settled)
    spans = [link.claim_span for link in settled]
    plain = [one for one in aligned if not overlaps(_span(one.word), spans)]
    lacking = [one.word for one in plain if one.credit < _COVERED]
    around = {word.term for word in words(premise.around)} if lacking else set()
    used = {one.counterpart.term for one in aligned if one.counterpart} | {one.word.term for one in aligned}
    spare = [word for word in words(text) if word.term and word.term not in used]
    paired = [(one.word, one.counterpart) for one in aligned if one.counterpart and one.credit >= _COVERED]
    negated = [
        (ours, theirs)
        for ours, theirs in paired
        if is_negated(claim, _span(ours)) != is_negated(text, _span(theirs))
    ]
    opposed = [one for one in plain if one.relation is Relation.ANTONYM]
    # The last predicate, unless it only gives the aspect of the one before it, as in 読み終えた.
    last = [one.word for one in aligned[-2:]]
    is_aspect = len(last) == 2 and last[0].pos[0] == "動詞" and last[0].end == last[1].start
    main = [word for word in last[-1:] if _is_predicate(word) and not is_aspect]
    softened = _softened(aligned, spare)
    clauses = [_share(clause) for clause in _clauses(claim, softened)]
    features = {
        "words_covered": _share(aligned),
        "words_related": _share(softened),
        "words_covered_exactly": _share([one._replace(credit=float(one.credit == 1)) for one in aligned]),
        "words_all_covered": float(all(one.credit >= _COVERED for one in aligned)),
        "words_unrelated": _mass(one.word for one in softened if one.credit < _COVERED),
        "words_plain_covered": _share(plain),
        "words_verbs_covered": _share([one for one in plain if _is_predicate(one.word)]),
        "words_weakest_clause": min(clauses, default=0.0),
        "words_last_clause": _share(aligned[-3:]),
        "words_lacking": _mass(lacking),
        "words_lacking_in_context": _mass(word for word in lacking if word.term not in around),
        "words_rarest_lacking": max((rarity(w.term) for w in lacking if not _is_predicate(w)), default=0.0),
        "words_spare": _mass(spare),
        "words_adjacent": _adjacency(paired),
        "words_reordered": _inversions([pair for pair in paired if not _is_predicate(pair[0])]),
        "words_case_changed": float(any(_case_changed(claim, text, *pair) for pair in paired)),
        "words_antonym": float(bool(opposed)),
        "words_negated": float(bool(negated)),
        "words_main_negated": float(any(_is_denied(word, claim, text) for word in main)),
        "words_main_antonym": float(
            any(_is_opposed(one, claim, text) for one in opposed if one.word in main)
        ),
        "words_negation_added": float(negations(claim) > 0 == negations(text)),
        "words_negation_dropped": float(negations(text) > 0 == negations(claim)),
        "words_sibling": float(_has_sibling(lacking, spare, lexicon)),
        "words_narrower": float(
            any(
                lexicon.relate(ours.lemma, theirs.lemma) is Relation.IS_A
                for ours in lacking
                for theirs in spare
            )
        ),
    }
    flipped = {ours for ours, _ in negated}
    return Match(features, links=tuple(_link(one, one.word in flipped) for one in plain))


def _align(premise: Premise, claim: str, lexicon: Lexicon, settled: Sequence[Link]) -> list[Aligned]:
    theirs = [word for word in words(premise.text) if word.term]
    ours = [word for word in words(claim) if word.term]
    wanted = {word.term for word in ours}
    spare = list({word.lemma: word for word in theirs if word.term not in wanted}.values())
    topic = {word.term for word in words(premise.topic)}
    aligned = []
    for word in ours:
        link = next((link for link in settled if overlaps(_span(word), [link.claim_span])), None)
        same = [other for other in theirs if other.term == word.term or _is_inside(word, other)]
        if link and link.status is not Status.MATCHED:
            aligned.append(Aligned(word, 0.0))
        elif same:
            nearest = max(same, key=lambda other: company(claim, _span(word), premise.text, _span(other)))
            aligned.append(Aligned(word, 1.0, Relation.SAME, nearest if len(same) > 1 else same[0]))
        elif link or word.term in topic or (len(word.surface) > 1 and word.surface in premise.text):
            aligned.append(Aligned(word, 1.0, Relation.SAME))
        else:
            aligned.append(_reworded(word, spare, lexicon))
    return aligned


def _is_inside(word: Word, other: Word) -> bool:
    return len(word.surface) > 1 and word.surface in other.surface and bool(_KANJI.match(word.surface))


def _reworded(word: Word, spare: Sequence[Word], lexicon: Lexicon) -> Aligned:
    best = Aligned(word, 0.0)
    opposite = None
    kanji = set(_KANJI.findall(word.surface))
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


def _softened(aligned: Sequence[Aligned], spare: Sequence[Word]) -> list[Aligned]:
    """With credit for a spare word of the text that is near in meaning, by word vectors."""
    ours, theirs = (
        unit_vectors([one.word.lemma for one in aligned]),
        unit_vectors([word.lemma for word in spare]),
    )
    nearest = relatedness(ours, theirs).max(axis=1, initial=0).tolist()
    return [
        one if one.word.pos[1] in ("固有名詞", "数詞") else one._replace(credit=max(one.credit, near))
        for one, near in zip(aligned, nearest, strict=True)
    ]


def _clauses(claim: str, aligned: Sequence[Aligned]) -> list[list[Aligned]]:
    """The aligned words, cut at each comma that follows a predicate."""
    cuts = [b.start for a, b in pairwise(words(claim)) if b.surface == "、" and a.surface not in ("は", "も")]
    parts = [
        [one for one in aligned if start <= one.word.start < end]
        for start, end in pairwise([0, *cuts, len(claim)])
    ]
    return [part for part in parts if len(part) > 1] or [list(aligned)]


def _share(aligned: Sequence[Aligned]) -> float:
    total = sum(rarity(one.word.term) for one in aligned)
    return sum(rarity(one.word.term) * one.credit for one in aligned) / total if total else 1.0


def _mass(found: Iterable[Word]) -> float:
    """The words' rarity added up, levelling off towards 1."""
    total = sum(map(rarity, {word.term for word in found}))
    return total / (total + 1.5)


def _adjacency(paired: Sequence[tuple[Word, Word]]) -> float:
    """How often words that follow each other in the claim are close, and in that order, in the text."""
    steps = [0 <= b.start - a.start <= 12 for (_, a), (_, b) in pairwise(paired)]
    return sum(steps) / len(steps) if steps else 0.0


def _inversions(paired: Sequence[tuple[Word, Word]]) -> float:
    swaps = [a.start > b.start for (_, a), (_, b) in combinations(paired, 2)]
    return sum(swaps) / len(swaps) if swaps else 0.0


def _case_changed(claim: str, text: str, ours: Word, theirs: Word) -> bool:
    cases = {particle(claim, _span(ours)), particle(text, _span(theirs))}
    return not _is_predicate(ours) and cases in ({"が", "を"}, {"が", "に"}, {"を", "に"}, {"から", "に"})


def _is_denied(word: Word, claim: str, text: str) -> bool:
    """Whether the text has this very predicate, each time with the other polarity."""
    same = [other for other in words(text) if other.term == word.term and other.pos == word.pos]
    polarities = {is_negated(text, _span(other)) for other in same}
    return polarities == {not is_negated(claim, _span(word))}


def _is_opposed(one: Aligned, claim: str, text: str) -> bool:
    """成功しなかった agrees with 失敗した."""
    other = one.counterpart
    return other is not None and is_negated(claim, _span(one.word)) == is_negated(text, _span(other))


def _has_sibling(lacking: Sequence[Word], spare: Sequence[Word], lexicon: Lexicon) -> bool:
    ours, theirs = ({word.lemma for word in side if not _is_predicate(word)} for side in (lacking, spare))
    return any(lexicon.are_siblings(a, b) for a in ours for b in theirs)


def _is_predicate(word: Word) -> bool:
    return word.pos[0] in ("動詞", "形容詞") or word.pos[2] == "サ変可能"


def _span(word: Word) -> Span:
    return word.start, word.end


def _link(one: Aligned, is_flipped: bool) -> Link:
    word, credit, relation, other = one
    if is_flipped:
        status, relation = Status.CONFLICTING, Relation.NEGATION
    elif relation is Relation.ANTONYM:
        status = Status.CONFLICTING
    elif credit >= _COVERED:
        status = Status.MATCHED
    else:
        return Link(Status.MISSING, Relation.NONE, word.surface, _span(word))
    if other is None:
        return Link(status, relation, word.surface, _span(word), word.surface)
    return Link(status, relation, word.surface, _span(word), other.surface, _span(other))
