"""Terms and structures from the chunks of a text. Dependents precede their heads, so one pass does it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from fv.language.names import Name
from fv.language.negation import fails
from fv.language.numeric.dates import Date
from fv.language.pa import quantifiers
from fv.language.pa.attachment import (
    CONJUNCTIONS,
    DISJUNCTIONS,
    gapped_groups,
    is_listed,
    modifies_noun,
)
from fv.language.pa.cases import fill_gap, marked_cases, settle_topics
from fv.language.pa.chunks import Chunk
from fv.language.pa.endings import Ending, Junction
from fv.language.pa.structures import Argument, Case, Mood, Quantifier, Structure, Term
from fv.language.pa.word_classes import DISCOURSE_WORDS, MODAL_ADVERBS, OUTER_NOUNS, PLACE_NOUNS, TIME_NOUNS
from fv.language.terms import chunk_terms

_CLAUSE_CASES = {
    Junction.QUOTE: Case.TO,
    Junction.AFTER: Case.TIME,
    Junction.REASON: Case.REASON,
    Junction.PURPOSE: Case.REASON,
    Junction.CONDITION: Case.CONDITION,
}


class Clauses:
    """Cases are still those of the surface, and no clause yet knows of the clauses around it."""

    def __init__(
        self, chunks: Sequence[Chunk], endings: Mapping[Chunk, Ending], names: Sequence[Name]
    ) -> None:
        self.endings = endings
        self.written: dict[Chunk, list[Term]] = {}  # a chunk's own terms, in order
        self.terms: dict[Chunk, list[Term]] = {}  # its own, last first, then those listed with it
        self.structures: dict[Chunk, list[Structure]] = {}
        self.dependents: dict[Chunk, list[Chunk]] = defaultdict(list)
        names_at = {place: name for name in names for place in range(*name.span)}
        for chunk in chunks:
            places = range(*chunk.span)
            own_names = list(dict.fromkeys(names_at[place] for place in places if place in names_at))
            self.written[chunk] = chunk_terms(chunk, own_names)
            self.terms[chunk] = self.written[chunk][::-1]
            rest = self._take_modifiers(chunk) if chunk.is_noun else self.dependents[chunk]
            if chunk.is_predicate and not self._is_attribute(chunk):
                self.structures[chunk] = [self._structure(chunk, group) for group in gapped_groups(rest)]
            if chunk.head:
                self.dependents[chunk.head].append(chunk)

    def _is_attribute(self, chunk: Chunk) -> bool:
        """A lone adjective before a noun or a verb is a word, not a clause."""
        ending = self.endings[chunk]
        if not chunk.is_adjective or ending.negated or not chunk.head:
            return False
        if any(one in self.structures or not _is_adverb(one) for one in self.dependents[chunk]):
            return False
        before_adjective = chunk.head.is_adjective and chunk.head.is_predicate
        if ending.junction is Junction.CHAIN and before_adjective:  # 大きくて白い犬
            is_word = self.endings[chunk.head].junction is Junction.RELATIVE
        else:
            is_adverb = ending.junction is Junction.CHAIN and not chunk.comma and not chunk.marker  # 速く走る
            is_word = is_adverb or ending.junction is Junction.RELATIVE
        if is_word:
            words = (one for one in self.dependents[chunk] if not self._is_discourse(one))
            self.terms[chunk] += [term for one in words for term in self.terms[one]]
        return is_word

    def _take_modifiers(self, chunk: Chunk) -> list[Chunk]:
        """Build the noun phrase, and return the dependents that belong to it as a predicate."""
        own = self.terms[chunk][-1]  # of 京都の寺・神社, the first is modified
        dependents, rest = self.dependents[chunk], []
        is_choice = any(one.word in DISJUNCTIONS and not one.comma for one in dependents)
        for one in dependents:
            is_bare = not one.marker and not one.is_predicate and not _is_adverb(one) and not one.measures
            is_apart = chunk.is_predicate and not modifies_noun(one, self.endings)
            if self._is_discourse(one) and not _modal(one):
                continue
            if is_apart and not is_bare and not (is_listed(one) and one.index + 1 == chunk.index):
                rest.append(one)
            elif one in self.structures:
                self.attach_clause(one, own)
            elif quantifier := quantifiers.quantifier_of(one):
                own.quantifier = quantifier
            elif one.marker == "か" or (is_choice and (is_bare or is_listed(one))):
                own.options += self.terms[one]
            elif is_listed(one) or (is_bare and _is_enumerated(one, self.terms[one][0], own, dependents)):
                self.terms[chunk] += self.terms[one]
            else:
                own.modifiers += self.terms[one]
        if (quantifier := quantifiers.quantifier_of(chunk)) and own.modifiers:  # 学生の大半
            self.terms[chunk], own.modifiers = own.modifiers, []
            self.terms[chunk][0].quantifier = quantifier
        for term in self.terms[chunk]:
            quantifiers.quantify(term, chunk)
        return rest

    def attach_clause(self, chunk: Chunk, noun: Term) -> None:
        for structure in list(self.structures[chunk]):
            if chunk.word == "有る" and not chunk.marker and not structure.arguments:  # ある人
                self.structures[chunk].remove(structure)
                continue
            structure.is_embedded = True
            noun.clauses.append(structure)
            if self.endings[chunk].junction is not Junction.CONTENT and noun.head.key not in OUTER_NOUNS:
                fill_gap(structure, [noun])

    def _structure(self, chunk: Chunk, dependents: Sequence[Chunk]) -> Structure:
        ending = self.endings[chunk]
        predicate, *listed = self.terms[chunk]
        predicate.modifiers += listed
        if fails(chunk):
            predicate.key = predicate.lemma = chunk.content[-2].normalized
        structure = Structure(predicate, [], ending.negated, ending.mood, ending.voice, chunk.is_noun)
        for one in dependents:
            if one in self.structures:
                self._add_clause(structure, one)
            elif mood := _modal(one):
                structure.mood = mood
            elif not self._is_discourse(one) and not self._floats(one, structure):
                self._add_noun(structure, one, chunk)
        settle_topics(structure)
        if ending.is_habitual and ending.junction is Junction.MAIN:
            quantifiers.generalize(structure)
        if ending.denies_whole:
            for argument in structure.arguments:
                if argument.quantifier is Quantifier.ALL:
                    argument.quantifier = Quantifier.SOME
        return structure

    def _add_clause(self, structure: Structure, chunk: Chunk) -> None:
        ending = self.endings[chunk]
        if ending.junction is Junction.NOMINAL:
            cases = marked_cases(ending.particle)
        elif ending.junction in _CLAUSE_CASES:
            cases = (_CLAUSE_CASES[ending.junction],)
        else:
            return
        clauses = self.structures[chunk]
        term = Term("", (chunk.content[0].start, chunk.last.end), clauses=list(clauses))
        structure.arguments.append(Argument(term, cases, slot=chunk.index))
        for clause in clauses:
            clause.is_embedded = True

    def _floats(self, chunk: Chunk, structure: Structure) -> bool:
        if chunk.marker not in ("", "も", "とも", "か", "として") or self.dependents[chunk]:
            return False
        term = self.terms[chunk][0]
        floating = quantifiers.quantifier_of(chunk) or (term if quantifiers.is_count(term) else None)
        if term.key == "誰" and chunk.marker == "も":
            floating = Quantifier.ALL
        return floating is not None and quantifiers.float_back(floating, structure.arguments)

    def _add_noun(self, structure: Structure, chunk: Chunk, predicate: Chunk) -> None:
        terms = self.terms[chunk]
        is_relative = self.endings[predicate].junction is Junction.RELATIVE
        marker = "が" if chunk.marker == "の" and is_relative else chunk.marker
        cases = (Case.MANNER,) if chunk.is_adjective and marker in ("", "に") else marked_cases(marker)
        if cases[0] is Case.MANNER and terms[0].key in quantifiers.WILDCARDS:
            cases = (Case.TOPIC,)
        if _is_time(terms[0], chunk, cases[0]) and not (cases[0] is Case.TOPIC and structure.is_nominal):
            cases = (Case.TIME,)
        elif cases[0] in (Case.NI, Case.DE) and terms[0].key in PLACE_NOUNS:
            cases = (Case.DE, Case.NI)
        elif cases[0] is Case.TO and chunk.marker == "と" and (partner := self._next_noun(chunk, predicate)):
            cases = (Case.TO, *marked_cases(partner.marker)[:1])  # it may as well be a conjunct
        structure.arguments += [
            Argument(term, cases, term.quantifier, marker == "は", chunk.index) for term in terms
        ]
        if "しか" in marker:
            structure.negated = not structure.negated

    def _is_discourse(self, chunk: Chunk) -> bool:
        if self.dependents[chunk]:
            return False
        if chunk.content[-1].tag.startswith(("接続詞", "感動詞")) or chunk.word in CONJUNCTIONS:
            return True
        return chunk.word in DISCOURSE_WORDS and chunk.marker not in ("が", "を", "の")

    def _next_noun(self, chunk: Chunk, predicate: Chunk) -> Chunk | None:
        later = (one for one in self.dependents[predicate] if one.index > chunk.index)
        following = next(later, None)
        if following and following.marker in ("が", "を", "に") and not following.is_predicate:
            return following
        return None


def _is_adverb(chunk: Chunk) -> bool:
    return chunk.is_adjective or (not chunk.marker and chunk.can_be_adverb)


def _modal(chunk: Chunk) -> Mood | None:
    """おそらく, 一説には"""
    is_argument = chunk.marker in ("が", "を", "は", "に", "の", "と")
    return MODAL_ADVERBS.get(chunk.written) or (None if is_argument else MODAL_ADVERBS.get(chunk.word))


def _is_enumerated(chunk: Chunk, term: Term, head: Term, siblings: Sequence[Chunk]) -> bool:
    """京都、奈良 lists two things; 画家、モネ names one."""
    is_apposition = head.head.name is not None and term.head.name is None
    return not is_apposition and (chunk.comma or any(one.word in CONJUNCTIONS for one in siblings))


def _is_time(term: Term, chunk: Chunk, case: Case) -> bool:
    if isinstance(term.measure, Date):
        holds_particle = term.measure.span[1] > chunk.span[1]  # 1467年から is one date
        return case not in (Case.GA, Case.WO) and (holds_particle or case not in (Case.KARA, Case.MADE))
    is_place = term.key in ("前", "間") and not term.clauses
    return term.head.key in TIME_NOUNS and not is_place and case in (Case.NI, Case.TOPIC, Case.MANNER)
