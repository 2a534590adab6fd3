"""The application: its settings, themes and command palette."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from textual.app import App, SystemCommand
from textual.command import CommandPalette
from textual.screen import Screen
from textual.theme import Theme

from fv.errors import FvError
from fv.render.wording import Wording
from fv_tui import phrases
from fv_tui.commands import COMMANDS, PALETTE
from fv_tui.core.session import TuiSession
from fv_tui.screen import MainScreen
from fv_tui.themes import DARK, LIGHT


class FvApp(App[None]):
    TITLE = "fv"
    CSS_PATH = "app.tcss"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (34, "-tall")]  # noqa: RUF012

    def __init__(
        self,
        index: str | None = None,
        engine: str | None = None,
        model: Path | None = None,
        reader: Path | None = None,
    ) -> None:
        super().__init__()
        self.wording = Wording()
        self.session = TuiSession(index, engine, model, reader)
        self.register_theme(DARK)
        self.register_theme(LIGHT)
        self.theme = self._saved_theme().name

    def get_default_screen(self) -> MainScreen:
        self.main = MainScreen(self.session, self.wording)
        return self.main

    def action_command_palette(self) -> None:
        if self.screen is self.main:
            self.push_screen(CommandPalette(placeholder=self.wording.say(phrases.SEARCH_COMMANDS)))

    def get_system_commands(self, screen: Screen[object]) -> Iterator[SystemCommand]:
        for command in COMMANDS:
            if command is not PALETTE:
                run = partial(self.main.run_action, command.action)
                yield SystemCommand(self.wording.say(command.title), command.key.title(), run)

    def _saved_theme(self) -> Theme:
        with suppress(FvError):  # the screen reports it, on reading the corrections
            if self.session.notebook.preference("theme") == LIGHT.name:
                return LIGHT
        return DARK
