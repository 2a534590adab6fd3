"""The stored format: one header, one record a file and one a sentence. docs/index.md describes it."""

import hashlib
import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from fv.corpus import Document, Sentence
from fv.language.text import fold
from fv_index import Record

HEADER_KEY = "header"
FILES_KEY = "files"
# There from a commit that deletes sentences until the next, which takes their text off the disk.
PURGE_DUE = Record("purge", b"null")

_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False)


class Tally(NamedTuple):
    """The size and content of a set of documents, whatever their order and wherever their files are."""

    documents: int = 0
    sentences: int = 0
    digest: str = "0"


class Header(NamedTuple):
    analyser: int
    files: int
    tally: Tally
    commit: str = ""  # random, to tell apart two commits of the same documents


class IndexedFile(NamedTuple):
    path: str  # absolute
    sha256: str
    reader: str  # the versions that read it; in format 1, empty once one of its documents has been removed
    tally: Tally
    warnings: tuple[str, ...]  # of its reader, such as pages without text
    mount: str = ""  # where its drive was mounted; format 1 does not say
    removed: tuple[str, ...] = ()  # ids of the documents that the user has taken out


class IndexedDocument(NamedTuple):
    key: str  # of this version of this file's document with this id
    path: str
    id: str
    title: str
    sentences: int
    digest: str

    @property
    def tally(self) -> Tally:
        return Tally(1, self.sentences, self.digest)


class StoredSentence(NamedTuple):
    document: IndexedDocument
    position: int
    sentence: Sentence
    facts: Sequence[Sequence[str]]  # relation, word, other


def total(tallies: Iterable[Tally]) -> Tally:
    documents = sentences = digest = 0
    for tally in tallies:
        documents += tally.documents
        sentences += tally.sentences
        digest += int(tally.digest, 16)
    return Tally(documents, sentences, f"{digest % 2**80:x}")


def describe(path: str, document: Document) -> IndexedDocument:
    # A document that has only slid down its file is unchanged, though its records must cite the new lines.
    content = [(one.text, one.heading, one.paragraph, *_additions(one)) for one in document.sentences]
    digest = _hash([document.id, document.title, content])
    key = _hash([path, digest, [(one.page, one.line) for one in document.sentences]])
    return IndexedDocument(key, path, document.id, document.title, len(document.sentences), digest)


def sentence_key(document_key: str, position: int) -> str:
    return f"{document_key}:{position}"


def documents_key(path: str) -> str:
    """Finds the first sentence of each of a file's documents."""
    return f"in:{_hash(path)}"


def word_key(word: str) -> str:
    """Finds the sentences that state a fact about the word."""
    return f"word:{_hash(fold(word))}"


def file_key(file: IndexedFile) -> str:
    return f"file:{_hash(file[:5])}"  # the fields of format 1, whose records it must find too


def header_record(header: Header) -> Record:
    return Record(HEADER_KEY, _encode(header))


def file_record(file: IndexedFile) -> Record:
    return Record(f"{FILES_KEY} {file_key(file)}", _encode(file))


def sentence_record(stored: StoredSentence, terms: str, context: str) -> Record:
    document, position, sentence, facts = stored
    keys = [document.key, sentence_key(document.key, position)]
    if position == 0:
        keys.append(documents_key(document.path))
    if facts:
        keys += [word_key(word) for _, *words in facts for word in words]
    # Ties fall by content, so that neither a file's place nor the order of indexing decides them.
    order = int(document.digest[:13], 16) + position
    data = _encode((document, position, sentence[:5] + _additions(sentence), facts))
    return Record(" ".join(keys), data, terms, context, order)


def read(data: bytes) -> StoredSentence | Record:
    """A sentence, or else the record that the data is of. They begin with a list, a path and a number."""
    if data.startswith(b"[["):
        return read_sentence(data)
    if data == PURGE_DUE.data:
        return PURGE_DUE
    return file_record(read_file(data)) if data.startswith(b'["') else header_record(read_header(data))


def read_header(data: bytes) -> Header:
    header = Header(*json.loads(data))
    return header._replace(tally=Tally(*header.tally))


def read_file(data: bytes) -> IndexedFile:
    file = IndexedFile(*json.loads(data))
    return file._replace(tally=Tally(*file.tally), warnings=tuple(file.warnings), removed=tuple(file.removed))


def read_sentence(data: bytes) -> StoredSentence:
    document, position, sentence, facts = json.loads(data.decode())
    return StoredSentence(IndexedDocument(*document), position, Sentence(*sentence), facts)


def _additions(sentence: Sentence) -> tuple[str, ...]:
    """Nothing for plain prose, whose records and digests are as in format 1."""
    return (sentence.lead, sentence.restated) if sentence.lead or sentence.restated else ()


def _encode(value: object) -> bytes:
    # A file's name may hold a lone surrogate, whose Python escape is also its JSON escape.
    return _ENCODER.encode(value).encode(errors="backslashreplace")


def _hash(value: object) -> str:
    return hashlib.sha256(_encode(value)).hexdigest()[:20]
