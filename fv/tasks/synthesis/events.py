"""The clauses of a document, each with its subject, stated or carried forward, and its year."""

import re
from collections.abc import Iterator
from dataclasses import replace

from fv.corpus import Document
from fv.language.numeric.dates import find_dates
from fv.language.numeric.timeline import YEAR
from fv.language.text import normalize
from fv.language.words import words
from fv.tasks.synthesis.clauses import Clause, is_person, read_clause, split_clauses

_ASIDE = re.compile(r" ?\([^()]*\)")  # 南朝 (日本)
_OPENER = re.compile("^(?:しかし|また|さらに|なお|その後|のちに|後に|のち(?!の)|やがて|そして|一方)、?")
_TIME = re.compile(
    r"翌?([^\d、]{0,4}[\d元]+年)(?:閏?\d+月)?(?:\d+日)?(?:には|に|(?=、))、?"
)  # 永正10年5月には、
_RELATIVE_TIME = re.compile(r"^(?:[同翌]年(?:\d+月)?|\d+月)(?:\d+日)?(?:には|に|(?=、))、?")  # 同年9月、
_TOPIC = re.compile("([^、はがを]{1,12}(?<![にでとへら]))は、?")  # 足利義満は、
_HEARSAY = re.compile(
    "説|と(?:も|は)?(?:い[うわ]|言|され|する|あ[るり]|伝|思|考|見|み)|らしい|伝わ|伝え|だろう|可能性"
)
_DESCRIPTION = re.compile("(?:[^ぁ-ん]|である|がいる|がある|など)。$")  # 母は藤原氏。
_FIRST_YEAR = 600  # earlier dates are mostly legendary


def find_events(document: Document) -> list[Clause]:
    """What the document plainly states that someone did, in order."""
    person = _biographee(document)
    topic = None
    paragraph = -1
    events: list[Clause] = []
    for position, sentence in enumerate(document.sentences):
        if sentence.paragraph != paragraph:
            topic, paragraph = person, sentence.paragraph
        if not person and not sentence.text.endswith("た。"):
            continue
        year, text = _take_time(_OPENER.sub("", _without_asides(sentence.text)))
        subject = topic
        if stated := _TOPIC.match(text):
            subject, text = _resolve(stated[1], person), text[stated.end() :]
            if not _DESCRIPTION.search(text):
                topic = person if subject == person else None
        if subject and position and text.endswith("。") and not _HEARSAY.search(text):
            events += (replace(event, sentence=position) for event in _events(subject, year, text))
    return events


def _biographee(document: Document) -> str | None:
    """The title, if it is a person's name. An encyclopedia opens with such a name in two parts: 足利 義満."""
    title = _without_asides(document.title)
    lead = _without_asides(document.sentences[0].text) if document.sentences else ""
    spaced = " " in lead[: len(title)] and lead.replace(" ", "", 1).startswith(title + "は")
    return title if title and (spaced or is_person(title)) else None


def _without_asides(written: str) -> str:
    return _ASIDE.sub("", _ASIDE.sub("", normalize(written)))  # they nest


def _resolve(topic: str, person: str | None) -> str | None:
    """The full name that a topic stands for, if it is clear without the text around it."""
    if person and len(topic) > 1 and person.endswith(topic):
        return person
    return topic if is_person(topic) else None


def _take_time(text: str) -> tuple[int | None, str]:
    if time := _TIME.match(text):
        dates = find_dates(time[1])
        if len(dates) == 1 and dates[0].text == time[1] and not dates[0].aliases:
            year = int(dates[0].interval.low // YEAR)
            if year >= _FIRST_YEAR:
                return year, text[time.end() :]
    return None, _RELATIVE_TIME.sub("", text)


def _events(subject: str, year: int | None, text: str) -> Iterator[Clause]:
    """The clauses up to one that has another subject. A year is sure to hold for its own clause only."""
    has_object = False
    for part in split_clauses(text):
        own_year, part = _take_time(part)
        morphemes = words(part)
        if " " in part or any(
            word.surface in ("は", "が", "も") and word.pos[1] != "接続助詞" for word in morphemes
        ):
            return
        clause = read_clause(subject, part)
        # The second clause of 寺を建て、朝廷に寄進した leans on the first for its object.
        if clause and ("を" in part or not has_object or clause.passive):
            yield replace(clause, year=own_year or year)
        has_object = has_object or "を" in part
        year = None
