"""A reader with a memory. Reading takes most of training's time, and no weight changes a reading."""

from collections.abc import Callable, Iterable, MutableMapping
from threading import Lock

from fv.entailment.reading import PairReader, Reading


class RememberingReader:
    def __init__(self, reader: Callable[[], PairReader], memory: MutableMapping[str, Reading]) -> None:
        self._reader, self._memory, self._lock = reader, memory, Lock()

    @property
    def signature(self) -> str:
        return self._reader().signature

    def fits(self, text: str, claim: str) -> bool:
        return self._reader().fits(text, claim)

    def read(self, pairs: Iterable[tuple[str, str]]) -> list[Reading]:
        return list(map(self._read, pairs))

    def _read(self, pair: tuple[str, str]) -> Reading:
        key = repr((self.signature, pair))
        with self._lock:
            reading = self._memory.get(key)
        if reading is None:
            (reading,) = self._reader().read([pair])
            with self._lock:
                self._memory[key] = reading
        return reading
