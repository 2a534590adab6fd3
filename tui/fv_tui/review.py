"""Opening a file to step through, correcting verdicts and exporting the corrections."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from fv.result import Verdict
from fv_tui import commands, phrases
from fv_tui.core.cases import ClaimCase
from fv_tui.core.paths import typed_path
from fv_tui.views.styles import verdict_text
from fv_tui.widgets.dialogs import Form, Menu, confirmation
from fv_tui.widgets.status import Job

if TYPE_CHECKING:
    from fv_tui.core.opening import Opened
    from fv_tui.screen import MainScreen

_WITHDRAW = "withdraw"


class FileReview:
    def __init__(self, screen: "MainScreen") -> None:
        self._screen = screen
        self._session, self._status, self._wording = screen.session, screen.status, screen.wording
        self._say = screen.wording.say

    def read_corrections(self) -> None:
        self._status.start("corrections", phrases.OPENING, self._read_corrections, cancellable=False)

    def open_file(self) -> None:
        labels = [self._say(phrases.FILE_FIELD), self._say(phrases.GOLD_FIELD)]
        form = Form(self._say(commands.OPEN.title), labels, self._wording)
        self._screen.ask(
            form, lambda typed: self._status.start("open", phrases.OPENING, partial(self._open, typed))
        )

    def open_text(self, text: str) -> None:
        self._status.start("open", phrases.OPENING, partial(self._open_text, text))

    def correct(self, case: ClaimCase | None) -> None:
        if not (case and case.is_checkable and case.label):
            self._status.tell(
                self._say(phrases.NEEDS_CLAIMS if case and case.is_partial else phrases.NOTHING_TO_CORRECT)
            )
            return
        options: dict[str, str] = {verdict: verdict_text(verdict, self._wording) for verdict in Verdict}
        if correction := self._session.corrections.get(case.key):
            options[_WITHDRAW] = self._say(phrases.WITHDRAW)
        menu = Menu(self._say(phrases.RIGHT_VERDICT), options, case.claim, correction)
        self._screen.ask(menu, partial(self._correct, case))

    def export(self) -> None:
        if not self._session.corrections:
            self._status.tell(self._say(phrases.NO_CORRECTIONS))
            return
        title, labels = self._say(commands.EXPORT.title), [self._say(phrases.EXPORT_FIELD)]
        form = Form(title, labels, self._wording, value="corrections.jsonl")
        self._screen.ask(
            form, lambda typed: self._status.start("export", phrases.SAVING, partial(self._export, typed[0]))
        )

    async def _read_corrections(self, job: Job) -> None:
        saved = await self._session.notebook_lane.call(self._session.notebook.corrections)
        self._session.corrections.clear()
        self._session.corrections.update(saved)
        self._screen.pane.redraw()

    async def _open(self, typed: list[str], job: Job) -> None:
        path, gold = typed_path(typed[0]), typed_path(typed[1]) if typed[1] else None
        self._show(path.name, await self._session.file_lane.call(_open_file, path, gold))

    async def _open_text(self, text: str, job: Job) -> None:
        self._show(self._say(phrases.PASTED), await self._session.file_lane.call(_open_text, text))

    def _show(self, title: str, opened: "Opened") -> None:
        self._screen.show_file(title, opened.cases)
        for warning in opened.warnings:
            self._status.tell(warning, is_error=True)

    def _correct(self, case: ClaimCase, answer: str) -> None:
        """Shown only once it is on the disk."""
        verdict = None if answer == _WITHDRAW else Verdict(answer)
        self._status.save(partial(self._session.notebook.correct, case.key, verdict))
        self.read_corrections()

    async def _export(self, typed: str, job: Job) -> None:
        path = typed_path(typed)
        if not path.is_file():
            self._write(path)
            return
        question = self._say(phrases.EXISTS).format(path)
        dialog = confirmation(self._say(commands.EXPORT.title), question, self._wording)
        self._screen.ask(dialog, lambda _: self._write(path))

    def _write(self, path: Path) -> None:
        def write() -> None:
            count = self._session.notebook.export(path)
            self._status.tell(self._say(phrases.EXPORTED).format(path=path, count=count))

        self._status.save(write)


def _open_file(path: Path, gold: Path | None) -> "Opened":
    from fv_tui.core.opening import open_file

    return open_file(path, gold)


def _open_text(text: str) -> "Opened":
    from fv_tui.core.opening import open_text

    return open_text(text)
