"""Standard spellings and synonym groups from Sudachi's dictionary, for compiling tables."""

import functools
from typing import Any

from fv.language.text import normalize
from fv.lexicon.relations import key


@functools.lru_cache(maxsize=1 << 19)
def standard(word: str) -> str:
    """Sudachi's normalized form, 引っ越し for 引越, unless the spelling belongs to several words."""
    forms = {normalize(entry.normalized_form()) for entry in _entries(word)}
    return forms.pop() if len(forms) == 1 else word


def standard_key(word: str) -> str:
    return key(standard(word))


def is_listed(word: str) -> bool:
    return bool(_entries(word))


def synonym_group_ids(word: str) -> list[list[int]]:
    """The synonym groups of each dictionary entry with this spelling."""
    return [entry.synonym_group_ids() for entry in _entries(word)]


def _entries(word: str) -> list[Any]:
    """Those of which `word` is the dictionary form: the noun 開き, and not the verb 開く."""
    return [entry for entry in _dictionary().lookup(word.lower()) if entry.dictionary_form() == word]


@functools.cache
def _dictionary() -> Any:
    import sudachipy

    return sudachipy.Dictionary()
