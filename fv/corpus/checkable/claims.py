"""A document as claims: what each sentence states, and what it leaves to those before it."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from fv.corpus.checkable.answers import full_answer
from fv.corpus.checkable.speech_acts import (
    Skip,
    has_topic,
    is_asking,
    is_headline,
    is_question,
    is_stem,
    stated,
)
from fv.corpus.document import HEADING_SEPARATOR, Document, Sentence
from fv.language.numeric.dates import find_dates, spelled_out
from fv.language.sentences import LIST_MARKER, split_sentences
from fv.language.subjects import Subjects
from fv.language.text import normalize, written_span

_SOURCE_ID = re.compile(r"[\[【][A-Za-z]+[-_: ]?\d+[\]】]")  # how a chatbot cites: [faq-12], 【doc 3】
_LABELLED = re.compile(r"[^、:]{1,20}:(?!\d\d|//)")  # 送料:当社負担, but not 10:30
_WITHOUT_FACT = (Skip.QUESTION, Skip.REQUEST, Skip.LEAD_IN)  # whatever list or table they stand in


class Checkable(NamedTuple):
    sentence: Sentence
    claim: str = ""  # what the sentence states; empty if it is skipped
    context: str = ""  # 1192年、源頼朝は: supplies what the sentence omits, and is not itself checked
    skipped: Skip | None = None
    is_heading: bool = False


def document_claims(document: Document, question: str = "") -> Iterator[Checkable]:
    """The whole document in order, its headings included. `question` is what it answers."""
    discourse = _Discourse()
    for asked in split_sentences(question):
        discourse.read(Sentence(asked))
    for sentence, is_heading in _with_headings(document):
        yield discourse.read_heading(sentence) if is_heading else discourse.read(sentence)


class _Discourse:
    """Reads sentences in order, and remembers their subject, their year and an unanswered question."""

    def __init__(self) -> None:
        self._subjects = Subjects()
        self._time = ""
        self._question = ""

    def read_heading(self, heading: Sentence) -> Checkable:
        path = [normalize(part) for part in heading.heading.split(HEADING_SEPARATOR)]
        self._subjects.open_section(path)
        if is_headline(path[-1]) or is_question(path[-1]):
            found = self.read(heading)
            return found._replace(skipped=found.skipped and Skip.HEADING, is_heading=True)
        self._note_time(path[-1])
        return Checkable(heading, skipped=Skip.HEADING, is_heading=True)

    def read(self, sentence: Sentence) -> Checkable:
        question, _, answer = sentence.restated.rpartition("？")
        if question and answer and sentence.text.endswith(answer):  # 送料は無料ですか？はい。
            self._question = normalize(split_sentences(f"{question}？")[-1])
        else:
            answer = ""
        written = _SOURCE_ID.sub("", answer or sentence.statement).strip()
        text = normalize(written)
        part = stated(text)
        if sentence.restated and (own := stated(normalize(sentence.text))) in _WITHOUT_FACT:
            part = own
        is_item = (sentence.restated and not answer) or LIST_MARKER.match(written)
        claim = full_answer(self._question, text) if self._question and not is_item else ""
        if claim:
            self._question = ""
            found = Checkable(sentence, claim, self._context(claim))
        elif isinstance(part, Skip):
            found = Checkable(sentence, skipped=part)
            if is_stem(text) or (part is not Skip.QUESTION and "について" in text):
                self._subjects.read_stem(text)
            elif part is Skip.QUESTION:
                self._subjects.read(text)  # its answer may leave the subject out
        else:
            claim = written if part == (0, len(text)) else written[slice(*written_span(written, part))]
            found = Checkable(sentence, claim, self._context(text[slice(*part)]))
        if is_question(text):
            self._question = text
        elif claim:
            self._question = ""
        self._note_time(text)
        return found

    def _context(self, claim: str) -> str:
        claim = LIST_MARKER.sub("", claim)
        has_own = is_asking(claim) or _LABELLED.match(claim)  # its subject is the reader, or its label
        subject = "" if has_own else self._subjects.read(claim)
        time = self._time if find_dates(claim, self._time) != find_dates(claim) else ""
        question = "" if subject or has_topic(claim) else self._question  # はい、できます。
        return "、".join(filter(None, [question, time, subject and f"{subject}は"]))

    def _note_time(self, text: str) -> None:
        dates = find_dates(text, self._time)
        self._time = next(filter(None, map(spelled_out, reversed(dates))), self._time)


def _with_headings(document: Document) -> Iterator[tuple[Sentence, bool]]:
    """The sentences, with each heading put back where its section opens."""
    before: list[str] = []
    for sentence in document.sentences:
        path = sentence.heading.split(HEADING_SEPARATOR) if sentence.heading else []
        shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(before, path, strict=False))))
        is_heading = path[-1:] == [sentence.text]
        for depth in range(shared, len(path) - is_heading):
            heading = HEADING_SEPARATOR.join(path[: depth + 1])
            yield Sentence(path[depth], heading, sentence.paragraph, sentence.page), True
        yield sentence, is_heading
        before = path
