"""Where a claim or a text is typed."""

from textual import events
from textual.message import Message
from textual.widgets import TextArea

from fv.render.safe import printable


def dropped_character(event: events.Key) -> str:
    """What was typed, if Textual would pass it over as unprintable: a full-width space, or a gaiji."""
    character = event.character or ""
    return character if not event.is_printable and printable(character) == character else ""


class Editor(TextArea):
    """Wraps and grows, and keeps every pasted line: Textual's `Input` keeps only the first."""

    class Entered(Message):
        def __init__(self, editor: "Editor") -> None:
            super().__init__()
            self.editor = editor

    def __init__(self, title: str, placeholder: str, id: str) -> None:
        super().__init__(placeholder=placeholder, highlight_cursor_line=False, id=id)
        self.border_title = title
        self.cursor_blink = False

    async def on_key(self, event: events.Key) -> None:
        """Act on editing keys here and now.

        Textual runs a binding only after the characters queued behind it, so a backspace that arrives
        together with its replacement, from an IME or a slow line, would delete the wrong character.
        """
        bound = self._bindings.key_to_bindings.get(event.key)
        if event.key == "enter":
            self.post_message(self.Entered(self))
        elif character := dropped_character(event):
            self.replace(character, *self.selection, maintain_selection_offset=False)
        elif not (bound and await self.app.run_action(bound[0].action, self)):
            return
        event.stop()
        event.prevent_default()

    def on_paste(self, event: events.Paste) -> None:
        """Runs before the text area's own handler, which would send an escape sequence to the terminal."""
        lines = event.text.splitlines()
        event.text = "\n".join("\t".join(map(printable, line.split("\t"))) for line in lines)
        event.stop()
