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
        help="full (the default), symbolic (no download), llm (your server), pa, svm, two-stage or triples.",
    ),
]
ModelOption = Annotated[
    Path | None, typer.Option("--model", metavar="PATH", help="Weights that `fv train` fitted.")
]
ReaderOption = Annotated[
    Path | None,
    typer.Option("--reader", metavar="DIR", help="A folder with the neural reader, instead of the download."),
]
CorpusOption = Annotated[
    list[Path] | None,
    typer.Option("--corpus", metavar="PATH", help="Use this file or folder instead of an index. Repeatable."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print one JSON object a line.")]
ReportOption = Annotated[
    Path | None, typer.Option("--report", metavar="FILE", help="Also write a self-contained HTML page.")
]
OverwriteOption = Annotated[bool, typer.Option("--overwrite", help="Replace an output file that exists.")]
FailOption = Annotated[
    bool, typer.Option("--fail-on-contradicted", help="Exit with status 4 if a claim is contradicted.")
]
FailOnUnknownOption = Annotated[
    bool, typer.Option("--fail-on-unknown", help="Also exit with status 5 if a claim is unknown.")
]
