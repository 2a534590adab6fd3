"""A passage cut into events, clause by clause and without a parser, so that a date can be tied to its own."""

import functools
import re
from dataclasses import dataclass

from fv.language.dates import Date, find_dates
from fv.language.quantities import Quantity, find_quantities
from fv.language.text import Span
from fv.language.words import Word, words

Keys = frozenset[str]

BEGINNING = "<beginning>"
ENDING = "<ending>"
# Events that open or close something, and so happen to it once. The keys let 没した meet 死去した.
_PHASES = {
    BEGINNING: re.compile(
        "生まれ|誕生|出生|生誕|始ま|始め|はじま|開始|[起興お]こ[っるり]|勃発|成立|創[立設建始刊業]|設[立置け]|建[立国]"
        "|結成|発足|開[山設業校館通府基]|即位|制定|[公発]布|施行|幕府[をがは].{0,12}開[いきくか]"
    ),
    ENDING: re.compile(
        "[没歿]し|[死病戦]没|死去|死亡|死ん|[病戦敗]死|亡くな|世を去|崩御|[薨逝卒]去|入[滅寂]|自[害殺刃]|切腹|暗殺|処刑"
        "|命を[絶落]|滅[亡びぼん]|終[わえ結了戦]|完[了成]|廃[止さし]|解[散体]|[退譲]位"
    ),
}
_KANJI = re.compile("[一-鿿]")
_PREDICATE_ENDS = {"動詞", "助動詞", "形容詞"}


@dataclass(frozen=True, slots=True)
class Passage:
    text: str
    dates: tuple[Date, ...]
    quantities: tuple[Quantity, ...]
    words: tuple[Word, ...]  # without those of the dates
    clauses: tuple[Span, ...]

    def keys(self, span: Span) -> Keys:
        """What a span speaks of. Single kanji let 派遣 meet 遣わす where whole words would not."""
        start, end = span
        found = {phase for phase, cue in _PHASES.items() if cue.search(self.text, start, end)}
        for word in self.words:
            if start <= word.start < end and word.term and word.pos[1] != "数詞":
                found.update(_KANJI.findall(word.term) or [word.term])
        return frozenset(found)

    def clause(self, position: int) -> Span:
        return next((span for span in self.clauses if position < span[1]), self.clauses[-1])

    def sentence(self, position: int) -> Span:
        return self.text.rfind("。", 0, position) + 1, self.text.find("。", position) + 1 or len(self.text)

    def says(self, cue: re.Pattern[str], span: Span) -> bool:
        return cue.search(self.text, *span) is not None


@functools.lru_cache(maxsize=1024)
def read_passage(text: str, context: str = "") -> Passage:
    dates = find_dates(text, context)
    dated = {position for date in dates for position in range(*date.span)}
    found = words(text)
    content = tuple(word for word in found if word.start not in dated)
    return Passage(
        text, tuple(dates), tuple(find_quantities(text, context)), content, _clauses(found, len(text))
    )


def coverage(wanted: Keys, found: Keys) -> float:
    return len(wanted & found) / len(wanted) if wanted else 0.0


def _clauses(found: list[Word], length: int) -> tuple[Span, ...]:
    """A clause ends at a full stop, or at a comma after a predicate or a bare verbal noun (…に成立、)."""
    ends, depth = [], 0
    for before, word in zip(found, found[1:], strict=False):
        depth = max(0, depth + (word.surface == "(") - (word.surface == ")"))
        closes = (
            before.pos[0] in _PREDICATE_ENDS or before.pos[1] == "接続助詞" or before.pos[2] == "サ変可能"
        )
        if not depth and (word.surface == "。" or (word.surface == "、" and closes)):
            ends.append(word.end)
    if not ends or ends[-1] < length:
        ends.append(length)
    return tuple(zip([0, *ends], ends, strict=False))
