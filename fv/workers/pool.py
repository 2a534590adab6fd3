"""Batches of work on every core: in threads where the work frees the interpreter, else in processes."""

import functools
import gc
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, suppress
from itertools import chain
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from fv import settings
from fv.workers.process import Worker

T = TypeVar("T")
R = TypeVar("R")
Work = Callable[[Sequence[T]], list[R]]
_Job = tuple[Sequence[T], Future[list[R] | None]]  # a batch, and its results unless a worker failed

WORTH_WORKERS = 48  # items; fewer are done before a worker has loaded its models
_MOST_WORKERS = 3  # each holds some 300 MB
_LARGEST_BATCH, _SMALLEST_BATCH = 16, 4
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def in_threads(work: Work[T, R], items: Sequence[T], at_once: int = 0) -> list[R]:
    """`at_once` is for work that waits on a server: so many items are under way, each by itself."""
    batches = [[item] for item in items] if at_once else list(_batches(items, settings.cores()))
    if len(batches) < 2:
        return list(chain(*map(work, batches)))
    pool = ThreadPoolExecutor(at_once or settings.cores())
    with _one_blas_thread():
        try:
            return list(chain(*pool.map(work, batches)))
        finally:
            pool.shutdown(cancel_futures=True)


class Team:
    """The caller, and a worker for each further core.

    The caller never waits for a worker to start, and does again any batch that a worker fails at. So the
    results and the errors are those of one process.
    """

    def __init__(self, prepare: Callable[[], object]) -> None:
        """A worker calls `prepare` before it is given work."""
        self._prepare = prepare
        self._workers: list[Worker] = []

    def start(self, items: int) -> list[Worker]:
        """The workers, which start once a job has enough items and then stay."""
        return self.hire(settings.cores() - 1 if items >= WORTH_WORKERS else 0)

    def hire(self, count: int) -> list[Worker]:
        self._workers = [worker for worker in self._workers if worker.is_usable]
        with suppress(OSError):  # no room for another process
            while len(self._workers) < min(count, _MOST_WORKERS):
                self._workers.append(Worker())
        return self._workers

    def close(self) -> None:
        for worker in self._workers:
            worker.stop()

    def prepare(self, worker: Worker) -> None:
        with suppress(Exception):
            worker.call(self._prepare)

    def map(self, here: Work[T, R], elsewhere: Work[T, R], items: Sequence[T]) -> list[R]:
        """`elsewhere` is what `here` does, in a form that can be pickled."""
        workers = self.start(len(items)) if len(items) > _SMALLEST_BATCH else []
        if not workers:
            return list(chain(*map(here, _batches(items, 1))))
        with _one_blas_thread():
            return list(chain(*self.stream(here, elsewhere, _batches(items, len(workers) + 1), len(items))))

    def stream(
        self, here: Work[T, R], elsewhere: Work[T, R], batches: Iterable[Sequence[T]], ahead: int
    ) -> Iterator[list[R]]:
        """Each batch's results, in order. It takes no more than `ahead` batches beyond the one it gives."""
        workers = list(self._workers)
        pending: deque[_Job[T, R]] = deque()
        waiting: SimpleQueue[_Job[T, R] | None] = SimpleQueue()

        def feed(worker: Worker) -> None:
            self.prepare(worker)
            for batch, answer in iter(waiting.get, None):
                try:
                    answer.set_result(worker.call(elsewhere, batch))
                except Exception:
                    answer.set_result(None)
                    return

        def oldest() -> list[R]:
            batch, answer = pending.popleft()
            while not answer.done() and (job := _take(waiting)):
                job[1].set_result(here(job[0]))
            return answer.result() or here(batch)

        try:
            for worker in workers:
                threading.Thread(target=feed, args=[worker], daemon=True).start()
            for batch in batches:
                pending.append((batch, Future()))
                waiting.put(pending[-1])
                if len(pending) > ahead:
                    yield oldest()
            while pending:
                yield oldest()
        finally:
            while _take(waiting):
                pass
            for _ in workers:
                waiting.put(None)


@contextmanager
def rare_collections() -> Iterator[None]:
    """Analysis fills caches and leaves little garbage, so looking for it at Python's pace wastes a tenth."""
    before = gc.get_threshold()
    is_ours = 0 < before[0] < _OBJECTS_BETWEEN_COLLECTIONS
    if is_ours:
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        if is_ours:
            gc.set_threshold(*before)


def _batches(items: Sequence[T], cores: int) -> Iterator[Sequence[T]]:
    """On several cores they shrink towards the end, so that all finish together."""
    start = 0
    while start < len(items):
        share = len(items) if cores == 1 else (len(items) - start) // (2 * cores)
        size = min(max(share, _SMALLEST_BATCH), _LARGEST_BATCH)
        yield items[start : start + size]
        start += size


def _take(waiting: SimpleQueue[T]) -> T | None:
    try:
        return waiting.get_nowait()
    except Empty:
        return None


def _one_blas_thread() -> AbstractContextManager[object]:
    limit: AbstractContextManager[object] = _thread_pools().limit(limits=1, user_api="blas")
    return limit


@functools.cache
def _thread_pools() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController()
