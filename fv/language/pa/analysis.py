"""Predicate-argument structure analysis, after section 3 of Shibata and Kurohashi (2011)."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from fv.language.names import find_names
from fv.language.pa import paraphrases
from fv.language.pa.attachment import repaired_chunks
from fv.language.pa.cases import activate
from fv.language.pa.clauses import Clauses
from fv.language.pa.commitment import Commitment
from fv.language.pa.ellipsis import fill_ellipses
from fv.language.pa.structures import Analysis, Term
from fv.language.parse import Parse


@functools.lru_cache(maxsize=512)
def analyse(parse: Parse, context: tuple[Parse, ...] = ()) -> Analysis:
    """`context` is the title, then the sentences before `parse`, which may supply a subject or a year."""
    chunks, endings = repaired_chunks(parse, "。".join(earlier.text for earlier in context))
    clauses = Clauses(chunks, endings, find_names(parse.text))
    commitment = Commitment(chunks, clauses)
    topics = tuple(_topics(context))
    fill_ellipses(chunks, clauses, topics)

    found = (structure for structures in clauses.structures.values() for structure in structures)
    structures = tuple(structure for structure in found if structure not in commitment.empty)
    for structure in structures:
        activate(structure)
        structure.variants += paraphrases.variants(structure)
    terms = tuple(dict.fromkeys(_with_modifiers([term for own in clauses.terms.values() for term in own])))
    implied = (
        *commitment.denied,
        *paraphrases.implied_by_clauses(structures),
        *paraphrases.implied_by_terms(terms),
    )
    return Analysis(structures, implied, terms, topics)


def _with_modifiers(terms: Sequence[Term]) -> Iterator[Term]:
    """A number inside a compound is a modifier with no chunk of its own."""
    for term in terms:
        yield term
        yield from term.modifiers


def _topics(context: Sequence[Parse]) -> Iterator[Term]:
    """What the title names, and the last topic of the sentences."""
    titles: list[Term] = []
    latest: list[Term] = []
    for parse in context:
        structures = [structure for structure in analyse(parse).structures if not structure.is_embedded]
        subjects = [one for structure in structures for one in structure.arguments if one.is_subject]
        if len(structures) == 1 and structures[0].is_nominal and not subjects:
            titles.append(structures[0].predicate)
        topical = [one for one in subjects if one.is_topic] or [one for one in subjects if one.term.head.name]
        latest = [one.term for one in topical if one.slot == topical[-1].slot] or latest
    return map(_from_context, dict.fromkeys(titles + latest))


def _from_context(term: Term) -> Term:
    modifiers = [replace(modifier, in_context=True) for modifier in term.modifiers]
    return replace(term, in_context=True, modifiers=modifiers, clauses=[], aliases=[], predicated=[])
