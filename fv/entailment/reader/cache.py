"""The reader's files in the cache: built from the published model once, whole or not at all."""

import shutil
import sys
from pathlib import Path

from fv import settings
from fv.entailment.reader.model import WEIGHTS_DIGEST, Weights, download
from fv.entailment.reader.tokenizer import save_tokenizer
from fv.errors import ModelError

# Raise this with any change to the files or to the numbers that they compute.
GRAPH_VERSION = 1
KEY = f"mdeberta-{WEIGHTS_DIGEST[:8]}-int8-v{GRAPH_VERSION}"
GRAPH_FILE = "graph.onnx"
EMBEDDINGS_FILE = "embeddings.float16"


def prepared(source: Path | None) -> Path:
    """The folder of the built reader. `source` holds the published model; None means the hub's copy."""
    if source is not None:
        Weights(source)  # a wrong folder is an error even when there is nothing to build
    target = settings.cache_dir() / "reader" / KEY
    try:
        if not target.is_dir():
            _build_once(source, target)
    except OSError as error:
        raise ModelError(
            f"cannot build the reader in {target.parent} ({error.strerror or error}): "
            "name another folder in FV_CACHE_DIR, or use --engine symbolic"
        ) from error
    return target


def _build_once(source: Path | None, target: Path) -> None:
    from filelock import FileLock

    target.parent.mkdir(parents=True, exist_ok=True)
    print("Preparing the neural reader, once.", file=sys.stderr)
    with FileLock(target.with_suffix(".lock")):
        if target.is_dir():
            return
        source = source or download()
        draft = target.with_suffix(".partial")
        draft.mkdir(exist_ok=True)  # a build that was killed leaves one
        try:
            _build(source, draft)
            draft.rename(target)
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def _build(source: Path, target: Path) -> None:
    from fv.entailment.reader.quantisation import QuantisedNetwork
    from fv.entailment.reader.writer import writing

    weights = Weights(source)
    save_tokenizer(source, target)
    weights.verify()
    with (target / EMBEDDINGS_FILE).open("wb") as file:
        file.writelines(rows.data for rows in weights.embeddings())
    with writing(target / GRAPH_FILE) as graph:
        QuantisedNetwork(graph, weights).write()
