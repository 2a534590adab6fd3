"""Reads pairs of text and claim."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from fv import settings
from fv.entailment.reader.cache import EMBEDDINGS_FILE, GRAPH_FILE, KEY, prepared
from fv.entailment.reader.model import WINDOW, Floats
from fv.entailment.reader.session import Session
from fv.entailment.reader.tokenizer import Tokenizer
from fv.errors import InputError, ModelError


@dataclass(frozen=True, eq=False)
class Reading:
    logits: tuple[float, float, float]  # entailment, neutral, contradiction
    pooled: Floats  # what the classifier saw


class Reader:
    """The model, loaded from `folder` or else downloaded once. Threads may share a reader."""

    window = WINDOW
    marks = 3  # the tokens that a pair has beyond those of its text and claim
    signature = KEY

    def __init__(self, folder: Path | None = None, threads: int | None = None) -> None:
        built = prepared(folder)
        try:
            self._tokenizer = Tokenizer(built)
            self._session = Session(built / GRAPH_FILE, built / EMBEDDINGS_FILE)
        except Exception as error:  # neither library's errors have a narrower base
            cause = str(error).partition("\n")[0]
            raise ModelError(
                f"cannot load the reader ({cause}): delete {built} to have it built again"
            ) from error
        cores = settings.cores()
        self._workers = ThreadPoolExecutor(min(threads or cores, cores), thread_name_prefix="fv-reader")

    def tokens(self, text: str) -> int:
        """A pair fits when `tokens(text) + tokens(claim) + marks <= window`."""
        return len(self._tokenizer.encode(text))

    def read(self, pairs: Iterable[tuple[str, str]]) -> list[Reading]:
        """A reading for each normalized (text, claim), in order. None depends on the other pairs."""
        encoded = [tuple(self._tokenizer.encode_pair(text, claim)) for text, claim in pairs]
        # Longest first, so that the workers finish together.
        distinct = sorted(set(encoded), key=len, reverse=True)
        if distinct and len(distinct[0]) > self.window:
            raise InputError(
                f"a pair has {len(distinct[0])} tokens, and the reader takes {self.window} at most"
            )
        readings = dict(zip(distinct, self._workers.map(self._read, distinct), strict=True))
        return [readings[tokens] for tokens in encoded]

    def _read(self, tokens: tuple[int, ...]) -> Reading:
        logits, pooled = self._session.run(tokens)
        entailment, neutral, contradiction = logits[0].tolist()
        return Reading((entailment, neutral, contradiction), pooled[0])
