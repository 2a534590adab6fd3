"""The one analysis of a text, which every matcher reads. All input is `normalize`d text.

Its predicate-argument structures follow section 3 of Shibata and Kurohashi (2011).
"""

import functools
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from fv.language.names import compounds, find_names
from fv.language.numeric.measures import find_measures
from fv.language.pa import paraphrases
from fv.language.pa.attachment import repaired_chunks
from fv.language.pa.cases import activate
from fv.language.pa.chunks import Chunk
from fv.language.pa.clauses import Clauses
from fv.language.pa.commitment import Commitment
from fv.language.pa.ellipsis import fill_ellipses
from fv.language.pa.endings import Junction
from fv.language.pa.structures import Structure, Term
from fv.language.parser import Parser
from fv.language.rarity import rarity
from fv.language.subjects import Subjects
from fv.language.text import Span, overlaps
from fv.language.words import words

PARSER = Parser()  # it remembers its sentences, so parsing many ahead saves time later

# What a pause adds to the distance between two terms, counted in terms. Chosen on training claims.
_COMMA, _CLAUSE, _FULL_STOP = 1.0, 4.0, 3.0  # a full stop ends a clause too


@functools.lru_cache(maxsize=512)
def analyse(text: str, topic: str = "", context: str = "") -> "Analysis":
    """`topic` is the subject that the text may omit, and `context` the text that 翌年 counts from."""
    return Analysis(text, topic, context)


class Analysis:
    """It is cached and shared: never change one."""

    def __init__(self, text: str, topic: str, context: str) -> None:
        (parse,) = PARSER.parse([text])
        self.text = text
        self.measures = find_measures(text, context)
        self.chunks, self.endings = repaired_chunks(parse, self.measures)
        clauses = Clauses(self.chunks, self.endings, find_names(text))
        commitment = Commitment(self.chunks, clauses)
        self.topics = tuple(map(_from_context, analyse(topic).whole_terms[-1:])) if topic else ()
        fill_ellipses(text, self.chunks, clauses, Subjects(topic), self.topics)

        self.chunk_terms, self.chunk_structures = clauses.written, clauses.structures
        found = (structure for structures in clauses.structures.values() for structure in structures)
        self.structures = tuple(structure for structure in found if structure not in commitment.empty)
        for structure in self.structures:
            activate(structure)
            structure.variants += paraphrases.variants(structure)
        # A number inside a compound is a modifier with no chunk of its own.
        terms = (one for own in clauses.terms.values() for term in own for one in (term, *term.modifiers))
        self.terms = tuple(dict.fromkeys(terms))
        # The structures that verbal nouns, apposition and the like imply.
        self.implied = (
            *commitment.denied,
            *paraphrases.implied_by_clauses(self.structures),
            *paraphrases.implied_by_terms(self.terms),
        )
        self.asides = tuple(self._aside_terms(parse.asides))

    @functools.cached_property
    def whole_terms(self) -> list[Term]:
        """What a person would point at, in order: 御成敗式目, never 式目. `measures` has the rest."""
        terms = (one for own in self.chunk_terms.values() for term in own for one in _name_apart(term))
        # 『学問のすゝめ』 is one name, though the parser sees two phrases.
        works = [
            Term(one.text, one.span, one.text, one.text, name=one)
            for one in find_names(self.text)
            if self.text.startswith("』", one.span[1])
        ]
        others = (
            one for one in (*terms, *self.asides) if not overlaps(one.span, (work.span for work in works))
        )
        content = (term for term in (*works, *others) if not term.measure and self.weight(term.span))
        return sorted(content, key=lambda term: term.span)

    @functools.cached_property
    def clauses(self) -> list[Span]:
        """The sentences, cut between coordinate clauses that each state a fact: 寺を建て、|僧を招いた。"""
        cuts = [after.span[0] for chunk, after in pairwise(self.chunks) if self._ends_clause(chunk, after)]
        cuts = [len(self.text[:cut].rstrip("「『(")) for cut in cuts]
        return list(pairwise([0, *cuts, len(self.text)]))

    def structure_at(self, span: Span) -> Structure | None:
        """The structure whose predicate is, or next follows, this part of the text."""
        return next((one for one in self.structures if one.predicate.span[1] > span[0]), None)

    def topic_at(self, span: Span) -> Span | None:
        """The last term marked by は before this part of the text."""
        earlier = (one for one in reversed(self.chunks) if one.marker == "は" and one.span[1] <= span[0])
        return next((self.chunk_terms[one][-1].span for one in earlier), None)

    def weight(self, span: Span) -> float:
        """How much this part tells: the rarity of its rarest word."""
        inside = (word for word in words(self.text) if word.start < span[1] and span[0] < word.end)
        return max((rarity(word.term) for word in inside if word.term), default=0.0)

    def offset(self, origin: Span, other: Span) -> float:
        """How far `other` comes after `origin`, in terms. Negative if it comes before."""
        starts, places = self._places
        return places[bisect_right(starts, other[0])] - places[bisect_right(starts, origin[0])]

    @functools.cached_property
    def _places(self) -> tuple[list[int], list[float]]:
        starts = sorted({one.span[0] for one in self.whole_terms} | {one.span[0] for one in self.measures})
        places = [0.0]
        for before, start in pairwise([0, *starts]):
            between = self.text[before:start]
            pause = _COMMA * ("、" in between) + _FULL_STOP * ("。" in between)
            places.append(
                places[-1] + 1 + pause + _CLAUSE * any(before < cut <= start for cut, _ in self.clauses)
            )
        return starts, places

    def _ends_clause(self, chunk: Chunk, after: Chunk) -> bool:
        if chunk.sentence != after.sentence:
            return True
        own = self.chunk_structures.get(chunk)
        if not (own and chunk.comma and self.endings[chunk].junction in (Junction.CHAIN, Junction.CONTRAST)):
            return False
        governing = self.chunk_structures.get(chunk.head) if chunk.head else None
        return governing is not None and all(one.is_fact and not one.is_embedded for one in own + governing)

    def _aside_terms(self, asides: Sequence[Span]) -> Iterator[Term]:
        """The parser is not shown what stands in round brackets: the 厩戸王 of 聖徳太子(厩戸王)."""
        measured = [measure.span for measure in self.measures]
        for compound in compounds(self.text) if asides else ():
            span = compound[0].start, compound[-1].end
            if overlaps(span, asides) and not overlaps(span, measured):
                name = next((name for name in find_names(self.text) if overlaps(name.span, [span])), None)
                written = self.text[slice(*span)]
                yield Term(written, span, written, written, name=name)


def _name_apart(term: Term) -> Sequence[Term]:
    """将軍足利義満 is a title and a person; 大宝律令 is one thing."""
    has_person = any(part.is_person for part in term.parts[1:])
    return term.parts if has_person else [term]


def _from_context(term: Term) -> Term:
    modifiers = [replace(modifier, in_context=True) for modifier in term.modifiers]
    return replace(term, in_context=True, modifiers=modifiers, clauses=[], aliases=[], predicated=[])
