"""`fv train`: fit the SVMs on labelled files."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fv import settings
from fv.cli import console, options
from fv.cli.shared import choose_index
from fv.errors import InputError
from fv.settings import Engine

if TYPE_CHECKING:
    from fv.training import Score


def train(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Labelled claims or pairs.")],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="MODEL", help="Save the weights, for --model.")
    ] = None,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Fit on the files alone, instead of adapting the present weights.")
    ] = False,
    ablate: Annotated[bool, typer.Option("--ablate", help="Score again with each part left out.")] = False,
    index: options.IndexOption = None,
    corpus: options.CorpusOption = None,
    engine: options.EngineOption = None,
    model: options.ModelOption = None,
    reader: options.ReaderOption = None,
    overwrite: options.OverwriteOption = False,
) -> None:
    """Fit the SVMs on your labelled files, and score them by 5-fold cross-validation."""
    from fv import training
    from fv.tasks.outputs import check_output, model_files
    from fv.validation.index import Index

    if ablate and output:
        raise InputError("--ablate saves no model: leave out --output")
    chosen = choose_index(index, corpus, *files)
    books = chosen if isinstance(chosen, Index) else Index(chosen)
    if output:
        inputs = [*files, *(corpus or []), *model_files(model, reader)]
        check_output(output, inputs, overwrite=overwrite, index=books)
    with_reader = settings.choose_engine(engine).local is Engine.FULL
    with console.progress_bar("Training") as progress:
        trainer = training.Trainer(model, with_reader=with_reader, reader=reader, progress=progress)
        datasets = training.read_datasets(files, books)
        if ablate:
            for left_out, scores in trainer.ablate(datasets):
                console.echo(f"Without {left_out}" if left_out else "With everything")
                _print(scores)
                console.echo()
            return
        fitted, scores = trainer.train(datasets, adapt=not fresh)
    _print(scores)
    if output:
        fitted.save(output)
        console.message(f"saved {output}: use it with --model")
    else:
        console.message("nothing was saved: name a file with --output")


def _print(scores: Iterable["Score"]) -> None:
    console.echo(f"{'engine':10} {'rows':>6} {'accuracy':>9} {'Y/N F1':>7} {'ECE':>6}  data")
    for one in scores:
        data = f"{one.dataset} ({one.scope})"
        if one.engine:
            figures = f"{one.accuracy:9.3f} {one.macro_f1:7.3f} {one.calibration_error:6.3f}"
            console.echo(f"{one.engine:10} {one.rows:6} {figures}  {data}")
        else:
            console.message(f"{data}: {one.rows} rows are too few to fit, so these weights stay as they were")
