"""Bytes to text, JSON lines and XML, for every reader in the project. Every failure is an InputError."""

import bz2
import gzip
import io
import json
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from charset_normalizer import from_bytes

from fv.corpus.blocks import LimitError
from fv.errors import FvError, InputError

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

MB = 1 << 20
MAX_FILE = 256 * MB  # of anything that is held in memory whole, once unpacked
MAX_RECORD = 32 * MB  # characters of one JSON line or XML record; such files may have any number
MAX_RATIO = 200  # of unpacked to packed size, for a stream past MAX_FILE

_ENCODINGS = "UTF-8, UTF-16, Shift_JIS, EUC-JP or ISO-2022-JP"
_JIS_ESCAPE = re.compile(rb"\x1b(?:\$[B@(]|\(I)")  # ISO-2022-JP is all ASCII bytes, so it passes for UTF-8
_DUMP_PART = re.compile(r"(?<=\.xml)-p\d+p\d+$")  # jawiki-latest-pages-articles1.xml-p1p114794
_SAMPLE = MB // 4
_CONTROLS = dict.fromkeys([*range(9), *range(14, 26), *range(28, 32)])


def suffix(path: Path) -> str:
    """The suffix that names the format: .jsonl for Corpus.JSONL.gz."""
    return _unpacked_name(path).suffix.lower()


def stem(path: Path) -> str:
    return _unpacked_name(path).stem


def _unpacked_name(path: Path) -> Path:
    return Path(_DUMP_PART.sub("", path.stem if path.suffix.lower() in (".gz", ".bz2") else path.name))


def decode(data: bytes, source: Path | str) -> str:
    """Text with \\n for every line end. `source` names the data in an error."""
    return io.TextIOWrapper(io.BytesIO(data), _encoding(data, source)).read()


def read_text(path: Path) -> str:
    return decode(read_bytes(path), path)


def read_head(path: Path, size: int) -> bytes:
    with _open(path, size) as stream:
        return stream.read(size)


def read_bytes(path: Path) -> bytes:
    with _open(path) as stream:
        data = stream.read(MAX_FILE + 1)
    if len(data) > MAX_FILE:
        raise InputError(f"{path}: larger than the limit of {MAX_FILE // MB} MB; split it")
    return data


@contextmanager
def open_text(path: Path) -> Iterator[IO[str]]:
    """A stream for files of any size. The encoding is that of the file's beginning."""
    with _open(path) as stream:
        head = stream.peek(_SAMPLE)
        if len(head) == _SAMPLE:
            # At an even offset, a byte below 0x40 starts a character; in ISO-2022-JP, one below 0x21.
            below = 0x21 if _JIS_ESCAPE.search(head) else 0x40
            head = head[: next((i for i in range(_SAMPLE - 2, 0, -2) if head[i] < below), 0)]
        encoding = _encoding(head, path)
        try:
            yield io.TextIOWrapper(stream, encoding)
        except UnicodeDecodeError:
            raise InputError(f"{path}: the encoding changes within the file; save it as UTF-8") from None


def read_jsonl(
    path: Path, on_error: Callable[[int, InputError], None] | None = None
) -> Iterator[tuple[int, dict[str, Any]]]:
    """Each object with its line number. With `on_error`, a broken line goes there and reading goes on."""
    with open_text(path) as stream:
        for number, line in enumerate(iter(lambda: stream.readline(MAX_RECORD + 1), ""), 1):
            if len(line) > MAX_RECORD:
                raise _too_long(path, number)
            if not (line := line.strip().strip("\ufeff\x1a")):
                continue
            try:
                row = _json_object(line, f"{path}:{number}")
            except InputError as error:
                if on_error is None:
                    raise
                on_error(number, error)
            else:
                yield number, row


def _json_object(line: str, where: str) -> dict[str, Any]:
    try:
        row = json.loads(line, strict=False)
    except (ValueError, RecursionError) as error:
        raise InputError(f"{where}: not one JSON object a line ({getattr(error, 'msg', error)})") from None
    if not isinstance(row, dict):
        raise InputError(f"{where}: not one JSON object a line")
    return row


def read_xml(path: Path, *tags: str) -> Iterator[tuple[int, Element]]:
    """Each element with one of these tags, with its line number. Namespaces are dropped."""
    with open_text(path) as stream:
        yield from parse_xml(stream, path, *tags)


def parse_xml(stream: IO[str], path: Path, *tags: str) -> Iterator[tuple[int, Element]]:
    records = _XmlRecords(path, tags)
    while chunk := stream.read(1 << 16):
        yield from records.feed(chunk)
    yield from records.feed("")


