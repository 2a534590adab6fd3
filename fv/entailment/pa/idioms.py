"""An argument and a verb that the lexicon knows as one predicate."""

import functools
from dataclasses import replace

from fv.language.pa.structures import Analysis, Argument, Case, Structure, Term
from fv.lexicon import Lexicon

_PARTICLES = ("が", "を", "に")


@functools.lru_cache(maxsize=256)
def with_idioms(analysis: Analysis, text: str, lexicon: Lexicon) -> Analysis:
    """Give 命を落とす a variant with that whole predicate, which the lexicon can then relate to 死ぬ."""
    return replace(analysis, structures=tuple(_with_idiom(one, text, lexicon) for one in analysis.structures))


def _with_idiom(structure: Structure, text: str, lexicon: Lexicon) -> Structure:
    verb = structure.predicate
    for argument in structure.arguments:
        noun = argument.term
        particle = text[noun.span[1] : verb.span[0]]
        if argument.is_inferred or particle not in _PARTICLES or noun.modifiers or noun.clauses:
            continue
        first = noun.text + particle
        if (lemma := first + verb.lemma) in lexicon:
            idiom = Term(first + verb.text, (noun.span[0], verb.span[1]), lemma, lemma, is_event=True)
            others = structure.besides(argument)
            if argument.is_subject:  # with the ガ of 気が付く gone, the topic is the subject
                others = [_as_subject(one) if one.is_topic else one for one in others]
            variant = replace(structure, predicate=idiom, arguments=others, variants=[])
            return replace(structure, variants=[*structure.variants, variant])
    return structure


def _as_subject(argument: Argument) -> Argument:
    return replace(argument, cases=(Case.GA,), is_subject=True)
