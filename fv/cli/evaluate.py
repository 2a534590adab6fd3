"""`fv eval`: score one run, or two side by side."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fv.cli import console, options
from fv.tasks.labels import Task

if TYPE_CHECKING:
    from fv.tasks.evaluation import Classification, Evaluation
    from fv.tasks.metrics import Estimate

_NAMES = {"macro_f1": "macro-F1", "top_1": "Top-1", "mrr": "MRR"}


def evaluate(
    gold: Annotated[Path, typer.Argument(metavar="GOLD", help="The labelled rows.")],
    run: Annotated[Path, typer.Argument(metavar="RUN", help="A run: RITE, JSONL or CSV.")],
    second: Annotated[
        Path | None, typer.Argument(metavar="[RUN]", help="Another run, for a paired test.")
    ] = None,
    task: Annotated[
        Task | None,
        typer.Option(metavar="NAME", case_sensitive=False, help="exam or rite4qa, if the run does not say."),
    ] = None,
    as_json: options.JsonOption = False,
) -> None:
    """Score a run against gold labels, or compare two."""
    from fv.tasks import evaluation

    evaluations = [evaluation.evaluate(gold, path, task) for path in (run, second) if path]
    differences = evaluation.compare(gold, run, second) if second else {}
    for note in dict.fromkeys(note for one in evaluations for note in one.notes):
        console.message(note)
    if as_json:
        for one in evaluations:
            console.echo_json(asdict(one))
        if differences:
            console.echo_json({"difference": {name: asdict(gap) for name, gap in differences.items()}})
        return
    for position, one in enumerate(evaluations):
        if position:
            console.echo()
        _show(one)
    if differences:
        rows = [[*_estimate(name, gap.estimate), f"{gap.p_value:.3f}"] for name, gap in differences.items()]
        _table(["second - first", "gap", "95% interval", "p"], rows)


def _show(scored: "Evaluation") -> None:
    console.echo(f"{scored.run}: {scored.rows:,} rows")
    console.echo(f"signature: {scored.signature or 'not recorded'}")
    scores = {"accuracy": scored.labels.accuracy, "macro_f1": scored.labels.macro_f1}
    if scored.verdicts:
        scores["three-way accuracy"] = scored.verdicts.accuracy
        scores["three-way macro-F1"] = scored.verdicts.macro_f1
    rows = [_estimate(name, estimate) for name, estimate in (scores | scored.scores).items()]
    if scored.calibration_error is not None:
        rows.append(["calibration error", f"{scored.calibration_error:.3f}", ""])
    _table(["", "score", "95% interval"], rows)
    for classification in filter(None, (scored.labels, scored.verdicts)):
        _show_labels(classification)
    if scored.kinds:
        rows = [[kind, f"{score.rows:,}", f"{score.accuracy:.3f}"] for kind, score in scored.kinds.items()]
        _table(["kind", "rows", "accuracy"], rows)


def _show_labels(scored: "Classification") -> None:
    rows = [
        [label, f"{score.rows:,}", *(f"{value:.3f}" for value in (score.precision, score.recall, score.f1))]
        for label, score in scored.labels.items()
    ]
    _table(["label", "rows", "precision", "recall", "F1"], rows)
    rows = [[gold, *(f"{count:,}" for count in said.values())] for gold, said in scored.confusion.items()]
    _table(["gold \\ run", *scored.labels], rows)


def _estimate(name: str, estimate: "Estimate") -> list[str]:
    shown = _NAMES.get(name, name.replace("_", " "))
    return [shown, f"{estimate.value:.3f}", f"[{estimate.low:.3f}, {estimate.high:.3f}]"]


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    from fv.render.terminal import aligned

    console.echo()
    for cells in aligned([header, *rows], right_from=1):
        console.echo("  ".join(cells).rstrip())
