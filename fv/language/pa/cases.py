"""The case behind a particle, a topic or the head of a relative clause, and cases in the active voice."""

import re
from collections.abc import Iterable

from fv.language.pa.structures import Argument, Case, Structure, Term, Voice
from fv.language.pa.word_classes import RECIPROCAL, is_intransitive

# Particles that leave the case as it is: 京都などにも is 京都に.
_FOCUS = re.compile(
    "^(?:か(?!ら)|など|等|なり)?(?:だけ|のみ|ばかり|まで(?=[がを]))?|(?:は|も|しか|こそ|さえ|すら|だけ|のみ)$"
)
_PARTICLES = {
    particle: cases
    for particles, cases in {
        "が": (Case.GA,),
        "を": (Case.WO,),
        "に に対して に対し にとって": (Case.NI,),
        "について につき に関して に関し をめぐって をめぐり": (Case.ABOUT, Case.WO),
        "へ へと": (Case.NI, Case.HE),
        "で にて をもって を通じて を通して": (Case.DE,),
        "において": (Case.DE, Case.NI),
        "と とともに と共に と一緒に といっしょに": (Case.TO,),
        "から": (Case.KARA,),
        "まで までに にかけて": (Case.MADE,),
        "より": (Case.YORI, Case.KARA),
        "として": (Case.AS, Case.TO),
        "によって により": (Case.BY, Case.DE),
    }.items()
    for particle in particles.split()
}
_PASSIVE = {Case.NI: (Case.GA, Case.NI), Case.KARA: (Case.KARA, Case.GA), Case.YORI: (Case.KARA, Case.GA)}
_BECOMING = ("成る", "為る")


def marked_cases(marker: str) -> tuple[Case, ...]:
    """The cases that a noun's particles may stand for. TOPIC is settled by `settle_topics`."""
    if marker == "とは":
        return (Case.TOPIC,)
    particle = _FOCUS.sub("", marker)
    if particle:
        return _PARTICLES.get(particle, (Case.MANNER,))
    return (Case.TOPIC,) if marker else (Case.MANNER,)


def settle_topics(structure: Structure) -> None:
    """は and も stand for the first of ガ and ヲ that is free."""
    taken = {argument.case for argument in structure.arguments}
    settled: dict[int, tuple[Case, ...]] = {}
    for argument in structure.arguments:
        if argument.case is Case.TOPIC:
            if argument.slot not in settled:
                settled[argument.slot] = _free_cases(structure, taken)
                taken.add(settled[argument.slot][0])
            argument.cases = settled[argument.slot]
        argument.is_subject = argument.case is Case.GA


def fill_gap(structure: Structure, terms: Iterable[Term], *, is_focus: bool = False) -> None:
    """Put the noun that a clause modifies into the case that the clause leaves open."""
    cases = _free_cases(structure, {argument.case for argument in structure.arguments})
    for term in terms:
        may_be_object = cases == (Case.GA,) and _lacks_object(structure) and not term.name and not is_focus
        own = (Case.GA, Case.WO) if may_be_object else cases
        structure.arguments.append(Argument(term, own, is_subject=cases[0] is Case.GA, is_focus=is_focus))


def activate(structure: Structure) -> None:
    """Give each argument the case that it would have with the plain, active verb."""
    present = {argument.case for argument in structure.arguments}
    changes = _changes(structure, present)
    for argument in structure.arguments:
        argument.cases = changes.get(argument.case, argument.cases)


def _changes(structure: Structure, present: set[Case]) -> dict[Case, tuple[Case, ...]]:
    verb, has_object = structure.predicate.key, Case.WO in present
    if structure.voice is Voice.PASSIVE:
        patient = (Case.NI, Case.KARA) if has_object else (Case.WO, Case.NI)
        return ({Case.BY: (Case.GA, Case.DE)} if Case.BY in present else _PASSIVE) | {Case.GA: patient}
    if structure.voice is Voice.CAUSATIVE_PASSIVE:
        return {Case.NI: (Case.CAUSER, Case.NI), Case.BY: (Case.CAUSER,)}
    if structure.voice is Voice.CAUSATIVE:
        if has_object and is_intransitive(verb):
            return {Case.GA: (Case.CAUSER,), Case.WO: (Case.GA,)}
        if Case.NI in present:
            return {Case.GA: (Case.CAUSER,), Case.NI: (Case.GA, Case.NI)}
        return {Case.GA: (Case.CAUSER,), Case.WO: (Case.WO, Case.GA)}
    if verb in RECIPROCAL and Case.TO in present:
        return {Case.GA: (Case.GA, Case.TO), Case.TO: (Case.TO, Case.GA)}
    return {Case.TO: (Case.NI, Case.TO)} if verb in _BECOMING else {}


def _free_cases(structure: Structure, taken: set[Case]) -> tuple[Case, ...]:
    if Case.GA not in taken:
        return (Case.GA,)
    if Case.WO not in taken and _lacks_object(structure):
        return (Case.WO, Case.NI, Case.DE)
    free = tuple(case for case in (Case.NI, Case.DE) if case not in taken)
    return (*free, Case.TOPIC) if structure.predicate.is_event else (Case.TOPIC, *free)


def _lacks_object(structure: Structure) -> bool:
    predicate = structure.predicate
    is_transitive = predicate.is_event and not is_intransitive(predicate.head.key)
    return is_transitive and structure.voice is not Voice.PASSIVE and not structure.filling(Case.WO)
