"""The published model: its shape, where to get it, and how to know it."""

import hashlib
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from fv.errors import ModelError

Floats = NDArray[np.float32]

NAME = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
REVISION = "b5113eb38ab63efdd7f280f8c144ea8b13f978ce"
WEIGHTS_FILE = "model.safetensors"
TOKENIZER_FILE = "tokenizer.json"
FILES = (WEIGHTS_FILE, TOKENIZER_FILE)

LAYERS = 12
HEADS = 12
WIDTH = 768
WINDOW = 512
PIECES = 250_101
BUCKETS = 256
EPSILON = 1e-7

# Digests of values, not of the file, so that a copy saved again in float32 is the same model.
WEIGHTS_DIGEST = "dd9ee2c797ac96465a165c7d6922694f"
_CLASSIFIER_DIGEST = "03527c2bcdf39a108b77343eb0e5299c"
_EMBEDDINGS = "deberta.embeddings.word_embeddings.weight"
_WITHOUT_READER = "or use --engine symbolic, which needs no model"


class Checkpoint:
    """The tensors of the model in a folder, read one at a time.

    The quantisation and the fitted classifiers hold for one model only, so any other is refused.
    """

    def __init__(self, folder: Path) -> None:
        for name in FILES:
            if not (folder / name).is_file():
                raise unusable(folder / name, "is missing")
        self._path = folder / WEIGHTS_FILE
        try:
            with safe_open(self._path, "numpy") as file:
                self._names = sorted(file.keys())
            self._expect(_CLASSIFIER_DIGEST, [self["classifier.weight"]])
        except (OSError, SafetensorError, TypeError) as error:
            raise unusable(self._path, f"cannot be read ({error})") from None

    def __getitem__(self, name: str) -> Floats:
        # Opened anew each time, so that the pages of one tensor are let go before the next is read.
        with safe_open(self._path, "numpy") as file:
            return np.asarray(file.get_tensor(name), np.float32)

    def embeddings(self, rows: int = 16384) -> Iterator[NDArray[np.float16]]:
        """The embedding table, some rows at a time: it is two thirds of the model."""
        with safe_open(self._path, "numpy") as file:
            total = file.get_slice(_EMBEDDINGS).get_shape()[0]
        for start in range(0, total, rows):
            with safe_open(self._path, "numpy") as file:
                yield np.asarray(file.get_slice(_EMBEDDINGS)[start : min(start + rows, total)], np.float16)

    def verify(self) -> None:
        """Check every weight. Opening checks only the classifier, which any fine-tuning changes."""
        self._expect(WEIGHTS_DIGEST, self._tensors())

    def _tensors(self) -> Iterator[Floats | NDArray[np.float16]]:
        yield from self.embeddings()
        for name in self._names:
            if name.endswith((".weight", ".bias")) and name != _EMBEDDINGS:
                yield self[name]

    def _expect(self, expected: str, tensors: Iterable[Floats | NDArray[np.float16]]) -> None:
        digest = hashlib.sha256()
        for tensor in tensors:
            digest.update(tensor.data)
        if not digest.hexdigest().startswith(expected):
            raise unusable(self._path, "is damaged or holds another model")


def unusable(path: Path, fault: str) -> ModelError:
    files = " and ".join(FILES)
    return ModelError(f"{path} {fault}: get {files} from {NAME}, {_WITHOUT_READER}")


def download() -> Path:
    """The model's folder in the Hugging Face cache. The network is used only for a file that is not there."""
    paths = [_fetch(name) for name in FILES]
    return paths[0].parent


def _fetch(name: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = try_to_load_from_cache(NAME, name, revision=REVISION)
    if isinstance(cached, str):
        return Path(cached)
    print(f"Downloading {name} of {NAME}, once.", file=sys.stderr)
    try:
        return Path(hf_hub_download(NAME, name, revision=REVISION))
    except Exception as error:  # the hub passes on the errors of whichever transport it used
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise ModelError(
            f"cannot download {NAME} ({cause}): set FV_READER to a folder that holds it, {_WITHOUT_READER}"
        ) from error
