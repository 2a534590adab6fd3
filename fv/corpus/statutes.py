"""Statutes and rules: where each paragraph and item stands, and what 前項 and 同条 refer to."""

import re
from collections.abc import Iterator, Sequence

from fv.corpus.blocks import Block, Heading, Line, ListItem, Paragraph, Provision
from fv.corpus.markers import NUMBER, integer, marker_kind
from fv.corpus.outline import ARTICLE, GUESSED

_NUMBER = re.compile(NUMBER)
_REFERENCE = re.compile(
    rf"""(?P<law>[一-鿿]{{1,20}}(?:法|令|規則|規程|条例))?(?P<article>第{NUMBER}条(?:の{NUMBER})*)
    | 第(?P<paragraph>{NUMBER})項 | 第(?P<item>{NUMBER})号
    | (?<![事以直午共合日資基目])(?P<which>[前次同本]|この)(?P<count>各|{NUMBER})?(?P<unit>[条項号])
      (?![件約例目文車機線])                                                # 前二項, but not 同条件
    """,
    re.VERBOSE,
)


def with_provisions(blocks: Sequence[Block]) -> Sequence[Block]:
    """The blocks, with each one in an article given its place. A numbered 項 becomes a paragraph."""
    articles = [
        (i, _NUMBER.sub(lambda number: str(integer(number[0])), "".join(found["name"].split())))
        for i, block in enumerate(blocks)
        if isinstance(block, Heading) and (found := ARTICLE.match(block.line.text))
    ]
    if not articles:
        return blocks
    placed: list[Block] = []
    done = 0
    names = ["", *(name for _, name in articles), ""]
    for k, (start, name) in enumerate(articles):
        end = next((i for i in range(start + 1, len(blocks)) if isinstance(blocks[i], Heading)), len(blocks))
        number = int(name[1:].partition("条")[0])
        # Only in a run of articles are the neighbours known; an extract may hold 第3条 and then 第9条.
        before = names[k] if _follows(names[k], name) else f"第{number - 1}条" * (number > 1)
        after = names[k + 2] if _follows(name, names[k + 2]) else f"第{number + 1}条"
        placed += blocks[done : start + 1]
        placed += _article(blocks[start + 1 : end], Provision(name, (before, after)), not names[k + 2])
        done = end
    return [*placed, *blocks[done:]]


def _follows(first: str, second: str) -> bool:
    numbers = [int(name[1:].partition("条")[0]) for name in (first, second) if name]
    return len(numbers) == 2 and numbers[1] - numbers[0] in (0, 1)


def _article(blocks: Sequence[Block], place: Provision, is_last: bool) -> Iterator[Block]:
    numbered = _paragraph_numbers(blocks)
    has_text = False
    item_style = None
    for i, block in enumerate(blocks):
        if i in numbered and isinstance(block, ListItem):
            place, item_style = place._replace(paragraph=block.number, item=0), None
            yield Paragraph(block.lines, block.marker, place)
        elif isinstance(block, ListItem):
            if block.number and item_style in (None, _style(block)):
                place, item_style = place._replace(item=block.number), _style(block)
            yield block._replace(provision=place)
        elif isinstance(block, Paragraph):
            if (
                is_last
                and has_text
                and not numbered
                and not block.lines[0].text.lstrip().startswith("ただし")
            ):
                # A book that quotes an article goes on with its own prose.
                yield Heading(Line(""), GUESSED)
                yield from blocks[i:]
                return
            place = place._replace(paragraph=place.paragraph or int(bool(numbered)), item=0)
            yield block._replace(provision=place)
        else:
            yield block
        has_text = True


def _paragraph_numbers(blocks: Sequence[Block]) -> set[int]:
    """Which numbered items are 項. Their numbers count on from the first, which statutes leave unnumbered."""
    found: set[int] = set()
    expected = 1 if blocks and isinstance(blocks[0], ListItem) else 2
    style = None
    inner: dict[tuple[str, int], int] = {}  # the last number of each list within the present 項
    for i, block in enumerate(blocks):
        if not isinstance(block, ListItem) or not block.number:
            continue
        kind = marker_kind(block.marker)
        counts_on = inner.get(_style(block), 0) + 1 == block.number > 1
        fits = kind not in ("kanji", "bracketed") and style in (None, kind) and not counts_on
        if fits and block.number == expected:
            found.add(i)
            expected, style, inner = expected + 1, kind, {}
        else:
            inner[_style(block)] = block.number
    return found


def _style(item: ListItem) -> tuple[str, int]:
    """Typed numerals differ in their kind, and those of a marked-up list in their depth."""
    return (marker_kind(item.marker), 0) if item.marker else ("", item.depth)


def citation(place: Provision) -> str:
    return place.article + _numbered(place.paragraph, "項") + _numbered(place.item, "号")


def _numbered(number: int, unit: str) -> str:
    return f"第{number}{unit}" if number > 0 else ""


class References:
    """Spells out the relative references of one paragraph or item, sentence by sentence."""

    def __init__(self, place: Provision) -> None:
        self._place = place
        self._last = place  # what was last referred to, which 同条 and 同項 mean
        self._end = -1  # of that reference, in the present sentence

    def resolve(self, sentence: str) -> str:
        self._end = -1
        return _REFERENCE.sub(self._resolved, sentence)

    def _resolved(self, found: re.Match[str]) -> str:
        base = self._last if found.start() == self._end else self._place  # 前条第2項, or this one's 第2項
        self._end = found.end()
        if found["article"]:
            self._last = self._place._replace(article=found[0], paragraph=0, item=0)
        elif found["paragraph"]:
            self._last = base._replace(paragraph=integer(found["paragraph"]), item=0)
        elif found["item"]:
            self._last = base._replace(item=integer(found["item"]))
        else:
            return self._relative(found["which"], found["count"] or "", found["unit"]) or found[0]
        return found[0]

    def _relative(self, which: str, count: str, unit: str) -> str:
        """Empty where there is nothing to refer to, as for the 前項 of a first paragraph."""
        place = self._last if which == "同" else self._place
        step = {"前": -1, "次": 1}.get(which, 0)
        if unit == "条":
            article = place.neighbours[step > 0] if step else place.article
            if count or not article:
                return ""
            self._last = place._replace(article=article, paragraph=0, item=0)
            return article
        here = max(place.paragraph, step) if unit == "項" else place.item
        first = 1 if count == "各" else here + step * (integer(count) if count else 1)
        if first < 1 or here + step < 1 or (count and step >= 0):
            return ""
        if unit == "項":
            self._last = place._replace(paragraph=first, item=0)
        else:
            self._last = place._replace(item=first)
        until = f"から{_numbered(here - 1, unit)}まで" if count and first < here - 1 else ""
        return citation(self._last) + until
