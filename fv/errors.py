"""Errors that a user can act on. Each message is one line that names the cause."""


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
