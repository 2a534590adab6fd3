"""A child process that calls functions for its parent.

The children of `multiprocessing` would run the user's script again, or be forked from a process with
threads, and would outlive a parent that is killed.
"""

import os
import pickle
import subprocess
import sys
import threading
import weakref
from collections.abc import Callable
from contextlib import suppress
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1")


class Worker:
    """Ends when it is stopped or forgotten, or with its parent. Calls from several threads take turns."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | _ONE_THREAD | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )
        self._parent = os.getpid()
        self._turn = threading.Lock()
        self.stop = weakref.finalize(self, _stop, self._process)

    @property
    def is_usable(self) -> bool:
        """A fork of the parent inherits the pipes, and would take the parent's answers."""
        return os.getpid() == self._parent and self._process.poll() is None

    def call(self, function: Callable[P, T], *arguments: P.args, **options: P.kwargs) -> T:
        """Raises what the function raises, or ChildProcessError if the process has ended."""
        assert self._process.stdin and self._process.stdout
        request = pickle.dumps((function, arguments, options))
        with self._turn:
            try:
                self._process.stdin.write(request)
                self._process.stdin.flush()
                answer = pickle.load(self._process.stdout)
            except (EOFError, OSError, ValueError, pickle.UnpicklingError):
                self.stop()
                raise ChildProcessError(f"ended with status {self._process.wait()}") from None
        if isinstance(answer, Exception):
            raise answer
        return cast(T, answer)


def _stop(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    with suppress(BrokenPipeError), process:
        pass


def _serve() -> None:
    """Answer each request on stdin, which closes when the parent ends, however it ends."""
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(EOFError):
        while True:
            function, arguments, options = pickle.load(sys.stdin.buffer)
            try:
                answer = function(*arguments, **options)
            except Exception as error:
                answer = error
            answers.write(pickle.dumps(answer))
            answers.flush()


if __name__ == "__main__":
    _serve()
