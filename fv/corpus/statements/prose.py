"""The sentences of a paragraph, each with the rule that it limits or the question that it answers."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate

from fv.corpus.blocks import Line, Note, Prose
from fv.corpus.document import HEADING_SEPARATOR, UNPRINTABLE, Sentence, with_gaps
from fv.corpus.phrasing import asked, closed, is_question
from fv.corpus.statutes import References, citation
from fv.language.sentences import MAX_SENTENCE, sentence_spans

PROVISO = ("ただし", "但し", "但、")
_YES_OR_NO = re.compile("(?:はい|いいえ|いえ)[、，。．!！]")
_BARE_YES_OR_NO = 4  # characters of いいえ。
_ANSWER_LENGTH = 4  # sentences that are read with their question; a longer answer has moved on by then


def sentences(block: Prose, heading: str, paragraph: int) -> list[Sentence]:
    """A typed marker is shown with the first sentence, and is no part of its statement."""
    place = None if isinstance(block, Note) else block.provision
    if place and (place.paragraph or place.item):
        heading += HEADING_SEPARATOR + citation(place)
    if len(block.lines) == 1:  # nearly every paragraph of a large corpus
        text, number, page = block.lines[0]
        text = UNPRINTABLE.sub("", text)
        found = [Sentence(text[a:b], heading, paragraph, page, number) for a, b in sentence_spans(text)]
    else:
        found = [
            Sentence(text, heading, paragraph, line.page, line.number) for text, line in _split(block.lines)
        ]
    if place:
        references = References(place)
        found = [restate(sentence, references.resolve(sentence.text)) for sentence in found]
    if block.marker and found:
        found[0] = found[0]._replace(text=block.marker + found[0].text, restated=found[0].statement)
    return found


def restate(sentence: Sentence, statement: str, lead: str = "") -> Sentence:
    return sentence._replace(
        lead=lead or sentence.lead, restated="" if statement == sentence.text else statement
    )


def with_rule(proviso: Sentence, rule: Sentence) -> Sentence:
    """保証期間は1年です。ただし、消耗品は対象外です。"""
    if len(rule.statement) > MAX_SENTENCE:  # so that a chain of provisos does not grow without end
        return proviso
    return restate(proviso, closed(rule.statement) + proviso.statement, rule.text)


def answered(question: str, written: str, answer: Sequence[Sentence], *, is_marked: bool) -> list[Sentence]:
    """An answer with its question. Only a marked answer is known to go on past its first sentence."""
    found = list(answer)
    opening = asked(question)
    for i, sentence in enumerate(found[:_ANSWER_LENGTH]):
        if not sentence.statement.startswith(PROVISO):
            found[i] = restate(sentence, opening + closed(sentence.statement), written)
        if len(sentence.statement) <= _BARE_YES_OR_NO and _YES_OR_NO.match(sentence.statement):
            opening += sentence.statement
        elif not is_marked:
            break
    return found


def with_answers(found: list[Sentence]) -> list[Sentence]:
    """返品できますか？いいえ、できません。 within one paragraph."""
    for i in range(1, len(found)):
        if _YES_OR_NO.match(found[i].text) and is_question(found[i - 1].text):
            answer = found[i : i + _ANSWER_LENGTH]
            question = found[i - 1]
            found[i : i + len(answer)] = answered(question.statement, question.text, answer, is_marked=False)
    return found


def _split(lines: Sequence[Line]) -> Iterator[tuple[str, Line]]:
    """The sentences of the joined lines, each with the line on which it starts."""
    kept = [(text, line) for line in lines if (text := UNPRINTABLE.sub("", line.text).strip())]
    parts = with_gaps([text for text, _ in kept])
    ends = list(accumulate(map(len, parts)))
    text = "".join(parts)
    for start, end in sentence_spans(text):
        yield text[start:end], kept[bisect_right(ends, start)][1]
