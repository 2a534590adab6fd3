"""Analysis on every core, with a bounded number of sentences in memory.

The workers are plain child processes. Those of `multiprocessing` would run the user's script again, or be
forked from a process with threads, and would outlive a parent that is killed.
"""

import gc
import os
import pickle
import subprocess
import sys
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from typing import Self

from fv import settings
from fv.corpus import Sentence
from fv.errors import IndexAccessError
from fv.validation.indexing.analysis import Stretch, analyse
from fv.validation.indexing.records import IndexedDocument
from fv_index import Record

BATCH = 1_000  # sentences
BATCHES_WITHOUT_WORKERS = 12  # about the time that a worker takes to start
MAX_WORKERS = 3  # one process cannot read and store for more


class Analyser:
    """Takes documents, and gives their records to `store`, in order and on the caller's thread."""

    def __init__(self, store: Callable[[Sequence[Record]], None]) -> None:
        self._store = store
        self._batch: list[Stretch] = []
        self._room = BATCH
        self._batches = 0
        self._workers: list[_Worker] = []
        self._idle: SimpleQueue[_Worker] = SimpleQueue()
        self._count = min(settings.cores(), MAX_WORKERS)
        self._threads = ThreadPoolExecutor(self._count)
        self._pending: deque[Future[list[Record]]] = deque()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._workers:
            worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            worker.close()

    def add(self, document: IndexedDocument, sentences: Sequence[Sentence]) -> None:
        start = 0
        while start < len(sentences):
            part = sentences[start : start + self._room]
            self._batch.append(Stretch(document, start, part, sentences[start - 1].text if start else ""))
            start += len(part)
            self._room -= len(part)
            if not self._room:
                self._dispatch()

    def finish(self) -> None:
        self._dispatch()
        self._drain(0)

    def _dispatch(self) -> None:
        batch, self._batch, self._room = self._batch, [], BATCH
        self._batches += 1
        if self._count == 1 or self._batches <= BATCHES_WITHOUT_WORKERS:
            self._store(analyse(batch))
            return
        while len(self._workers) < self._count:
            self._workers.append(_Worker())
            self._idle.put(self._workers[-1])
        self._pending.append(self._threads.submit(self._ask_a_worker, batch))
        self._drain(3 * self._count)

    def _drain(self, keep: int) -> None:
        while len(self._pending) > keep:
            self._store(self._pending.popleft().result())

    def _ask_a_worker(self, batch: list[Stretch]) -> list[Record]:
        worker = self._idle.get()
        try:
            return worker.analyse(batch)
        finally:
            self._idle.put(worker)


class _Worker:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )

    def analyse(self, batch: list[Stretch]) -> list[Record]:
        assert self._process.stdin and self._process.stdout
        try:
            pickle.dump(batch, self._process.stdin)
            self._process.stdin.flush()
            answer = pickle.load(self._process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            status = self._process.wait()
            raise IndexAccessError(f"a process that analyses sentences ended with status {status}") from None
        if isinstance(answer, Exception):
            raise answer
        return list(map(Record._make, answer))

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        with suppress(BrokenPipeError), self._process:
            pass


def _serve() -> None:
    """Answer each batch on stdin, which closes when the parent ends, however it ends."""
    gc.disable()  # analysis makes no cycles, and each collection would walk the cache of words
    with suppress(EOFError):
        while True:
            batch = pickle.load(sys.stdin.buffer)
            answer: list[tuple[object, ...]] | Exception
            try:
                answer = list(map(tuple, analyse(batch)))  # plain tuples pickle several times faster
            except Exception as error:
                answer = error
            pickle.dump(answer, sys.stdout.buffer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve()
