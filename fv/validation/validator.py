"""Checks claims against an index, or against a text."""

import functools
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from fv import settings
from fv.corpus import Document
from fv.corpus.checkable import Sources
from fv.entailment.engines import Judge, reader_of
from fv.entailment.model import Model
from fv.errors import IndexAccessError, InputError, LlmError, ModelError, require_extra
from fv.indexing.records import Header
from fv.language.analysis import PARSER
from fv.lexicon import Lexicon
from fv.result import Result
from fv.retrieval.search import Source
from fv.retrieval.texts import Texts
from fv.settings import Engine, LlmSettings
from fv.validation.claims import Claim
from fv.validation.index import Index
from fv.validation.limits import check_claim, check_text
from fv.validation.pipeline import Pipeline
from fv.validation.review import Review, review_text
from fv.workers.pool import Team, Work, in_threads, rare_collections

if TYPE_CHECKING:
    from fv.entailment.llm.reader import LlmReader

__all__ = ["Claim", "Validator"]

T = TypeVar("T")


class Validator:
    """An argument that is None takes its setting or default. Models and the index open on first use.

    Without `corrections` no result has one, which saves the reading that confirms each.
    """

    def __init__(
        self,
        index: Index | str | Path | None = None,
        engine: str | None = None,
        *,
        model: str | Path | None = None,
        reader: str | Path | None = None,
        corrections: bool = True,
    ) -> None:
        self.corrections = corrections
        self.index = index if isinstance(index, Index) else Index(index)
        self.engine = settings.choose_engine(engine)
        self._model = model
        self._reader = settings.reader_folder(reader)
        self._llm = settings.llm_settings() if self.engine is Engine.LLM else None
        self._second = _llm_reader(self._llm) if self._llm else None

    def check(self, claim: str | Claim) -> Result:
        """What the indexed documents say of the claim."""
        return _answered(self.check_many([claim])[0])

    def check_many(self, claims: Iterable[str | Claim]) -> list[Result]:
        checked = list(map(_checked, _listed(claims, "claims")))
        setup = self._setup
        with self.index.snapshot() as snapshot:
            here = functools.partial(self._check_batch, snapshot)
            elsewhere = functools.partial(_check_in_a_worker, setup, self.index, snapshot.header)
            return self._in_batches(here, elsewhere, checked)

    def check_in(self, documents: Sequence[Document], claims: Iterable[str | Claim]) -> list[Result]:
        """What these documents say of each claim. They stay in memory, and no index is opened."""
        with rare_collections():
            work = functools.partial(self._check_batch, Texts(documents))
            return self._in_threads(work, list(map(_checked, _listed(claims, "claims"))))

    def judge(self, text: str, claim: str | Claim) -> Result:
        """What one text says of the claim."""
        return _answered(self.judge_many([(text, claim)])[0])

    def judge_many(self, pairs: Iterable[tuple[str, str | Claim]]) -> list[Result]:
        checked = list(map(_checked_pair, _listed(pairs, "pairs")))
        return self._in_batches(
            self._judge_batch, functools.partial(_judge_in_a_worker, self._setup), checked
        )

    def review(self, text: str, sources: Sources | None = None, question: str | None = None) -> Review:
        """Every sentence of a text, such as an answer to `question`, against `sources` or else the index."""
        return review_text(self, text, sources, question)

    def load(self, claims: int = 0) -> None:
        """Load the models now, side by side, so that the first claim need not wait.

        Given the number of `claims` to come, it also starts the processes that would share them.
        """
        steps: list[Callable[[], object]] = [PARSER.load, lambda: self._lexicon]
        if self._judge.reads:
            steps.insert(0, self._judge.reader)
        else:
            steps += [functools.partial(self._team.prepare, worker) for worker in self._team.start(claims)]
        with rare_collections(), ThreadPoolExecutor(len(steps)) as pool:
            list(pool.map(lambda step: step(), steps))

    @contextmanager
    def keeping_answers(self, stem: Path) -> Iterator[None]:
        """Within it the language model's answers are kept in files named `stem`.*, and not asked again."""
        if self._second:
            self._second.kept = stem
        try:
            yield
        finally:
            if self._second:
                self._second.kept = None

    @property
    def signature(self) -> str:
        """Everything that the verdict of `check` depends on. It holds no path and no secret."""
        return f"{self.pair_signature}|index:{self.index.signature}"

    @property
    def pair_signature(self) -> str:
        """Everything that the verdict of `judge` depends on."""
        model, lexicon = self._judge.model.signature, self._lexicon.signature
        llm = f"|llm:{self._second.signature}|below:{self._llm.below:g}" if self._second and self._llm else ""
        return f"fv:{version('fv')}|engine:{self.engine}{llm}|model:{model}|lexicon:{lexicon}"

    @functools.cached_property
    def _judge(self) -> Judge:
        model = Model.load(self._model)
        return Judge(self.engine.local, model, reader_of(model, self._reader))

    @functools.cached_property
    def _lexicon(self) -> Lexicon:
        return Lexicon.open()

    @functools.cached_property
    def _pipeline(self) -> Pipeline:
        below = self._llm.below if self._llm else 0
        return Pipeline(self._judge, self._lexicon, self._second, below, corrections=self.corrections)

    @functools.cached_property
    def _setup(self) -> "_Setup":
        signatures = self._judge.model.signature, self._lexicon.signature
        return _Setup(self.engine, self._model, self.corrections, *signatures)

    @functools.cached_property
    def _team(self) -> Team:
        return Team(functools.partial(_load_in_a_worker, self._setup))

    def _in_batches(
        self, here: Work[T, Result], elsewhere: Work[T, Result], items: Sequence[T]
    ) -> list[Result]:
        with rare_collections():
            if self._judge.reads:  # mostly the reader, which frees the interpreter and is large
                return self._in_threads(here, items)
            return self._team.map(here, elsewhere, items)

    def _in_threads(self, work: Work[T, Result], items: Sequence[T]) -> list[Result]:
        return in_threads(work, items, self._llm.requests if self._llm else 0)

    def _check_batch(self, source: Source, batch: Sequence[Claim]) -> list[Result]:
        return self._pipeline.results([(source, claim) for claim in batch])

    def _judge_batch(self, batch: Sequence[tuple[str, Claim]]) -> list[Result]:
        return self._pipeline.results([(Texts.of(text), claim) for text, claim in batch])


