"""Work in the background, and the line that reports it."""

import io
import re
from collections.abc import Awaitable, Callable
from concurrent.futures import CancelledError
from dataclasses import dataclass, field

from textual.content import Content
from textual.widget import Widget
from textual.worker import Worker

from fv.errors import FvError
from fv.render.safe import printable
from fv.render.wording import Localized, Wording
from fv_tui import phrases
from fv_tui.core.session import TuiSession
from fv_tui.views.flow import MUTED, fit, plain
from fv_tui.views.styles import bar

_SECONDS_A_FRAME = 0.2
_CURSOR_MOVE = re.compile(r"\x1b\[[\d;]*[A-Za-z]")  # \x1b[A, between nested progress bars


@dataclass(eq=False)
class Job:
    label: Localized
    is_cancellable: bool
    share: float | None = None
    worker: Worker[None] = field(init=False)

    def progress(self, done: int, total: int) -> None:
        """For any thread. It raises once the job is cancelled, which stops the work that reports to it."""
        if self.worker.is_cancelled:
            raise CancelledError
        self.share = done / total if total else None


Work = Callable[[Job], Awaitable[None]]


class Printed(io.TextIOBase):
    """Stands in for stderr, and keeps what libraries last wrote there, such as a download's progress."""

    line = ""

    def write(self, text: str) -> int:
        if lines := _CURSOR_MOVE.sub("", text).strip().splitlines():
            self.line = lines[-1]
        return len(text)

    def isatty(self) -> bool:
        return True  # or a download would report no progress


def describe(error: Exception) -> str:
    return str(error) if isinstance(error, FvError | OSError) else f"{type(error).__name__}: {error}"


class StatusLine(Widget):
    """Starts, shows and cancels jobs. When there are none, it names the engine and the index."""

    def __init__(self, session: TuiSession, wording: Wording) -> None:
        super().__init__()
        self.printed = Printed()
        self._session = session
        self._wording = wording
        self._jobs: dict[str, Job] = {}

    def on_mount(self) -> None:
        self.set_interval(_SECONDS_A_FRAME, self._tick)

    def start(self, group: str, label: Localized, work: Work, *, cancellable: bool = True) -> None:
        """A job cancels the one before it in its group, so an older answer never follows a newer one."""
        job = Job(label, cancellable)

        async def run() -> None:
            try:
                await work(job)
            except Exception as error:
                self.tell(describe(error), is_error=True)
            finally:
                if self._jobs.get(group) is job:
                    del self._jobs[group]
                self.refresh()

        self.stop(group)
        self._jobs[group] = job
        job.worker = self.run_worker(run, group=group)

    def save(self, write: Callable[[], None]) -> None:
        """Write to the notebook. Neither cancelling nor quitting stops this."""

        def run() -> None:
            try:
                write()
            except Exception as error:
                self.tell(describe(error), is_error=True)

        self._session.notebook_lane.send(run)

    def is_doing(self, group: str) -> bool:
        return group in self._jobs

    def stop(self, group: str) -> None:
        if job := self._jobs.pop(group, None):
            job.worker.cancel()
            self.refresh()

    def cancel(self) -> bool:
        """Cancel the latest job that can be, if there is one."""
        for group, job in reversed(self._jobs.items()):
            if job.is_cancellable:
                self.stop(group)
                self.tell(self._wording.say(phrases.CANCELLED).format(self._wording.say(job.label)))
                return True
        return False

    def tell(self, message: str, *, is_error: bool = False) -> None:
        self.notify(
            printable(message),
            severity="error" if is_error else "information",
            timeout=15 if is_error else 4,
            markup=False,
        )

    def render(self) -> Content:
        say, session = self._wording.say, self._session
        state = say(phrases.STATE).format(
            engine=session.engine, index=session.index_name or say(phrases.NO_INDEX)
        )
        parts = [self._activity(job) for job in self._jobs.values()]
        if any(job.is_cancellable for job in self._jobs.values()):
            parts.append(plain(say(phrases.CANCEL_HINT), MUTED))
        if self.is_doing("load") and self.printed.line:
            parts.append(plain(self.printed.line))
        if session.missing and not parts:
            parts.append(plain(say(phrases.GONE).format(len(session.missing)), "$text-warning"))
        left, right = Content("  ").join(parts), plain(state, MUTED)
        room = self.size.width - right.cell_length
        return fit(left, room) + right if left.cell_length < room else fit(left or right, self.size.width)

    def _activity(self, job: Job) -> Content:
        label = plain(self._wording.say(job.label), "$text-accent")
        if job.share is None:
            return label + plain("…", "$text-accent")
        return label + " " + bar(job.share, 12, "$text-accent") + f" {job.share:.0%}"

    def _tick(self) -> None:
        if self._jobs:
            self.refresh()
