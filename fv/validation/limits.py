"""What a claim or a text must be for a verdict to mean anything."""

from fv.errors import InputError
from fv.language.text import is_japanese

MAX_CLAIM = 1_000
MAX_TEXT = 200_000


def check_claim(claim: str) -> None:
    _check(claim, "claim", MAX_CLAIM)


def check_text(text: str) -> None:
    _check(text, "text", MAX_TEXT)


def _check(text: object, name: str, limit: int) -> None:
    if not isinstance(text, str):
        raise InputError(f"the {name} must be a string, not {type(text).__name__}")
    if len(text) > limit:
        raise InputError(f"the {name} has {len(text):,} characters; the limit is {limit:,}")
    if not text.strip():
        raise InputError(f"the {name} is empty")
    if not is_japanese(text):
        raise InputError(f"the {name} is not Japanese: {text[:40]!r}")
