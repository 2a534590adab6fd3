"""Lists, notes and questions that no markup names: those typed with ・, （1）, ※ or Q."""

import re
from collections.abc import Sequence

from fv.corpus.blocks import Block, Heading, ListItem, Note, Paragraph, text_of
from fv.corpus.markers import TypedMarker, find_marker, marker_kind
from fv.corpus.outline import ARTICLE
from fv.corpus.phrasing import is_label, is_norm, points_ahead
from fv.corpus.wrapping import FULL_STOPS

# 部費：4,000円, but not 10:30, https:// or the legend ○：利用できます
LABELLED = re.compile(
    r"(?P<label>\w[^：:。、「」]{0,29}?)\s*(?:：|:(?!//))(?!(?<=\d.)\d\d)\s*(?P<value>\S.*)"
)
_ASKING = ("？", "?", "か", "か。")
_ENDINGS = (*FULL_STOPS, "：", ":")


def with_items(blocks: Sequence[Block]) -> list[Block]:
    """The blocks, with typed markers taken off their text, and the paragraphs that had them made items."""
    found: list[Block] = []
    styles: list[tuple[str, int]] = []  # the marker and indent of each open level, outermost first
    counted = 0  # the last of the numbers that stand bare before a text
    is_led = False  # whether the last block is an item that only its lead-in shows to be one
    in_article = False
    for block in blocks:
        was_led, is_led = is_led, False
        if isinstance(block, Heading) and block.line.text:
            in_article = ARTICLE.match(block.line.text) is not None
        if not isinstance(block, (Paragraph, ListItem)) or block.marker:
            found.append(block)
            styles = []
            continue
        marker = find_marker(block.lines[0].text)
        if marker is None and block.lines[-1].text.endswith("。"):  # most of any book
            found.append(block)
            styles = []
            continue
        if marker and not _is_marker(marker, counted, found, in_article):
            marker = None
        if marker is None:
            text = _fragment(block)
            is_led = bool(text and found) and (was_led or _leads_in(found[-1]))
            if is_led or (text and LABELLED.match(text)):
                block = ListItem(block.lines, depth=len(styles))
            else:
                styles = []
            found.append(block)
            continue
        first, *others = block.lines
        lines = [first._replace(text=first.text[len(marker.text) :]), *others]
        typed = marker.text.lstrip()
        counted = marker.number if marker.kind == "bare" else counted
        if marker.kind == "note":
            found.append(Note(lines, typed))
        elif marker.kind in ("question", "answer"):
            found.append(Paragraph(lines, typed))
        elif isinstance(block, ListItem):
            found.append(block._replace(lines=lines, marker=typed, number=marker.number or block.number))
        else:
            # As in any outline, a new style of marker opens a level, and an earlier one returns to its own.
            indent = len(marker.text) - len(typed)
            style = (typed[0], indent) if marker.kind == "bullet" else (marker.kind, 0)
            styles = styles[: styles.index(style) + 1] if style in styles else [*styles, style]
            found.append(ListItem(lines, typed, depth=len(styles) - 1, number=marker.number))
    return found


def _is_marker(marker: TypedMarker, counted: int, before: list[Block], in_article: bool) -> bool:
    if marker.kind == "bare":  # 2　前項の… counts on; 35　億円 does not, and 1 ドル is only spaced
        return marker.number in (1, 2, counted + 1) and (in_article or not marker.text.endswith(" "))
    if marker.kind == "answer":  # A. はい follows a question, and A. スミス does not
        last = before[-1] if before else None
        if isinstance(last, Heading):
            return last.line.text.startswith(("Q", "Ｑ")) or last.line.text.endswith(_ASKING)
        return isinstance(last, Paragraph | ListItem) and (
            marker_kind(last.marker) == "question" or text_of(last).endswith(_ASKING)
        )
    return True


def _fragment(block: Paragraph | ListItem) -> str:
    """The text of a paragraph that has no full stop, and so may be an item whose bullet is only drawn."""
    if isinstance(block, ListItem) or block.lines[-1].text.endswith(_ENDINGS):
        return ""
    text = text_of(block)
    return "" if "。" in text else text


def _leads_in(block: Block) -> bool:
    if isinstance(block, Heading):
        return is_norm(block.line.text)
    return isinstance(block, Paragraph) and (
        points_ahead(text := text_of(block)) or (is_label(text) and is_norm(text))
    )
