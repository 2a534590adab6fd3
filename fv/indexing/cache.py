"""The indexes that fv makes unasked, which hold copies of the user's text and so do not stay for long."""

import hashlib
import os
import shutil
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from fv import settings
from fv_index import FORMAT

KEPT_DAYS = 7  # since the last use

_DIGITS = 20


def place(parts: Iterable[str | Path]) -> Path:
    """The folder of the index with this identity, which now counts as used."""
    name = hashlib.sha256(b"\0".join(sorted(set(map(os.fsencode, parts))))).hexdigest()[:_DIGITS]
    folder = settings.cache_dir() / "indexes" / f"{FORMAT}-{name}"
    with suppress(OSError):  # the write will report it
        folder.parent.mkdir(mode=0o700, exist_ok=True)
        os.utime(folder)
    expire()
    return folder


def folders() -> list[Path]:
    return sorted(settings.cache_dir().glob("indexes/[0-9]-" + "[0-9a-f]" * _DIGITS))


def old_parses() -> list[Path]:
    """Of earlier versions, which kept every claim and sentence that they had parsed."""
    return sorted(settings.cache_dir().glob("parses/parses-*.sqlite*"))


def expire() -> None:
    oldest = time.time() - KEPT_DAYS * 24 * 3600
    for path in (*folders(), *old_parses()):
        with suppress(OSError):  # another command has just deleted it
            if not path.name.startswith(f"{FORMAT}-") or path.stat().st_mtime < oldest:
                delete(path)


def delete(path: Path) -> None:
    """Of a link, only the link."""
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)
