"""Paths as people type them, or drop them on a terminal."""

import os
import shlex
from contextlib import suppress
from pathlib import Path

from fv.render.safe import printable


def typed_path(typed: str) -> Path:
    """A dropped file's path comes in quotes, or with backslashes before its spaces."""
    path = Path(typed.strip()).expanduser()
    if not path.exists():
        with suppress(ValueError):
            (word,) = shlex.split(typed, posix=os.name == "posix")
            return Path(word.strip('"')).expanduser()
    return path


def completion(typed: str) -> str | None:
    """The first file or folder whose path starts with what is typed."""
    folder, start = os.path.split(typed)
    with suppress(OSError, RuntimeError, ValueError):
        for path in sorted(Path(folder).expanduser().iterdir()):
            if start and path.name.startswith(start) and printable(path.name) == path.name:
                return typed + path.name.removeprefix(start) + (os.sep if path.is_dir() else "")
    return None
