"""A document as claims: which sentences assert something, and what each leaves to those before it."""

import re
from collections.abc import Iterator
from enum import StrEnum
from itertools import takewhile
from typing import NamedTuple

from fv.corpus.document import HEADING_SEPARATOR, Document, Sentence
from fv.language.numeric.dates import find_dates, spelled_out
from fv.language.sentences import LIST_MARKER, split_sentences
from fv.language.subjects import Subjects
from fv.language.text import is_japanese, normalize
from fv.language.words import words

_ASIDE_AT_END = re.compile(r"(?<=.)\([^()]*\)\W*$")  # 誰か(10点)。
_QUESTION = re.compile(r"(?:\?[!?]*|かしら。?|だっけ。?)$")
# 見てみよう, 答えなさい, 以下の通りです, こんにちは
_ADDRESS = re.compile(
    r"(?:なさい|[くだ下]さい|ましょう|て[ほ欲]しい|てみたい|たいと思(?:う|います)|参照(?:のこと|されたい)?"
    r"|(?:以下|次|下記)の(?:通り|とおり|よう)(?:だ|です|である|になる|になります)?"
    r"|こんにちは|こんばんは|ありがとう\w*|お願い\w*します|(?:承知|了解)\w*ました|かしこまりました|幸いです"
    r"|(?:について|以下に)、?[ごお]?(?:説明|解説|紹介|答え)(?:いた)?します)$"
)
# 選べ, 述べよ, 考えよう, but not the guesses であろう and 言えよう
_CHOOSE = re.compile("選[べびん]|どれ")
_COMMAND = re.compile(
    "(?!あろう|なろう|[言い]えよう|できよう).*(?:[えけげせてねべめれよろ]|[おこごそとのぼもよろ]う)"
)


class Skip(StrEnum):
    """Why a sentence is not checked."""

    HEADING = "heading"
    QUESTION = "question"
    NOT_JAPANESE = "not_japanese"
    NOT_ASSERTIVE = "not_assertive"


class Statement(NamedTuple):
    sentence: Sentence
    context: str = ""  # 1192年、源頼朝は: supplies what the sentence omits, and is not itself checked
    skipped: Skip | None = None


def document_claims(document: Document) -> Iterator[Statement]:
    """The whole document in order, its headings included."""
    subjects = Subjects()
    time = ""
    for sentence, is_heading in _with_headings(document):
        text = normalize(sentence.text)
        skipped = Skip.HEADING if is_heading else _reason_to_skip(text)
        dates = find_dates(text, time)
        if skipped:
            if is_heading:
                subjects.open_section([normalize(part) for part in sentence.heading.split(HEADING_SEPARATOR)])
            elif _CHOOSE.search(text):
                subjects.read_stem(text)
            elif skipped is Skip.QUESTION:
                subjects.read(text)  # its answer may leave the subject out
            yield Statement(sentence, skipped=skipped)
        else:
            subject = subjects.read(LIST_MARKER.sub("", text))
            context = [time if dates != find_dates(text) else "", subject and f"{subject}は"]
            yield Statement(sentence, "、".join(filter(None, context)))
        time = next(filter(None, map(spelled_out, reversed(dates))), time)


def is_stem(text: str) -> bool:
    """Whether normalized text tells the reader to choose, as an exam question's stem does."""
    asking = (Skip.QUESTION, Skip.NOT_ASSERTIVE)
    return any(_CHOOSE.search(one) and _reason_to_skip(one) in asking for one in split_sentences(text))


def _with_headings(document: Document) -> Iterator[tuple[Sentence, bool]]:
    """The sentences, with each heading put back where its section opens."""
    before: list[str] = []
    for sentence in document.sentences:
        path = sentence.heading.split(HEADING_SEPARATOR) if sentence.heading else []
        shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(before, path, strict=False))))
        is_heading = path[-1:] == [sentence.text]
        for depth in range(shared, len(path) - is_heading):
            heading = HEADING_SEPARATOR.join(path[: depth + 1])
            yield sentence._replace(text=path[depth], heading=heading, line=None), True
        yield sentence, is_heading
        before = path


def _reason_to_skip(text: str) -> Skip | None:
    if not is_japanese(text):
        return Skip.NOT_JAPANESE
    text = _ASIDE_AT_END.sub("", text)
    body = text.rstrip("。.!…:; ")
    morphemes = words(body)
    if not morphemes:
        return Skip.NOT_ASSERTIVE
    last = morphemes[-1]
    if _QUESTION.search(text) or (last.pos[0] == "助詞" and last.surface in ("か", "かい")):
        return Skip.QUESTION
    if [word.surface for word in morphemes[-2:]] in (["か", "な"], ["と", "は"]):
        return Skip.QUESTION
    if _ADDRESS.search(body) or (last.pos[0] == "動詞" and _COMMAND.fullmatch(last.surface)):
        return Skip.NOT_ASSERTIVE
    # A line of nouns still says something if it dates or defines a thing: 1192年 鎌倉幕府の成立.
    has_predicate = any(word.pos[0] in ("動詞", "形容詞", "助動詞") for word in morphemes)
    has_case = any(word.surface in ("は", "が", "を", "に") for word in morphemes[:-1])
    is_entry = len(morphemes) > 2 and (text.endswith("。") or ":" in body or any(map(str.isdigit, body)))
    return None if has_predicate or has_case or is_entry else Skip.NOT_ASSERTIVE
