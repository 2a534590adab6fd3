"""Whether one structure follows from another.

Upward, a word may be made more general and a modifier or an argument dropped. Under negation, in a
condition and in what すべて ranges over, it is the other way round, so text and claim change places.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from fv.entailment.word_matching import INCLUDING, WordMatcher, is_same_word
from fv.language.pas import Analysis, Argument, Case, Mood, Quantifier, Structure, Term
from fv.language.quantifiers import is_article, is_count
from fv.language.word_classes import EXISTENTIAL, PRIVATIVE, is_intransitive
from fv.result import Relation

_Q = Quantifier
_UNIVERSAL = (_Q.ALL, _Q.GENERIC)
# For a claim's quantifier, those of the text that are at least as strong.
_STRONGER = {
    _Q.BARE: {_Q.BARE, _Q.SOME, _Q.MANY, _Q.MOST, _Q.ALL, _Q.GENERIC, _Q.ONLY},
    _Q.SOME: {_Q.BARE, _Q.SOME, _Q.MANY, _Q.MOST, _Q.ALL, _Q.GENERIC, _Q.ONLY},
    _Q.MANY: {_Q.MANY, _Q.MOST, _Q.ALL},
    _Q.MOST: {_Q.MOST, _Q.ALL},
    _Q.FEW: {_Q.FEW, _Q.BARE, _Q.ONLY},
    _Q.ALL: {_Q.ALL, _Q.GENERIC},
    _Q.GENERIC: {_Q.ALL, _Q.GENERIC, _Q.BARE, _Q.ONLY},
    _Q.ONLY: {_Q.ONLY},
}
_DUAL = {_Q.ALL: _Q.SOME, _Q.SOME: _Q.ALL, _Q.MANY: _Q.ALL, _Q.ONLY: _Q.BARE, _Q.GENERIC: _Q.BARE}
_WEAKER_MOODS = {
    Mood.ASSERTED: (Mood.POSSIBLE, Mood.REPORTED, Mood.ALTERNATIVE),
    Mood.REPORTED: (Mood.POSSIBLE,),
}
_DEEPEST = 24  # modifiers within modifiers


def share_case(one: Argument, other: Argument) -> bool:
    return one.case in other.cases or other.case in one.cases


class Reasoner:
    """Reasons from what `source` says. `reverse` reasons from the other side."""

    def __init__(
        self, source: Analysis, other: Analysis, words: WordMatcher, reverse: "Reasoner | None" = None
    ):
        self.source = source
        self.words = words
        self.statements = [one for one in (*source.structures, *source.implied) if not one.is_opaque]
        self._about: dict[Term, list[Structure]] = defaultdict(list)
        for structure in self.statements:
            for argument in structure.arguments:
                self._about[argument.term].append(structure)
        self._covered: dict[tuple[Term, Term], bool] = {}
        self._mentions: dict[Term, list[Term]] = {}
        self._covered_words: dict[tuple[Term, Term], bool] = {}
        self._depth = 0
        self._is_trusted = reverse is None  # a claim's own AはBだ proves nothing
        self.reverse: Reasoner = reverse or Reasoner(other, source, words, self)

    def supports(self, claim: Structure) -> Structure | None:
        return next((text for text in self.statements if self.entails(text, claim)), None)

    def refutes(self, claim: Structure) -> Structure | None:
        """The statement, if any, from which the claim's negation follows."""
        if claim.mood is not Mood.ASSERTED:
            return None
        denials = [_denial(form) for form in claim.forms]
        for text in self.statements:
            if any(self._entails(form, denial, refuting=True) for form in text.forms for denial in denials):
                return text
        return None

    def entails(self, text: Structure, claim: Structure, gap: Term | None = None) -> bool:
        """`gap` is the noun that the claim, as a relative clause, modifies: it is being compared already."""
        return any(self._entails(one, other, gap) for one in text.forms for other in claim.forms)

    def exists(self, claim: Structure) -> bool:
        """犬がいる follows from whatever is said of a 犬."""
        if claim.predicate.key not in EXISTENTIAL or claim.negated or not claim.arguments:
            return False
        said = [
            one for text in self.statements if text.is_fact and not text.negated for one in text.arguments
        ]
        return all(
            wanted.case is Case.GA and any(self._fills(one, wanted, downward=False) for one in said)
            for wanted in claim.arguments
        )

    def covers(self, specific: Term, general: Term) -> bool:
        """Whether `specific`, a term of the source, is one of the things that `general` describes."""
        if (specific, general) not in self._covered and self._depth < _DEEPEST:
            self._covered[specific, general] = False  # nothing may rest on itself
            self._depth += 1
            self._covered[specific, general] = all(
                any(self._covers(one, other) for other in (general, *general.options))
                for one in (specific, *specific.options)
            )
            self._depth -= 1
        return self._covered.get((specific, general), False)

    def relate_predicates(self, text: Structure, claim: Structure) -> Relation:
        said, claimed = text.predicate, claim.predicate
        relation = self.words.relate(said, claimed)
        if claim.is_nominal:
            return Relation.NONE if relation is Relation.SIMILAR else relation
        if said.key in EXISTENTIAL and claimed.key in EXISTENTIAL:
            return Relation.SAME
        if relation is Relation.NONE and said.parts and not claimed.parts:
            return Relation.IS_A if self.words.relate(said.head, claimed) in INCLUDING else relation
        return relation

    def mentions(self, term: Term) -> list[Term]:
        """The term, the same name elsewhere, and what the source says that they are."""
        if term not in self._mentions:
            same = [term]
            if term.head.name:
                named = (other for other in self.source.terms if other.head.name and other is not term)
                same += [other for other in named if is_same_word(other.head, term.head)]
            aliases = [alias for one in same for alias in one.aliases]
            predicated = [kind for one in same for kind in one.predicated if self._is_trusted]
            self._mentions[term] = list(dict.fromkeys([*same, *aliases, *predicated]))
        return self._mentions[term]

    def _entails(
        self, text: Structure, claim: Structure, gap: Term | None = None, *, refuting: bool = False
    ) -> bool:
        if claim.mood is not text.mood and claim.mood not in _WEAKER_MOODS.get(text.mood, ()):
            return False
        quantifiers = {argument.quantifier for argument in claim.arguments}
        downward = claim.negated != (_Q.FEW in quantifiers)
        if text.negated == claim.negated:
            if not self._predicate_follows(text, claim, downward):
                return False
        elif text.negated or self.relate_predicates(text, claim) is not Relation.ANTONYM:
            return False
        else:
            downward = not refuting
        text = _inchoative(text, claim)
        used = set()
        for wanted in claim.arguments:
            offered = [one for one in text.arguments if share_case(one, wanted)]
            found = [one for one in offered if self._fills(one, wanted, downward, gap, refuting=refuting)]
            used.update(one.slot if one.slot >= 0 else one for one in found)
            if not found and not self._may_add(
                wanted, downward and not offered and (refuting or not text.is_embedded), refuting=refuting
            ):
                return False
        is_exact = downward or _Q.ONLY in quantifiers
        dropped = (one for one in text.arguments if one.slot not in used and one not in used)
        return all(_may_drop(one, is_exact) for one in dropped)

    def _predicate_follows(self, text: Structure, claim: Structure, downward: bool) -> bool:
        if claim.is_nominal or text.is_nominal:
            if downward:
                return self.reverse.covers(claim.predicate, text.predicate)
            return self.covers(text.predicate, claim.predicate)
        relation = self.relate_predicates(text, claim)
        if downward and relation is not Relation.SAME:
            # One object narrows two verbs to one sense: 炭素を排出しない, 炭素を出さない.
            has_object = bool(text.filling(Case.WO) and claim.filling(Case.WO))
            if not (has_object and relation is Relation.IS_A):
                relation = self.reverse.relate_predicates(claim, text)
        return relation in INCLUDING or relation is Relation.SIMILAR

    def _fills(
        self,
        said: Argument,
        wanted: Argument,
        downward: bool,
        gap: Term | None = None,
        *,
        refuting: bool = False,
    ) -> bool:
        ours, theirs = said.term, wanted.term
        if theirs is gap:
            return self._covered.get((ours, gap)) is not None or self.covers_word(ours, gap)
        if said.quantifier not in _STRONGER[wanted.quantifier]:
            return False
        if wanted.case is Case.CONDITION:
            return self.reverse.covers(theirs, ours)
        if (
            said.quantifier in _UNIVERSAL
            and wanted.quantifier is not _Q.MOST
            and self._falls_under(theirs, ours)
        ):
            return True
        if wanted.quantifier in (_Q.MOST, _Q.ONLY):
            return self.covers(ours, theirs) and self.reverse.covers(theirs, ours)
        if wanted.quantifier is _Q.FEW:
            return self._are_fewer(ours, theirs)
        is_restricted = said.quantifier is _Q.GENERIC or (said.quantifier is _Q.ALL and downward)
        if wanted.quantifier in _UNIVERSAL or is_restricted:
            is_same = self.covers(ours, theirs) and self.reverse.covers(theirs, ours)
            return is_same or (wanted.quantifier in _UNIVERSAL and self._is_rule_for(ours, theirs))
        if theirs.head.name or wanted.quantifier is not _Q.BARE:
            return self.covers(ours, theirs) or (refuting and self.covers_word(ours, theirs))
        if wanted.is_subject or said.is_subject:
            is_one_of_many = said.quantifier in (_Q.SOME, _Q.MANY, _Q.MOST) and (refuting or downward)
            return not is_one_of_many and (
                self.covers(ours, theirs) or (refuting and self.reverse.covers(theirs, ours))
            )
        return self.reverse.covers(theirs, ours) if downward else self.covers(ours, theirs)

    def _is_rule_for(self, ours: Term, theirs: Term) -> bool:
        """A thing that its own name defines keeps its properties without its modifiers."""
        return ours.is_named and self.covers(ours, theirs)

    def _falls_under(self, theirs: Term, kind: Term) -> bool:
        """Whether the claim's term is of the kind, by its own words or by what the source says of it."""
        if theirs.head.name:
            known = (term for term in self.source.terms if term is not kind and self.covers(term, theirs))
            if any(self.covers(term, kind) for term in known):
                return True
        if self.reverse.covers(theirs, kind):
            return True
        copulas = (one for one in self.statements if one.is_nominal and one.is_fact and not one.negated)
        return any(
            subject.quantifier in _UNIVERSAL and self.reverse.covers(theirs, subject.term)
            for copula in copulas
            if copula.predicate is not kind and self.covers(copula.predicate, kind)
            for subject in copula.filling(Case.GA)
        )

    def _are_fewer(self, ours: Term, theirs: Term) -> bool:
        """At most three students: the number goes up, the noun down."""
        counts = [[one for one in term.modifiers if one.measure] for term in (ours, theirs)]
        if not all(any(self.covers(one, other) for one in counts[0]) for other in counts[1]):
            return False
        plain = [
            replace(term, modifiers=[m for m in term.modifiers if not m.measure]) for term in (ours, theirs)
        ]
        return (bool(counts[1]) or ours.quantifier is _Q.FEW) and self.reverse.covers(plain[1], plain[0])

    def _may_add(self, wanted: Argument, downward: bool, *, refuting: bool) -> bool:
        term = wanted.term
        if wanted.is_inferred and not wanted.is_subject:
            return True
        is_checkable = term.is_named or term.measure is not None or not term.text
        return downward and not wanted.is_subject and (refuting or not is_checkable)

    def _covers(self, specific: Term, general: Term) -> bool:
        if general.text and not self.covers_word(specific, general):
            return False
        if not general.text and specific.text:
            return False
        return all(self._describes(specific, modifier) for modifier in general.modifiers) and all(
            self._holds_of(specific, general, clause) for clause in general.clauses
        )

    def covers_word(self, specific: Term, general: Term) -> bool:
        """As `covers`, but for the compound alone, without its modifiers and clauses."""
        known = self._covered_words.get((specific, general))
        if known is None:
            known = any(self._is_kind_of(one, general) for one in self.mentions(specific))
            self._covered_words[specific, general] = known
        return known

    def _is_kind_of(self, specific: Term, general: Term) -> bool:
        if self.words.relate(specific, general) in INCLUDING:
            return not _loses_privative(specific, general)
        if (
            not (specific.parts or general.parts)
            or self.words.relate(specific.head, general.head) not in INCLUDING
        ):
            return False
        if _loses_privative(specific, general) or _is_other_name(specific, general):
            return False
        return all(self._describes(specific, part) for part in general.parts[:-1])

    def _describes(self, term: Term, modifier: Term) -> bool:
        if is_article(modifier) and not any(map(is_count, term.modifiers)):
            return True
        return any(self.covers(attribute, modifier) for attribute in self._attributes(term))

    def _attributes(self, term: Term) -> Iterator[Term]:
        for one in self.mentions(term):
            if one is not term:
                yield one
            yield from one.parts[:-1]
            for modifier in one.modifiers:
                yield modifier
                yield from modifier.parts[:-1]
                yield from modifier.modifiers  # GiNZA often hangs the A of AのBのC on B
            for clause in self._about[one]:
                if clause.is_fact and not clause.negated:
                    if clause.predicate.is_adjective or clause in one.clauses:
                        yield clause.predicate
                    if clause in one.clauses:  # 赤い服を着た男 is a 赤い服の男
                        yield from (other.term for other in clause.arguments if other.term is not one)
        yield from self.source.topics[:1]

    def _holds_of(self, specific: Term, general: Term, clause: Structure) -> bool:
        has_gap = any(argument.term is general for argument in clause.arguments)
        for one in self.mentions(specific):
            for text in (*one.clauses, *(self._about[one] if has_gap else ())):
                if self.entails(text, clause, general):
                    return True
        return False


