"""Panes in which a case is picked from a list: the open file, and the history."""

from collections.abc import Sequence
from functools import partial

from textual import on
from textual.app import ComposeResult

from fv.render.wording import Localized, Wording
from fv.result import Verdict
from fv_tui import phrases
from fv_tui.core.cases import ClaimCase, Filter
from fv_tui.core.session import TuiSession
from fv_tui.views.flow import plain
from fv_tui.views.styles import verdict_text
from fv_tui.widgets.case_list import CaseList
from fv_tui.widgets.choices import Choices
from fv_tui.widgets.panes import Pane
from fv_tui.widgets.status import Job, StatusLine

_CHUNK = 8  # few, so that rows fill steadily and a typed claim soon has its turn
_ROWS_A_REDRAW = 2_000  # a redraw filters every row, so a longer file is redrawn less often


class ListPane(Pane):
    def __init__(
        self, id: str, hint: Localized, session: TuiSession, status: StatusLine, wording: Wording
    ) -> None:
        super().__init__(id, hint, session, status, wording)
        self.cases: list[ClaimCase] = []
        self.filters = Choices([""] * len(Filter), id="filters")
        self._empty_hint = hint
        self._list = CaseList(session.corrections, wording)

    def compose(self) -> ComposeResult:
        yield self.filters
        yield self._list

    @on(Choices.Chosen)
    def redraw(self) -> None:
        admitted = {one: list(filter(one.admits, self.cases)) for one in Filter}
        if not any(case.gold for case in self.cases):
            del admitted[Filter.DISAGREEING]
        self.filters.rename([f"{self._name_of(one)} {len(cases):,}" for one, cases in admitted.items()])
        self._list.show(list(admitted.values())[self.filters.current])
        self.hint = phrases.NO_MATCH if self.cases else self._empty_hint
        self._follow_cursor()

    @on(CaseList.Moved)
    def _follow_cursor(self) -> None:
        self.case = self._list.case
        super().redraw()

    @on(CaseList.RowEntered)
    def _check_selected(self) -> None:
        if self.case and self.case.is_checkable:
            self.check(self.case)
        elif self.case and self.case.is_partial:
            self.status.tell(self.wording.say(phrases.NEEDS_CLAIMS))

    def _name_of(self, one: Filter) -> str:
        if one in (Filter.ALL, Filter.DISAGREEING):
            return self.wording.say(phrases.ALL if one is Filter.ALL else phrases.DISAGREEING)
        return verdict_text(Verdict(one), self.wording)


class FilePane(ListPane):
    def open(self, title: str, cases: list[ClaimCase]) -> None:
        self.border_title = plain(title)
        self.cases, self.filters.current = cases, 0
        self.check_the_rest()

    def reconsider(self, *, pairs_too: bool) -> None:
        """A run stays as it was made. Anything else is checked again, so that one list is one system's."""
        if self.cases and not any(case.run_label for case in self.cases):
            self.status.stop(f"check {self.id}")
            for case in self.cases:
                if pairs_too or not case.text:
                    case.result = None
            self.check_the_rest()

    def check_the_rest(self) -> None:
        waiting = [case for case in self.cases if case.is_checkable and not (case.label or case.problem)]
        self.redraw()
        self.status.start("file", phrases.CHECKING, partial(self._check_all, waiting))

    def check(self, case: ClaimCase) -> None:
        """Enter on a row that a cancelled job left unchecked goes on with the job."""
        if case.label or case.problem or self.status.is_doing("file"):
            super().check(case)
        else:
            self.check_the_rest()

    async def _check_all(self, cases: Sequence[ClaimCase], job: Job) -> None:
        chunks_a_redraw = 1 + len(self.cases) // _ROWS_A_REDRAW
        try:
            for number, start in enumerate(range(0, len(cases), _CHUNK)):
                job.progress(start, len(cases))
                await self.session.decide(cases[start : start + _CHUNK])
                if number % chunks_a_redraw == 0:
                    self.redraw()
        finally:
            self.redraw()


class HistoryPane(ListPane):
    def enter(self) -> None:
        super().enter()
        self.status.start("history", phrases.OPENING, self._read)

    def clear(self) -> None:
        self.status.save(self.session.notebook.clear_history)
        self.status.start("history", phrases.OPENING, self._read)

    async def _read(self, job: Job) -> None:
        self.cases = await self.session.notebook_lane.call(self.session.notebook.history)
        self.redraw()
