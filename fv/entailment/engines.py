"""The engines: the matchers that each needs, and how it decides."""

import functools
import threading
from collections.abc import Callable, Collection
from pathlib import Path

from fv.entailment import cascade, papers
from fv.entailment.assessment import Assessment, Judgement
from fv.entailment.model import UNTUNED, Model, Scope, scope_of_pair
from fv.entailment.reader_matcher import match_by_reading
from fv.entailment.reading import PairReader
from fv.errors import ModelError
from fv.matching.alignment import Alignment
from fv.matching.comparisons import match_comparison
from fv.matching.findings import Matcher
from fv.matching.measures import match_measures
from fv.matching.overlap import match_overlap
from fv.matching.pa.matcher import match_as_kyoto, match_structures
from fv.matching.terms import match_terms
from fv.matching.triples import match_triples
from fv.retrieval.passages import Passage
from fv.retrieval.ranker import Ranker
from fv.retrieval.search import Retrieval
from fv.settings import Engine

_SYMBOLIC = (match_terms, match_measures, match_comparison, match_structures, match_overlap)
MATCHERS: dict[Engine, tuple[Matcher, ...]] = {
    Engine.PA: (match_as_kyoto,),
    Engine.SVM: (match_as_kyoto, match_overlap),
    Engine.TWO_STAGE: (match_as_kyoto, match_overlap),
    Engine.TRIPLES: (match_triples,),
    Engine.SYMBOLIC: _SYMBOLIC,
    Engine.FULL: _SYMBOLIC,  # and the reader
}


def reader_of(model: Model, folder: Path | None = None) -> Callable[[], PairReader]:
    """The reader that the model was fitted with, loaded when it is first asked for."""
    loading = threading.Lock()

    @functools.cache
    def load() -> PairReader:
        from fv.entailment.reader import Reader

        return Reader(folder, adapter=None) if model.reader == UNTUNED else Reader(folder)

    def reader() -> PairReader:
        with loading:
            return load()

    return reader


class Judge:
    """`left_out` is for ablations."""

    def __init__(
        self,
        engine: Engine,
        model: Model,
        reader: Callable[[], PairReader],
        left_out: Collection[Matcher] = (),
    ) -> None:
        self.engine, self.model, self.reader = engine, model, reader
        self.reads = engine is Engine.FULL
        self.is_baseline = engine not in (Engine.SYMBOLIC, Engine.FULL)
        self._matchers = [matcher for matcher in MATCHERS[engine] if matcher not in left_out]
        if self.reads:
            self._matchers.append(lambda alignment: match_by_reading(alignment, reader()))

    @property
    def ranker(self) -> Ranker | None:
        return None if self.is_baseline else self.model.ranker

    def judge(self, claim: str, retrieval: Retrieval) -> Judgement:
        """The claim is normalized, and at least one passage was found for it."""
        read = functools.partial(self.assess, claim, retrieval)
        return (papers.judge if self.is_baseline else cascade.judge)(retrieval.passages, read)

    def assess(self, claim: str, retrieval: Retrieval, passage: Passage) -> Assessment:
        alignment = Alignment(passage.premise, claim, retrieval.lexicon)
        findings = [finding for matcher in self._matchers for finding in alignment.found_by(matcher)]
        scope = self.scope(claim, retrieval)
        weights = self.model.scopes[scope]
        if self.is_baseline:
            return papers.assess(alignment, findings, self.engine, weights)
        classifier = weights.full if self.reads else weights.symbolic
        if classifier is None:
            raise ModelError(f"this model was fitted on {scope} without the reader: use --engine symbolic")
        return cascade.assess(alignment, findings, classifier)

    @staticmethod
    def scope(claim: str, retrieval: Retrieval) -> Scope:
        return (
            scope_of_pair(retrieval.passages[0].premise.text, claim)
            if retrieval.is_whole_text
            else Scope.PASSAGES
        )
