"""The engine and index in use, and the slow calls on them, which also import the library."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import Future, wait
from pathlib import Path
from typing import TYPE_CHECKING

from fv import settings
from fv.errors import InputError
from fv.result import Result, Verdict
from fv.settings import Engine
from fv_tui.core.cases import ClaimCase, Key
from fv_tui.core.lanes import Lane
from fv_tui.core.notebook import Notebook

if TYPE_CHECKING:
    from fv.validation.index import Index, Progress
    from fv.validation.validator import Validator

_SECONDS_TO_STOP = 1.5


class TuiSession:
    def __init__(
        self, index: str | None, engine: str | None, model: Path | None, reader: Path | None
    ) -> None:
        self.engine = settings.choose_engine(engine)
        self.index: Index | None = None
        self.index_name = ""
        self.missing: list[str] = []  # files of the index that are gone from their place
        # Where documents are added, even while the example is open. It may hold a secret.
        self.own_location = index
        self.notebook = Notebook()
        self.corrections: dict[Key, Verdict] = {}
        self.index_lane = Lane()
        self.file_lane = Lane()
        self.notebook_lane = Lane()
        self.has_started = asyncio.Event()  # the first index is open, or has failed to open
        self._model, self._reader = model, reader
        self._model_lane = Lane()
        self._validator: Validator | None = None
        self._closing: list[Future[None]] = []

    def use_engine(self, engine: Engine) -> None:
        """A new lane, as the old one may be waiting for a download that this engine does not need."""
        self._closing.append(self._model_lane.close())
        self.engine, self._model_lane, self._validator = engine, Lane(), None

    def use_index(self, index: "Index", name: str) -> None:
        self.index, self.index_name, self.missing = index, name, []

    async def load(self) -> None:
        await self._model_lane.call((await self._get_validator()).load)

    async def decide(self, cases: Sequence[ClaimCase]) -> None:
        """Give each case its result, or the problem with its own text. Any other error is raised."""
        validator = await self._get_validator()
        index, name = self.index, self.index_name
        outcomes = await self._model_lane.call(_decide, validator, index, cases)
        for case, outcome in zip(cases, outcomes, strict=True):
            case.result, case.problem = (None, outcome) if isinstance(outcome, str) else (outcome, "")
            case.index = "" if case.text else name

    def close(self) -> bool:
        """Whether all work has stopped. What is being saved is waited for."""
        self.notebook_lane.close().result()
        self._closing += [lane.close() for lane in (self._model_lane, self.index_lane, self.file_lane)]
        return not wait(self._closing, _SECONDS_TO_STOP).not_done

    async def _get_validator(self) -> "Validator":
        await self.has_started.wait()
        while self._validator is None:
            lane = self._model_lane
            validator = await lane.call(self._make_validator, self.engine)
            if lane is self._model_lane:
                self._validator = self._validator or validator
        return self._validator

    def _make_validator(self, engine: Engine) -> "Validator":
        from fv.validation.validator import Validator

        # The index may change, so each search names it. Any folder will do for pairs, which never open it.
        return Validator(settings.data_dir(), engine, model=self._model, reader=self._reader)


def open_index(location: str | None) -> "Index":
    from fv.validation.index import Index

    return Index(location)


def open_example(progress: "Progress") -> "Index":
    from fv.validation.index import Index

    return Index.cached(settings.example_dir() / "textbook.md", progress)


def _decide(validator: "Validator", index: "Index | None", cases: Sequence[ClaimCase]) -> list[Result | str]:
    from fv.tasks.judging import Method, check_row, judge_chunk
    from fv.tasks.rows import Row

    outcomes: dict[ClaimCase, Result | str] = {}
    batches: dict[Method, dict[ClaimCase, Row]] = {}
    for case in cases:
        row = Row(case.id, case.claim, case.text, context=case.context)
        method = Method.PAIR if case.text else Method.SEARCH
        try:
            check_row(row, method)
            batches.setdefault(method, {})[case] = row
        except InputError as error:
            outcomes[case] = str(error)
    if Method.SEARCH in batches:
        if index is None:
            raise InputError("no index is open")
        validator.index = index.without({file for case in cases for file in case.files})
    for method, rows in batches.items():
        judged = judge_chunk(list(rows.values()), method, validator)
        outcomes.update(zip(rows, (outcome.error or outcome.result for outcome in judged), strict=True))
    return [outcomes[case] for case in cases]
