"""From labelled rows to a model, with its cross-validated scores and ablations."""

import functools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from fv import settings
from fv.entailment.comparison import Comparison
from fv.entailment.model import Model, Scope
from fv.entailment.reading import read_all
from fv.errors import InputError
from fv.language.parser import Parser
from fv.lexicon import Lexicon
from fv.result import Verdict
from fv.tasks.rows import Row
from fv.training.ablation import MATCHERS, RESOURCES, without
from fv.training.cases import Case, make_cases, with_reversals
from fv.training.fitting import Fitter
from fv.training.scores import Score, score_cases
from fv.validation.claims import Claim, assertions
from fv.validation.gathering import Gathered, gather, gather_in_text
from fv.validation.index import Index

if TYPE_CHECKING:
    from fv.entailment.reader import Reader, Reading

T = TypeVar("T")
Progress = Callable[[int, int], None]

FEWEST = 10  # rows labelled Y, and rows labelled otherwise
_CHUNK = 64


class Trainer:
    """Rows without `t1` are checked against an index. Without `with_reader`, `full` is not fitted."""

    def __init__(
        self,
        base: Path | None = None,
        *,
        with_reader: bool = True,
        reader: Path | None = None,
        progress: Progress = lambda done, total: None,
    ) -> None:
        self.base = Model.load(base)
        self.lexicon = Lexicon.open()
        self._parser = Parser()
        self._with_reader = with_reader
        self._reader_folder = settings.reader_folder(reader)
        self._progress = progress

    def cases(self, rows: Sequence[Row], index: Index | None = None) -> list[Case]:
        cases = []
        for chunk in self._chunks(list(with_reversals(rows))):
            cases += make_cases(self.gather(chunk, index), self._parser)
        return cases

    def gather(self, rows: Sequence[Row], index: Index | None) -> list[tuple[Row, Gathered]]:
        """Each sentence of a claim comes with the claim's row."""
        parts = [(row, list(assertions(Claim(row.t2, row.context)))) for row in rows]
        claims = [(row, one) for row, own in parts if not row.t1 for one in own]
        found = [
            (row, gathered)
            for row, own in parts
            if row.t1
            for gathered in gather_in_text(own, row.t1, self.lexicon, self.base.ranking)
        ]
        if claims:
            with (index or Index()).snapshot() as snapshot:
                gathered = gather([one for _, one in claims], snapshot, self.lexicon, self.base.ranking)
            found += zip((row for row, _ in claims), gathered, strict=True)
        return found

    def fit(self, cases: Sequence[Case], *, adapt: bool = True) -> tuple[Model, list[Score]]:
        """With `adapt`, the SVMs start from the base model's. A scope without cases keeps its weights."""
        scopes = dict(self.base.scopes)
        scores: list[Score] = []
        for scope in Scope:
            own = [case for case in cases if case.scope is scope]
            if _is_enough(own):
                read = self._read if self._with_reader else None
                fit = Fitter(own, read, scopes[scope] if adapt else None).fit()
                scopes[scope] = fit.weights
                scores += score_cases(own, fit.held_out)
            elif own:
                scores += score_cases(own, {})
        if not any(score.engine for score in scores):
            raise InputError(
                f"too few rows to fit: give at least {FEWEST} labelled Y and {FEWEST} labelled otherwise"
            )
        return replace(self.base, scopes=scopes), scores

    def ablate(self, make: Callable[[], Sequence[Case]]) -> Iterator[tuple[str, list[Score]]]:
        """Scores with everything, then with each part left out. `make` gives the cases anew."""
        cases, whole = make(), self.lexicon
        yield "", self.fit(cases, adapt=False)[1]
        for name, matcher in MATCHERS.items():
            yield name, self.fit([without(case, matcher) for case in cases], adapt=False)[1]
        for name, resource in RESOURCES.items():
            self.lexicon = whole.without(resource)
            try:
                cases = make()
            finally:
                self.lexicon = whole
            yield name, self.fit(cases, adapt=False)[1]

    @functools.cached_property
    def _reader(self) -> "Reader":
        from fv.training.readings import RememberingReader

        return RememberingReader(self._reader_folder)

    def _read(self, comparisons: Sequence[Comparison]) -> list["Reading"]:
        pairs = [(one.premise, one.reworded) for one in comparisons]
        return [reading for chunk in self._chunks(pairs) for reading in read_all(self._reader, chunk)]

    def _chunks(self, items: Sequence[T]) -> Iterator[Sequence[T]]:
        for start in range(0, len(items), _CHUNK):
            self._progress(start, len(items))
            yield items[start : start + _CHUNK]
        self._progress(len(items), len(items))


def _is_enough(cases: Sequence[Case]) -> bool:
    supported = sum(Verdict.SUPPORTED in case.truth for case in cases)
    return min(supported, len(cases) - supported) >= FEWEST
