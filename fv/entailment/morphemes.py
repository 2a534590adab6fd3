"""What the words beside a word say of it. These need no parser, so a parser's error cannot reach them."""

from collections.abc import Iterator

from fv.language.text import Span
from fv.language.words import Word, words

_NEGATIONS = ("ない", "無い", "ず", "ぬ", "まい")
_REACH = 4  # content words
_IN_COMPOUND = ("名詞", "接尾辞", "補助記号")
_CASES = {"は": "が", "も": "が", "へ": "に"}


def is_negated(text: str, span: Span) -> bool:
    """Whether the function words after the span hold an odd number of negations."""
    negations = 0
    for word in _after(text, span):
        if (word.term and word.lemma != "出来る") or word.pos[0] == "補助記号":
            break
        negations += word.lemma in _NEGATIONS
    return negations % 2 == 1


def negations(text: str) -> int:
    return sum(word.lemma in _NEGATIONS for word in words(text))


def particle(text: str, span: Span) -> str:
    """The case particle of the compound that the span lies in."""
    word = next((word for word in _after(text, span) if word.pos[0] not in _IN_COMPOUND), None)
    return _CASES.get(word.surface, word.surface) if word and word.pos[0] == "助詞" else ""


def company(claim: str, claim_span: Span, text: str, text_span: Span) -> float:
    """The share of the content words next to a part of the claim that are near a part of the text."""
    ours = _neighbours(claim, claim_span, _REACH // 2)
    theirs = _neighbours(text, text_span, _REACH + 1)
    return len(ours & theirs) / len(ours) if ours else 0.0


def _after(text: str, span: Span) -> Iterator[Word]:
    return (word for word in words(text) if word.start >= span[1])


def _neighbours(text: str, span: Span, reach: int) -> set[str]:
    before = [word.term for word in words(text) if word.term and word.end <= span[0]]
    after = [word.term for word in _after(text, span) if word.term]
    return {*before[-reach:], *after[:reach]}
