"""A parsed text: its tokens, and the phrases (bunsetsu) that they form. Spans are in `Parse.text`."""

from dataclasses import dataclass, field
from typing import NamedTuple

from fv.language.text import Span

ROOT = -1  # the head of a sentence's last phrase, and of its root token


class Token(NamedTuple):
    surface: str
    lemma: str  # Sudachi's dictionary form
    normalized: str  # one spelling for all: ベルサイユ for ヴェルサイユ, 為る for する
    tag: str  # 名詞-固有名詞-人名-姓
    inflection: str  # 五段-カ行;連用形-イ音便
    pos: str  # Universal Dependencies: NOUN, PROPN, VERB …
    dep: str  # Universal Dependencies: nsubj, obj, acl …
    head: int  # position in `Parse.tokens`, or ROOT
    start: int
    end: int

    @property
    def span(self) -> Span:
        return self.start, self.end


class Phrase(NamedTuple):
    """A bunsetsu: 「源頼朝によって、」 has the content 源, 頼朝 and the function part に, よっ, て."""

    content: tuple[Token, ...]  # never empty
    function: tuple[Token, ...]  # particles and auxiliaries, with the する of 統一する; no punctuation
    head: int  # position in `Parse.phrases`: a later phrase of the same sentence, or ROOT
    comma: bool  # whether 、 follows
    sentence: int

    @property
    def text(self) -> str:
        return "".join(token.surface for token in self.content)

    @property
    def marker(self) -> str:
        return "".join(token.surface for token in self.function)

    @property
    def span(self) -> Span:
        """Of the content part."""
        return self.content[0].start, self.content[-1].end


@dataclass(frozen=True, slots=True)
class Parse:
    """Equal texts have equal parses, so a parse is compared and hashed by its text alone."""

    text: str
    tokens: tuple[Token, ...] = field(default=(), compare=False)
    phrases: tuple[Phrase, ...] = field(default=(), compare=False)
    asides: tuple[Span, ...] = field(default=(), compare=False)  # what stands in (): it has no tokens
