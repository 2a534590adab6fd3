"""Other structures that say the same as a clause, and structures that a noun phrase implies."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from fv.language.names import NameKind
from fv.language.numeric.dates import Date
from fv.language.numeric.quantities import Quantity
from fv.language.pa import word_classes as classes
from fv.language.pa.structures import Argument, Case, Structure, Term, Voice

_GENITIVE = (Case.WO, Case.GA, Case.NI, Case.DE, Case.TO)


def variants(structure: Structure) -> Iterator[Structure]:
    """検地をする is 検地する, and 5万人に達した is the number itself as a predicate."""
    verb = structure.predicate.key
    for argument in structure.arguments:
        term = argument.term
        others = structure.besides(argument)
        if verb in classes.LIGHT_VERBS and argument.case is Case.WO and (term.is_event or verb != "為る"):
            arguments = others + _genitives(term.modifiers)
            yield replace(structure, predicate=replace(term, modifiers=[]), arguments=arguments, variants=[])
        elif structure.voice is Voice.PASSIVE and argument.case is Case.WO and not argument.is_subject:
            for owner in (other for other in others if other.is_subject):  # 犬が尾を踏まれる
                owned = replace(argument, term=replace(term, modifiers=[*term.modifiers, owner.term]))
                rest = [one for one in others if one is not owner]
                yield replace(structure, arguments=[owned, *rest], variants=[])
        elif verb in classes.AMOUNTING and isinstance(term.measure, Quantity) and not argument.is_subject:
            yield replace(structure, predicate=term, arguments=others, is_nominal=True, variants=[])


def implied_by_clauses(structures: Sequence[Structure]) -> Iterator[Structure]:
    for structure in structures:
        if structure.is_nominal:
            yield from _identify(structure)
        for argument in structure.arguments:
            if not argument.is_inferred and argument.case is not Case.MANNER:
                yield from _events(argument.term, structure)


def implied_by_terms(terms: Sequence[Term]) -> Iterator[Structure]:
    for term in terms:
        for attribute in term.attributes:
            is_title = _is_title(attribute, term)
            if is_title:
                term.aliases.append(attribute)
            if is_title or attribute.is_adjective:
                yield Structure(attribute, [_subject(term)], is_nominal=is_title)


def _identify(copula: Structure) -> Iterator[Structure]:
    """Whatever holds of 東京 in 東京は首都だ holds of a 首都."""
    if not copula.is_fact or copula.negated or copula.predicate.measure:
        return
    for subject in copula.filling(Case.GA):
        subject.term.predicated.append(copula.predicate)
        for clause in copula.predicate.clauses:
            gaps = [gap for gap in clause.arguments if gap.term is copula.predicate]
            arguments = [one for one in clause.arguments if one not in gaps]
            yield replace(clause, arguments=arguments + [replace(subject, cases=gap.cases) for gap in gaps])
        if copula.predicate.head.name or subject.term.head.name:
            copula.predicate.predicated.append(subject.term)
            others = copula.besides(subject)
            yield replace(copula, predicate=subject.term, arguments=[*others, _subject(copula.predicate)])


def _events(term: Term, governor: Structure) -> Iterator[Structure]:
    """首相の辞任 took place, unless the sentence only plans, forbids or denies it."""
    if not term.text and len(term.clauses) == 1:  # 辞任したこと is 辞任
        (clause,) = term.clauses
        if not clause.negated:
            term.aliases.append(replace(clause.predicate, modifiers=[one.term for one in clause.arguments]))
    is_real = governor.is_fact and not governor.negated and governor.predicate.key not in classes.NON_FACTIVE
    is_real &= term.head.key not in classes.CONTENT_NOUNS and term.head.key not in classes.NON_FACTIVE
    for noun in (term, *term.modifiers):
        if noun.is_event and (noun.modifiers or noun.parts):
            arguments = _genitives(noun.attributes)
            yield Structure(replace(noun.head, modifiers=[], clauses=[]), arguments, is_opaque=not is_real)


def _genitives(modifiers: Sequence[Term]) -> list[Argument]:
    """の may stand for almost any case."""
    arguments = []
    for term in modifiers:
        if isinstance(term.measure, Date):
            cases: tuple[Case, ...] = (Case.TIME,)
        elif term.is_adjective:
            cases = (Case.MANNER,)
        else:
            cases = _GENITIVE
        arguments.append(Argument(term, cases, term.quantifier))
    return arguments


def _subject(term: Term) -> Argument:
    return Argument(term, (Case.GA,), is_subject=True)


def _is_title(attribute: Term, term: Term) -> bool:
    """The 画家 of 画家、モネ or 画家のモネ."""
    name = term.head.name
    if not name or attribute.head.name or attribute.measure or attribute.is_adjective:
        return False
    return name.kind is NameKind.PERSON or attribute.span[1] + 1 >= term.head.span[0]
