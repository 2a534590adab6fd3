"""`fv index`: add, update, list and remove documents."""

from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fv.cli import console
from fv.cli.options import IndexOption

if TYPE_CHECKING:
    from fv.validation.index import Changes, Index

_NAMED = 10  # files passed over; more are only counted by kind
_NAMED_MISSING = 3


def index(
    paths: Annotated[
        list[Path] | None, typer.Argument(metavar="PATH...", help="Files and folders.", show_default=False)
    ] = None,
    location: IndexOption = None,
    list_: Annotated[bool, typer.Option("--list", help="List the documents.")] = False,
    stats: Annotated[bool, typer.Option("--stats", help="Show the index's size and versions.")] = False,
    remove: Annotated[bool, typer.Option("--remove", help="Remove what came from the paths.")] = False,
    ids: Annotated[
        list[str] | None, typer.Option("--id", metavar="ID", help="With --remove: only this document.")
    ] = None,
    rebuild: Annotated[bool, typer.Option("--rebuild", help="Analyse the stored sentences again.")] = False,
    shards: Annotated[int | None, typer.Option(min=1, metavar="N", help="Shards, on a server.")] = None,
    replicas: Annotated[int | None, typer.Option(min=0, metavar="N", help="Replicas, on a server.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print --list and --stats as JSON lines.")] = False,
) -> None:
    """Add or update documents. Indexing a file or folder again removes what has left it."""
    if ids and not remove:
        raise typer.BadParameter("--id goes with --remove")
    if remove and not (paths or ids):
        raise typer.BadParameter("--remove needs a PATH or an --id")
    if not (paths or remove or rebuild or list_ or stats):
        raise typer.BadParameter("name the files or folders to index")
    if paths and (list_ or stats) and not remove:
        raise typer.BadParameter("--list and --stats take no PATH; name the index with --index")
    from fv.validation.index import Index

    target = Index(location, shards=shards, replicas=replicas)
    changes = None
    if rebuild and (not paths or target.exists()):
        with console.progress_bar("Rebuilding") as progress:
            target.rebuild(progress)
    if remove:
        changes = target.remove(paths or (), ids or ())
    elif paths:
        with console.progress_bar("Indexing") as progress:
            changes = target.add(paths, progress)
    if changes:
        report_changes(changes)
        note_missing(target)
    if changes or rebuild:
        console.message(_summary(target, changes))
    if list_:
        _list(target, as_json)
    if stats:
        _stats(target, as_json)
    if changes and changes.failed:
        raise typer.Exit(console.ExitStatus.BAD_ROWS)


def report_changes(changes: "Changes") -> None:
    """Say what was left out, moved or removed."""
    from fv.corpus import is_own_output

    for path in changes.passed_over[:_NAMED]:
        reason = "fv's own output" if is_own_output(path) else "not a file of a format that fv reads"
        console.message(f"passed over {path}: {reason}")
    if more := Counter(path.suffix or "no suffix" for path in changes.passed_over[_NAMED:]):
        kinds = ", ".join(f"{count:,} {suffix}" for suffix, count in more.most_common())
        console.message(f"passed over {_count(more.total(), 'more file')}: {kinds}")
    for warning in changes.warnings:
        console.message(warning)
    for old, new in changes.moved:
        console.message(f"moved {old} to {new}")
    for file, count in Counter(document.path for document in changes.removed).items():
        console.message(f"removed {_count(count, 'document')} of {file}")
    for reason in changes.failed:
        console.message(f"fv: {reason}")


def note_missing(target: "Index") -> None:
    missing = target.missing()
    for path in missing[:_NAMED_MISSING]:
        console.message(f"not found: {path}")
    if missing:
        remedy = "index the new place, or take out with `fv index --remove PATH`"
        console.message(f"the index keeps the text of {_count(len(missing), 'file')} not found: {remedy}")


def _summary(target: "Index", changes: "Changes | None") -> str:
    stats = target.stats()
    size = f"{_count(stats.documents, 'document')}, {_count(stats.sentences, 'sentence')}"
    if not changes:
        return f"rebuilt {target.location}: {size}"
    counts = {"added": changes.added, "updated": changes.updated, "removed": len(changes.removed)}
    counts["unchanged"] = changes.unchanged
    done = [f"{count:,} {what}" for what, count in counts.items() if count]
    if changes.failed:
        done.append(f"{_count(len(changes.failed), 'file')} not read")
    return f"{', '.join(done) or 'nothing indexed'}; {target.location} has {size}"


def _list(target: "Index", as_json: bool) -> None:
    for one in target.documents():
        row = {"path": one.path, "document": one.id, "title": one.title, "sentences": one.sentences}
        line = f"{one.path}  {one.id}  {one.title}  ({_count(one.sentences, 'sentence')})"
        if as_json:
            console.echo_json(row)
        else:
            console.echo(line)


def _stats(target: "Index", as_json: bool) -> None:
    stats = asdict(target.stats())
    if as_json:
        console.echo_json(stats)
        return
    stats["size"] = f"{stats['size'] / 1e6:,.1f} MB"
    for name, value in stats.items():
        console.echo(f"{name:<10} {value:,}" if isinstance(value, int) else f"{name:<10} {value}")


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
