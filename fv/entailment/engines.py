"""One engine with what it needs, each part loaded when it is first used."""

import threading
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from fv.entailment import cascade, papers
from fv.entailment.comparison import Comparison, Question, compare_all
from fv.entailment.judgement import Judgement
from fv.entailment.model import Model, Scope
from fv.entailment.reading import read_all
from fv.errors import ModelError
from fv.language.parser import Parser
from fv.settings import Engine

if TYPE_CHECKING:
    from fv.entailment.reader import Reader, Reading


class Judge:
    def __init__(self, engine: Engine, model: Model, reader_folder: Path | None = None) -> None:
        self.engine = engine
        self.model = model
        self.parser = Parser()
        self._reader_folder = reader_folder
        self._reader: Reader | None = None
        self._loading = threading.Lock()

    def reader(self) -> "Reader":
        with self._loading:
            if self._reader is None:
                from fv.entailment.reader import Reader

                self._reader = Reader(self._reader_folder)
            return self._reader

    def judge(self, questions: Sequence[Question]) -> list[Judgement]:
        """Each question needs at least one premise."""
        groups = compare_all(questions, self.parser)
        scopes = [question.scope for question in questions]
        decided = {}
        for scope in set(scopes):
            in_scope = [group for group, own in zip(groups, scopes, strict=True) if own is scope]
            decided[scope] = iter(self.decide(in_scope, scope))
        return [next(decided[scope]) for scope in scopes]

    def decide(self, groups: Sequence[Sequence[Comparison]], scope: Scope) -> list[Judgement]:
        weights = self.model.scopes[scope]
        if self.engine is Engine.SYMBOLIC:
            return [cascade.judge_symbolically(comparisons, weights.symbolic) for comparisons in groups]
        if self.engine is not Engine.FULL:
            return [papers.judge(self.engine, comparisons, weights) for comparisons in groups]
        if weights.full is None:
            raise ModelError(f"this model was fitted on {scope} without the reader: use --engine symbolic")
        self.reader()  # so that a missing model is reported for every claim, not just for the hard ones
        return cascade.judge_fully(groups, weights, self.read)

    def read(self, comparisons: Sequence[Comparison]) -> list["Reading"]:
        return read_all(self.reader(), [(one.premise, one.reworded) for one in comparisons])
