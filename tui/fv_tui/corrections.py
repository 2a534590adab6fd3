"""Correcting verdicts, and exporting the corrections."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from fv.render.wording import Wording
from fv.result import Verdict
from fv_tui import commands, phrases
from fv_tui.core.cases import ClaimCase
from fv_tui.core.paths import typed_path
from fv_tui.core.session import TuiSession
from fv_tui.widgets.dialogs import Form, Menu, ask, confirmation
from fv_tui.widgets.status import Job, StatusLine

_WITHDRAW = "withdraw"


class Corrections:
    def __init__(
        self, session: TuiSession, status: StatusLine, wording: Wording, redraw: Callable[[], None]
    ) -> None:
        self._session, self._status, self._wording, self._redraw = session, status, wording, redraw
        self._say = wording.say

    def read(self) -> None:
        self._status.start("corrections", phrases.OPENING, self._read, cancellable=False)

    def correct(self, case: ClaimCase | None) -> None:
        if not (case and case.is_checkable and case.label):
            self._status.tell(
                self._say(phrases.NEEDS_CLAIMS if case and case.is_partial else phrases.NOTHING_TO_CORRECT)
            )
            return
        options: dict[str, str] = {verdict: self._wording.brief(verdict) for verdict in Verdict}
        if correction := self._session.corrections.get(case.key):
            options[_WITHDRAW] = self._say(phrases.WITHDRAW)
        menu = Menu(self._say(phrases.RIGHT_VERDICT), options, case.claim, current=correction)
        ask(self._status, menu, partial(self._correct, case))

    def export(self) -> None:
        if not self._session.corrections:
            self._status.tell(self._say(phrases.NO_CORRECTIONS))
            return
        title, labels = self._say(commands.EXPORT.title), [self._say(phrases.EXPORT_FIELD)]
        form = Form(title, labels, self._wording, value="corrections.jsonl")
        ask(
            self._status,
            form,
            lambda typed: self._status.start("export", phrases.SAVING, partial(self._export, typed[0])),
        )

    async def _read(self, job: Job) -> None:
        saved = await self._session.notebook_lane.call(self._session.notebook.corrections)
        self._session.corrections.clear()
        self._session.corrections.update(saved)
        self._redraw()

    def _correct(self, case: ClaimCase, answer: str) -> None:
        """Shown only once it is on the disk."""
        verdict = None if answer == _WITHDRAW else Verdict(answer)
        self._status.save(partial(self._session.notebook.correct, case.key, verdict))
        self.read()

    async def _export(self, typed: str, job: Job) -> None:
        path = typed_path(typed)
        if not path.is_file():
            self._write(path)
            return
        question = self._say(phrases.EXISTS).format(path)
        dialog = confirmation(self._say(commands.EXPORT.title), question, self._wording)
        ask(self._status, dialog, lambda _: self._write(path))

    def _write(self, path: Path) -> None:
        def write() -> None:
            count = self._session.notebook.export(path)
            self._status.tell(self._say(phrases.EXPORTED).format(path=path, count=count))

        self._status.save(write)
