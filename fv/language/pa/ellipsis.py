"""Gives a clause the subject or date that it omits. `Subjects` says what an earlier sentence hands on."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from fv.language.numeric.dates import Date
from fv.language.pa.chunks import Chunk
from fv.language.pa.clauses import Clauses
from fv.language.pa.structures import Argument, Case, Structure, Term
from fv.language.subjects import Subjects

_PRONOUNS = ("彼", "彼女", "同氏", "自ら", "自身", "本人", "此れ", "これ")


def fill_ellipses(
    text: str, chunks: Sequence[Chunk], clauses: Clauses, subjects: Subjects, topics: Sequence[Term]
) -> None:
    """`topics` are the terms of the subject that `subjects` starts with."""
    for _, grouped in groupby(chunks, lambda chunk: chunk.sentence):
        sentence = list(grouped)
        omitted = subjects.read(text[sentence[0].span[0] : sentence[-1].last.end] + "。")
        earlier = (one for one in reversed(chunks[: sentence[0].index]) if omitted.endswith(one.text))
        meant = next((clauses.terms[one] for one in earlier), topics)
        carried = [Argument(term, (Case.GA,), is_subject=True) for term in meant]
        for term in (term for chunk in sentence for term in clauses.terms[chunk] if term.key in _PRONOUNS):
            term.aliases += meant
        placed = [(chunk, one) for chunk in sentence for one in clauses.structures.get(chunk, ())]
        stated = [one for _, structure in placed if not structure.is_embedded for one in structure.arguments]
        own = [argument for argument in stated if argument.is_subject]
        dates = [one for one in stated if one.case is Case.TIME and isinstance(one.term.measure, Date)]
        for chunk, structure in placed:
            if not any(argument.is_subject for argument in structure.arguments):
                _share(structure, _likeliest(own, chunk.index) or carried)
            if not structure.is_embedded and not structure.filling(Case.TIME):
                _share(structure, _likeliest(dates, chunk.index))


def _likeliest(arguments: Sequence[Argument], before: int) -> list[Argument]:
    """The last topic before a predicate, else the last of them all, with its conjuncts."""
    earlier = [argument for argument in arguments if 0 <= argument.slot < before]
    best = max(earlier, key=lambda one: (one.is_topic and one.is_subject, one.slot), default=None)
    return [argument for argument in earlier if best and argument.slot == best.slot]


def _share(structure: Structure, arguments: Sequence[Argument]) -> None:
    present = {argument.term for argument in structure.arguments}
    structure.arguments += [replace(one, is_inferred=True) for one in arguments if one.term not in present]
