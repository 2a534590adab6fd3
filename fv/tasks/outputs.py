"""Writing a file whole or not at all, and never over something that the user would miss."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from fv.errors import InputError
from fv.render.report import is_report


def check_output(path: Path, others: Iterable[Path], *, overwrite: bool) -> None:
    """Refuse before the work starts. `others` are the command's inputs and its other outputs."""
    for other in others:
        if path.resolve() == other.resolve() or (path.is_file() and other.is_file() and path.samefile(other)):
            raise InputError(f"{path}: the command already uses this file; name another for the output")
    if path.is_dir():
        raise InputError(f"{path}: is a folder; name a file")
    if not path.resolve().parent.is_dir():
        raise InputError(f"{path}: the folder {path.parent} does not exist")
    if not os.access(path if path.exists() else path.resolve().parent, os.W_OK):
        raise InputError(f"{path}: no permission to write")
    if not overwrite and path.is_file() and path.stat().st_size:
        raise InputError(f"{path}: already exists; name another file or add --overwrite")


def check_report(path: Path, others: Iterable[Path], *, overwrite: bool) -> None:
    """As `check_output`, but an earlier report may be replaced: nobody edits one."""
    check_output(path, others, overwrite=overwrite or is_report(path))


def is_device(path: Path) -> bool:
    """/dev/null or a named pipe, which must be written to, not replaced."""
    return path.exists() and not path.is_file()


@contextmanager
def writing(path: Path) -> Iterator[TextIO]:
    if is_device(path):
        with path.open("w", encoding="utf-8") as file:
            yield file
        return
    path = path.resolve()
    draft = path.with_name(f".fv-{os.getpid()}.tmp")
    try:
        with draft.open("w", encoding="utf-8") as file:
            if path.exists():
                shutil.copymode(path, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
