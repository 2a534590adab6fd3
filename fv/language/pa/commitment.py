"""Which clauses a sentence asserts, denies, or only supposes, wishes or reports."""

from collections.abc import Sequence
from dataclasses import replace

from fv.language.numeric.dates import Date
from fv.language.pa import word_classes as classes
from fv.language.pa.cases import fill_gap
from fv.language.pa.chunks import Chunk
from fv.language.pa.clauses import Clauses
from fv.language.pa.endings import Junction
from fv.language.pa.structures import Argument, Case, Mood, Quantifier, Structure

_SPREADING = (Mood.POSSIBLE, Mood.REPORTED, Mood.ASKED)  # they reach back over a comma
_ENCLOSING = (Junction.CONDITION, Junction.QUOTE, Junction.CONTENT)


class Commitment:
    """Settles each clause by the one that governs it, so from the end of the sentence backwards."""

    def __init__(self, chunks: Sequence[Chunk], clauses: Clauses) -> None:
        self._clauses = clauses
        self.empty: set[Structure] = set()  # 事実だ, いない: all that they say has gone into their clause
        self.denied: list[Structure] = []  # what 〜と勘違いした denies
        for chunk in reversed(chunks):
            for structure in clauses.structures.get(chunk, ()):
                if chunk.head:
                    self._settle(structure, chunk, chunk.head)
                self._unwrap_existence(structure)
        self._spread_conditions(chunks)

    def _settle(self, structure: Structure, chunk: Chunk, head: Chunk) -> None:
        junction = self._clauses.endings[chunk].junction
        governor = next(iter(self._clauses.structures.get(head, ())), None)
        noun = self._clauses.terms[head][-1]
        if structure in noun.clauses:
            is_content = junction is Junction.CONTENT and noun.head.key not in classes.AFFIRMING
            is_restrictor = noun.quantifier is Quantifier.ALL
            structure.is_opaque = is_content or is_restrictor or noun.head.key in classes.CONTENT_NOUNS
        elif governor is None:
            return
        elif junction in (Junction.NOMINAL, Junction.QUOTE):
            self._settle_complement(structure, chunk, governor)
        elif junction is Junction.CONDITION:
            self._settle_condition(structure, chunk, governor)
        elif junction is Junction.PURPOSE:
            structure.is_opaque = True
        elif junction is Junction.OR:
            structure.mood = governor.mood = Mood.ALTERNATIVE
        else:
            self._settle_chain(structure, chunk, head, governor)

    def _settle_chain(self, structure: Structure, chunk: Chunk, head: Chunk, governor: Structure) -> None:
        is_chain = self._clauses.endings[chunk].junction is Junction.CHAIN
        outer = self._clauses.endings[head].junction
        structure.is_opaque = governor.is_opaque and (not chunk.comma or (is_chain and outer in _ENCLOSING))
        if not is_chain:
            return
        if structure.mood is Mood.ASSERTED and (governor.mood in _SPREADING or not chunk.comma):
            structure.mood = governor.mood
        gaps = [argument.term for argument in governor.arguments if governor in argument.term.clauses]
        if gaps and not chunk.comma and not structure.filling(Case.GA):  # 笑って座っている子
            self._clauses.attach_clause(chunk, gaps[0])

    def _settle_condition(self, structure: Structure, chunk: Chunk, governor: Structure) -> None:
        main = chunk
        while main.head:
            main = main.head
        is_narrated = self._clauses.endings[main].is_past and governor.mood is Mood.ASSERTED
        if is_narrated and chunk.marker.endswith(("と", "たら", "だら", "も")):  # 城に着くと、雨が降った
            governor.arguments = [one for one in governor.arguments if structure not in one.term.clauses]
            structure.is_embedded = False
        else:
            structure.is_opaque = True

    def _settle_complement(self, structure: Structure, chunk: Chunk, governor: Structure) -> None:
        word, ending = governor.predicate.key, self._clauses.endings[chunk]
        is_nominal = ending.junction is Junction.NOMINAL
        is_judgement = word in classes.AFFIRMING or word in classes.NEGATING
        denies = (word not in classes.AFFIRMING) != governor.negated
        is_done = not ending.is_habitual or not chunk.is_verb
        if is_judgement and len(governor.arguments) == 1 and not governor.is_embedded:
            self._hand_over(governor, structure, denies=denies)
        elif governor.is_nominal and chunk.marker.endswith(("のは", "のが")) and _can_be_focus(governor):
            self._unwrap_cleft(structure, governor)
        elif word in classes.FACTIVE and (is_done or word != "忘れる"):
            structure.is_opaque = not is_nominal and (governor.negated or "か" in chunk.marker[-3:])
        elif is_judgement or word in classes.PREVENTING:
            structure.is_opaque = True
            if governor.is_fact and not governor.negated:
                self.denied.append(replace(structure, negated=structure.negated != denies, is_opaque=False))
        elif word in classes.IMPLICATIVE and is_nominal:
            structure.is_opaque = not governor.is_fact or governor.negated
        else:
            structure.is_opaque = not (is_nominal and is_done) or word in classes.NON_FACTIVE

    def _unwrap_cleft(self, structure: Structure, copula: Structure) -> None:
        """寺を建てたのは義満だ is 義満が寺を建てた, and says that nobody else did."""
        structure.arguments += [one for one in copula.arguments if structure not in one.term.clauses]
        if isinstance(copula.predicate.measure, Date):
            structure.arguments.append(Argument(copula.predicate, (Case.TIME,), is_focus=True))
        else:
            fill_gap(structure, [copula.predicate], is_focus=True)
        self._hand_over(copula, structure, denies=copula.negated)

    def _unwrap_existence(self, structure: Structure) -> None:
        """走る人はいない is 人は誰も走らない."""
        if structure.predicate.key not in classes.EXISTENTIAL or structure.is_embedded:
            return
        subjects = structure.filling(Case.GA)
        for subject in subjects:
            if structure.negated and subject.quantifier in (Quantifier.BARE, Quantifier.GENERIC):
                subject.quantifier = subject.term.quantifier = Quantifier.ALL
        if len(subjects) < len(structure.arguments):
            return
        for subject in (one for one in subjects if one.term.clauses):
            clause = subject.term.clauses[-1]
            if gap := next((one for one in clause.arguments if one.term is subject.term), None):
                subject.term.clauses.remove(clause)
                gap.quantifier = subject.quantifier
                clause.arguments += [one for one in subjects if not one.term.clauses and one is not subject]
                self._hand_over(structure, clause, denies=structure.negated)
                return

    def _hand_over(self, governor: Structure, clause: Structure, *, denies: bool) -> None:
        self.empty.add(governor)
        clause.is_embedded, clause.is_opaque = False, governor.is_opaque
        clause.negated ^= denies
        if governor.mood is not Mood.ASSERTED:
            clause.mood = governor.mood

    def _spread_conditions(self, chunks: Sequence[Chunk]) -> None:
        """A condition holds over all the main clauses after it, whichever of them GiNZA hung it on."""
        mains = [
            (chunk, structure)
            for chunk in chunks
            for structure in self._clauses.structures.get(chunk, ())
            if not structure.is_embedded
        ]
        conditions = [(chunk, one) for chunk, structure in mains for one in structure.filling(Case.CONDITION)]
        for owner, condition in conditions:
            for chunk, structure in mains:
                if chunk.sentence == owner.sentence and chunk.index > condition.slot and chunk is not owner:
                    structure.arguments.append(condition)


def _can_be_focus(copula: Structure) -> bool:
    """Not the 初めて of 来たのは初めてだ."""
    return copula.predicate.key not in classes.OUTER_NOUNS and copula.predicate.key != "初めて"
