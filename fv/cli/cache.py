"""`fv cache`: show and clear all that fv keeps on this computer."""

from collections.abc import Iterable
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from fv import settings
from fv.cli import console
from fv.cli.options import JsonOption


class Part(StrEnum):
    CORPORA = "corpora"
    RUNS = "runs"
    TRAINING = "training"
    LEFTOVERS = "leftovers"
    READER = "reader"
    DOWNLOAD = "download"
    INDEX = "index"
    LEXICON = "lexicon"
    HISTORY = "history"
    ALL = "all"


# These cost nothing but time to make again. The others are deleted only by name.
_DISPOSABLE = (Part.CORPORA, Part.RUNS, Part.TRAINING, Part.LEFTOVERS)


class _Kept(NamedTuple):
    description: str
    folder: Path
    paths: list[Path]


def cache(
    parts: Annotated[
        list[Part] | None,
        typer.Argument(
            metavar="PART...", help="Parts as this command lists them, or all.", show_default=False
        ),
    ] = None,
    clear: Annotated[
        bool, typer.Option("--clear", help=f"Delete the parts named, or else {', '.join(_DISPOSABLE)}.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """Show or clear all that fv keeps on this computer, but for indexes that you have placed yourself."""
    from fv.indexing.cache import delete

    kept = _inventory()
    chosen = parts or (_DISPOSABLE if clear else kept)
    for part in kept if Part.ALL in chosen else dict.fromkeys(chosen):
        description, folder, paths = kept[part]
        size = sum(map(_size, paths))
        for path in paths if clear else ():
            delete(path)
        if as_json:
            row = {"part": part, "size": size, "description": description, "paths": list(map(str, paths))}
            console.echo_json(row | {"cleared": clear})
        elif clear:
            console.echo(f"cleared {part}: {size / 1e6:,.1f} MB")
        else:
            console.echo(f"{part:<10}{size / 1e6:>9,.1f} MB  {description}  ({folder})")
    if clear and not parts and (rest := [part for part in kept if part not in chosen and kept[part].paths]):
        console.message(f"kept {', '.join(rest)}: name one after --clear to delete it")


def _inventory() -> dict[Part, _Kept]:
    """Only what bears one of fv's own names, since a chosen folder may hold other things too."""
    from huggingface_hub.constants import HF_HUB_CACHE

    from fv.entailment.reader.adapter import Adapter
    from fv.entailment.reader.cache import reader_key
    from fv.entailment.reader.model import NAME
    from fv.indexing.cache import KEPT_DAYS, folders, old_parses

    cached, data, hub = settings.cache_dir(), settings.data_dir(), Path(HF_HUB_CACHE)
    readers = _found(cached, "reader/mdeberta-*")
    in_use = [path for path in readers if path.stem in (reader_key(Adapter()), reader_key(None))]
    return {
        Part.CORPORA: _Kept(f"indexes of --corpus, for {KEPT_DAYS} days after use", cached, folders()),
        Part.RUNS: _Kept(
            "what unfinished runs have judged", cached, _found(cached, f"runs/{'[0-9a-f]' * 32}.*")
        ),
        Part.TRAINING: _Kept(
            "readings from `fv train`", cached, _found(cached, "readings-*.sqlite*", "untitled.jsonl")
        ),
        Part.LEFTOVERS: _Kept(
            "earlier versions' parses and readers",
            cached,
            [*old_parses(), *(path for path in readers if path not in in_use)],
        ),
        Part.READER: _Kept("the neural reader, built from the download", cached, in_use),
        Part.DOWNLOAD: _Kept("the published model", hub, _found(hub, f"models--{NAME.replace('/', '--')}")),
        Part.INDEX: _Kept("the default index", data, _parents(_found(data, "index/fv-index.*"))),
        Part.LEXICON: _Kept(
            "your own lexicon",
            data,
            _found(data, "lexicon/entries.*", "lexicon/synonymy.sqlite", "lexicon/verbs.sqlite"),
        ),
        Part.HISTORY: _Kept("the TUI's history and corrections", data, _found(data, "notebook.sqlite*")),
    }


def _found(folder: Path, *patterns: str) -> list[Path]:
    return sorted(path for pattern in patterns for path in folder.glob(pattern))


def _parents(paths: Iterable[Path]) -> list[Path]:
    return sorted({path.parent for path in paths})


def _size(path: Path) -> int:
    size = 0
    for file in (path, *path.rglob("*")):
        with suppress(OSError):  # another command has just deleted it
            size += 0 if file.is_dir() else file.lstat().st_size
    return size
