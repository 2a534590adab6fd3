"""The lexicon as the matchers see it: compiled tables, the user's entries and a corpus's own facts."""

import dataclasses
import hashlib
from collections.abc import Iterable
from pathlib import Path
from typing import Self

from fv.errors import InputError
from fv.lexicon import user
from fv.lexicon.morphology import contrast_in_form, head, only_one_undoes, opposite_forms
from fv.lexicon.overlay import Overlay
from fv.lexicon.relations import Fact, Relation, key
from fv.lexicon.similarity import THRESHOLD
from fv.lexicon.store import SHIPPED, SYNONYMY_FILE, VERBS_FILE, VerbTable
from fv.lexicon.thesaurus import Senses, Thesaurus

RESOURCES = ("syngraph", "similarity")
_UNLIKE = (Relation.ANTONYM, Relation.NONE)


@dataclasses.dataclass(frozen=True, eq=False)
class Lexicon:
    """Relations between words in dictionary form. It never changes, so threads may share it."""

    _thesaurus: Thesaurus
    _verbs: tuple[VerbTable, ...]
    _own: Overlay
    _learned: Overlay
    _disabled: frozenset[str] = frozenset()

    @classmethod
    def open(cls, folder: Path | None = None) -> Self:
        """The shipped tables, with what the user keeps in `folder` (by default, in the data folder)."""
        folder = folder or user.folder()
        built = folder / SYNONYMY_FILE
        thesaurus = Thesaurus(built if built.exists() else SHIPPED / SYNONYMY_FILE)
        verbs = [SHIPPED / VERBS_FILE, *filter(Path.exists, [folder / VERBS_FILE])]
        own = Overlay(user.load_entries(folder), thesaurus.standard)
        return cls(thesaurus, tuple(map(VerbTable, verbs)), own, Overlay((), thesaurus.standard))

    def with_facts(self, facts: Iterable[Fact]) -> Self:
        return dataclasses.replace(self, _learned=Overlay((*self._learned.facts, *facts), self._standard))

    def without(self, resource: str) -> Self:
        """For ablations: no "syngraph" (synonyms, is-a and antonyms), or no "similarity" of verbs."""
        if resource not in RESOURCES:
            raise InputError(f"the lexicon has no resource {resource!r}: choose from {', '.join(RESOURCES)}")
        return dataclasses.replace(self, _disabled=self._disabled | {resource})

    @property
    def signature(self) -> str:
        """Changes with the tables, the user's entries and ablations, but not with a corpus's facts."""
        tables = [self._thesaurus.digest, *(table.digest for table in self._verbs)]
        parts = (tables, sorted(self._own.facts), sorted(self._disabled))
        return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]

    def relate(self, text_word: str, claim_word: str) -> Relation:
        """SAME, SYNONYM, IS_A (the text's word is a kind of the claim's), ANTONYM, SIMILAR or NONE."""
        relation = self._lexical_relation(text_word, claim_word)
        if relation is None:
            similar = self.verb_similarity(text_word, claim_word) >= THRESHOLD
            return Relation.SIMILAR if similar else Relation.NONE
        return relation

    def synonyms(self, word: str) -> frozenset[str]:
        return self._related(word, Relation.SYNONYM, self._thesaurus.senses(word).synids)

    def hypernyms(self, word: str) -> frozenset[str]:
        return self._related(word, Relation.IS_A, self._thesaurus.senses(word).above)

    def antonyms(self, word: str) -> frozenset[str]:
        return self._related(word, Relation.ANTONYM, self._thesaurus.senses(word).opposite)

    def similar_verbs(self, verb: str) -> frozenset[str]:
        standard = self._standard(verb)
        candidates = {other for table in self._verbs for other in table.similar(standard)}
        return frozenset(other for other in candidates if self.relate(verb, other) is Relation.SIMILAR)

    def synids(self, word: str) -> frozenset[int]:
        """The word's synonymous groups: several if it is polysemous."""
        return frozenset() if "syngraph" in self._disabled else self._thesaurus.senses(word).synids

    def hypernym_synids(self, word: str) -> frozenset[int]:
        """The groups and concepts that the word falls under."""
        senses = self._thesaurus.senses(word)
        return frozenset() if "syngraph" in self._disabled else senses.concepts.union(senses.above)

    def are_siblings(self, a: str, b: str) -> bool:
        """Whether the two are different things of one kind, such as 犬 and 猫."""
        if "syngraph" in self._disabled:
            return False
        if self._kinds(a).isdisjoint(self._kinds(b)) and not contrast_in_form(key(a), key(b)):
            return False
        relations = {self._lexical_relation(a, b), self._lexical_relation(b, a)}
        return relations.isdisjoint((Relation.SAME, Relation.SYNONYM, Relation.IS_A))

    def wu_palmer(self, a: str, b: str) -> float:
        """Closeness in the thesaurus, from 0 to 1. Antonyms are close too: ask `relate` about them."""
        if self._lexical_relation(a, b) in (Relation.SAME, Relation.SYNONYM):
            return 1.0
        return 0.0 if "syngraph" in self._disabled else self._thesaurus.wu_palmer(a, b)

    def verb_similarity(self, a: str, b: str) -> float:
        """Distributional similarity, from 0 to 1. Antonyms share their contexts, but get 0."""
        if "similarity" in self._disabled:
            return 0.0
        ours, theirs = self._thesaurus.senses(a), self._thesaurus.senses(b)
        if ours.standard == theirs.standard:
            return 1.0
        score = 0.0
        for table in self._verbs:
            if similar := table.similar(ours.standard):
                score = max(score, similar.get(theirs.standard, 0.0))
        if not score or self._own.relation(ours.standard, theirs.standard) in _UNLIKE:
            return 0.0
        opposed = self._are_antonyms(ours, theirs) or only_one_undoes(ours.standard, theirs.standard)
        return 0.0 if opposed else score

    def __contains__(self, word: str) -> bool:
        senses = self._thesaurus.senses(word)
        is_stated = senses.standard in self._own.keys or senses.standard in self._learned.keys
        return is_stated or bool(senses.synids or senses.concepts)

    def _lexical_relation(self, text_word: str, claim_word: str) -> Relation | None:
        """None where nothing is known; NONE only where the user says that the words are unrelated."""
        text, claim = self._thesaurus.senses(text_word), self._thesaurus.senses(claim_word)
        if text.neighbours.isdisjoint(claim.marks) and not self._is_overlaid(text, claim):
            return None  # as for nearly all pairs
        if text.standard == claim.standard:
            return Relation.SAME
        if "syngraph" in self._disabled:
            return None
        if stated := self._own.relation(text.standard, claim.standard):
            return stated
        if self._own.relation(claim.standard, text.standard):  # the user has it the other way round
            return Relation.NONE
        if self._are_antonyms(text, claim):
            return Relation.ANTONYM
        if learned := self._learned.relation(text.standard, claim.standard):
            return learned
        if not text.synids.isdisjoint(claim.marks):
            relation = Relation.SYNONYM
        elif _is_kind_of(text, claim) or claim.standard in self._heads(text_word):
            relation = Relation.IS_A
        else:
            return None
        return None if contrast_in_form(text.standard, claim.standard) else relation

    def _is_overlaid(self, text: Senses, claim: Senses) -> bool:
        own = self._own.keys
        return text.standard in self._learned.keys or text.standard in own or claim.standard in own

    def _are_antonyms(self, a: Senses, b: Senses) -> bool:
        return (
            not a.opposite.isdisjoint(b.marks)
            or b.standard in opposite_forms(a.standard)
            or self._learned.relation(a.standard, b.standard) is Relation.ANTONYM
        )

    def _heads(self, word: str) -> set[str]:
        """The keys of the word's own head, and of the heads of what it is stated to be a kind of."""
        compounds = map(self._thesaurus.senses, (word, *self._stated(word, Relation.IS_A)))
        return {senses.head for senses in compounds if senses.head}

    def _kinds(self, word: str) -> frozenset[int | str]:
        senses = self._thesaurus.senses(word)
        if not self._is_overlaid(senses, senses):
            return senses.kinds
        return senses.kinds.union(self._heads(word), map(self._standard, self._stated(word, Relation.IS_A)))

    def _related(self, word: str, relation: Relation, synids: Iterable[int]) -> frozenset[str]:
        candidates = self._thesaurus.words(synids) | self._stated(word, relation)
        if relation is Relation.IS_A and (kind := head(word)):
            candidates.add(kind)
        return frozenset(other for other in candidates if self._lexical_relation(word, other) is relation)

    def _stated(self, word: str, relation: Relation) -> set[str]:
        standard = self._standard(word)
        return self._own.related(standard, relation) | self._learned.related(standard, relation)

    def _standard(self, word: str) -> str:
        return self._thesaurus.standard(word)


def _is_kind_of(word: Senses, other: Senses) -> bool:
    """Two polysemous words can each lie below the other, and then neither sense is to be trusted."""
    return _is_below(word, other) and not _is_below(other, word)


def _is_below(word: Senses, other: Senses) -> bool:
    return not word.above.keys().isdisjoint(other.marks)
