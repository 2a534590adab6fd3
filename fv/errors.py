"""Errors that a user can act on. Each message is one line that names the cause."""

from importlib.util import find_spec

# The modules that each extra installs. `fv_index`, which cannot import this, looks for `server` itself.
EXTRAS = {"llm": ("openai",), "train": ("sklearn", "scipy"), "wikipedia": ("mwparserfromhell",)}


class FvError(Exception):
    """Base of every error that the interfaces show without a traceback."""


class InputError(FvError):
    """A claim, file or setting cannot be used as it is."""


class IndexAccessError(FvError):
    """The index is missing, busy, unreachable or not one of ours."""


class ModelError(FvError):
    """The neural reader, fitted weights or a lexicon cannot be loaded."""


class LlmError(FvError):
    """The user's language model gave no answer that can be used."""


def require_extra(extra: str, what: str) -> None:
    if not all(map(find_spec, EXTRAS[extra])):
        raise InputError(f"{what} needs an extra: install fv again as fv[{extra}], as its README shows")
