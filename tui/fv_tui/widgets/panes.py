"""The top of the screen: where a case is typed, or picked from a list."""

from collections.abc import Sequence
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.message import Message

from fv.render.wording import Phrase, Wording
from fv.result import Verdict
from fv_tui import phrases
from fv_tui.core.cases import Case, Filter
from fv_tui.core.session import Session
from fv_tui.views.flow import plain
from fv_tui.views.styles import verdict_text
from fv_tui.widgets.case_list import CaseList
from fv_tui.widgets.choices import Choices
from fv_tui.widgets.editor import Editor
from fv_tui.widgets.status import Job, StatusLine, describe

_CHUNK = 8  # few, so that rows fill steadily and a typed claim soon has its turn


class Pane(VerticalGroup):
    """Each pane has its own current case, so work that ends in one never disturbs another."""

    class Changed(Message):
        pass

    def __init__(self, id: str, hint: Phrase, session: Session, status: StatusLine, wording: Wording) -> None:
        super().__init__(id=id)
        self.case: Case | None = None
        self.hint = hint
        self.session, self.status, self.wording = session, status, wording

    def enter(self) -> None:
        """The pane has come to the front."""
        self.take_focus()

    def take_focus(self) -> None:
        self.query("Editor, CaseList").first().focus()

    def redraw(self) -> None:
        self.post_message(self.Changed())

    def reconsider(self, *, pairs_too: bool) -> None:
        """The engine or the index has changed."""

    def check(self, case: Case) -> None:
        self.status.start(f"check {self.id}", phrases.CHECKING, partial(self._check, case))

    async def _check(self, case: Case, job: Job) -> None:
        case.is_waiting = True
        self.redraw()
        try:
            await self.session.decide([case])
        except Exception as error:
            case.result, case.problem = None, describe(error)
        finally:
            case.is_waiting = False
            self.redraw()
        if case.result:
            self.status.save(partial(self.session.notebook.remember, case))


class ClaimPane(Pane):
    """A claim for the index to decide."""

    class Pasted(Message):
        def __init__(self, text: str) -> None:
            super().__init__()
            self.text = text

    def compose(self) -> ComposeResult:
        say = self.wording.say
        yield Editor(say(phrases.CLAIM), say(phrases.CLAIM_PLACEHOLDER), id="claim")

    def ask(self, case: Case) -> None:
        self.case = case
        self.query_one("#claim", Editor).select_all()  # so that typing starts the next claim
        self.check(case)

    def reconsider(self, *, pairs_too: bool) -> None:
        if self.case and (pairs_too or not self.case.text):
            self.case = Case(self.case.claim, self.case.text)
            self.check(self.case)

    def on_editor_entered(self, event: Editor.Entered) -> None:
        self.submit(event.editor)

    def submit(self, editor: Editor) -> None:
        claim = editor.text.strip()
        if "\n" in claim:
            editor.select_all()
            self.post_message(self.Pasted(claim))
        elif claim:
            self.ask(Case(claim))


class PairPane(ClaimPane):
    """A claim for one text to decide."""

    def compose(self) -> ComposeResult:
        yield Editor(self.wording.say(phrases.TEXT), self.wording.say(phrases.TEXT_PLACEHOLDER), id="text")
        yield from super().compose()

    def submit(self, editor: Editor) -> None:
        text, claim = self.query(Editor)
        if not text.text.strip():
            text.focus()
        elif claim.text.strip():
            self.ask(Case(claim.text.strip(), text.text.strip()))
        else:
            claim.focus()


class ListPane(Pane):
    def __init__(self, id: str, hint: Phrase, session: Session, status: StatusLine, wording: Wording) -> None:
        super().__init__(id, hint, session, status, wording)
        self.cases: list[Case] = []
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

    @on(CaseList.Entered)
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
    def open(self, title: str, cases: list[Case]) -> None:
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

    def check(self, case: Case) -> None:
        """Enter on a row that a cancelled job left unchecked goes on with the job."""
        if case.label or case.problem or self.status.is_doing("file"):
            super().check(case)
        else:
            self.check_the_rest()

    async def _check_all(self, cases: Sequence[Case], job: Job) -> None:
        for start in range(0, len(cases), _CHUNK):
            job.progress(start, len(cases))
            await self.session.decide(cases[start : start + _CHUNK])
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
