"""Where a claim or a text is typed."""

from textual import events
from textual.message import Message
from textual.widgets import TextArea

from fv.render.safe import printable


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

    def on_key(self, event: events.Key) -> None:
        if event.key == "enter":
            event.stop()
            event.prevent_default()
            self.post_message(self.Entered(self))

    def on_paste(self, event: events.Paste) -> None:
        """Runs before the text area's own handler, which would send an escape sequence to the terminal."""
        lines = event.text.splitlines()
        event.text = "\n".join("\t".join(map(printable, line.split("\t"))) for line in lines)
        event.stop()
