"""The one screen: a pane at the top, and its current case below."""

import sys
from functools import partial
from typing import TYPE_CHECKING

from textual import on
from textual.app import ComposeResult
from textual.binding import BindingsMap
from textual.containers import HorizontalGroup
from textual.screen import Screen
from textual.widgets import Footer, Static

from fv.render.wording import Wording
from fv.settings import Engine
from fv_tui import commands, phrases
from fv_tui.core.cases import ClaimCase
from fv_tui.core.questions import QuestionCase
from fv_tui.core.session import TuiSession
from fv_tui.corrections import Corrections
from fv_tui.files import Files
from fv_tui.indexes import Indexes
from fv_tui.themes import DARK, LIGHT
from fv_tui.views.features import features
from fv_tui.views.flow import Flow
from fv_tui.widgets.case_list import CaseList
from fv_tui.widgets.choices import Choices
from fv_tui.widgets.dialogs import Menu, Notice, ask, confirmation
from fv_tui.widgets.editor import Editor
from fv_tui.widgets.list_panes import FilePane, HistoryPane, ListPane
from fv_tui.widgets.panes import ClaimPane, PairPane, Pane
from fv_tui.widgets.result_view import ResultView
from fv_tui.widgets.status import Job, StatusLine

if TYPE_CHECKING:
    from fv_tui.core.opening import Opened


class MainScreen(Screen[None]):
    AUTO_FOCUS = "#check Editor"

    def __init__(self, session: TuiSession, wording: Wording) -> None:
        super().__init__()
        self._bindings = BindingsMap.merge([self._bindings, BindingsMap(commands.bindings(wording))])
        self.session, self.wording = session, wording
        self.status = StatusLine(session, wording)
        self.result_view = ResultView(wording)
        shared = session, self.status, wording
        self._check = ClaimPane("check", phrases.CHECK_HINT, *shared)
        self._file = FilePane("file", phrases.FILE_HINT, *shared)
        self._history = HistoryPane("history", phrases.HISTORY_HINT, *shared)
        self._panes = [self._check, PairPane("pair", phrases.PAIR_HINT, *shared), self._file, self._history]
        titles = phrases.CHECK, phrases.PAIR, phrases.FILE, phrases.HISTORY
        self._tabs = Choices(
            [f"F{key} {wording.say(title)}" for key, title in enumerate(titles, 2)], id="tabs"
        )
        self._indexes = Indexes(*shared, partial(self.reconsider, pairs_too=False), self.suggest)
        self._files = Files(*shared, self.show_file)
        self._corrections = Corrections(*shared, lambda: self.pane.redraw())

    @property
    def pane(self) -> Pane:
        return self._panes[self._tabs.current]

    def compose(self) -> ComposeResult:
        yield HorizontalGroup(Static("fv", id="name"), self._tabs, id="top")
        self._check.add_class("-current")
        yield from self._panes
        yield self.result_view
        yield self.status
        yield Footer(compact=True)

    def on_mount(self) -> None:
        sys.stderr = self.status.printed  # Textual puts the real one back when it ends
        self._show_case()
        self.call_after_refresh(self._begin)

    def reconsider(self, *, pairs_too: bool) -> None:
        for pane in self._panes:
            pane.reconsider(pairs_too=pairs_too)

    def suggest(self, claim: str) -> None:
        """Check a claim for someone who has typed none."""
        editor = self._check.query_one(Editor)
        if not editor.text:
            editor.text = claim
            self._check.submit(editor)

    def show_file(self, title: str, opened: "Opened") -> None:
        self._file.open(title, opened.cases, opened.questions)
        self.action_pane("file")

    def action_pane(self, name: str) -> None:
        self._tabs.choose([pane.id for pane in self._panes].index(name))

    def action_next_detail(self, by: int = 1) -> None:
        self.result_view.step_detail(by)

    def action_next_filter(self, by: int = 1) -> None:
        if isinstance(self.pane, ListPane):
            self.pane.filters.step(by)

    def action_page(self, direction: int) -> None:
        if isinstance(self.focused, CaseList) and not isinstance(self.pane.case, QuestionCase):
            self.focused.page(direction)
        else:
            self.result_view.scroll_relative(y=direction * (self.result_view.size.height - 2), animate=False)

    def action_cancel(self) -> None:
        if not self.status.cancel():
            self.app.clear_notifications()
            self.pane.take_focus()

    def action_help(self) -> None:
        text = Flow(partial(commands.help_lines, self.wording))
        self.app.push_screen(Notice(self.wording.say(commands.HELP.title), text, self.wording))

    def action_features(self) -> None:
        evidence = self.result_view.selected
        if evidence and evidence.contributions:
            text = Flow(partial(features, evidence, self.wording))
            self.app.push_screen(Notice(self.wording.say(commands.FEATURES.title), text, self.wording))
        else:
            self.status.tell(self.wording.say(phrases.NO_FEATURES))

    def action_switch_theme(self) -> None:
        self.app.theme = (LIGHT if self.app.current_theme.dark else DARK).name
        self.status.save(partial(self.session.notebook.prefer, "theme", self.app.theme))

    def action_engine(self) -> None:
        say = self.wording.say
        options = {engine: f"{engine:10} {say(about)}" for engine, about in phrases.ENGINES.items()}
        ask(self, Menu(say(commands.ENGINE.title), options, current=self.session.engine), self._use_engine)

    def action_index(self) -> None:
        self._indexes.offer()

    def action_other_index(self) -> None:
        self._indexes.switch()

    def action_add_books(self) -> None:
        self._indexes.add_books()

    def action_example(self) -> None:
        self._indexes.open_example()

    def action_open(self) -> None:
        self._files.open_file()

    def action_read_otherwise(self) -> None:
        self._files.read_otherwise()

    def action_correct(self) -> None:
        self._corrections.correct(self.pane.case if isinstance(self.pane.case, ClaimCase) else None)

    def action_export(self) -> None:
        self._corrections.export()

    def action_clear_history(self) -> None:
        say = self.wording.say
        dialog = confirmation(say(commands.CLEAR_HISTORY.title), say(phrases.CLEAR_QUESTION), self.wording)
        ask(self, dialog, lambda _: self._history.clear())

    @on(Choices.Chosen, "#tabs")
    def _switch_pane(self) -> None:
        for pane in self._panes:
            pane.set_class(pane is self.pane, "-current")
        self.set_class(isinstance(self.pane, ListPane), "-listing")
        self.pane.enter()
        self._show_case()

    @on(Pane.Changed)
    def _show_case(self) -> None:
        case = self.pane.case
        if isinstance(case, QuestionCase):
            self.result_view.show_question(case)
        elif case:
            self.result_view.show(case, self.session.corrections.get(case.key))
        else:
            self.result_view.show_hint(self.wording.say(self.pane.hint))

    @on(ClaimPane.Pasted)
    def _open_pasted(self, event: ClaimPane.Pasted) -> None:
        self._files.open_text(event.text)

    def _begin(self) -> None:
        """Only now, as a thread that imports the library would slow the first drawing."""
        self._indexes.open_first()
        self._corrections.read()
        self._load()

    def _load(self) -> None:
        async def load(job: Job) -> None:
            await self.session.load()

        self.status.printed.line = ""
        self.status.start("load", phrases.LOADING, load, cancellable=False)

    def _use_engine(self, engine: Engine) -> None:
        if engine is not self.session.engine:
            self.session.use_engine(engine)
            self._load()
            self.reconsider(pairs_too=True)
