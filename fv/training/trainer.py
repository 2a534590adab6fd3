"""From labelled rows to a model, with its cross-validated scores and ablations."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, MutableMapping, Sequence
from contextlib import ExitStack
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from fv import settings
from fv.entailment.engines import Judge, reader_of
from fv.entailment.model import Model, Scope
from fv.entailment.reading import Reading
from fv.errors import InputError, require_extra
from fv.lexicon import Lexicon
from fv.matching.comparisons import match_comparison
from fv.matching.findings import Matcher
from fv.matching.measures import match_measures
from fv.matching.pa.matcher import match_as_kyoto, match_structures
from fv.matching.terms import match_terms
from fv.result import Result, Verdict
from fv.retrieval.search import Source
from fv.retrieval.texts import Texts
from fv.settings import Engine
from fv.tasks.rows import Row
from fv.training.fitting import FITTED, fit_weights, reader_alone
from fv.training.instances import FOLDS, Dataset, Instance, fold_of, make_instance
from fv.training.readings import RememberingReader
from fv.training.scores import Score, score
from fv.validation.claims import Claim, assertions
from fv.validation.index import Index
from fv.validation.pipeline import Pipeline
from fv.workers.pool import in_threads

T = TypeVar("T")
Progress = Callable[[int, int], None]
Instances = Mapping[Engine, Sequence[Instance]]
_Batch = Sequence[tuple[Row, Source]]

FEWEST = 10  # rows labelled Y, and rows labelled otherwise
_CHUNK = 64
# What a simple pair counts for in fitting on prose, where a swapped role or a negation is too rare to learn.
_BORROWED = 0.3
_MATCHERS: dict[str, tuple[Matcher, ...]] = {
    "PA matching": (match_structures, match_as_kyoto),
    "dates and numbers": (match_measures, match_comparison),
    "terms and names": (match_terms,),
}
_RESOURCES = {"SynGraph": "syngraph", "distributional similarity": "similarity"}


class Trainer:
    """Without `with_reader`, `full` is not fitted. `readings` is where the reader's work is remembered."""

    def __init__(
        self,
        base: Path | None = None,
        *,
        with_reader: bool = True,
        reader: Path | None = None,
        progress: Progress = lambda done, total: None,
        readings: MutableMapping[str, Reading] | None = None,
    ) -> None:
        require_extra("train", "training")
        self.base = Model.load(base)
        self.lexicon = Lexicon.open()
        load = reader_of(self.base, settings.reader_folder(reader))
        self.reader = RememberingReader(load, {} if readings is None else readings)
        self.left_out: tuple[Matcher, ...] = ()
        self._engines = [
            engine
            for engine in (Engine.PA, Engine.TWO_STAGE, *FITTED)
            if with_reader or engine is not Engine.FULL
        ]
        self._progress = progress

    def train(self, datasets: Sequence[Dataset], *, adapt: bool = True) -> tuple[Model, list[Score]]:
        """With `adapt`, the SVMs start from the base model's. A scope with too few rows keeps its weights."""
        instances, scopes = self.instances(datasets)
        fitted = [
            scope
            for scope in Scope
            if _is_enough([one for one in instances[Engine.SYMBOLIC] if one.scope is scope])
        ]
        if not fitted:
            raise InputError(
                f"too few rows to fit: give at least {FEWEST} labelled Y and {FEWEST} labelled otherwise"
            )
        judged: dict[tuple[Scope, str, Engine], list[tuple[Row, Result]]] = defaultdict(list)
        for fold in range(FOLDS):
            rest = {engine: [one for one in own if one.fold != fold] for engine, own in instances.items()}
            model = self.fit(rest, fitted, adapt=adapt)
            for dataset in datasets:
                held_out = replace(dataset, rows=[row for row in dataset.rows if fold_of(row) == fold])
                for engine, row, result in self.results(
                    held_out, model, sorted(self._engines, key=list(Engine).index)
                ):
                    judged[
                        scopes.get((dataset.name, row.t1, row.t2), Scope.PASSAGES), dataset.name, engine
                    ].append((row, result))
        scores = (
            score(*key, own) if key[0] in fitted else Score(*key[:2], len(own)) for key, own in judged.items()
        )
        return self.fit(instances, fitted, adapt=adapt), list(dict.fromkeys(scores))

    def instances(self, datasets: Sequence[Dataset]) -> tuple[Instances, dict[tuple[str, str, str], Scope]]:
        """Each fitted engine's instances, and the scope of each row."""
        scopes = {
            scope: replace(own, full=own.full or reader_alone()) for scope, own in self.base.scopes.items()
        }
        model = replace(self.base, scopes=scopes)
        instances: dict[Engine, list[Instance]] = {engine: [] for engine in FITTED if engine in self._engines}
        scope_of = {}
        for dataset in datasets:

            def work(batch: _Batch, dataset: Dataset = dataset) -> list[tuple[Engine, Row, Instance | None]]:
                parts = [
                    (row, source, one)
                    for row, source in batch
                    for one in assertions(Claim(row.t2, row.context))
                ]
                return [
                    (engine, row, make_instance(row, decision, dataset.weight))
                    for engine in instances
                    if engine in dataset.engines
                    for (row, *_), decision in zip(
                        parts, self._pipeline(engine, model).decide([part[1:] for part in parts]), strict=True
                    )
                ]

            for engine, row, instance in self._run(work, dataset):
                if instance:
                    instances[engine].append(instance)
                    scope_of[dataset.name, row.t1, row.t2] = instance.scope
        return instances, scope_of

    def fit(self, instances: Instances, scopes: Sequence[Scope], *, adapt: bool) -> Model:
        weights = dict(self.base.scopes)
        for scope in scopes:
            own = {
                engine: [instance for instance in found if instance.scope is scope]
                for engine, found in instances.items()
            }
            if scope is Scope.PASSAGES and not adapt:
                for engine in (Engine.SVM, Engine.SYMBOLIC):
                    own[engine] += [
                        replace(one, weight=one.weight * _BORROWED)
                        for one in instances[engine]
                        if one.scope is not scope
                    ]
            if all(own.values()):
                weights[scope] = fit_weights(own, weights[scope] if adapt else None)
        return replace(self.base, scopes=weights)

    def results(
        self, dataset: Dataset, model: Model, engines: Sequence[Engine]
    ) -> Iterator[tuple[Engine, Row, Result]]:
        def work(batch: _Batch) -> list[tuple[Engine, Row, Result]]:
            claims = [(source, Claim(row.t2, row.context)) for row, source in batch]
            return [
                (engine, row, result)
                for engine in engines
                for (row, _), result in zip(batch, self._pipeline(engine, model).results(claims), strict=True)
            ]

        return self._run(work, dataset)

    def ablate(self, datasets: Sequence[Dataset]) -> Iterator[tuple[str, list[Score]]]:
        """Scores with everything, then with each part left out."""
        for name in ("", *_MATCHERS, *_RESOURCES):
            trainer = copy(self)
            trainer.left_out = _MATCHERS.get(name, ())
            trainer.lexicon = self.lexicon.without(_RESOURCES[name]) if name in _RESOURCES else self.lexicon
            yield name, trainer.train(datasets, adapt=False)[1]

    def _pipeline(self, engine: Engine, model: Model) -> Pipeline:
        return Pipeline(Judge(engine, model, lambda: self.reader, self.left_out), self.lexicon)

    def _run(self, work: Callable[[_Batch], list[T]], dataset: Dataset) -> Iterator[T]:
        rows = dataset.rows
        with ExitStack() as stack:
            is_searched = not all(row.t1 for row in rows)
            corpus = stack.enter_context((dataset.index or Index()).snapshot()) if is_searched else Texts([])
            for start in range(0, len(rows), _CHUNK):
                self._progress(start, len(rows))
                chunk = rows[start : start + _CHUNK]
                yield from in_threads(work, [(row, Texts.of(row.t1) if row.t1 else corpus) for row in chunk])
        self._progress(len(rows), len(rows))


def _is_enough(instances: Sequence[Instance]) -> bool:
    supported = sum(Verdict.SUPPORTED in instance.truth for instance in instances)
    return min(supported, len(instances) - supported) >= FEWEST
