"""Expands our own contrast sets. `adapter/contrast/README.md` has their format."""

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from recipes.examples import ContrastSet, Example

FOLDER = Path(__file__).parent / "adapter" / "contrast"

_MARK = re.compile(r"(\[[^][{}<>]*\]|\{[^][{}<>]*\}|<[^][{}<>]*>)")  # [正|誤], {余分}, <正|正>
_PLAIN = re.compile(r"([YCU]) (.+)")


def written_sets(seed: int = 0, folder: Path = FOLDER) -> Iterator[ContrastSet]:
    """`seed` chooses among the true wordings."""
    chance = random.Random(seed)
    for path in sorted(folder.glob("*.txt")):
        for block in re.split(r"^#", path.read_text(encoding="utf-8"), flags=re.MULTILINE)[1:]:
            title, text, *lines = block.rstrip().split("\n")
            try:
                if not text.startswith(">"):
                    raise ValueError(f"no passage: {text}")
                groups = [expand(line, text, chance) for line in lines if line]
            except ValueError as error:
                raise ValueError(f"{path.name}: {error}") from None
            yield ContrastSet(title.strip(), text[1:].strip(), groups, path.stem.rpartition("-")[0])


def expand(template: str, passage: str, chance: random.Random) -> list[Example]:
    if plain := _PLAIN.fullmatch(template):
        template = plain[2]
    parts = _MARK.split(template)
    if any(re.search(r"[][{}<>|]", part) for part in parts[::2]) or (plain and re.search(r"[\[{]", template)):
        raise ValueError(f"a mark is nested, unclosed or in a plain claim: {template}")
    wrong: list[dict[int, str]] = []
    unstated: list[dict[int, str]] = []
    for place in range(1, len(parts), 2):
        mark, fillers = parts[place][0], parts[place][1:-1].split("|")
        if mark == "{" and len(fillers) == 1:
            fillers.insert(0, "")
        parts[place] = chance.choice(fillers) if mark == "<" else fillers[0]
        if mark != "<":
            (wrong if mark == "[" else unstated).extend({place: filler} for filler in fillers[1:])
    if plain:
        return [Example("".join(parts), plain[1], "plain")]
    examples = [Example("".join(parts), "Y", "true")]
    examples += [_changed(parts, change, {}, passage) for change in wrong]
    examples += [_changed(parts, {}, change, passage) for change in unstated]
    if wrong and unstated:
        examples.append(_changed(parts, chance.choice(wrong), chance.choice(unstated), passage))
    return examples


def _changed(
    parts: Sequence[str], wrong: Mapping[int, str], unstated: Mapping[int, str], passage: str
) -> Example:
    changed = [{**wrong, **unstated}.get(place, part) for place, part in enumerate(parts)]
    spans = {
        place: (len("".join(changed[:place])), len("".join(changed[: place + 1])))
        for place in range(len(parts))
    }
    unstated_span = next((spans[place] for place in unstated), None)
    if not wrong:
        return Example("".join(changed), "U", "unstated", unstated=unstated_span)
    ((place, filler),) = wrong.items()
    kind = "detailed" if unstated else "misplaced" if filler in passage else "other"
    return Example("".join(changed), "C", kind, spans[place], unstated_span, parts[place])
