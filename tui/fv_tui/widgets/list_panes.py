"""Panes in which a case is picked from a list: the open file, and the history."""

from collections.abc import Sequence
from functools import partial

from textual import on
from textual.app import ComposeResult

from fv.render.wording import Localized, Wording
from fv_tui import phrases
from fv_tui.core.cases import ClaimCase
from fv_tui.core.filters import Filter, claim_groups, question_groups
from fv_tui.core.questions import AnyCase, QuestionCase
from fv_tui.core.session import TuiSession
from fv_tui.views.flow import plain
from fv_tui.views.rows import filter_names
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
        self.questions: Sequence[QuestionCase] = ()  # of a paper, whose claims are the cases
        self.filters = Choices([""], id="filters")
        self._offered = [Filter.ALL]
        self._empty_hint = hint
        self._list = CaseList(session.corrections, wording)

    def compose(self) -> ComposeResult:
        yield self.filters
        yield self._list

    @on(Choices.Chosen)
    def redraw(self) -> None:
        current = self._offered[self.filters.current]
        groups = question_groups(self.questions) if self.questions else claim_groups(self.cases)
        groups.setdefault(current, [])
        self._offered = [one for one in Filter if one in groups]
        self.filters.current = self._offered.index(current)
        names = (filter_names(one, len(groups[one]), self.wording) for one in self._offered)
        self.filters.rename(*zip(*names, strict=True))
        self._list.show([row for case in groups[current] for row in _with_claims(case)])
        if self.questions:
            from fv_tui.views.questions import paper_note

            self.border_subtitle = paper_note(self.questions, self.wording)
        self.hint = phrases.NO_MATCH if self.cases else self._empty_hint
        self._follow_cursor()

    @on(CaseList.Moved)
    def _follow_cursor(self) -> None:
        self.case = self._list.case
        super().redraw()

    @on(CaseList.RowEntered)
    def _check_selected(self) -> None:
        case = self.case
        if isinstance(case, QuestionCase):
            case = next((one for one in case.cases if not one.result), None)
        if case and case.is_checkable:
            self.check(case)
        elif case and case.is_partial:
            self.status.tell(self.wording.say(phrases.NEEDS_CLAIMS))


class FilePane(ListPane):
    def open(self, title: str, cases: list[ClaimCase], questions: Sequence[QuestionCase] = ()) -> None:
        self.border_title = plain(title)
        self.border_subtitle = None
        self.cases, self.questions, self.filters.current = cases, questions, 0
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


def _with_claims(case: AnyCase) -> list[AnyCase]:
    return [case, *case.cases] if isinstance(case, QuestionCase) else [case]
