"""Questions in the middle of the screen. Esc answers None."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, TypeVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalGroup, VerticalScroll
from textual.screen import ModalScreen
from textual.suggester import Suggester
from textual.widget import Widget
from textual.widgets import Button, Input, OptionList, Static

from fv.render.safe import printable
from fv.render.wording import Wording
from fv_tui import phrases
from fv_tui.core.paths import completion
from fv_tui.views.flow import Flow, paragraphs, plain
from fv_tui.widgets.editor import dropped_character

T = TypeVar("T")


class Dialog(ModalScreen[T | None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("escape", "answer_none", show=False)]

    def __init__(self, title: str, *parts: Widget) -> None:
        super().__init__(classes="dialog")
        self._box = VerticalGroup(*parts, id="box")
        self._box.border_title = plain(title)

    def compose(self) -> ComposeResult:
        yield self._box

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.answer(None)

    def action_answer_none(self) -> None:
        self.answer(None)

    def answer(self, value: T | None) -> None:
        if self.is_active:  # a doubled key or click answers once
            self.dismiss(value)


class Menu(Dialog[T]):
    def __init__(self, title: str, options: Mapping[T, str], *text: str, current: T | None = None) -> None:
        self._values = list(options)
        self._list = OptionList(*map(plain, options.values()))
        self._start = self._values.index(current) if current in self._values else 0
        super().__init__(title, *([Static(paragraphs(*text), classes="note")] if text else []), self._list)

    def on_mount(self) -> None:
        self._list.highlighted = self._start

    @on(OptionList.OptionSelected)
    def _choose(self, event: OptionList.OptionSelected) -> None:
        self.answer(self._values[event.option_index])


class Form(Dialog[list[str]]):
    """Paths, of which the first is required."""

    def __init__(
        self, title: str, labels: Sequence[str], wording: Wording, note: str = "", value: str = ""
    ) -> None:
        self._fields = [_PathField(value if position == 0 else "") for position, _ in enumerate(labels)]
        parts: list[Widget] = []
        for label, field in zip(labels, self._fields, strict=True):
            parts += [Static(paragraphs(label)), field]
        if note:
            parts.append(Static(paragraphs(note), classes="note"))
        buttons = HorizontalGroup(
            Button(wording.say(phrases.OK), "primary", id="ok", compact=True),
            Button(wording.say(phrases.CANCEL), action="screen.answer_none", compact=True),
            classes="buttons",
        )
        super().__init__(title, *parts, buttons)

    @on(Input.Submitted)
    @on(Button.Pressed, "#ok")
    def _submit(self) -> None:
        values = [field.value.strip() for field in self._fields]
        if values[0]:
            self.answer(values)
        else:
            self._fields[0].focus()


class Notice(Dialog[None]):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "answer_none", show=False)]

    def __init__(self, title: str, text: Flow, wording: Wording) -> None:
        button = Button(wording.say(phrases.OK), "primary", action="screen.answer_none", compact=True)
        super().__init__(title, VerticalScroll(Static(text)), HorizontalGroup(button, classes="buttons"))


def ask(asker: Widget, dialog: Dialog[T], then: Callable[[T], object]) -> None:
    """`then` has the answer, unless that is a refusal."""

    def answered(answer: T | None) -> None:
        if answer:
            asker.call_later(then, answer)

    asker.app.push_screen(dialog, answered)


def confirmation(title: str, question: str, wording: Wording) -> Menu[bool]:
    return Menu(title, {False: wording.say(phrases.CANCEL), True: wording.say(phrases.OK)}, question)


class _PathField(Input):
    def __init__(self, value: str) -> None:
        super().__init__(value, suggester=_PathSuggester(use_cache=False, case_sensitive=True), compact=True)

    def on_key(self, event: events.Key) -> None:
        if character := dropped_character(event):
            self.replace(character, *self.selection)

    def on_paste(self, event: events.Paste) -> None:
        event.text = printable(event.text.strip())


class _PathSuggester(Suggester):
    async def get_suggestion(self, value: str) -> str | None:
        return completion(value)
