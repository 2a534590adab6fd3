"""The top of the screen: where a case is typed."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.message import Message

from fv.render.wording import Localized, Wording
from fv.validation.limits import MAX_CLAIM
from fv_tui import phrases
from fv_tui.core.cases import ClaimCase
from fv_tui.core.questions import AnyCase
from fv_tui.core.session import TuiSession
from fv_tui.widgets.editor import Editor
from fv_tui.widgets.status import Job, StatusLine, describe


class Pane(VerticalGroup):
    """Each pane has its own current case, so work that ends in one never disturbs another."""

    class Changed(Message):
        pass

    def __init__(
        self, id: str, hint: Localized, session: TuiSession, status: StatusLine, wording: Wording
    ) -> None:
        super().__init__(id=id)
        self.case: AnyCase | None = None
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

    def check(self, case: ClaimCase) -> None:
        self.status.start(f"check {self.id}", phrases.CHECKING, partial(self._check, case))

    async def _check(self, case: ClaimCase, job: Job) -> None:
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

    def ask(self, case: ClaimCase) -> None:
        self.case = case
        self.query_one("#claim", Editor).select_all()  # so that typing starts the next claim
        self.check(case)

    def reconsider(self, *, pairs_too: bool) -> None:
        if isinstance(self.case, ClaimCase) and (pairs_too or not self.case.text):
            self.case = again = ClaimCase(self.case.claim, self.case.text)
            self.check(again)

    def on_editor_entered(self, event: Editor.Entered) -> None:
        self.submit(event.editor)

    def submit(self, editor: Editor) -> None:
        claim = editor.text.strip()
        if "\n" in claim or len(claim) > MAX_CLAIM:
            editor.select_all()
            self.post_message(self.Pasted(claim))
        elif claim:
            self.ask(ClaimCase(claim))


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
            self.ask(ClaimCase(claim.text.strip(), text.text.strip()))
        else:
            claim.focus()
