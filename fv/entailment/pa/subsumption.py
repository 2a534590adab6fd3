"""Whether one noun phrase is a kind of another: is-a, dropped modifiers, compounds and relative clauses."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fv.entailment.pa.word_matching import INCLUDING, WordMatcher, is_same_word
from fv.language.pa.quantifiers import is_article, is_count
from fv.language.pa.structures import Analysis, Structure, Term
from fv.language.pa.word_classes import PRIVATIVE

_DEEPEST = 24  # modifiers within modifiers; anything deeper does not match


class Gap(NamedTuple):
    """The noun that a relative clause modifies, and the terms of the source that stand for it."""

    noun: Term
    fillers: Sequence[Term]


class Subsumption(ABC):
    """Knows what `source` says of its terms. A claim's own AはBだ proves nothing, so it is not trusted."""

    def __init__(self, source: Analysis, words: WordMatcher, *, is_trusted: bool) -> None:
        self.source = source
        self.words = words
        self.statements = [one for one in (*source.structures, *source.implied) if not one.is_opaque]
        self._is_trusted = is_trusted
        self._about: dict[Term, list[Structure]] = defaultdict(list)
        for structure in self.statements:
            for argument in structure.arguments:
                self._about[argument.term].append(structure)
        self._covered: dict[tuple[Term, Term], bool] = {}
        self._covered_words: dict[tuple[Term, Term], bool] = {}
        self._mentioned: dict[Term, list[Term]] = {}
        self._depth = 0

    @abstractmethod
    def entails(self, text: Structure, claim: Structure, gap: Gap | None = None) -> bool: ...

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
        known = self._covered_words.get((specific, general))
        if known is None:
            known = self.words.share_syn_node(specific, general) or any(
                self._is_kind_of(one, general) for one in self._mentions(specific)
            )
            self._covered_words[specific, general] = known
        return known

    def describes(self, term: Term, modifier: Term) -> bool:
        if is_article(modifier) and not any(map(is_count, term.modifiers)):
            return True
        return any(self.covers(attribute, modifier) for attribute in self._attributes(term))

    def _covers(self, specific: Term, general: Term) -> bool:
        is_whole = general.phrase and self.words.share_syn_node(specific, general)
        return bool(is_whole) or (
            (self.covers_word(specific, general) if general.text else not specific.text)
            and all(self.describes(specific, modifier) for modifier in general.modifiers)
            and all(self._holds_of(specific, general, clause) for clause in general.clauses)
        )

    def _is_kind_of(self, specific: Term, general: Term) -> bool:
        if self.words.relate(specific, general) in INCLUDING:
            return not _loses_privative(specific, general)
        return (
            bool(specific.parts or general.parts)
            and self.words.relate(specific.head, general.head) in INCLUDING
            and not _loses_privative(specific, general)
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
            predicated = [kind for one in same for kind in one.predicated if self._is_trusted]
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


def _loses_privative(specific: Term, general: Term) -> bool:
    kept = {attribute.key for attribute in (*general.modifiers, *general.parts)}
    return any(one.key in PRIVATIVE and one.key not in kept for one in specific.attributes)


def _is_other_name(specific: Term, general: Term) -> bool:
    """神聖ローマ帝国 is not a ローマ帝国."""
    if not specific.parts or not general.parts or general.head.name:
        return False
    return bool(general.parts[0].name) and not specific.parts[0].name and specific.text.endswith(general.text)
