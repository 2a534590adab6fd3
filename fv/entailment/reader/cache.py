"""The reader's files in the cache: built whole or not at all, and again if they are damaged."""

import shutil
import sys
import zlib
from itertools import chain
from pathlib import Path

from fv import settings
from fv.entailment.reader.adapter import Adapter
from fv.entailment.reader.model import WEIGHTS_DIGEST, Checkpoint, download
from fv.entailment.reader.session import embedding_record
from fv.entailment.reader.tokenizer import save_tokenizer
from fv.errors import ModelError

# Raise this with any change to the files or to the numbers that they compute.
GRAPH_VERSION = 2
GRAPH_FILE = "graph.onnx"
EMBEDDINGS_FILE = "embeddings"
_CHECKSUM_FILE = "checksum"
_CHUNK = 1 << 20  # bytes


def reader_key(adapter: Adapter | None) -> str:
    return f"mdeberta-{WEIGHTS_DIGEST[:8]}-{adapter.digest if adapter else 'untuned'}-int8-v{GRAPH_VERSION}"


def prepared(source: Path | None, adapter: Adapter | None) -> Path:
    """The folder of the built reader. `source` holds the published model; None means the hub's copy."""
    if source is not None:
        Checkpoint(source)  # a wrong folder is an error even when there is nothing to build
    try:
        target = settings.cache_dir() / "reader" / reader_key(adapter)
        if not _is_intact(target):
            _build_once(source, adapter, target)
    except OSError as error:
        raise ModelError(
            f"cannot build the reader ({error}): "
            "name another folder in FV_CACHE_DIR, or use --engine symbolic"
        ) from error
    return target


def mark_damaged(folder: Path) -> None:
    """The next `prepared` builds it again."""
    (folder / _CHECKSUM_FILE).unlink(missing_ok=True)


def _is_intact(folder: Path) -> bool:
    stored = folder / _CHECKSUM_FILE
    return stored.is_file() and stored.read_bytes() == _checksum(folder)


def _checksum(folder: Path) -> bytes:
    """Of every file but the embeddings, whose rows are checked as they are read."""
    checksum = 0
    for path in sorted(folder.iterdir()):
        if path.name not in (EMBEDDINGS_FILE, _CHECKSUM_FILE):
            with path.open("rb") as file:
                while chunk := file.read(_CHUNK):
                    checksum = zlib.crc32(chunk, checksum)
    return f"{checksum:08x}".encode()


def _build_once(source: Path | None, adapter: Adapter | None, target: Path) -> None:
    from filelock import FileLock

    target.parent.mkdir(parents=True, exist_ok=True)
    notice = "The neural reader's files were damaged: building them again." if target.exists() else ""
    print(notice or "Preparing the neural reader, once.", file=sys.stderr)
    with FileLock(target.with_suffix(".lock")):
        if _is_intact(target):
            return
        source = source or download()
        draft = target.with_suffix(".partial")
        draft.mkdir(exist_ok=True)  # a build that was killed leaves one
        try:
            _build(source, adapter, draft)
            shutil.rmtree(target, ignore_errors=True)
            draft.rename(target)
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def _build(source: Path, adapter: Adapter | None, target: Path) -> None:
    from fv.entailment.reader.quantisation import QuantisedNetwork
    from fv.entailment.reader.writer import writing

    weights = Checkpoint(source)
    save_tokenizer(source, target)
    weights.verify()
    with (target / EMBEDDINGS_FILE).open("wb") as file:
        rows = enumerate(chain.from_iterable(weights.embeddings()))
        file.writelines(embedding_record(token, row.tobytes()) for token, row in rows)
    with writing(target / GRAPH_FILE) as graph:
        QuantisedNetwork(graph, weights, adapter).write()
    (target / _CHECKSUM_FILE).write_bytes(_checksum(target))
