"""Dependency triples (dependent, relation, head), after Sugimoto, Mizukoshi and Masuda (NTCIR-11)."""

import functools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from fv.language.functional import functional_expression
from fv.language.numeric.measures import Measure
from fv.language.pa.attachment import is_listed, repaired_chunks
from fv.language.pa.cases import activate, fill_gap, marked_cases, settle_topics
from fv.language.pa.chunks import Chunk
from fv.language.pa.endings import Ending, Junction
from fv.language.pa.structures import Argument, Case, Structure, Term
from fv.language.pa.word_classes import OUTER_NOUNS
from fv.language.parse import Parse
from fv.language.text import fold

_INFERRED = {Case.GA: "が", Case.WO: "を", Case.NI: "に", Case.DE: "で"}
_LIST = frozenset({"list"})
_SURU = "為る"


@dataclass(frozen=True, eq=False, slots=True)
class Node:
    """The content of a phrase, as one word. Two mentions of a word are two nodes."""

    text: str  # in dictionary form, spelt as written
    lemma: str  # in its standard spelling, for the lexicon
    morphemes: frozenset[str]  # folded, and without those of `measure`
    is_name: bool
    is_verbal_noun: bool
    measure: Measure | None


@dataclass(frozen=True, slots=True)
class Triple:
    dependent: Node
    relation: str  # a functional expression, or the particle inferred for は, も or an adnominal clause
    head: Node
    classes: frozenset[str]  # of the relation
    cases: tuple[Case, ...] = ()  # of a predicate's argument, as in the active voice
    is_adnominal: bool = False  # a predicate that depends on a noun: 建てた寺

    @property
    def words(self) -> tuple[str, str, str]:
        return self.dependent.text, self.relation, self.head.text

    @property
    def turned(self) -> "Triple":
        return replace(self, dependent=self.head, head=self.dependent, is_adnominal=False)


@functools.lru_cache(maxsize=1024)
def find_triples(parse: Parse) -> tuple[Triple, ...]:
    """One triple for each phrase that depends on another."""
    chunks, endings = repaired_chunks(parse)
    nodes = {chunk: _node(chunk) for chunk in chunks}
    roles = _roles(chunks, endings)
    triples = []
    for chunk in chunks:
        if chunk.head is None:
            continue
        inferred, cases = roles.get(chunk, ("", ()))
        if inferred:
            relation, classes = functional_expression(inferred)
        elif is_listed(chunk):
            relation, classes = chunk.marker, _LIST
        else:
            relation, classes = functional_expression(chunk.marker, after_predicate=chunk.is_predicate)
        is_adnominal = _is_adnominal(chunk, endings)
        triples.append(Triple(nodes[chunk], relation, nodes[chunk.head], classes, cases, is_adnominal))
    return tuple(triples)


@functools.lru_cache(maxsize=1024)
def expanded_triples(parse: Parse) -> tuple[Triple, ...]:
    """The triples of a text, with those that the paper's four rules add."""
    triples = list(find_triples(parse))
    triples += [triple.turned for triple in triples if triple.is_adnominal]
    triples += list(_coordinated(triples))
    triples += list(_with_verbal_nouns(triples))
    return tuple(triples)


def _coordinated(triples: Sequence[Triple]) -> Iterator[Triple]:
    """AとB is also BとA, and A depends on whatever B does."""
    outgoing: dict[Node, list[Triple]] = {}
    for triple in triples:
        if triple.classes != _LIST:
            outgoing.setdefault(triple.dependent, []).append(triple)
    for triple in reversed(triples):  # from the last conjunct, so that AとBとC reaches A
        if triple.classes == _LIST:
            shared = [replace(one, dependent=triple.dependent) for one in outgoing.get(triple.head, ())]
            outgoing.setdefault(triple.dependent, []).extend(shared)
            yield triple.turned
            yield from shared


def _with_verbal_nouns(triples: Sequence[Triple]) -> Iterator[Triple]:
    """What depends on the する of 調査をする depends on 調査する."""
    actions = {
        triple.head: triple.dependent
        for triple in triples
        if triple.head.lemma == _SURU and triple.dependent.is_verbal_noun and triple.relation in ("を", "")
    }
    for triple in triples:
        if (action := actions.get(triple.head)) and action is not triple.dependent:
            yield replace(triple, head=action)


def _node(chunk: Chunk) -> Node:
    *leading, last = chunk.content
    is_name = any("固有名詞" in token.tag for token in chunk.content)
    measure = next(iter(chunk.measures), None)
    start, end = measure.span if measure else (0, 0)
    others = (token for token in chunk.content if not start <= token.start < end)
    morphemes = frozenset(fold(token.normalized) for token in others if any(map(str.isalnum, token.surface)))
    stem = "".join(token.surface for token in leading)
    lemma = stem + (last.surface if is_name else last.normalized)
    return Node(stem + last.lemma, lemma, morphemes, is_name, "サ変" in last.tag, measure)


def _is_adnominal(chunk: Chunk, endings: Mapping[Chunk, Ending]) -> bool:
    modifies_noun = chunk.head is not None and chunk.head.is_noun
    return modifies_noun and chunk in endings and endings[chunk].junction is Junction.RELATIVE


def _roles(
    chunks: Sequence[Chunk], endings: Mapping[Chunk, Ending]
) -> dict[Chunk, tuple[str, tuple[Case, ...]]]:
    """For each dependency between a noun and a predicate: the particle, if inferred, and the active cases."""
    nouns: dict[Chunk, list[Chunk]] = {predicate: [] for predicate in endings}
    for chunk in chunks:
        if chunk.head in nouns and not chunk.is_predicate and not is_listed(chunk):
            nouns[chunk.head].append(chunk)
    roles = {}
    for predicate, dependents in nouns.items():
        arguments = [Argument(_term(noun), marked_cases(noun.marker)) for noun in dependents]
        unmarked = [argument.case is Case.TOPIC for argument in arguments]
        structure = Structure(_term(predicate), arguments, voice=endings[predicate].voice)
        settle_topics(structure)
        if _is_adnominal(predicate, endings) and predicate.head and predicate.head.word not in OUTER_NOUNS:
            fill_gap(structure, [_term(predicate.head)])
            dependents.append(predicate)
            unmarked.append(True)
        written = [argument.case for argument in structure.arguments]
        activate(structure)
        for chunk, is_unmarked, case, argument in zip(
            dependents, unmarked, written, structure.arguments, strict=True
        ):
            roles[chunk] = _INFERRED.get(case, "") if is_unmarked else "", argument.cases
    return roles


def _term(chunk: Chunk) -> Term:
    return Term(chunk.word, chunk.span, key=chunk.content[-1].normalized, is_event=chunk.is_verb)
