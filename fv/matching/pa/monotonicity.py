"""Whether a structure follows from a text, minding mood, quantifiers and the direction of inference.

Upward, a word may be made more general and a modifier or an argument dropped. Under negation, in a
condition and in what すべて ranges over, it is the other way round, so text and claim change places.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from fv.language.analysis import Analysis
from fv.language.pa.quantifiers import is_count
from fv.language.pa.structures import Argument, Case, Mood, Quantifier, Structure, Term
from fv.language.pa.word_classes import EXISTENTIAL, PRIVATIVE, is_intransitive
from fv.matching.pa.reasoner import Gap, Reasoner, share_case
from fv.matching.relations import INCLUDING, Relations
from fv.result import Relation

_Q = Quantifier
_UNIVERSAL = (_Q.ALL, _Q.GENERIC)
_PARTIAL = (_Q.SOME, _Q.MANY, _Q.MOST)
# For a claim's quantifier, those of the text that are at least as strong.
_STRONGER = {
    _Q.BARE: set(Quantifier) - {_Q.FEW},
    _Q.SOME: set(Quantifier) - {_Q.FEW},
    _Q.MANY: {_Q.MANY, _Q.MOST, _Q.ALL},
    _Q.MOST: {_Q.MOST, _Q.ALL},
    _Q.FEW: {_Q.FEW, _Q.BARE, _Q.ONLY},
    _Q.ALL: {_Q.ALL, _Q.GENERIC},
    _Q.GENERIC: {_Q.ALL, _Q.GENERIC, _Q.BARE, _Q.ONLY},
    _Q.ONLY: {_Q.ONLY},
}
# What the text must say, with the other polarity, to refute a claim that has the quantifier.
_DUAL = {_Q.ALL: _Q.SOME, _Q.SOME: _Q.ALL, _Q.MANY: _Q.ALL, _Q.ONLY: _Q.BARE, _Q.GENERIC: _Q.BARE}
_WEAKER_MOODS = {
    Mood.ASSERTED: (Mood.POSSIBLE, Mood.REPORTED, Mood.ALTERNATIVE),
    Mood.REPORTED: (Mood.POSSIBLE,),
}


class _Context(NamedTuple):
    downward: bool = False
    refuting: bool = False  # text and claim are then taken to speak of the same things
    gap: Gap | None = None


class MonotonicReasoner(Reasoner):
    """Reasons from what `source` says to what `other` does. `reverse` reasons the other way."""

    def __init__(
        self,
        source: Analysis,
        other: Analysis,
        relations: Relations,
        reverse: "MonotonicReasoner | None" = None,
    ) -> None:
        super().__init__(source, relations)
        self._is_claim = reverse is not None
        self.reverse: MonotonicReasoner = reverse or MonotonicReasoner(other, source, relations, self)

    def entails(self, text: Structure, claim: Structure, gap: Gap | None = None) -> bool:
        return any(
            self._follows(one, other, _Context(gap=gap)) for one in text.forms for other in claim.forms
        )

    def supports(self, claim: Structure) -> Structure | None:
        """What the claim only supposes needs no fact."""
        texts = self.source.structures if claim.is_opaque else self.statements
        return next((text for text in texts if self.entails(text, claim)), None) or self._mentioning(claim)

    def refutes(self, claim: Structure) -> Structure | None:
        if claim.mood is not Mood.ASSERTED:
            return None
        denials, context = [_denial(form) for form in claim.forms], _Context(refuting=True)
        for text in self.statements:
            if any(self._follows(form, denial, context) for form in text.forms for denial in denials):
                return text
        return super().refutes(claim) if claim.forms[-1].predicate.measure else None

    def _mentioning(self, claim: Structure) -> Structure | None:
        """犬がいる follows from whatever is said of a 犬."""
        if (
            claim.predicate.key not in EXISTENTIAL
            or claim.negated
            or claim.filling(Case.GA) != claim.arguments
        ):
            return None
        facts = [text for text in self.statements if text.is_fact and not text.negated]
        sources = [
            next(
                (text for text in facts for said in text.arguments if self._fills(said, wanted, _Context())),
                None,
            )
            for wanted in claim.arguments
        ]
        return sources[0] if sources and all(sources) else None

    def _is_stated(self, structure: Structure) -> bool:
        return not structure.is_opaque

    def _kinds_of(self, term: Term) -> Sequence[Term]:
        """A claim's own AはBだ proves nothing."""
        return () if self._is_claim else term.predicated

    def _is_kind_of(self, specific: Term, general: Term) -> bool:
        """A 偽の金 is no 金."""
        kept = {attribute.key for attribute in general.attributes}
        loses_privative = any(one.key in PRIVATIVE and one.key not in kept for one in specific.attributes)
        return not loses_privative and super()._is_kind_of(specific, general)

    def _follows(self, text: Structure, claim: Structure, context: _Context) -> bool:
        if claim.mood is not text.mood and claim.mood not in _WEAKER_MOODS.get(text.mood, ()):
            return False
        if text.negated == claim.negated:
            downward = claim.negated != _has(claim, _Q.FEW)
            is_related = (
                self._follows_downward(text, claim) if downward else self._predicate_follows(text, claim)
            )
        else:  # what rose did not fall
            downward = not context.refuting
            is_related = claim.negated and self.relate_predicates(text, claim) is Relation.ANTONYM
        context = context._replace(downward=downward)
        return is_related and self._arguments_follow(_inchoative(text, claim), claim, context)

    def _follows_downward(self, text: Structure, claim: Structure) -> bool:
        # One object narrows two verbs to one sense: ガスを排出しない, ガスを出さない.
        has_objects = text.filling(Case.WO) and claim.filling(Case.WO)
        is_narrowed = bool(has_objects) and self.relate_predicates(text, claim) in INCLUDING
        return is_narrowed or self.reverse._predicate_follows(claim, text)

    def _arguments_follow(self, text: Structure, claim: Structure, context: _Context) -> bool:
        used: list[Argument] = []
        for wanted in (one for one in claim.arguments if one.term not in self.relations.absorbed):
            offered = [said for said in text.arguments if share_case(said, wanted)]
            found = [said for said in offered if self._fills(said, wanted, context)]
            is_shared = wanted.is_inferred and not wanted.is_subject
            if not found and not is_shared and (offered or not _may_add(wanted, text, context)):
                return False
            used += found
        slots = {said.slot for said in used if said.slot >= 0}
        dropped = (said for said in text.arguments if said not in used and said.slot not in slots)
        return all(_may_drop(said, context.downward or _has(claim, _Q.ONLY)) for said in dropped)

    def _fills(self, said: Argument, wanted: Argument, context: _Context) -> bool:
        specific, general = said.term, wanted.term
        if context.gap and general is context.gap.noun:
            return specific in context.gap.fillers
        if said.quantifier not in _STRONGER[wanted.quantifier]:
            return False
        if wanted.case is Case.CONDITION:
            return self.reverse.covers(general, specific)
        is_universal = said.quantifier in _UNIVERSAL and wanted.quantifier is not _Q.MOST
        if is_universal and self._ranges_over(said, general):
            return True
        if wanted.quantifier is _Q.FEW:
            return self._are_fewer(specific, general)
        is_restricted = said.quantifier is _Q.GENERIC or (said.quantifier is _Q.ALL and context.downward)
        if is_restricted or wanted.quantifier in (*_UNIVERSAL, _Q.MOST, _Q.ONLY):
            # A name fixes what is meant, so its modifiers restrict nothing.
            return self.covers(specific, general) and (
                specific.is_named or self.reverse.covers(general, specific)
            )
        if general.head.name or wanted.quantifier is not _Q.BARE:
            return self.covers(specific, general) or (
                context.refuting and self.covers_word(specific, general)
            )
        if not wanted.is_subject and not said.is_subject:
            return (
                self.reverse.covers(general, specific) if context.downward else self.covers(specific, general)
            )
        # A subject is outside the scope of negation.
        if said.quantifier in _PARTIAL and (context.refuting or context.downward):
            return False
        return self.covers(specific, general) or (context.refuting and self.reverse.covers(general, specific))

    def _ranges_over(self, said: Argument, general: Term) -> bool:
        """Whether the claim's term is of the kind, by its own words or by what the source says of it."""
        kind = said.term
        # 作者は may mean one author as well as all, so the claim must not say whose.
        particulars = (
            one
            for one in general.attributes
            if is_count(one) or (said.quantifier is _Q.GENERIC and (one.is_named or one.measure))
        )
        if not all(self.describes(kind, one) for one in particulars):
            return False
        if self.reverse.covers(general, kind):
            return True
        if general.head.name:
            bearers = (term for term in self.source.terms if term is not kind and self.covers(term, general))
            return any(self.covers(bearer, kind) for bearer in bearers)
        copulas = (one for one in self.statements if one.is_nominal and one.is_fact and not one.negated)
        return any(
            subject.quantifier in _UNIVERSAL and self.reverse.covers(general, subject.term)
            for copula in copulas
            if self.covers(copula.predicate, kind)
            for subject in copula.filling(Case.GA)
        )

    def _are_fewer(self, specific: Term, general: Term) -> bool:
        """At most three students: the number goes up, the noun down."""
        counts = [one for one in general.modifiers if one.measure]
        if not counts and specific.quantifier is not _Q.FEW:
            return False
        is_within = all(self.describes(specific, count) for count in counts)
        return is_within and self.reverse.covers(_without_measures(general), _without_measures(specific))


