"""Writing a file whole or not at all, and never over something that the user would miss."""

import os
import secrets
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from fv import settings
from fv.corpus import find_files
from fv.corpus.outputs import is_own_output
from fv.errors import InputError
from fv.lexicon import user
from fv.render.report import is_report
from fv.validation.index import Index


def check_output(path: Path, others: Iterable[Path], *, overwrite: bool, index: Index | None = None) -> None:
    """Refuse, before the work starts, a file that the command reads or could not write.

    `others` are its other outputs and its inputs, among which a folder stands for the books in it. The
    index, the files in it, and what the settings name count as inputs too.
    """
    if _is_input(path, list(others), index):
        raise InputError(f"{path}: the command already uses this file; name another for the output")
    if path.is_dir():
        raise InputError(f"{path}: is a folder; name a file")
    if not path.resolve().parent.is_dir():
        raise InputError(f"{path}: the folder {path.parent} does not exist")
    if not overwrite and path.is_file() and path.stat().st_size:
        raise InputError(f"{path}: already exists; name another file or add --overwrite")
    try:
        _try_writing(path)
    except OSError as error:
        hint = "; if another program has it open, close it" if path.exists() else ""
        raise InputError(f"{path}: cannot be written ({error.strerror}){hint}") from None


def check_report(path: Path, others: Iterable[Path], *, overwrite: bool, index: Index | None = None) -> None:
    """As `check_output`, but an earlier report may be replaced: nobody edits one."""
    check_output(path, others, overwrite=overwrite or is_report(path), index=index)


def check_folder(folder: Path) -> None:
    """Make a folder that is to be written to, and refuse one that cannot be, before the work starts."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise InputError(f"{folder}: cannot be written ({error.strerror})") from None


def model_files(model: Path | str | None, reader: Path | str | None) -> list[Path]:
    """What `--model` and `--reader` name, as inputs."""
    return [*([Path(model)] if model else []), *(Path(reader).rglob("*") if reader else [])]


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
    draft = path.with_name(f".fv-{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("x", encoding="utf-8") as file:
            if path.exists():
                shutil.copymode(path, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _is_input(path: Path, others: list[Path], index: Index | None) -> bool:
    named = [
        *others,
        settings.config_file(),
        *model_files(settings.setting("model"), settings.reader_folder()),
    ]
    if any(_is_same(path, other) for other in named if not other.is_dir()):
        return True
    stores = [user.folder(), settings.cache_dir() / "reader", *([Path(index.address)] if index else [])]
    if any(path.resolve().is_relative_to(store.resolve()) for store in stores):
        return True
    if not path.is_file() or is_own_output(path):
        return False
    books = find_files(other for other in others if other.is_dir()).readable
    if index and index.exists():
        with index.snapshot() as snapshot:
            books += [Path(file.path) for file in (*snapshot.files(), *snapshot.left_out)]
    return any(_is_same(path, book) for book in books)


def _is_same(path: Path, other: Path) -> bool:
    try:
        return path.samefile(other)
    except OSError:  # one of them is yet to be written, or is out of reach
        return os.path.realpath(path) == os.path.realpath(other)


def _try_writing(path: Path) -> None:
    """Only trying tells: permissions do not show a read-only disk, nor Excel's hold on a file in Windows."""
    if is_device(path):
        return  # opening a pipe waits for its reader, and closing it ends the reader's input
    path = path.resolve()
    if path.exists():
        with path.open("r+b"), tempfile.TemporaryFile(dir=path.parent):
            return
    path.touch(exist_ok=False)
    path.unlink()
