"""The interactive interface."""

import gc
import os
import sys
from pathlib import Path

from fv.errors import InputError

# Textual reads this when it is first imported. In its kitty keyboard mode, a long IME commit is garbled.
os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"


def run(
    index: str | None = None, engine: str | None = None, model: Path | None = None, reader: Path | None = None
) -> None:
    """Run until the user quits. An argument that is None takes its setting or default."""
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        raise InputError("the TUI needs a terminal: in a script, use `fv check`")

    gc.disable()  # importing leaves no garbage, and looking for it would delay the first drawing
    from fv_tui.app import FvApp

    gc.freeze()
    gc.enable()
    app = FvApp(index, engine, model, reader)
    app.run()
    if not app.session.close():
        # Python would wait for a download to end. Whatever is being written is written whole or not at all.
        os._exit(app.return_code or 0)
    if app.return_code:
        raise SystemExit(app.return_code)
