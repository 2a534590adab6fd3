"""The files of a store in a folder: whose they are, who may read them, and whether they are whole."""

import functools
import json
import os
import shutil
import stat
import struct
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from fv_index.errors import DamagedError, ForeignError, FormatError
from fv_index.protocol import FORMAT

_MARKER, _DRAFT, _LOCK, _SEGMENTS = "fv-index.json", "fv-index.tmp", "fv-index.lock", "tantivy"
_LITTER = {_LOCK, _DRAFT, ".DS_Store", "lost+found"}
_PARTS = ("store", "term", "idx", "pos", "fast", "fieldnorm")  # of a segment
_TRAILER = struct.Struct("<II")  # ends each file: the length of its JSON footer, and a magic number
_CHUNK = 1 << 20


class Segment(NamedTuple):
    records: int  # deleted ones included
    deleted: int
    files: list[str]


class Folder:
    def __init__(self, path: Path) -> None:
        self.name = str(path)
        self.path = path.absolute()
        self.lock = self.path / _LOCK
        self.segments = self.path / _SEGMENTS
        self._meta = self.segments / "meta.json"  # Tantivy's list of the last commit's segments

    def format(self) -> int | None:
        """None where an index may be made. Anything that is not ours is refused."""
        if not self.path.exists():
            return None
        if not self.path.is_dir():
            raise ForeignError(self.name)
        names = {path.name for path in self.path.iterdir()}
        if names <= _LITTER:
            return None
        if _MARKER not in names and not {_LOCK, _SEGMENTS} <= names:
            raise ForeignError(self.name)
        with self._checking(_MARKER):
            found = json.loads((self.path / _MARKER).read_bytes())["format"]
        if found not in range(1, FORMAT + 1):
            raise FormatError(self.name, found, FORMAT)
        return int(found)

    def mark(self) -> None:
        (self.path / _DRAFT).write_text(json.dumps({"format": FORMAT}) + "\n")
        (self.path / _DRAFT).replace(self.path / _MARKER)

    def last_commit(self) -> bytes | None:
        if not self._meta.exists() and not any(self.segments.glob("*.store")):
            return None
        with self._checking(self._meta.name):
            return self._meta.read_bytes()

    def verified(self, commit: bytes) -> list[Segment]:
        """The commit's segments. Tantivy compares no checksum: on a damaged file it panics, or misreads."""
        with self._checking(self._meta.name):
            segments = list(map(_segment, json.loads(commit)["segments"]))
        for name in (name for segment in segments for name in segment.files):
            with self._checking(name):
                status = (self.segments / name).stat()
                _compare_checksum(self.segments / name, (status.st_ino, status.st_size, status.st_ctime_ns))
        return segments

    def is_writable(self) -> bool:
        try:
            os.close(os.open(self.segments / ".tantivy-meta.lock", os.O_WRONLY | os.O_CREAT, 0o666))
        except OSError:
            return False
        return True

    @contextmanager
    def mirrored(self, commit: bytes, segments: list[Segment]) -> Iterator[Path]:
        """Links to the commit's files, in a folder that we may write to."""
        with tempfile.TemporaryDirectory(prefix="fv-index-", ignore_cleanup_errors=True) as name:
            mirror = Path(name)
            (mirror / self._meta.name).write_bytes(commit)
            for file in (file for segment in segments for file in segment.files):
                try:
                    (mirror / file).symlink_to(self.segments / file)
                except OSError:  # on Windows a link takes a privilege
                    shutil.copyfile(self.segments / file, mirror / file)
            yield mirror

    def make_private(self) -> None:
        """Unless its owner has shared it, as meta.json shows: Tantivy writes that one private."""
        with suppress(OSError):  # a disk without permissions
            if not (self._meta.exists() and self._meta.stat().st_mode & 0o044):
                self.path.chmod(0o700)

    def spread_permissions(self) -> None:
        """Give every file the folder's permissions, so that an index stays private, or stays shared."""
        mode = stat.S_IMODE(self.path.stat().st_mode)
        for path in (self.path / _MARKER, self.lock, self.segments, *self.segments.glob("*")):
            wanted = mode if path.is_dir() else mode & 0o666
            with suppress(OSError):  # another user's file
                if stat.S_IMODE(path.stat().st_mode) != wanted:
                    path.chmod(wanted)

    @contextmanager
    def _checking(self, name: str) -> Iterator[None]:
        try:
            yield
        except FileNotFoundError:
            raise DamagedError(self.name, f"{name} is missing") from None
        except (ValueError, LookupError, TypeError, AttributeError, struct.error):
            raise DamagedError(self.name, f"{name} is not as it was written") from None


def _segment(meta: dict[str, Any]) -> Segment:
    stem, deletes = meta["segment_id"].replace("-", ""), meta["deletes"]
    endings = [*_PARTS, f"{deletes['opstamp']}.del"] if deletes else _PARTS
    deleted = deletes["num_deleted_docs"] if deletes else 0
    return Segment(int(meta["max_doc"]), int(deleted), [f"{stem}.{ending}" for ending in endings])


@functools.lru_cache(maxsize=4096)  # once a process, unless the file's `_stamp` changes
def _compare_checksum(path: Path, _stamp: object) -> None:
    with path.open("rb") as file:
        end = file.seek(max(os.fstat(file.fileno()).st_size - _TRAILER.size, 0))
        length, _ = _TRAILER.unpack(file.read())
        body = file.seek(max(end - length, 0))
        expected = json.loads(file.read(min(length, _CHUNK)))["crc"]
        checksum = file.seek(0)
        for start in range(0, body, _CHUNK):
            checksum = zlib.crc32(file.read(min(_CHUNK, body - start)), checksum)
    if checksum != expected:
        raise ValueError(path)
