"""The `fv` command. Its modules import the library inside their functions, so that `--help` is quick."""

import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import Annotated

import typer

from fv.cli import cache, check, console, demo, evaluate, exam, index, lexicon, review, run, train, tui
from fv.errors import FvError

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(demo.demo)
app.command()(index.index)
app.command()(check.check)
app.command()(check.judge)
app.command()(review.review)
app.command()(exam.exam)
app.command()(run.run)
app.command("eval")(evaluate.evaluate)
app.command()(train.train)
app.add_typer(lexicon.app, name="lexicon")
app.command()(tui.tui)
app.command()(cache.cache)


def _print_version(asked: bool) -> None:
    if asked:
        console.echo(f"fv {version('fv')}")
        raise typer.Exit


@app.callback()
def _root(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Check Japanese claims against your own textbooks."""


def main(arguments: Sequence[str] | None = None) -> None:
    console.tolerate_any_encoding()
    try:
        app(arguments, prog_name="fv")
    except (FvError, OSError) as error:
        console.message(f"fv: {_describe(error)}")
        console.drop_unwritable_output()
        sys.exit(console.ExitStatus.ERROR)


def _describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return str(error)
