"""Opening a file, or pasted text, to step through."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from fv.render.wording import Wording
from fv_tui import commands, phrases
from fv_tui.core.paths import typed_path
from fv_tui.core.session import TuiSession
from fv_tui.widgets.dialogs import Form, ask
from fv_tui.widgets.status import Job, StatusLine, Work

if TYPE_CHECKING:
    from fv_tui.core.opening import Opened

Opener = Callable[[bool | None], "Opened"]  # takes whether it is an exam paper, if that is known


class Files:
    def __init__(
        self, session: TuiSession, status: StatusLine, wording: Wording, show: Callable[[str, "Opened"], None]
    ) -> None:
        self._session, self._status, self._wording, self._show = session, status, wording, show
        self._say = wording.say
        self._other_reading: tuple[str, Opener, bool] | None = None

    def open_file(self) -> None:
        labels = [self._say(phrases.FILE_FIELD), self._say(phrases.GOLD_FIELD)]
        form = Form(self._say(commands.OPEN.title), labels, self._wording)
        ask(self._status, form, lambda typed: self._start(partial(self._open_typed, typed)))

    def open_text(self, text: str) -> None:
        self._start(partial(self._open, self._say(phrases.PASTED), partial(_open_text, text), None))

    def read_otherwise(self) -> None:
        """A chapter that ends in a quiz is both a paper and a document."""
        if self._other_reading:
            self._start(partial(self._open, *self._other_reading))
        else:
            self._status.tell(self._say(phrases.FILE_HINT))

    def _start(self, work: Work) -> None:
        self._status.start("open", phrases.OPENING, work)

    async def _open_typed(self, typed: list[str], job: Job) -> None:
        path, gold = typed_path(typed[0]), typed_path(typed[1]) if typed[1] else None
        await self._open(path.name, partial(_open_file, path, gold), None, job)

    async def _open(self, title: str, opener: Opener, as_paper: bool | None, job: Job) -> None:
        opened = await self._session.file_lane.call(opener, as_paper)
        self._other_reading = title, opener, not opened.questions
        self._show(title, opened)
        for warning in opened.warnings:
            self._status.tell(warning, is_error=True)


def _open_file(path: Path, gold: Path | None, as_paper: bool | None) -> "Opened":
    from fv_tui.core.opening import open_file

    return open_file(path, gold, as_paper=as_paper)


def _open_text(text: str, as_paper: bool | None) -> "Opened":
    from fv_tui.core.opening import open_text

    return open_text(text, as_paper=as_paper)
