"""Reads pairs of text and claim."""

import threading
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from fv import settings
from fv.entailment.reader.adapter import SHIPPED, UNSTATED, WRONG, Adapter
from fv.entailment.reader.cache import EMBEDDINGS_FILE, GRAPH_FILE, mark_damaged, prepared, reader_key
from fv.entailment.reader.encoding import encode_pair
from fv.entailment.reader.model import WINDOW, Floats
from fv.entailment.reader.session import DamageError, GraphSession
from fv.entailment.reader.tokenizer import Subword, Tokenizer
from fv.entailment.reading import Mark, Reading
from fv.errors import InputError, ModelError

_THREADS_A_PAIR = 2  # a lone pair is then read 1.6 times as fast, and many pairs no slower
_Pair = tuple[tuple[Subword, ...], tuple[Subword, ...]]


class Reader:
    """The model, loaded from `folder` or else downloaded once. Threads may share a reader.

    With `adapter=None` it is the model as published, which marks no words.
    """

    window = WINDOW
    marks = 4  # the tokens that a pair has beyond those of its text and claim
    signature = reader_key(Adapter())

    def __init__(
        self, folder: Path | None = None, threads: int | None = None, *, adapter: Path | None = SHIPPED
    ) -> None:
        self._source, self._adapter = folder, Adapter(adapter) if adapter else None
        self.signature = reader_key(self._adapter)
        self._mending = threading.Lock()
        self._threads = min(threads or settings.cores(), settings.cores())
        self._open()
        self._workers = ThreadPoolExecutor(self._threads, thread_name_prefix="fv-reader")

    def tokens(self, text: str) -> int:
        """A pair fits when `tokens(text) + tokens(claim) + marks <= window`."""
        return len(self._tokenizer.encode(text))

    def fits(self, text: str, claim: str) -> bool:
        return self.tokens(text) + self.tokens(claim) + self.marks <= self.window

    def read(self, pairs: Iterable[tuple[str, str]]) -> list[Reading]:
        """A reading for each normalized (text, claim), in order. None depends on the other pairs."""
        encode = self._tokenizer.encode
        encoded = [(tuple(encode(text)), tuple(encode(claim))) for text, claim in pairs]
        # Longest first, so that the workers finish together.
        distinct = sorted(set(encoded), key=self._length, reverse=True)
        if distinct and (length := self._length(distinct[0])) > self.window:
            raise InputError(f"a pair has {length} tokens, and the reader takes {self.window} at most")
        readings = dict(zip(distinct, self._workers.map(self._read, distinct), strict=True))
        return [readings[pair] for pair in encoded]

    def _length(self, pair: _Pair) -> int:
        return sum(map(len, pair)) + self.marks

    def _read(self, pair: _Pair) -> Reading:
        encoding, session = encode_pair(*pair), self._session
        try:
            logits, pooled, *marks = session.run(encoding)
        except (DamageError, FileNotFoundError):
            with self._mending:
                if self._session is session:  # no other thread has mended it
                    mark_damaged(self._built)
                    self._open()
            logits, pooled, *marks = self._session.run(encoding)
        entailment, neutral, contradiction = logits[0].tolist()
        in_text = _marks(pair[0], marks[0][encoding.text]) if marks else ()
        in_claim = _marks(pair[1], marks[0][encoding.claim]) if marks else ()
        return Reading((entailment, neutral, contradiction), pooled[0], in_claim, in_text)

    def _open(self) -> None:
        self._built = built = prepared(self._source, self._adapter)
        try:
            self._tokenizer = Tokenizer(built)
            threads = min(self._threads, _THREADS_A_PAIR)
            self._session = GraphSession(built / GRAPH_FILE, built / EMBEDDINGS_FILE, threads)
        except Exception as error:  # neither library's errors have a narrower base
            cause = str(error).partition("\n")[0]
            raise ModelError(f"cannot load the reader in {built} ({cause})") from error


def _marks(tokens: Sequence[Subword], likelihoods: Floats) -> tuple[Mark, ...]:
    rows = zip(tokens, likelihoods.tolist(), strict=True)
    return tuple(Mark(token.span, row[WRONG], row[UNSTATED]) for token, row in rows if token.text)
