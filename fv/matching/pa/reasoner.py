"""Whether a structure follows from a text, as in section 4 of the Kyoto paper.

A word may be made more general, and a modifier or an argument dropped. The other polarity, or a number that
is ruled out, is a contradiction.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from fv.language.analysis import Analysis
from fv.language.pa.quantifiers import is_article, is_count
from fv.language.pa.structures import Argument, Structure, Term
from fv.language.pa.word_classes import EXISTENTIAL
from fv.matching.relations import INCLUDING, Relations, is_same_word
from fv.result import Relation

_DEEPEST = 24  # modifiers within modifiers; anything deeper does not match


class Gap(NamedTuple):
    """The noun that a relative clause modifies, and the terms of the source that stand for it."""

    noun: Term
    fillers: Sequence[Term]


def share_case(one: Argument, other: Argument) -> bool:
    return one.case in other.cases or other.case in one.cases


class Reasoner:
    """Knows what `source` says of its terms."""

    def __init__(self, source: Analysis, relations: Relations) -> None:
        self.source = source
        self.relations = relations
        self.statements = [one for one in (*source.structures, *source.implied) if self._is_stated(one)]
        self._about: dict[Term, list[Structure]] = defaultdict(list)
        for structure in self.statements:
            for argument in structure.arguments:
                self._about[argument.term].append(structure)
        self._covered: dict[tuple[Term, Term], bool] = {}
        self._covered_words: dict[tuple[Term, Term], bool] = {}
        self._mentioned: dict[Term, list[Term]] = {}
        self._depth = 0

    def supports(self, claim: Structure) -> Structure | None:
        """The structure, if any, from which the claim follows."""
        return next((text for text in self.statements if self.entails(text, claim)), None)

    def refutes(self, claim: Structure) -> Structure | None:
        """The structure, if any, that has the other polarity, or a number that rules out the claim's."""
        texts = (text for statement in self.statements for text in statement.forms)
        return next(
            (text for text in texts if any(self._contradicts(text, one) for one in claim.forms)), None
        )

    def entails(self, text: Structure, claim: Structure, gap: Gap | None = None) -> bool:
        return any(
            one.negated == other.negated
            and self._predicate_follows(one, other)
            and self._has_arguments(one, other, gap)
            for one in text.forms
            for other in claim.forms
        )

    def candidates(self, claim: Structure) -> list[Structure]:
        """The structures that the claim's may be shown beside."""
        implied = (
            one for one in self.source.implied if self.relate_predicates(one, claim) is not Relation.NONE
        )
        return [*self.source.structures, *implied]

    def relate_predicates(self, text: Structure, claim: Structure) -> Relation:
        said, claimed = text.predicate, claim.predicate
        relation = self.relations.relate(said, claimed)
        if claim.is_nominal:
            return Relation.NONE if relation is Relation.SIMILAR else relation
        if said.key in EXISTENTIAL and claimed.key in EXISTENTIAL:
            return Relation.SAME
        if (
            relation is Relation.NONE
            and said.parts
            and self.relations.relate(said.head, claimed) in INCLUDING
        ):
            return Relation.IS_A
        return relation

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

    def covers_word(self, specific: Term, general: Term) -> bool:
        """As `covers`, but for the compound alone, without its modifiers and clauses."""
        if (specific, general) not in self._covered_words:
            mentions = self._mentions(specific)
            self._covered_words[specific, general] = any(self._is_kind_of(one, general) for one in mentions)
        return self._covered_words[specific, general]

    def describes(self, term: Term, modifier: Term) -> bool:
        if modifier in self.relations.absorbed or (
            is_article(modifier) and not any(map(is_count, term.modifiers))
        ):
            return True
        return any(self.covers(attribute, modifier) for attribute in self._attributes(term))

    def _is_stated(self, structure: Structure) -> bool:
        return True

    def _kinds_of(self, term: Term) -> Sequence[Term]:
        """The B of AはBだ."""
        return term.predicated

    def _contradicts(self, text: Structure, claim: Structure) -> bool:
        if text.negated != claim.negated:
            return self._predicate_follows(text, claim) and self._has_arguments(text, claim, None)
        if text.negated:
            return False
        if self.relations.relate(text.predicate, claim.predicate) is Relation.OTHER:
            return self._has_arguments(text, claim, None)
        return self._predicate_follows(text, claim) and any(
            self.relations.relate(said.term, wanted.term) is Relation.OTHER
            and self._has_arguments(text, replace(claim, arguments=claim.besides(wanted)), None)
            for wanted in claim.arguments
            for said in text.arguments
        )

    def _predicate_follows(self, text: Structure, claim: Structure) -> bool:
        if claim.is_nominal or text.is_nominal:
            return self.covers(text.predicate, claim.predicate)
        return self.relate_predicates(text, claim) in (*INCLUDING, Relation.SIMILAR)

    def _has_arguments(self, text: Structure, claim: Structure, gap: Gap | None) -> bool:
        def fills(said: Term, wanted: Term) -> bool:
            return said in gap.fillers if gap and wanted is gap.noun else self.covers(said, wanted)

        return all(
            any(share_case(said, wanted) and fills(said.term, wanted.term) for said in text.arguments)
            for wanted in claim.arguments
            if wanted.term not in self.relations.absorbed
        )

    def _covers(self, specific: Term, general: Term) -> bool:
        return (
            (self.covers_word(specific, general) if general.text else not specific.text)
            and all(self.describes(specific, modifier) for modifier in general.modifiers)
            and all(self._holds_of(specific, general, clause) for clause in general.clauses)
        )

    def _is_kind_of(self, specific: Term, general: Term) -> bool:
        return self.relations.relate(specific, general) in INCLUDING or (
            bool(specific.parts or general.parts)
            and self.relations.relate(specific.head, general.head) in INCLUDING
            and not _is_other_name(specific, general)
            and all(self.describes(specific, part) for part in general.parts[:-1])
        )

    def _holds_of(self, specific: Term, general: Term, clause: Structure) -> bool:
        gap = Gap(general, self._mentions(specific))
        said = [text for one in gap.fillers for text in one.clauses]
        if any(argument.term is general for argument in clause.arguments):
            said += [text for one in gap.fillers for text in self._about[one]]
        return any(self.entails(text, clause, gap) for text in said)

    def _mentions(self, term: Term) -> list[Term]:
        """The term, the same name elsewhere, and what the source says that they are."""
        if term not in self._mentioned:
            same = [term]
            if term.head.name:
                named = (other for other in self.source.terms if other.head.name)
                same += [other for other in named if is_same_word(other.head, term.head)]
            aliases = [alias for one in same for alias in one.aliases]
            predicated = [kind for one in same for kind in self._kinds_of(one)]
            self._mentioned[term] = list(dict.fromkeys([*same, *aliases, *predicated]))
        return self._mentioned[term]

    def _attributes(self, term: Term) -> Iterator[Term]:
        for one in self._mentions(term):
            if one is not term:
                yield one
            yield from one.parts[:-1]
            for modifier in one.modifiers:
                yield modifier
                yield from modifier.parts[:-1]
                yield from modifier.modifiers  # GiNZA often hangs the A of AのBのC on B
            for clause in self._about[one]:
                if not clause.is_fact or clause.negated:
                    continue
                if clause in one.clauses:  # 赤い服を着た男 is a 赤い服の男
                    yield clause.predicate
                    yield from (other.term for other in clause.arguments if other.term is not one)
                elif clause.predicate.is_adjective:
                    yield clause.predicate
        yield from self.source.topics[:1]


def _is_other_name(specific: Term, general: Term) -> bool:
    """神聖ローマ帝国 is not a ローマ帝国."""
    if not specific.parts or not general.parts or general.head.name:
        return False
    return bool(general.parts[0].name) and not specific.parts[0].name and specific.text.endswith(general.text)
