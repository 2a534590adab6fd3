"""Lines laid out for the width at hand, with Japanese line breaking."""

import functools
from collections.abc import Callable, Iterable, Iterator

from rich.cells import cell_len, split_graphemes
from textual.content import Content
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual

from fv.render.safe import printable

Lines = Iterable[Content]

NOTHING = Content()
MUTED = "$text-muted"

_NEVER_FIRST = frozenset(" 、。，．・：；？！）」』】〕ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;?!)]")
_NEVER_LAST = frozenset("（「『【〔([")


class Flow(Visual):
    """Textual breaks lines at spaces, which Japanese lacks, and cannot indent what it wraps."""

    def __init__(self, lay_out: Callable[[int], Lines]) -> None:
        self._content = functools.lru_cache(2)(lambda width: Content("\n").join(lay_out(width)))

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        return self._content(width).render_strips(width, height, style, options)

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return self._content(width).plain.count("\n") + 1


def plain(text: str, style: str = "") -> Content:
    return Content.styled(printable(text), style) if style else Content(printable(text))


def paragraphs(*texts: str) -> Flow:
    return Flow(lambda width: (line for text in texts for line in wrap(plain(text), width)))


def wrap(content: Content, width: int, label: Content = NOTHING) -> Iterator[Content]:
    """`label` starts the first line, and the others are indented to follow it."""
    indent = Content(" " * label.cell_length)
    for number, line in enumerate(content.divide(_breaks(content.plain, width - label.cell_length))):
        yield (indent if number else label) + line


def fit(content: Content, width: int) -> Content:
    """Exactly as wide as `width`, with an ellipsis where it is cut."""
    return content.truncate(max(width, 1), ellipsis=True, pad=True)


def pad(content: Content, width: int) -> Content:
    return content + " " * (width - content.cell_length)


def _breaks(text: str, width: int) -> list[int]:
    breaks: list[int] = []
    line_start = allowed = used = 0
    for start, _, cells in split_graphemes(text)[0]:
        if start and _may_break(text[start - 1], text[start]):
            allowed = start
        while used + cells > width and start > line_start:
            line_start = allowed if allowed > line_start else start
            breaks.append(line_start)
            used = cell_len(text[line_start:start])
        used += cells
    return breaks


def _may_break(before: str, after: str) -> bool:
    if before in _NEVER_LAST or after in _NEVER_FIRST:
        return False
    return before == " " or not (before.isascii() and after.isascii())
