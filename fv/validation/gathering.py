"""From claims to their candidate passages, with each step asked of the index for all claims at once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from fv.entailment.comparison import Question
from fv.entailment.model import Scope
from fv.language.text import fold, normalize
from fv.language.words import words
from fv.lexicon import Lexicon
from fv.lexicon.acquisition import corpus_facts
from fv.validation import retrieval
from fv.validation.claims import Assertion
from fv.validation.index import Query
from fv.validation.long_text import LongText, bare_hit
from fv.validation.passages import Passage, select_passages, single_sentences
from fv.validation.retrieval import Ranked, Source
from fv.validation.wording import Wording, wholes

_SINGLE_SENTENCES = 5
_SHORT_TEXT = 130  # characters
_PROSE = 11  # different content words


@dataclass(frozen=True, slots=True)
class Gathered:
    assertion: Assertion
    ranked: Sequence[Ranked]
    passages: Sequence[Passage]
    lexicon: Lexicon  # with the corpus's own aliases for the claim's words
    scope: Scope = Scope.PASSAGES

    @property
    def question(self) -> Question:
        premises = [passage.premise for passage in self.passages]
        return Question(self.assertion.text, premises, self.lexicon, self.scope)


def gather(
    assertions: Sequence[Assertion], source: Source, lexicon: Lexicon, ranking: Mapping[str, float]
) -> list[Gathered]:
    lexicons = _with_aliases(assertions, source, lexicon)
    wordings = [Wording(one.text, own) for one, own in zip(assertions, lexicons, strict=True)]
    queries = [retrieval.query(wording, one.hints) for one, wording in zip(assertions, wordings, strict=True)]
    found = source.search(queries, retrieval.HITS)

    ranges = [
        retrieval.neighbourhoods(retrieval.rerank(*one, ranking)) for one in zip(wordings, found, strict=True)
    ]
    neighbours = iter(source.sentences(chain(*ranges)))
    for hits, own_ranges in zip(found, ranges, strict=True):
        hits += chain(*islice(neighbours, len(own_ranges)))

    gathered = []
    for assertion, wording, hits, own in zip(assertions, wordings, found, lexicons, strict=True):
        ranked = retrieval.rerank(wording, hits, ranking)
        gathered.append(Gathered(assertion, ranked, select_passages(wording, ranked), own))
    return gathered


def gather_in_text(
    assertions: Sequence[Assertion], text: str, lexicon: Lexicon, ranking: Mapping[str, float]
) -> list[Gathered]:
    """A short text is one passage. A long one is searched."""
    normalized = normalize(text)
    if len(normalized) > _SHORT_TEXT:
        return gather(assertions, LongText(text), lexicon, ranking)
    ranked = [Ranked(bare_hit(text, 0), 0.0)]
    lexicon = lexicon.with_facts(corpus_facts(normalized))
    passages = single_sentences(ranked)
    return [Gathered(one, ranked, passages, lexicon, _scope(normalized, one.text)) for one in assertions]


def _scope(text: str, claim: str) -> Scope:
    """Prose about named things is reworded freely, as in a corpus. In a simple sentence each word counts."""
    both = (*words(text), *words(claim))
    is_named = any(word.pos[1] == "固有名詞" for word in both)
    content = {word.term for word in both if word.term and word.pos[1] != "数詞"}
    return Scope.PASSAGES if is_named and len(content) >= _PROSE else Scope.PAIRS


def gather_sentences(assertions: Sequence[Assertion], source: Source, lexicon: Lexicon) -> list[Gathered]:
    """The Shibaura paper's search."""
    wordings = [Wording(one.text, lexicon) for one in assertions]
    found = source.search([Query(dict.fromkeys(one.terms, 1.0)) for one in wordings], retrieval.HITS)
    rankings = map(retrieval.by_content_words, wordings, found)
    return [
        Gathered(assertion, ranked, single_sentences(ranked[:_SINGLE_SENTENCES]), lexicon)
        for assertion, ranked in zip(assertions, rankings, strict=True)
    ]


def _with_aliases(assertions: Sequence[Assertion], source: Source, lexicon: Lexicon) -> list[Lexicon]:
    """Each claim gets only the facts of its own words, so that its verdict does not depend on its batch."""
    expressions = [list(wholes(one.text)) for one in assertions]
    facts = source.facts(chain(*expressions))
    return [
        lexicon.with_facts(fact for fact in facts if fold(fact.word) in own or fold(fact.other) in own)
        for own in (set(map(fold, one)) for one in expressions)
    ]
