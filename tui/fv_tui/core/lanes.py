"""A thread that takes slow calls one at a time."""

import asyncio
import contextvars
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Lane:
    """Cancelling the task that awaits a call drops the call if it is queued, and its answer if it is not.

    The event loop's own threads would not do: they run calls side by side, and hold up its exit.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)

    async def call(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await asyncio.wrap_future(self._thread.submit(function, *arguments))

    def send(self, function: Callable[[], None]) -> None:
        """A call that nobody awaits, and so nobody can cancel."""
        self._thread.submit(contextvars.copy_context().run, function)

    def close(self) -> Future[None]:
        """Take no more calls. The future is done when the last one is."""
        last = self._thread.submit(lambda: None)
        self._thread.shutdown(wait=False)
        return last