class _XmlRecords:
    """Builds only the wanted elements, so that memory stays flat."""

    def __init__(self, path: Path, tags: tuple[str, ...]) -> None:
        self._path, self._tags = path, tags
        self._parser = expat.ParserCreate()
        self._parser.buffer_text = True
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._text
        self._parser.EntityDeclHandler = self._parser.SkippedEntityHandler = self._refuse_entity
        self._builder = TreeBuilder()
        self._done: list[tuple[int, Element]] = []
        self._depth = self._line = self._unfinished = 0

    def feed(self, chunk: str) -> list[tuple[int, Element]]:
        """The records that this chunk completes. An empty chunk ends the file."""
        try:
            self._parser.Parse(chunk, not chunk)
        except expat.ExpatError as error:
            reason = expat.ErrorString(error.code)
            raise InputError(f"{self._path}:{error.lineno}: malformed XML ({reason})") from None
        done, self._done = self._done, []
        self._unfinished = 0 if done else self._unfinished + len(chunk)
        if self._unfinished > MAX_RECORD:
            raise _too_long(self._path, self._line or 1)
        return done

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2]
        if not self._depth:
            if tag not in self._tags:
                return
            self._builder, self._line = TreeBuilder(), self._parser.CurrentLineNumber
        self._depth += 1
        self._builder.start(tag, attributes)

    def _end(self, name: str) -> None:
        if self._depth:
            self._depth -= 1
            element = self._builder.end(name.rpartition(":")[2])
            if not self._depth:
                self._done.append((self._line, element))

    def _text(self, text: str) -> None:
        if self._depth:
            self._builder.data(text)

    def _refuse_entity(self, name: str, *_: object) -> None:
        line = self._parser.CurrentLineNumber
        raise InputError(f"{self._path}:{line}: XML entities are not expanded; write out &{name};")


def read_zip(path: Path) -> io.BytesIO:
    """An Office or EPUB file whose XML is small enough to parse. Pictures do not count."""
    data = io.BytesIO(read_bytes(path))
    if not zipfile.is_zipfile(data):
        raise InputError(f"{path}: not a {suffix(path)} file, or protected by a password")
    with parsing(path), zipfile.ZipFile(data) as archive:
        # zipfile never unpacks more than the size that an entry declares.
        if sum(entry.file_size - entry.compress_size for entry in archive.infolist()) > MAX_FILE:
            raise InputError(f"{path}: unpacks to more than the limit of {MAX_FILE // MB} MB; split it")
    return data


@contextmanager
def parsing(path: Path) -> Iterator[None]:
    """Name the file when a format's library fails on it: on damaged input they raise almost anything."""
    try:
        yield
    except FvError:
        raise
    except LimitError as error:
        raise InputError(f"{path}: {error}") from None
    except Exception as error:
        reason = " ".join(str(error).split())[:100] or type(error).__name__
        raise InputError(f"{path}: damaged, or not a {suffix(path)} file ({reason})") from error


def _encoding(data: bytes, source: Path | str) -> str:
    is_jis = data.isascii() and _JIS_ESCAPE.search(data)
    candidates = ["iso2022_jp_ext"] if is_jis else ["utf_8", "utf_16", "cp932", "euc_jp"]
    match = from_bytes(data, cp_isolation=candidates, threshold=1.0).best()
    # A stray NUL is tolerated; one control character in twenty is not text.
    head = str(match)[:4096]
    if match is None or len(head) - len(head.translate(_CONTROLS)) > 3 + len(head) // 20:
        raise InputError(f"{source}: not a text file in {_ENCODINGS}")
    return "utf_8_sig" if match.encoding == "utf_8" else match.encoding


def _too_long(path: Path, line: int) -> InputError:
    return InputError(f"{path}:{line}: a record is longer than the limit of {MAX_RECORD:,} characters")


@contextmanager
def _open(path: Path, buffer: int = _SAMPLE) -> Iterator[io.BufferedReader]:
    try:
        with path.open("rb") as file:
            yield io.BufferedReader(_Unpacked(path, file), buffer)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path}: cannot be read ({getattr(error, 'strerror', None) or error})") from None


class _Unpacked(io.RawIOBase):
    """The bytes of a plain, gzip or bzip2 file; a decompression bomb is refused."""

    def __init__(self, path: Path, file: io.BufferedReader) -> None:
        self._path, self._file, self._size = path, file, 0
        self._stream: io.BufferedIOBase = file
        if path.suffix.lower() == ".gz":
            self._stream = gzip.GzipFile(fileobj=file)
        elif path.suffix.lower() == ".bz2":
            self._stream = bz2.BZ2File(file)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        count = self._stream.readinto(buffer)
        self._size += count
        if self._stream is not self._file and self._size > max(MAX_FILE, MAX_RATIO * self._file.tell()):
            raise InputError(f"{self._path}: unpacks to more than {MAX_RATIO} times its size")
        return count