def _loses_privative(specific: Term, general: Term) -> bool:
    kept = {attribute.key for attribute in (*general.modifiers, *general.parts)}
    return any(
        word.key in PRIVATIVE and word.key not in kept for word in (*specific.modifiers, *specific.parts[:-1])
    )


def _is_other_name(specific: Term, general: Term) -> bool:
    """神聖ローマ帝国 is not a ローマ帝国."""
    if not general.parts or not general.parts[0].name or general.head.name:
        return False
    return bool(specific.parts) and specific.text.endswith(general.text) and not specific.parts[0].name


def _denial(claim: Structure) -> Structure:
    arguments = [
        replace(one, quantifier=_DUAL.get(one.quantifier, one.quantifier)) for one in claim.arguments
    ]
    return replace(claim, negated=not claim.negated, arguments=arguments)


def _may_drop(argument: Argument, is_exact: bool) -> bool:
    """Whether what the text says with this argument still holds without it."""
    if argument.case in (Case.CONDITION, Case.YORI) or argument.term.key in PRIVATIVE:
        return False
    is_background = argument.is_inferred or argument.is_subject or argument.case in (Case.REASON, Case.TOPIC)
    return not is_exact or is_background or argument.quantifier is _Q.ALL


def _inchoative(text: Structure, claim: Structure) -> Structure:
    """The ヲ of 幕府を滅ぼす is the ガ of 幕府が滅ぶ."""
    said, claimed = text.predicate.key, claim.predicate.key
    if (
        said[:1] != claimed[:1]
        or is_intransitive(said)
        or not is_intransitive(claimed)
        or claim.filling(Case.WO)
    ):
        return text
    kept = (one for one in text.arguments if one.case is not Case.GA)
    return replace(
        text, arguments=[replace(one, cases=(Case.GA,)) if one.case is Case.WO else one for one in kept]
    )
