"""Analysis on every core, with a bounded number of sentences in memory."""

import gc
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue
from typing import Any, Self

from fv import settings
from fv.corpus import Sentence
from fv.errors import IndexAccessError
from fv.indexing.analysis import Stretch, analyse
from fv.indexing.records import IndexedDocument
from fv.workers.process import Worker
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
        self._workers: list[Worker] = []
        self._idle: SimpleQueue[Worker] = SimpleQueue()
        self._count = min(settings.cores(), MAX_WORKERS)
        self._threads = ThreadPoolExecutor(self._count)
        self._pending: deque[Future[list[Record]]] = deque()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._workers:
            worker.stop()
        self._threads.shutdown(cancel_futures=True)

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
            self._workers.append(Worker())
            self._idle.put(self._workers[-1])
        self._pending.append(self._threads.submit(self._ask_a_worker, batch))
        self._drain(3 * self._count)

    def _drain(self, keep: int) -> None:
        while len(self._pending) > keep:
            self._store(self._pending.popleft().result())

    def _ask_a_worker(self, batch: list[Stretch]) -> list[Record]:
        worker = self._idle.get()
        try:
            return list(map(Record._make, worker.call(_analyse_in_a_worker, batch)))
        except ChildProcessError as error:
            raise IndexAccessError(f"a process that analyses sentences {error}") from None
        finally:
            self._idle.put(worker)


def _analyse_in_a_worker(batch: list[Stretch]) -> list[tuple[Any, ...]]:
    gc.disable()  # analysis makes no cycles, and each collection would walk the cache of words
    return list(map(tuple, analyse(batch)))  # plain tuples pickle several times faster
