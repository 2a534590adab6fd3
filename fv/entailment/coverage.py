"""Word by word: how much of the claim the text has, and where the two differ."""

from collections.abc import Iterable, Sequence
from itertools import combinations, pairwise

from fv.entailment.matching import Match
from fv.entailment.morphemes import is_negated, negations, particle
from fv.entailment.premise import Premise
from fv.entailment.word_alignment import Aligned, align_words, soften
from fv.language.rarity import rarity
from fv.language.text import overlaps
from fv.language.words import Word, words
from fv.lexicon import Lexicon
from fv.result import Link, Relation, Status

_COVERED = 0.5  # the credit from which a word counts as present
_HALF_MASS = 1.5  # the summed rarity at which `_mass` is 0.5
_ADJACENT = 12  # characters


def match_words(premise: Premise, claim: str, lexicon: Lexicon, settled: Sequence[Link] = ()) -> Match:
    """`settled` are the links of the claim's names, dates and numbers, which their own matchers decide."""
    text = premise.text
    aligned = align_words(premise, claim, lexicon, settled)
    spans = [link.claim_span for link in settled]
    plain = [one for one in aligned if not overlaps(one.word.span, spans)]
    lacking = [one.word for one in plain if one.credit < _COVERED]
    around = {word.term for word in words(premise.around)} if lacking else set()
    used = {one.counterpart.term for one in aligned if one.counterpart} | {one.word.term for one in aligned}
    spare = [word for word in words(text) if word.term and word.term not in used]
    paired = [(one.word, one.counterpart) for one in aligned if one.counterpart and one.credit >= _COVERED]
    negated = [
        (ours, theirs)
        for ours, theirs in paired
        if is_negated(claim, ours.span) != is_negated(text, theirs.span)
    ]
    opposed = [one for one in plain if one.relation is Relation.ANTONYM]
    main = _main_predicate(aligned)
    softened = soften(aligned, spare)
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
        "words_main_negated": float(main is not None and _is_denied(main, claim, text)),
        "words_main_antonym": float(
            any(one.word is main and _is_opposed(one, claim, text) for one in opposed)
        ),
        "words_negation_added": float(negations(claim) > 0 == negations(text)),
        "words_negation_dropped": float(negations(text) > 0 == negations(claim)),
        "words_sibling": float(_has_sibling(lacking, spare, lexicon)),
        "words_narrower": float(_has_narrower(lacking, spare, lexicon)),
    }
    flipped = {ours for ours, _ in negated}
    return Match(features, links=tuple(_link(one, one.word in flipped) for one in plain))


def _main_predicate(aligned: Sequence[Aligned]) -> Word | None:
    """The last word, if a predicate, unless it only gives the aspect: 読み終えた."""
    last = [one.word for one in aligned[-2:]]
    is_aspect = len(last) == 2 and last[0].pos[0] == "動詞" and last[0].end == last[1].start
    return last[-1] if last and _is_predicate(last[-1]) and not is_aspect else None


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
    return total / (total + _HALF_MASS)


def _adjacency(paired: Sequence[tuple[Word, Word]]) -> float:
    """How often words that follow each other in the claim are close, and in that order, in the text."""
    steps = [0 <= b.start - a.start <= _ADJACENT for (_, a), (_, b) in pairwise(paired)]
    return sum(steps) / len(steps) if steps else 0.0


def _inversions(paired: Sequence[tuple[Word, Word]]) -> float:
    swaps = [a.start > b.start for (_, a), (_, b) in combinations(paired, 2)]
    return sum(swaps) / len(swaps) if swaps else 0.0


def _case_changed(claim: str, text: str, ours: Word, theirs: Word) -> bool:
    cases = {particle(claim, ours.span), particle(text, theirs.span)}
    return not _is_predicate(ours) and cases in ({"が", "を"}, {"が", "に"}, {"を", "に"}, {"から", "に"})


def _is_denied(word: Word, claim: str, text: str) -> bool:
    """Whether the text has this very predicate, each time with the other polarity."""
    same = [other for other in words(text) if other.term == word.term and other.pos == word.pos]
    polarities = {is_negated(text, other.span) for other in same}
    return polarities == {not is_negated(claim, word.span)}


def _is_opposed(one: Aligned, claim: str, text: str) -> bool:
    """成功しなかった agrees with 失敗した."""
    other = one.counterpart
    return other is not None and is_negated(claim, one.word.span) == is_negated(text, other.span)


def _has_sibling(lacking: Sequence[Word], spare: Sequence[Word], lexicon: Lexicon) -> bool:
    ours, theirs = ({word.lemma for word in side if not _is_predicate(word)} for side in (lacking, spare))
    return any(lexicon.are_siblings(a, b) for a in ours for b in theirs)


def _has_narrower(lacking: Sequence[Word], spare: Sequence[Word], lexicon: Lexicon) -> bool:
    return any(lexicon.relate(a.lemma, b.lemma) is Relation.IS_A for a in lacking for b in spare)


def _is_predicate(word: Word) -> bool:
    return word.pos[0] in ("動詞", "形容詞") or word.pos[2] == "サ変可能"


def _link(one: Aligned, is_flipped: bool) -> Link:
    word, credit, relation, other = one
    if is_flipped:
        status, relation = Status.CONFLICTING, Relation.NEGATION
    elif relation is Relation.ANTONYM:
        status = Status.CONFLICTING
    elif credit >= _COVERED:
        status = Status.MATCHED
    else:
        return Link(Status.MISSING, Relation.NONE, word.surface, word.span)
    if other is None:
        return Link(status, relation, word.surface, word.span, word.surface)
    return Link(status, relation, word.surface, word.span, other.surface, other.span)
