"""Settings from the environment and the config file, and the platform's folders."""

import os
import stat
import tomllib
from contextlib import suppress
from enum import StrEnum
from pathlib import Path

import platformdirs

from fv.errors import InputError

NAMES = ("index", "engine", "model", "reader", "language", "cache_dir", "data_dir")
# What fv, in any version, has kept in its two folders.
_CACHED = ("reader", "indexes", "runs", "parses", "readings-*.sqlite*", "untitled.jsonl")
_DATA = ("index", "lexicon", "notebook.sqlite*")


class Engine(StrEnum):
    PA = "pa"
    SVM = "svm"
    TWO_STAGE = "two-stage"
    TRIPLES = "triples"
    SYMBOLIC = "symbolic"
    FULL = "full"


def config_file() -> Path:
    return Path(os.environ.get("FV_CONFIG") or platformdirs.user_config_path("fv") / "config.toml")


def setting(name: str) -> str | None:
    """`FV_<NAME>` from the environment, else `name` from the config file."""
    value = os.environ.get(f"FV_{name.upper()}") or _configured().get(name)
    return os.path.expanduser(value) if value else None  # noqa: PTH111 (the value may be a URL)


def cache_dir() -> Path:
    """What can be made again: the reader's graph, unfinished runs, indexes of `--corpus`."""
    return _private_folder(setting("cache_dir"), platformdirs.user_cache_path("fv"), _CACHED)


def data_dir() -> Path:
    """What the user would miss: the default index, their own lexicon, the TUI's history."""
    return _private_folder(setting("data_dir"), platformdirs.user_data_path("fv"), _DATA)


def default_index() -> str:
    return setting("index") or str(data_dir() / "index")


def choose_engine(name: str | None = None) -> Engine:
    name = name or setting("engine") or Engine.FULL
    try:
        return Engine(name)
    except ValueError:
        raise InputError(f"no engine is called {name!r}: choose from {', '.join(Engine)}") from None


def reader_folder(folder: str | Path | None = None) -> Path | None:
    """None stands for the download."""
    folder = folder or setting("reader")
    return Path(folder) if folder else None


def cores() -> int:
    """The cores that this process may use, which in a container can be fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def example_dir() -> Path:
    """The example textbook and claims: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).parent
    return package / "examples" if (package / "examples").is_dir() else package.parent / "examples"


def _private_folder(chosen: str | None, default: Path, names: tuple[str, ...]) -> Path:
    """Made, and closed to other users. Of a chosen folder that holds other things too, only our part is."""
    folder = Path(chosen or default)
    with suppress(OSError):  # whoever writes there will report it
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        if folder.stat().st_mode & 0o077:
            ours = {path for name in names for path in folder.glob(name)}
            is_shared = chosen and (folder.stat().st_mode & stat.S_ISVTX or ours != set(folder.iterdir()))
            for path in ours if is_shared else [folder]:
                path.chmod(path.stat().st_mode & 0o700)
    return folder


def _configured() -> dict[str, str]:
    path = config_file()
    try:
        values = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        if isinstance(error, FileNotFoundError) and not os.environ.get("FV_CONFIG"):
            return {}
        raise InputError(f"{path}: {error}") from None
    for name, value in values.items():
        if name not in NAMES:
            raise InputError(f"{path}: no setting is called {name!r}: choose from {', '.join(NAMES)}")
        if not isinstance(value, str):
            raise InputError(f"{path}: {name} must be a string in quotes")
    return values
