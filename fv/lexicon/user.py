"""The user's own entries: read from a table, and kept in the data folder."""

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from fv import settings
from fv.errors import InputError, ModelError
from fv.language.text import normalize
from fv.lexicon.relations import Fact, Relation, key
from fv.lexicon.store import FORMAT_VERSION

ENTRIES_FILE = "entries.json"
MAX_WORD = 100
MAX_ENTRIES = 100_000

_COLUMNS = {
    "word": ("語", "単語", "見出し語"),
    "relation": ("関係",),
    "other": ("相手", "関連語"),
}
_RELATION_NAMES = {
    Relation.SYNONYM: ("synonym", "同義", "同義語", "別名"),
    Relation.IS_A: ("is-a", "isa", "is_a", "is a", "hypernym", "上位", "上位語"),
    Relation.ANTONYM: ("antonym", "反義", "反義語", "対義", "対義語"),
    Relation.NONE: ("none", "unrelated", "無関係"),
}
_RELATIONS = {name: relation for relation, names in _RELATION_NAMES.items() for name in names}


def folder() -> Path:
    return settings.data_dir() / "lexicon"


def read_entries(path: Path) -> list[Fact]:
    """The rows of a TSV, CSV or xlsx file with the columns word, relation and other."""
    from fv.corpus.tables import read_table

    entries: dict[frozenset[str], tuple[int, Fact]] = {}
    for line, cells in read_table(path, _COLUMNS, required=_COLUMNS):
        fact = _entry(cells, f"{path}:{line}")
        earlier_line, earlier = entries.setdefault(_pair(fact), (line, fact))
        turned = fact.relation == Relation.IS_A and key(fact.word) != key(earlier.word)
        if earlier.relation != fact.relation or turned:
            raise InputError(f"{path}:{line}: line {earlier_line} gives these two words another relation")
    if not entries:
        raise InputError(f"{path}: no entries: write a header row (word, relation, other) and rows below it")
    return [fact for _, fact in entries.values()]


def load_entries(place: Path) -> list[Fact]:
    path = place / ENTRIES_FILE
    try:
        stored = json.loads(path.read_text(encoding="utf-8"))
        if (version := stored["format"]) != FORMAT_VERSION:
            raise ModelError(f"{path}: lexicon format {version} is unknown: this fv reads {FORMAT_VERSION}")
        return [
            Fact(_RELATIONS[name].value, str(word), str(other)) for name, word, other in stored["entries"]
        ]
    except (FileNotFoundError, NotADirectoryError):
        return []
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise ModelError(f"{path}: cannot read your lexicon entries: {error}") from None


def add_entries(place: Path, facts: Iterable[Fact]) -> tuple[int, int]:
    """Keep each fact, in place of any about the same two words. Returns how many are new and replaced."""
    with _editing(place) as entries:
        before = dict(entries)
        entries.update((_pair(fact), fact) for fact in facts)
        if len(entries) > MAX_ENTRIES:
            raise InputError(f"that makes {len(entries):,} entries, and the limit is {MAX_ENTRIES:,}")
        return len(entries) - len(before), sum(entries[pair] != fact for pair, fact in before.items())


def remove_entries(place: Path, *words: str) -> list[Fact]:
    """Remove, and return, the entries that name all these words."""
    named = set(map(key, words))
    with _editing(place) as entries:
        return [entries.pop(pair) for pair in list(entries) if named <= pair]


def _entry(cells: dict[str, str], where: str) -> Fact:
    word, name, other = (normalize(cells[column]) for column in _COLUMNS)
    if not (word and name and other):
        raise InputError(f"{where}: an entry needs a word, a relation and another word")
    if max(len(word), len(other)) > MAX_WORD:
        raise InputError(f"{where}: a word is longer than the limit of {MAX_WORD} characters")
    if (relation := _RELATIONS.get(name.lower())) is None:
        raise InputError(
            f"{where}: no relation is called {name[:20]!r}: choose from {', '.join(_RELATION_NAMES)}"
        )
    if key(word) == key(other) and relation is not Relation.SYNONYM:
        raise InputError(f"{where}: {word} and {other} are spellings of one word")
    return Fact(relation.value, word, other)


def _pair(fact: Fact) -> frozenset[str]:
    return frozenset((key(fact.word), key(fact.other)))


@contextmanager
def _editing(place: Path) -> Iterator[dict[frozenset[str], Fact]]:
    """The entries by their two words, saved whole on leaving. One writer at a time."""
    from filelock import FileLock

    path = place / ENTRIES_FILE
    try:
        place.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            entries = {_pair(fact): fact for fact in load_entries(place)}
            yield entries
            stored = {"format": FORMAT_VERSION, "entries": list(entries.values())}
            draft = path.with_suffix(".draft")
            draft.write_text(json.dumps(stored, ensure_ascii=False), encoding="utf-8")
            draft.replace(path)
    except OSError as error:
        raise InputError(f"{path}: cannot save your lexicon entries: {error.strerror or error}") from None
