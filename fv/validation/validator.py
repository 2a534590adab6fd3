"""Checks claims against an index, or against a text."""

import functools
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from importlib.metadata import version
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

from fv import settings
from fv.entailment.engines import Judge
from fv.entailment.model import Model
from fv.lexicon import Lexicon
from fv.result import Result
from fv.settings import Engine
from fv.validation.claims import Assertion, Claim, assertions
from fv.validation.evidence import combine, explain, without_evidence
from fv.validation.gathering import Gathered, gather, gather_in_text, gather_sentences
from fv.validation.index import Index
from fv.validation.limits import check_claim, check_text

__all__ = ["Claim", "Validator"]

T = TypeVar("T")
_BATCH = 16


class Validator:
    """An argument that is None takes its setting or default. Models and the index open on first use."""

    def __init__(
        self,
        index: Index | str | Path | None = None,
        engine: str | None = None,
        *,
        model: str | Path | None = None,
        reader: str | Path | None = None,
    ) -> None:
        self.index = index if isinstance(index, Index) else Index(index)
        self.engine = settings.choose_engine(engine)
        self._model = model
        self._reader = settings.reader_folder(reader)

    def check(self, claim: str | Claim) -> Result:
        """What the indexed documents say of the claim."""
        return self.check_many([claim])[0]

    def check_many(self, claims: Iterable[str | Claim]) -> list[Result]:
        checked = list(map(_checked, claims))
        judge, lexicon = self._judge, self._lexicon
        with self.index.snapshot() as snapshot:

            def check_batch(batch: Sequence[Claim]) -> list[Result]:
                parts = [list(assertions(claim)) for claim in batch]
                flat: list[Assertion] = list(chain(*parts))
                if self.engine is Engine.TRIPLES:
                    gathered = gather_sentences(flat, snapshot, lexicon)
                else:
                    gathered = gather(flat, snapshot, lexicon, judge.model.ranking)
                return self._results(batch, map(len, parts), gathered)

            return self._in_batches(check_batch, checked)

    def judge(self, text: str, claim: str | Claim) -> Result:
        """What one text says of the claim."""
        return self.judge_many([(text, claim)])[0]

    def judge_many(self, pairs: Iterable[tuple[str, str | Claim]]) -> list[Result]:
        checked = [(text, _checked(claim)) for text, claim in pairs]
        for text, _ in checked:
            check_text(text)
        ranking, lexicon = self._judge.model.ranking, self._lexicon

        def judge_batch(batch: Sequence[tuple[str, Claim]]) -> list[Result]:
            parts = [gather_in_text(list(assertions(claim)), text, lexicon, ranking) for text, claim in batch]
            return self._results([claim for _, claim in batch], map(len, parts), list(chain(*parts)))

        return self._in_batches(judge_batch, checked)

    def load(self) -> None:
        """Load the models now, side by side, so that the first claim need not wait."""
        steps: list[Callable[[], object]] = [self._judge.parser.load, lambda: self._lexicon]
        if self.engine is Engine.FULL:
            steps.append(self._judge.reader)
        with ThreadPoolExecutor(settings.cores()) as pool:
            list(pool.map(lambda step: step(), reversed(steps)))

    @property
    def signature(self) -> str:
        """Everything that the verdict of `check` depends on. It holds no path and no secret."""
        return f"{self.pair_signature}|index:{self.index.signature}"

    @property
    def pair_signature(self) -> str:
        """Everything that the verdict of `judge` depends on."""
        model, lexicon = self._judge.model.signature, self._lexicon.signature
        return f"fv:{version('fv')}|engine:{self.engine}|model:{model}|lexicon:{lexicon}"

    @functools.cached_property
    def _judge(self) -> Judge:
        return Judge(self.engine, Model.load(self._model), self._reader)

    @functools.cached_property
    def _lexicon(self) -> Lexicon:
        return Lexicon.open()

    def _in_batches(self, work: Callable[[Sequence[T]], list[Result]], items: Sequence[T]) -> list[Result]:
        """While one batch waits for the reader or the index, another has the interpreter."""
        batches = [items[start : start + _BATCH] for start in range(0, len(items), _BATCH)]
        if len(batches) < 2:
            return [result for batch in batches for result in work(batch)]
        pool = ThreadPoolExecutor(settings.cores())
        try:
            return list(chain(*pool.map(work, batches)))
        finally:
            pool.shutdown(cancel_futures=True)

    def _results(
        self, claims: Sequence[Claim], sizes: Iterable[int], gathered: Sequence[Gathered]
    ) -> list[Result]:
        """`gathered` holds `sizes` sentences for each claim."""
        judgements = iter(self._judge.judge([one.question for one in gathered if one.passages]))
        parts = (
            explain(one, next(judgements)) if one.passages else without_evidence(one.assertion.written)
            for one in gathered
        )
        return [
            replace(combine(claim.text, list(islice(parts, size))), engine=str(self.engine))
            for claim, size in zip(claims, sizes, strict=True)
        ]


def _checked(claim: str | Claim) -> Claim:
    claim = Claim(claim) if isinstance(claim, str) else claim
    check_claim(claim.text)
    return claim
