"""Settings from the environment and the config file, and the platform's folders."""

import os
import re
import stat
import tomllib
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path

import platformdirs

from fv.errors import InputError

# Each number's default, least and greatest. No default was tuned.
_NUMBERS = {"llm_below": (0.9, 0, 1), "llm_requests": (4, 1, 32), "llm_timeout": (120, 0.1, 3600)}
NAMES = (
    *("index", "engine", "model", "reader", "language", "cache_dir", "data_dir"),
    *("llm_url", "llm_model", *_NUMBERS),
)
_SERVER = re.compile(r"https?://[^\s/?#@]+(?:/[^\s?#]*)?")  # with no password, and no query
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
    LLM = "llm"

    @property
    def local(self) -> "Engine":
        """The engine that judges on this computer, and is fitted."""
        return Engine.FULL if self is Engine.LLM else self


@dataclass(frozen=True, slots=True)
class LlmSettings:
    url: str
    model: str
    below: float  # the confidence up to which a sentence is sent
    requests: int  # at a time
    timeout: float  # seconds
    key: str = field(repr=False)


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


def llm_settings() -> LlmSettings:
    """No message quotes the URL or the key: either may hold a secret."""
    url, model, key = setting("llm_url"), setting("llm_model"), os.environ.get("FV_LLM_KEY", "").strip()
    if not (url and model):
        raise InputError("the llm engine needs the settings llm_url and llm_model (FV_LLM_URL, FV_LLM_MODEL)")
    if not _SERVER.fullmatch(url.strip()):
        raise InputError("llm_url must be like http://localhost:8080/v1; a key goes in FV_LLM_KEY")
    if not (key.isascii() and key.isprintable()):
        raise InputError("FV_LLM_KEY has a character that no key has")
    below, requests, timeout = map(_number, _NUMBERS)
    return LlmSettings(url.strip().rstrip("/"), model, below, int(requests), timeout, key)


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


def _number(name: str) -> float:
    default, least, greatest = _NUMBERS[name]
    with suppress(ValueError):
        if least <= (value := float(setting(name) or default)) <= greatest:
            return value
    raise InputError(f"{name} must be a number from {least} to {greatest}")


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
        if not isinstance(value, str) and name not in _NUMBERS:
            raise InputError(f"{path}: {name} must be a string in quotes")
    return {name: str(value) for name, value in values.items()}
