"""A row of names of which one is current: the panes, the filters, the views of the evidence."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from fv_tui.views.flow import MUTED, plain


class Choices(Widget):
    """Lighter than Textual's tabs, and one line high. Keys belong to whoever holds it."""

    ALLOW_SELECT = False

    class Chosen(Message):
        def __init__(self, choices: "Choices") -> None:
            super().__init__()
            self._choices = choices

        @property
        def control(self) -> "Choices":
            return self._choices

    def __init__(self, names: Sequence[str], id: str) -> None:
        super().__init__(id=id)
        self.current = 0
        self._names = self._brief = names

    def rename(self, names: Sequence[str], brief: Sequence[str] = ()) -> None:
        """`brief` is shown if the names do not all fit."""
        self._names, self._brief = names, brief or names
        self.refresh()

    def choose(self, position: int) -> None:
        self.current = position % len(self._names)
        self.refresh()
        self.post_message(self.Chosen(self))

    def step(self, by: int) -> None:
        self.choose(self.current + by)

    def render(self) -> Content:
        return Content("").join(self._labels())

    def on_click(self, event: events.Click) -> None:
        end = self.gutter.left
        for position, label in enumerate(self._labels()):
            end += label.cell_length
            if event.x < end:
                self.choose(position)
                return

    def _labels(self) -> list[Content]:
        fits = sum(cell_len(name) + 2 for name in self._names) <= self.size.width
        return [
            plain(f" {name} ", "bold reverse $text-primary" if position == self.current else MUTED)
            for position, name in enumerate(self._names if fits else self._brief)
        ]
