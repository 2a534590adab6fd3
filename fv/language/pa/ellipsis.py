"""What a clause leaves out: a subject or a date that an earlier clause, sentence or title supplies."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from fv.language.numeric.dates import Date
from fv.language.pa.chunks import Chunk
from fv.language.pa.clauses import Clauses
from fv.language.pa.endings import Junction
from fv.language.pa.structures import Argument, Case, Structure, Term

_PRONOUNS = ("彼", "彼女", "同氏", "自ら", "自身", "本人", "此れ", "これ")


def fill_ellipses(chunks: Sequence[Chunk], clauses: Clauses, topics: Sequence[Term]) -> None:
    carried = [Argument(topic, (Case.GA,), is_subject=True) for topic in topics]
    for _, grouped in groupby(chunks, lambda chunk: chunk.sentence):
        sentence = list(grouped)
        for term in (term for chunk in sentence for term in clauses.terms[chunk] if term.key in _PRONOUNS):
            term.aliases += [argument.term for argument in carried]
        placed = [(chunk, one) for chunk in sentence for one in clauses.structures.get(chunk, ())]
        stated = [one for _, structure in placed if not structure.is_embedded for one in structure.arguments]
        subjects = [argument for argument in stated if argument.is_subject and argument.slot >= 0]
        dates = [one for one in stated if one.case is Case.TIME and isinstance(one.term.measure, Date)]
        for chunk, structure in placed:
            _share_with_next(chunk, structure, clauses)
            if not any(argument.is_subject for argument in structure.arguments):
                _share(structure, _likeliest(subjects, chunk.index) or carried)
            if not structure.is_embedded and not structure.filling(Case.TIME):
                _share(structure, _likeliest(dates, chunk.index))
        topical = [subject for subject in subjects if subject.is_topic]
        if not topical and not carried:
            topical = subjects
        if topical:
            carried = _likeliest(topical, len(chunks)) + carried[: bool(topics)]


def _share_with_next(chunk: Chunk, structure: Structure, clauses: Clauses) -> None:
    """In 池でふざけて泳ぐ the place belongs to both verbs."""
    is_close = chunk.head is not None and chunk.head.index == chunk.index + 1 and not chunk.comma
    if chunk.head and is_close and clauses.endings[chunk].junction is Junction.CHAIN:
        for following in clauses.structures.get(chunk.head, ()):
            free = [one for one in structure.arguments if not following.filling(one.case)]
            _share(following, [one for one in free if not one.is_subject and one.case is not Case.MANNER])


def _likeliest(arguments: Sequence[Argument], before: int) -> list[Argument]:
    """The last topic before a predicate, else the last of them all, with its conjuncts."""
    earlier = [argument for argument in arguments if 0 <= argument.slot < before]
    best = max(earlier, key=lambda one: (one.is_topic and one.is_subject, one.slot), default=None)
    return [argument for argument in earlier if best and argument.slot == best.slot]


def _share(structure: Structure, arguments: Sequence[Argument]) -> None:
    present = {argument.term for argument in structure.arguments}
    structure.arguments += [replace(one, is_inferred=True) for one in arguments if one.term not in present]
