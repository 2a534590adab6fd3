"""Whether one structure follows from another.

Upward, a word may be made more general and a modifier or an argument dropped. Under negation, in a
condition and in what すべて ranges over, it is the other way round, so text and claim change places.
"""

from dataclasses import replace
from typing import NamedTuple

from fv.entailment.pa.subsumption import Gap, Subsumption
from fv.entailment.pa.word_matching import INCLUDING, WordMatcher
from fv.language.pa.quantifiers import is_count
from fv.language.pa.structures import Analysis, Argument, Case, Mood, Quantifier, Structure, Term
from fv.language.pa.word_classes import EXISTENTIAL, PRIVATIVE, is_intransitive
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


def share_case(one: Argument, other: Argument) -> bool:
    return one.case in other.cases or other.case in one.cases


class Reasoner(Subsumption):
    """Reasons from what `source` says to what `other` does. `reverse` reasons the other way."""

    def __init__(
        self, source: Analysis, other: Analysis, words: WordMatcher, reverse: "Reasoner | None" = None
    ) -> None:
        super().__init__(source, words, is_trusted=reverse is None)
        self.reverse: Reasoner = reverse or Reasoner(other, source, words, self)

    def entails(self, text: Structure, claim: Structure, gap: Gap | None = None) -> bool:
        return any(
            self._follows(one, other, _Context(gap=gap)) for one in text.forms for other in claim.forms
        )

    def supports(self, claim: Structure) -> Structure | None:
        """The structure, if any, from which the claim follows. What the claim only supposes needs no fact."""
        texts = self.source.structures if claim.is_opaque else self.statements
        return next((text for text in texts if self.entails(text, claim)), None)

    def refutes(self, claim: Structure) -> Structure | None:
        """The statement, if any, from which the claim's negation follows."""
        if claim.mood is not Mood.ASSERTED:
            return None
        denials, context = [_denial(form) for form in claim.forms], _Context(refuting=True)
        for text in self.statements:
            if any(self._follows(form, denial, context) for form in text.forms for denial in denials):
                return text
        return None

    def exists(self, claim: Structure) -> bool:
        """犬がいる follows from whatever is said of a 犬."""
        if claim.predicate.key not in EXISTENTIAL or claim.negated or not claim.arguments:
            return False
        facts = [text for text in self.statements if text.is_fact and not text.negated]
        return all(
            wanted.case is Case.GA
            and any(self._fills(said, wanted, _Context()) for text in facts for said in text.arguments)
            for wanted in claim.arguments
        )

    def relate_predicates(self, text: Structure, claim: Structure) -> Relation:
        said, claimed = text.predicate, claim.predicate
        relation = self.words.relate(said, claimed)
        if claim.is_nominal:
            return Relation.NONE if relation is Relation.SIMILAR else relation
        if said.key in EXISTENTIAL and claimed.key in EXISTENTIAL:
            return Relation.SAME
        if relation is Relation.NONE and said.parts and self.words.relate(said.head, claimed) in INCLUDING:
            return Relation.IS_A
        return relation

    def _follows(self, text: Structure, claim: Structure, context: _Context) -> bool:
        if claim.mood is not text.mood and claim.mood not in _WEAKER_MOODS.get(text.mood, ()):
            return False
        if text.negated == claim.negated:
            downward = claim.negated != _has(claim, _Q.FEW)
            is_related = self._predicate_follows(text, claim, downward)
        else:  # what rose did not fall
            downward = not context.refuting
            is_related = claim.negated and self.relate_predicates(text, claim) is Relation.ANTONYM
        context = context._replace(downward=downward)
        return is_related and self._arguments_follow(_inchoative(text, claim), claim, context)

    def _predicate_follows(self, text: Structure, claim: Structure, downward: bool) -> bool:
        if claim.is_nominal or text.is_nominal:
            if downward:
                return self.reverse.covers(claim.predicate, text.predicate)
            return self.covers(text.predicate, claim.predicate)
        relation = self.relate_predicates(text, claim)
        # One object narrows two verbs to one sense: ガスを排出しない, ガスを出さない.
        is_narrowed = relation is Relation.IS_A and text.filling(Case.WO) and claim.filling(Case.WO)
        if downward and not is_narrowed:
            relation = self.reverse.relate_predicates(claim, text)
        return relation in INCLUDING or relation is Relation.SIMILAR

    def _arguments_follow(self, text: Structure, claim: Structure, context: _Context) -> bool:
        used: list[Argument] = []
        for wanted in claim.arguments:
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
        ours, theirs = said.term, wanted.term
        if context.gap and theirs is context.gap.noun:
            return ours in context.gap.fillers
        if said.quantifier not in _STRONGER[wanted.quantifier]:
            return False
        if wanted.case is Case.CONDITION:
            return self.reverse.covers(theirs, ours)
        is_universal = said.quantifier in _UNIVERSAL and wanted.quantifier is not _Q.MOST
        if is_universal and self._ranges_over(said, theirs):
            return True
        if wanted.quantifier is _Q.FEW:
            return self._are_fewer(ours, theirs)
        is_restricted = said.quantifier is _Q.GENERIC or (said.quantifier is _Q.ALL and context.downward)
        if is_restricted or wanted.quantifier in (*_UNIVERSAL, _Q.MOST, _Q.ONLY):
            # A name fixes what is meant, so its modifiers restrict nothing.
            return self.covers(ours, theirs) and (ours.is_named or self.reverse.covers(theirs, ours))
        if theirs.head.name or wanted.quantifier is not _Q.BARE:
            return self.covers(ours, theirs) or (context.refuting and self.covers_word(ours, theirs))
        if not wanted.is_subject and not said.is_subject:
            return self.reverse.covers(theirs, ours) if context.downward else self.covers(ours, theirs)
        # A subject is outside the scope of negation.
        if said.quantifier in _PARTIAL and (context.refuting or context.downward):
            return False
        return self.covers(ours, theirs) or (context.refuting and self.reverse.covers(theirs, ours))

    def _ranges_over(self, said: Argument, theirs: Term) -> bool:
        """Whether the claim's term is of the kind, by its own words or by what the source says of it."""
        kind = said.term
        # 作者は may mean one author as well as all, so the claim must not say whose.
        particulars = (
            one
            for one in theirs.attributes
            if is_count(one) or (said.quantifier is _Q.GENERIC and (one.is_named or one.measure))
        )
        if not all(self.describes(kind, one) for one in particulars):
            return False
        if self.reverse.covers(theirs, kind):
            return True
        if theirs.head.name:
            bearers = (term for term in self.source.terms if term is not kind and self.covers(term, theirs))
            return any(self.covers(bearer, kind) for bearer in bearers)
        copulas = (one for one in self.statements if one.is_nominal and one.is_fact and not one.negated)
        return any(
            subject.quantifier in _UNIVERSAL and self.reverse.covers(theirs, subject.term)
            for copula in copulas
            if self.covers(copula.predicate, kind)
            for subject in copula.filling(Case.GA)
        )

    def _are_fewer(self, ours: Term, theirs: Term) -> bool:
        """At most three students: the number goes up, the noun down."""
        counts = [one for one in theirs.modifiers if one.measure]
        if not counts and ours.quantifier is not _Q.FEW:
            return False
        is_within = all(self.describes(ours, count) for count in counts)
        return is_within and self.reverse.covers(without_measures(theirs), without_measures(ours))


def without_measures(term: Term) -> Term:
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