def _without_measures(term: Term) -> Term:
    return replace(term, modifiers=[one for one in term.modifiers if not one.measure])


def _has(structure: Structure, quantifier: Quantifier) -> bool:
    return any(argument.quantifier is quantifier for argument in structure.arguments)


def _denial(claim: Structure) -> Structure:
    arguments = [
        replace(one, quantifier=_DUAL.get(one.quantifier, one.quantifier)) for one in claim.arguments
    ]
    return replace(claim, negated=not claim.negated, arguments=arguments)


def _may_add(wanted: Argument, text: Structure, context: _Context) -> bool:
    """Who did not write did not write a letter. A name or date is never supported on such grounds."""
    if not context.downward or wanted.is_subject:
        return False
    term = wanted.term
    return context.refuting or not (text.is_embedded or term.is_named or term.measure or not term.text)


def _may_drop(argument: Argument, is_exact: bool) -> bool:
    """Whether what the text says with this argument still holds without it."""
    if argument.case in (Case.CONDITION, Case.YORI) or argument.term.key in PRIVATIVE:
        return False
    is_background = argument.is_inferred or argument.is_subject or argument.case in (Case.REASON, Case.TOPIC)
    return not is_exact or is_background or argument.quantifier is _Q.ALL


def _inchoative(text: Structure, claim: Structure) -> Structure:
    """The ヲ of 幕府を滅ぼす is the ガ of 幕府が滅ぶ."""
    said, claimed = text.predicate.key, claim.predicate.key
    is_pair = said[:1] == claimed[:1] and not is_intransitive(said) and is_intransitive(claimed)
    if not is_pair or claim.filling(Case.WO):
        return text
    kept = [one for one in text.arguments if one.case is not Case.GA]
    arguments = [replace(one, cases=(Case.GA,)) if one.case is Case.WO else one for one in kept]
    return replace(text, arguments=arguments)
