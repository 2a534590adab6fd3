"""Reading one commit of an index."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import PurePath
from typing import NamedTuple

from fv.corpus import Sentence
from fv.errors import IndexAccessError
from fv.indexing import records
from fv.indexing.plan import Fingerprint
from fv.indexing.records import IndexedDocument, IndexedFile
from fv.language.text import fold
from fv.language.words import ANALYSER_VERSION
from fv.lexicon import Fact
from fv_index import FORMAT, Query, Storage, StoreError, View

_FETCH = 2_000  # sentences at a time, when all are read


class Hit(NamedTuple):
    key: str  # of its document, for `Snapshot.sentences`
    position: int  # in its document, from 0
    text: str  # as written
    path: str  # of its file, absolute
    document: str  # the source's own id
    title: str
    heading: str
    paragraph: int
    page: int | None
    line: int | None
    score: float = 0.0  # BM25, comparable only among the hits of one query
    lead: str = ""
    restated: str = ""

    @property
    def statement(self) -> str:
        """What is searched and judged."""
        return self.restated or self.text

    @property
    def source(self) -> str:
        """The file's name."""
        return PurePath(self.path).name


@contextmanager
def access_errors() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        raise IndexAccessError(str(error)) from None


class Snapshot:
    """One consistent view, whatever is written meanwhile. Threads may share it."""

    def __init__(self, view: View) -> None:
        self._view = view
        found = set(view.find([records.HEADER_KEY, records.PURGE_DUE.keys]))
        self.is_purge_due = records.PURGE_DUE.data in found
        (self.header,) = map(records.read_header, found - {records.PURGE_DUE.data})
        if self.is_purge_due:  # the purge is another commit, and keeps the header's record
            self.header = self.header._replace(commit=f"{self.header.commit}+")
        self.format = view.format
        self.left_out: list[IndexedFile] = []

    @property
    def is_current(self) -> bool:
        """Whether it is analysed and stored as this version of fv would do it."""
        return (self.header.analyser, self.format) == (ANALYSER_VERSION, FORMAT)

    @access_errors()
    def without(self, unwanted: Sequence[Fingerprint]) -> "Snapshot":
        """One that answers as an index without those files would, its signature included."""
        files = self.files() if unwanted else []
        left_out = [file for file in files if any(one.matches(file) for one in unwanted)]
        if not left_out:
            return self
        kept = set(files) - set(left_out)
        keys = [document.key for file in left_out for document in self.documents(file)]
        snapshot = Snapshot(self._view.without([*keys, *map(records.file_key, left_out)]))
        snapshot.header = self.header._replace(files=len(kept), tally=records.total(f.tally for f in kept))
        snapshot.left_out = left_out
        return snapshot

    @property
    def signature(self) -> str:
        """The same for the same documents, wherever they are stored and however they got there."""
        _, sentences, digest = self.header.tally
        return f"{sentences}-{digest[-12:]}-a{self.header.analyser}"

    @access_errors()
    def search(self, queries: Sequence[Query], k: int) -> list[list[Hit]]:
        """The best `k` sentences for each query, best first."""
        return [[_hit(data, score) for score, data in hits] for hits in self._view.search(queries, k)]

    @access_errors()
    def sentences(self, ranges: Iterable[tuple[str, int, int]]) -> list[list[Hit]]:
        """For each (document key, start, stop), those of these positions that the document has, in order."""
        wanted = [
            [records.sentence_key(key, position) for position in range(max(start, 0), stop)]
            for key, start, stop in ranges
        ]
        hits = map(_hit, self._view.find({key for keys in wanted for key in keys}))
        found = {records.sentence_key(hit.key, hit.position): hit for hit in hits}
        return [[found[key] for key in keys if key in found] for keys in wanted]

    @access_errors()
    def facts(self, words: Iterable[str]) -> list[Fact]:
        """The corpus's aliases and definitions that have one of the words on either side."""
        folded = {fold(word): word for word in words}
        found = {
            Fact(relation, word, other)
            for data in self._view.find([records.word_key(word) for word in folded.values()])
            for relation, word, other in records.read_sentence(data).facts
            if fold(word) in folded or fold(other) in folded
        }
        return sorted(found)

    @access_errors()
    def storage(self) -> Storage:
        return self._view.storage()

    @access_errors()
    def files(self) -> list[IndexedFile]:
        return sorted(map(records.read_file, self._view.find([records.FILES_KEY])))

    @access_errors()
    def documents(self, file: IndexedFile) -> list[IndexedDocument]:
        firsts = self._view.find([records.documents_key(file.path)])
        return sorted((records.read_sentence(data).document for data in firsts), key=lambda one: one.id)

    @access_errors()
    def opening(self, file: IndexedFile, count: int) -> list[str]:
        """The file's first sentences."""
        firsts = map(records.read_sentence, self._view.find([records.documents_key(file.path)]))
        ordered = sorted(firsts, key=lambda first: first.sentence.line or 0)[:count]
        found = self.sentences((first.document.key, 0, count) for first in ordered)
        return [hit.text for hits in found for hit in hits][:count]

    def contents(self) -> Iterator[tuple[IndexedDocument, list[Sentence]]]:
        """Every document with its sentences, a few in memory at a time."""
        batch: list[IndexedDocument] = []
        size = 0
        for file in self.files():
            for document in self.documents(file):
                batch.append(document)
                size += document.sentences
                if size >= _FETCH:
                    yield from self._fetch(batch)
                    batch, size = [], 0
        yield from self._fetch(batch)

    @access_errors()
    def _fetch(self, documents: list[IndexedDocument]) -> list[tuple[IndexedDocument, list[Sentence]]]:
        found: defaultdict[str, dict[int, Sentence]] = defaultdict(dict)
        for stored in map(records.read_sentence, self._view.find([one.key for one in documents])):
            found[stored.document.key][stored.position] = stored.sentence
        return [(one, [found[one.key][i] for i in range(one.sentences)]) for one in documents]


def _hit(data: bytes, score: float = 0.0) -> Hit:
    document, position, sentence, _ = records.read_sentence(data)
    key, path, id, title, _, _ = document
    text, heading, paragraph, page, line, lead, restated = sentence
    return Hit(key, position, text, path, id, title, heading, paragraph, page, line, score, lead, restated)
