"""Options that several commands share. Each defaults to None, which leaves the choice to `fv.settings`."""

from pathlib import Path
from typing import Annotated

import typer

from fv.settings import Engine

IndexOption = Annotated[
    str | None,
    typer.Option(
        "--index", metavar="DIR|URL", help="The index: a folder, or http://host:9200/name for a server."
    ),
]
EngineOption = Annotated[
    Engine | None,
    typer.Option(
        "--engine",
        metavar="NAME",
        case_sensitive=False,
        help="full (the default), symbolic (no download), pa, svm, two-stage or triples.",
    ),
]
ModelOption = Annotated[
    Path | None, typer.Option("--model", metavar="PATH", help="Weights that `fv train` fitted.")
]
ReaderOption = Annotated[
    Path | None,
    typer.Option("--reader", metavar="DIR", help="A folder with the neural reader, instead of the download."),
]
