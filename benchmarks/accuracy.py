"""Every engine on every dev set, beside the peer, with 95% bootstrap intervals. Prints Markdown tables.

python benchmarks/accuracy.py DATA --peers PEERS.PY [--parts claims pairs] [--limit N]
"""

import argparse
import importlib
import json
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

import numpy as np
from tables import print_table

from fv import Engine, Index, Result, Validator, Verdict
from fv.corpus.files import read_jsonl
from fv.tasks import metrics
from fv.tasks.evaluation import has_gold_evidence
from fv.tasks.rows import Row, read_rows
from fv.training.shipped import Corpora

PAIR_SETS = ("jsick", "janli", "jamp", "jsem", "jnli")
LETTERS = {Verdict.SUPPORTED: "Y", Verdict.CONTRADICTED: "C", Verdict.UNKNOWN: "U"}
CHUNK = 64


class Answers(NamedTuple):
    labels: Sequence[str]  # Y, C or U
    confidences: Sequence[float]
    shown: Sequence[Sequence[str]]  # the evidence, best first


def from_results(results: Sequence[Result]) -> Answers:
    shown = [[evidence.text for evidence in result.evidence] for result in results]
    return Answers([LETTERS[one.verdict] for one in results], [one.confidence for one in results], shown)


def from_peer(scores: np.ndarray, shown: Sequence[Sequence[str]] = ()) -> Answers:
    return Answers(["YUC"[best] for best in scores.argmax(1)], scores.max(1), shown)


def cell(metric: metrics.Metric, *columns: Sequence[object]) -> str:
    if not len(columns[0]):
        return "–"
    estimate = metrics.bootstrap(metric, *columns)
    return f"{estimate.value:.3f} ({estimate.low:.2f}–{estimate.high:.2f})"


def right(rows: Sequence[Row], answers: Answers) -> list[bool]:
    pairs = zip(rows, answers.labels, strict=True)
    return [label == row.label or (row.label == "N" and label != "Y") for row, label in pairs]


def f1(rows: Sequence[Row], answers: Answers) -> str:
    return cell(metrics.macro_f1, [row.label == "Y" for row in rows], [one == "Y" for one in answers.labels])


def claim_cells(rows: Sequence[Row], answers: Answers) -> list[str]:
    correct = right(rows, answers)
    precisions = [
        cell(
            metrics.mean, [hit for hit, label in zip(correct, answers.labels, strict=True) if label == wanted]
        )
        for wanted in "YC"
    ]
    evidence = zip(rows, answers.shown, strict=True)
    found = [has_gold_evidence(row.evidence, shown[:3]) for row, shown in evidence if row.evidence]
    error = metrics.calibration_error(answers.confidences, correct)
    return [
        f1(rows, answers),
        cell(metrics.mean, correct),
        *precisions,
        cell(metrics.mean, found),
        f"{error:.3f}",
    ]


def check(index: Index, engine: Engine, rows: Sequence[Row]) -> list[Result]:
    return Validator(index, engine).check_many(row.t2 for row in rows)


def claims_table(data: Path, corpora: Corpora, rows: Sequence[Row], peers: ModuleType) -> None:
    table = [
        [f"`{engine}`", *claim_cells(rows, from_results(check(corpora.history, engine, rows)))]
        for engine in Engine
    ]
    for engine in (Engine.SYMBOLIC, Engine.FULL):
        answers = from_results(check(corpora.untitled, engine, rows))
        table.append([f"`{engine}`, titles blanked", *claim_cells(rows, answers)])
    search = peers.build_search(peers.read(str(data / "history" / "corpus.jsonl.gz")), "bm25s")
    found = [search(row.t2) for row in rows]
    scores = peers.nli([(text, row.t2) for row, texts in zip(rows, found, strict=True) for text in texts])
    scores = scores.reshape(len(rows), peers.CANDIDATES, 3)
    scores = scores[np.arange(len(rows)), scores[:, :, 0].argmax(1)]
    shown = [[text.partition("：")[2] for text in texts] for texts in found]
    table.append(["peer", *claim_cells(rows, from_peer(scores, shown))])
    heads = ["Y/N macro-F1", "Three-way accuracy", "Precision, supported", "Precision, contradicted"]
    print_table(["Engine", *heads, "Gold in first three", "ECE"], table)
    gold = [row.label == "Y" for row in rows]
    tuned = max(metrics.macro_f1(gold, scores[:, 0] > cut) for cut in scores[:, 0])
    print(f"The peer's macro-F1 with its threshold tuned on these claims: {tuned:.3f}\n", flush=True)


