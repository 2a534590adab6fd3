"""Japanese WordNet's words and definitions, on Princeton WordNet 3.0's pointers and sense counts."""

from dataclasses import dataclass, field
from pathlib import Path

from fv.corpus.files import open_text, parsing
from fv.errors import InputError
from fv.language.text import normalize

_PARTS_OF_SPEECH = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
_SENSE_TYPES = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
_HYPERNYM, _INSTANCE_OF, _ANTONYM = "@", "@i", "!"
_TOPS_FILE = "03"


@dataclass
class Synset:
    pos: str  # n, v, a or r
    parents: list[str]
    antonyms: list[str]
    is_top: bool  # one of the few dozen nouns that head the hierarchy
    words: list[str] = field(default_factory=list)
    definition: str = ""
    count: int = 0  # of its English words in sense-tagged text


def read_wordnet(princeton: Path, japanese: Path) -> dict[str, Synset]:
    """Synsets by id, such as 02084071-n, from WordNet's folder and the Open Multilingual Wordnet's table."""
    synsets: dict[str, Synset] = {}
    for name, pos in _PARTS_OF_SPEECH.items():
        path = princeton / f"data.{name}"
        with open_text(path) as lines, parsing(path):
            synsets.update(_synset(line, pos) for line in lines if not line.startswith(" "))
    with open_text(princeton / "index.sense") as lines, parsing(princeton / "index.sense"):
        for sense, offset, _, count in map(str.split, lines):
            synsets[f"{offset}-{_SENSE_TYPES[sense.partition('%')[2][0]]}"].count += int(count)
    with open_text(japanese) as lines:
        for number, line in enumerate(lines, 1):
            match line.rstrip("\n").split("\t"):
                case [name, "jpn:lemma" | "jpn:def", *_] if name not in synsets:
                    raise InputError(
                        f"{japanese}:{number}: {princeton} has no synset {name}; use WordNet 3.0"
                    )
                case [name, "jpn:lemma", word]:
                    synsets[name].words.append(normalize(word.partition("+")[0]))  # 排出+する
                case [name, "jpn:def", "0", definition]:
                    synsets[name].definition = normalize(definition)
    if not any(synset.words for synset in synsets.values()):
        raise InputError(f"{japanese}: no Japanese lemmas; expected wn-data-jpn.tab")
    return synsets


def _synset(line: str, pos: str) -> tuple[str, Synset]:
    """A line of a data file, as wndb(5) describes it."""
    fields = line.partition("|")[0].split()
    start = 5 + 2 * int(fields[3], 16)
    pointers = [fields[at : at + 3] for at in range(start, start + 4 * int(fields[start - 1]), 4)]

    def targets(*symbols: str) -> list[str]:
        return [
            f"{offset}-{kind.replace('s', 'a')}" for symbol, offset, kind in pointers if symbol in symbols
        ]

    synset = Synset(pos, targets(_HYPERNYM, _INSTANCE_OF), targets(_ANTONYM), fields[1] == _TOPS_FILE)
    return f"{fields[0]}-{pos}", synset
