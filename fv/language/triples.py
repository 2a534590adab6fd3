"""Dependency triples (dependent, relation, head), after Sugimoto, Mizukoshi and Masuda (NTCIR-11)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from fv.language.analysis import Analysis
from fv.language.functional import functional_expression
from fv.language.pa.attachment import is_listed
from fv.language.pa.cases import marked_cases
from fv.language.pa.chunks import Chunk
from fv.language.pa.endings import Junction
from fv.language.pa.structures import Case

_PARTICLES = {Case.WO: "を", Case.NI: "に", Case.DE: "で"}
_LIST = frozenset({"list"})


@dataclass(frozen=True, slots=True)
class Triple:
    dependent: Chunk
    relation: str  # a functional expression, or the particle inferred for は, も or an adnominal clause
    head: Chunk
    classes: frozenset[str]  # of the relation

    @property
    def words(self) -> tuple[str, str, str]:
        return _dictionary_form(self.dependent), self.relation, _dictionary_form(self.head)

    @property
    def turned(self) -> "Triple":
        return replace(self, dependent=self.head, head=self.dependent)


def find_triples(analysis: Analysis) -> list[Triple]:
    """One triple for each chunk that depends on another."""
    triples = []
    for chunk in analysis.chunks:
        if chunk.head is None:
            continue
        if inferred := _inferred_particle(chunk, chunk.head, analysis):
            relation, classes = functional_expression(inferred)
        elif is_listed(chunk):
            relation, classes = chunk.marker, _LIST
        else:
            relation, classes = functional_expression(chunk.marker, after_predicate=chunk.is_predicate)
        triples.append(Triple(chunk, relation, chunk.head, classes))
    return triples


def expanded_triples(analysis: Analysis) -> list[Triple]:
    """The triples of a text, with those that the paper's four rules add."""
    triples = find_triples(analysis)
    triples += [triple.turned for triple in triples if _is_adnominal(triple.dependent, analysis)]
    triples += list(_coordinated(triples))
    triples += list(_with_verbal_nouns(triples))
    return triples


def _coordinated(triples: Sequence[Triple]) -> Iterator[Triple]:
    """AとB is also BとA, and A depends on whatever B does."""
    outgoing: dict[Chunk, list[Triple]] = {}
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
        if triple.head.word == "為る"
        and "サ変" in triple.dependent.content[-1].tag
        and triple.relation in ("を", "")
    }
    for triple in triples:
        if (action := actions.get(triple.head)) and action is not triple.dependent:
            yield replace(triple, head=action)


def _is_adnominal(chunk: Chunk, analysis: Analysis) -> bool:
    """The 建てた of 建てた寺."""
    modifies_noun = chunk.head is not None and chunk.head.is_noun
    return (
        modifies_noun and chunk in analysis.endings and analysis.endings[chunk].junction is Junction.RELATIVE
    )


def _inferred_particle(chunk: Chunk, head: Chunk, analysis: Analysis) -> str:
    if _is_adnominal(chunk, analysis):
        noun, predicate = head, chunk
    elif not chunk.is_predicate and marked_cases(chunk.marker) == (Case.TOPIC,):
        noun, predicate = chunk, head
    else:
        return ""
    arguments = (
        one for structure in analysis.chunk_structures.get(predicate, ()) for one in structure.arguments
    )
    argument = next((one for one in arguments if one.term in analysis.chunk_terms[noun]), None)
    if argument is None:  # a lone adjective has no structure: きれいなツバメ
        return "が" if predicate.is_adjective else ""
    return "が" if argument.is_subject else _PARTICLES.get(argument.case, "")


def _dictionary_form(chunk: Chunk) -> str:
    return chunk.text.removesuffix(chunk.content[-1].surface) + chunk.content[-1].lemma