def absence_table(data: Path, corpora: Corpora, rows: Sequence[Row], folder: Path) -> None:
    """True claims where their source is missing. Other documents may still state them, so each is printed."""
    true = [row for row in rows if row.label == "Y"]
    own = {row.attributes["document"] for row in true}
    remaining = folder / "remaining.jsonl"
    with remaining.open("w", encoding="utf-8") as stream:
        documents = (
            row for _, row in read_jsonl(data / "history" / "corpus.jsonl.gz") if row["id"] not in own
        )
        stream.writelines(json.dumps(row, ensure_ascii=False) + "\n" for row in documents)
    reduced = Index(folder / "index")
    reduced.add(remaining)
    table = []
    for name, index in (("JaQuAD", corpora.jaquad), ("history without their documents", reduced)):
        supported = [one for one in check(index, Engine.FULL, true) if one.verdict is Verdict.SUPPORTED]
        table.append([name, f"{len(supported)} of {len(true)}"])
        for one in supported:
            print(
                one.claim,
                *(f"    {shown.title}: {shown.text}" for shown in one.evidence[:3]),
                sep="\n",
                file=sys.stderr,
            )
    print_table(["True claims, checked against", "Called supported"], table)


def pairs_table(data: Path, limit: int | None, peers: ModuleType) -> None:
    validators = {engine: Validator(engine=engine) for engine in Engine}
    columns = []
    for name in PAIR_SETS:
        rows = read_rows(data / "pairs" / f"{name}.dev.jsonl")[:limit]
        pairs = [(row.t1, row.t2) for row in rows]
        results: dict[Engine, list[Result]] = {engine: [] for engine in Engine}
        for start in range(
            0, len(pairs), CHUNK
        ):  # each engine in turn, while the chunk's analyses are cached
            for engine, validator in validators.items():
                results[engine] += validator.judge_many(pairs[start : start + CHUNK])
        systems = [*map(from_results, results.values()), from_peer(peers.nli(pairs))]
        columns.append(
            [f1(rows, one) if name == "jnli" else cell(metrics.mean, right(rows, one)) for one in systems]
        )
        if name == "jsick":
            said = (zip(rows, one.labels, strict=True) for one in systems)
            columns.append(
                [cell(metrics.mean, [row.label == "Y" for row, label in own if label == "Y"]) for own in said]
            )
    heads = ["Engine", "JSICK", "JSICK, precision of Y", "JaNLI", "Jamp", "JSeM", "JNLI, Y/N macro-F1"]
    print_table(heads, zip([*(f"`{engine}`" for engine in Engine), "peer"], *columns, strict=True))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("data", type=Path)
    parser.add_argument("--peers", type=Path, required=True)
    parser.add_argument("--parts", nargs="+", choices=["claims", "pairs"], default=["claims", "pairs"])
    parser.add_argument("--limit", type=int, help="rows of each set")
    arguments = parser.parse_args()
    sys.path.append(str(arguments.peers.parent))
    peers = importlib.import_module(arguments.peers.stem)
    if "claims" in arguments.parts:
        corpora = Corpora.index(arguments.data)
        rows = read_rows(arguments.data / "history" / "claims.dev.jsonl")[: arguments.limit]
        claims_table(arguments.data, corpora, rows, peers)
        with tempfile.TemporaryDirectory() as folder:
            absence_table(arguments.data, corpora, rows, Path(folder))
    if "pairs" in arguments.parts:
        pairs_table(arguments.data, arguments.limit, peers)


if __name__ == "__main__":
    main()
