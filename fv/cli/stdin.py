"""`-` as the name of standard input."""

import json
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

from fv.errors import InputError

DASH = Path("-")
NAME = Path("stdin")  # in messages


@contextmanager
def as_file(path: Path, suffix: str) -> Iterator[Path]:
    """`path`, or for `-` a private copy of standard input, which is then read as any file is."""
    if path != DASH:
        yield path
        return
    with tempfile.TemporaryDirectory(prefix="fv-") as folder:
        copy = Path(folder) / NAME.with_suffix(suffix)
        copy.write_bytes(read_bytes())
        try:
            yield copy
        except InputError as error:
            raise InputError(str(error).replace(str(copy), str(NAME))) from None


def read_bytes() -> bytes:
    from fv.corpus.files import MAX_FILE, MB

    data = sys.stdin.buffer.read(MAX_FILE + 1)
    if len(data) > MAX_FILE:
        raise InputError(f"{NAME}: larger than the limit of {MAX_FILE // MB} MB; split it")
    return data


def lines(stream: BinaryIO) -> Iterator[tuple[int, bytes]]:
    """Each line that is not blank, with its number, as soon as it has arrived."""
    from fv.corpus.files import MAX_RECORD

    for number, line in enumerate(iter(lambda: stream.readline(MAX_RECORD + 1), b""), 1):
        rest = line
        while len(rest) > MAX_RECORD and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_RECORD + 1)
        if line.strip():
            yield number, line


def text_of(line: bytes) -> str:
    """One line is too little to tell an encoding by, so a stream is UTF-8."""
    from fv.corpus.files import MAX_RECORD

    if len(line) > MAX_RECORD:
        raise InputError(f"the line is longer than the limit of {MAX_RECORD:,} bytes")
    try:
        return line.decode("utf-8-sig").strip()
    except UnicodeDecodeError:
        raise InputError("the line is not in UTF-8") from None


def object_of(text: str) -> dict[str, Any]:
    try:
        fields = json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        raise InputError(f"not one JSON object a line ({getattr(error, 'msg', error)})") from None
    if not isinstance(fields, dict):
        raise InputError("not one JSON object a line")
    return fields
