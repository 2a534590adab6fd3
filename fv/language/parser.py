"""Dependency parsing of normalized text, sentence by sentence, in batches."""

import re
import threading
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from fv.language.parse import ROOT, Parse, Phrase, Token
from fv.language.phrases import find_phrases
from fv.language.sentences import sentence_spans
from fv.language.text import Span

if TYPE_CHECKING:
    from fv.language.ginza import Ginza

REMEMBERED = 4_000  # sentences, of about 6 kB each
_BRACKET = re.compile(r"[()]")


class _Sentence(NamedTuple):
    """What the model reads: a sentence without its asides."""

    text: str
    offsets: Sequence[int]  # of each character, in the whole text


class Parser:
    """Remembers the latest sentences, in memory only. The model loads on first use."""

    def __init__(self) -> None:
        self._memory: OrderedDict[str, list[Token]] = OrderedDict()
        self._model: Ginza | None = None
        self._lock = threading.RLock()

    def load(self) -> "Ginza":
        with self._lock:
            if self._model is None:
                from fv.language.ginza import Ginza

                self._model = Ginza()
            return self._model

    def parse(self, texts: Sequence[str]) -> list[Parse]:
        divided = {text: _divide(text) for text in texts}
        with self._lock:
            tokens = self._tokens([one.text for sentences, _ in divided.values() for one in sentences])
        parses = {text: _assemble(text, *parts, tokens) for text, parts in divided.items()}
        return [parses[text] for text in texts]

    def _tokens(self, sentences: Sequence[str]) -> dict[str, list[Token]]:
        found = {sentence: self._memory.pop(sentence) for sentence in sentences if sentence in self._memory}
        missing = [sentence for sentence in dict.fromkeys(sentences) if sentence not in found]
        if missing:
            found |= zip(missing, self.load().analyse(missing), strict=True)
        self._memory.update(found)
        while len(self._memory) > REMEMBERED:
            self._memory.popitem(last=False)
        return found


def _divide(text: str) -> tuple[list[_Sentence], list[Span]]:
    """The sentences of a text, and the asides taken out of them, which would derail the model."""
    sentences, asides = [], []
    for start, end in sentence_spans(text):
        found = [span for span in _asides(text, start, end) if span[0] > start + 1 or span[1] < end - 2]
        asides += found
        hidden = {i for first, last in found for i in range(first - 1, last + 1)}
        offsets = [i for i in range(start, end) if i not in hidden]
        if offsets:
            sentences.append(_Sentence("".join(text[i] for i in offsets), offsets))
    return sentences, asides


def _asides(text: str, start: int, end: int) -> Iterator[Span]:
    """What the outermost pairs of brackets hold."""
    opened: list[int] = []
    for bracket in _BRACKET.finditer(text, start, end):
        if bracket[0] == "(":
            opened.append(bracket.end())
        elif opened:
            first = opened.pop()
            if not opened:
                yield first, bracket.start()


def _assemble(
    text: str, sentences: Sequence[_Sentence], asides: Sequence[Span], parsed: dict[str, list[Token]]
) -> Parse:
    tokens: list[Token] = []
    phrases: list[Phrase] = []
    for number, (sentence, offsets) in enumerate(sentences):
        first = len(tokens)
        if first == 0 and offsets[-1] == len(offsets) - 1:  # nothing has moved
            tokens += parsed[sentence]
        else:
            tokens += [_moved(token, first, offsets) for token in parsed[sentence]]
        phrases += find_phrases(tokens, range(first, len(tokens)), len(phrases), number)
    return Parse(text, tuple(tokens), tuple(phrases), tuple(asides))


def _moved(token: Token, first: int, offsets: Sequence[int]) -> Token:
    head = ROOT if token.head == ROOT else token.head + first
    return token._replace(head=head, start=offsets[token.start], end=offsets[token.end - 1] + 1)
