"""Many cases, of which only the rows on screen are drawn."""

from collections.abc import Mapping
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.visual import Visual

from fv.render.wording import Wording
from fv.result import Verdict
from fv_tui.core.cases import ClaimCase, Key
from fv_tui.core.questions import AnyCase
from fv_tui.views.flow import plain
from fv_tui.views.rows import claim_row

_WIDEST_ID = 12


class CaseList(ScrollView, can_focus=True):
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", show=False),
        Binding("home", "jump(-1)", show=False),
        Binding("end", "jump(1)", show=False),
        Binding("left", "screen.next_filter(-1)", show=False),
        Binding("right", "screen.next_filter(1)", show=False),
        Binding("enter", "enter", show=False),
    ]

    class Moved(Message):
        pass

    class RowEntered(Message):
        pass

    def __init__(self, corrections: Mapping[Key, Verdict], wording: Wording) -> None:
        super().__init__()
        self.cases: list[AnyCase] = []
        self._corrections = corrections
        self._wording = wording
        self._cursor = 0
        self._id_width = 0

    @property
    def case(self) -> AnyCase | None:
        return self.cases[self._cursor] if self.cases else None

    def show(self, cases: list[AnyCase]) -> None:
        """The cursor stays on its case if that is still there."""
        case, cursor = self.case, self._cursor
        self.cases = cases
        self._cursor = cases.index(case) if case and case in cases else 0
        self._id_width = min(_WIDEST_ID, max((plain(one.id).cell_length for one in cases), default=0))
        self.virtual_size = Size(0, len(cases))
        self.refresh()
        if self.case is not case or self._cursor != cursor:
            self.call_after_refresh(self._reveal)

    def render_line(self, y: int) -> Strip:
        position, width = self.scroll_offset.y + y, self.scrollable_content_region.width
        if position >= len(self.cases):
            return Strip.blank(width, self.rich_style)
        case, is_current = self.cases[position], position == self._cursor
        line = plain("> " if is_current else "  ", "bold $text-primary")
        line += self._row(case, width - 3)
        if is_current:
            line = line.stylize_before("on $primary 25%" if self.has_focus else "on $primary 12%")
        return Visual.to_strips(self, line, width, 1, self.visual_style, pad=True)[0]

    def on_click(self, event: events.Click) -> None:
        if (offset := event.get_content_offset(self)) is not None:
            self.action_move(self.scroll_offset.y + offset.y - self._cursor)

    def action_move(self, by: int) -> None:
        self._cursor = max(0, min(self._cursor + by, len(self.cases) - 1))
        self._reveal()
        self.refresh()
        self.post_message(self.Moved())

    def page(self, direction: int) -> None:
        self.action_move(direction * self.scrollable_content_region.height)

    def action_jump(self, direction: int) -> None:
        self.action_move(direction * len(self.cases))

    def action_enter(self) -> None:
        self.post_message(self.RowEntered())

    def _row(self, case: AnyCase, width: int) -> Content:
        if isinstance(case, ClaimCase):
            return claim_row(case, self._corrections.get(case.key), self._wording, self._id_width, width)
        from fv_tui.views.questions import question_row

        return question_row(case, self._wording, self._id_width, width)

    def _reveal(self) -> None:
        self.scroll_to_region(Region(0, self._cursor, 1, 1), animate=False, force=True, immediate=True)