def _llm_reader(llm: LlmSettings) -> "LlmReader":
    require_extra("llm", "the llm engine")
    from fv.entailment.llm.reader import LlmReader

    return LlmReader(llm)


def _answered(result: Result) -> Result:
    if result.error:
        raise LlmError(result.error)
    return result


def _listed(items: Iterable[T], name: str) -> list[T]:
    if isinstance(items, str | bytes) or not isinstance(items, Iterable):
        raise InputError(f"the {name} must be a list, not {type(items).__name__}")
    return list(items)


def _checked(claim: str | Claim) -> Claim:
    claim = claim if isinstance(claim, Claim) else Claim(claim)
    check_claim(claim.text)
    if not isinstance(claim.context, str):
        raise InputError(f"the context must be a string, not {type(claim.context).__name__}")
    return claim


def _checked_pair(pair: tuple[str, str | Claim]) -> tuple[str, Claim]:
    if not isinstance(pair, tuple | list) or len(pair) != 2:
        raise InputError("each pair must be a text and a claim")
    check_text(pair[0])
    return pair[0], _checked(pair[1])


class _Setup(NamedTuple):
    """What a worker makes its validator from, and the signatures by which it knows that it has the same."""

    engine: Engine
    model: str | Path | None
    corrections: bool
    model_signature: str
    lexicon_signature: str


@functools.cache
def _twin(setup: _Setup) -> Validator:
    validator = Validator(Path(), setup.engine, model=setup.model, corrections=setup.corrections)
    if validator._setup != setup:
        raise ModelError("the model or the lexicon has changed")
    validator.load()
    return validator


def _load_in_a_worker(setup: _Setup) -> None:
    _twin(setup)


@rare_collections()
def _check_in_a_worker(setup: _Setup, index: Index, header: Header, batch: Sequence[Claim]) -> list[Result]:
    with index.snapshot() as snapshot:
        if snapshot.header != header:  # only the caller still has the commit that the call began with
            raise IndexAccessError("the index has changed")
        return _twin(setup)._check_batch(snapshot, batch)


@rare_collections()
def _judge_in_a_worker(setup: _Setup, batch: Sequence[tuple[str, Claim]]) -> list[Result]:
    return _twin(setup)._judge_batch(batch)
