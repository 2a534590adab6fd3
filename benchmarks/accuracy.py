"""The engines on the dev sets, beside the reader alone and the peer. Prints Markdown tables.

python benchmarks/accuracy.py DATA [--peers PEERS.PY] [--sets NAME ...] [--engines NAME ...] [--limit N]

Run it with the repository on PYTHONPATH, as `make benchmark` does.
"""

import argparse
import importlib
import random
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

import numpy as np
from tables import print_table

from fv import Engine, Result, Verdict
from fv.entailment.engines import MATCHERS
from fv.language.text import overlaps
from fv.tasks import metrics
from fv.tasks.rows import Row, read_rows
from fv.training.fitting import reader_alone
from fv.training.instances import Dataset
from fv.training.trainer import Trainer
from recipes.corpora import CORPORA, indexed, indexed_without_titles, remembered_readings
from recipes.examples import Split, contrast_sets
from recipes.rows import balanced_rows
from recipes.textbooks import books, indexed_shelf, statement_rows

PAIR_SETS = ("jsick", "janli", "jamp", "jsem", "jnli", "jhars", "lawqa")
SETS = ("history", "untitled", "textbooks", "contrast", *(f"contrast-{name}" for name in CORPORA), *PAIR_SETS)
LETTERS = {Verdict.SUPPORTED: "Y", Verdict.CONTRADICTED: "C", Verdict.UNKNOWN: "U"}
HEADS = (
    "Engine", "Y/N macro-F1", "Accuracy", "Precision, supported", "Precision, contradicted", "True supported",
    "True contradicted", "False supported", "Misplaced supported", "Wrong words marked", "ECE",
)  # fmt: skip


class Answers(NamedTuple):
    labels: Sequence[str]  # Y, C or U
    confidences: Sequence[float]
    support: Sequence[float]  # the probability of Y
    results: Sequence[Result] = ()


def datasets(data: Path, name: str) -> list[Dataset]:
    if name == "textbooks":
        rows = {book: list(statement_rows(book, Split.DEV)) for book in books()}
        return [Dataset(name, own, indexed_shelf(book)) for book, own in rows.items() if own]
    return [dataset(data, name)]


def dataset(data: Path, name: str) -> Dataset:
    if name in PAIR_SETS:
        return Dataset(name, read_rows(next((data / "pairs").glob(f"{name}.dev.*"))))
    if name in ("history", "untitled"):
        index = indexed(data, "history") if name == "history" else indexed_without_titles(data)
        return Dataset(name, read_rows(data / "history" / "claims.dev.jsonl"), index)
    corpus = name.partition("-")[2]
    sets = [one for one in contrast_sets(data / "contrast" / "dev.jsonl.gz") if corpus in ("", one.source)]
    rows = list(balanced_rows(sets, as_pairs=not corpus, others="C"))
    return Dataset(name, rows, indexed(data, corpus) if corpus else None)


def our_answers(trainer: Trainer, own: Dataset, engines: Sequence[Engine]) -> Iterator[tuple[str, Answers]]:
    """The trainer runs the users' pipeline, and remembers what the reader has read."""
    results: dict[Engine, list[Result]] = {engine: [] for engine in engines}
    for engine, _, result in trainer.results(own, trainer.base, engines):
        results[engine].append(result)
    for engine, found in results.items():
        support = [one.probabilities[Verdict.SUPPORTED] for one in found]
        labels = [LETTERS[one.verdict] for one in found]
        yield f"`{engine}`", Answers(labels, [one.confidence for one in found], support, found)
    if Engine.FULL in engines:
        yield "the reader alone", reader_answers(trainer, own)


def reader_answers(trainer: Trainer, own: Dataset) -> Answers:
    """In the same pipeline, with no matcher, veto or SVM."""
    scopes = {scope: replace(weights, full=reader_alone()) for scope, weights in trainer.base.scopes.items()}
    trainer.left_out = MATCHERS[Engine.FULL]
    found = [one for _, _, one in trainer.results(own, replace(trainer.base, scopes=scopes), [Engine.FULL])]
    trainer.left_out = ()
    return from_scores(
        np.array([[one.probabilities[verdict] for verdict in LETTERS] for one in found]), "YCU"
    )


def peer_answers(peers: ModuleType, own: Dataset, data: Path) -> Answers:
    if own.index is None:
        return from_scores(peers.nli([(row.t1.removeprefix("# "), row.t2) for row in own.rows]), "YUC")
    corpus = own.name.partition("-")[2] or "history"
    search = peers.build_search(peers.read(str(data / corpus / "corpus.jsonl.gz")), "bm25s")
    scores = peers.nli([(text, row.t2) for row in own.rows for text in search(row.t2)])
    scores = scores.reshape(len(own.rows), peers.CANDIDATES, 3)
    return from_scores(scores[np.arange(len(own.rows)), scores[:, :, 0].argmax(1)], "YUC")


def from_scores(scores: np.ndarray, order: str) -> Answers:
    return Answers([order[best] for best in scores.argmax(1)], scores.max(1), scores[:, 0])


def share(values: Sequence[bool]) -> str:
    return f"{np.mean(values):.3f}" if len(values) else "–"


def cells(rows: Sequence[Row], answers: Answers) -> list[str]:
    gold, said = np.array([row.label for row in rows]), np.array(answers.labels)
    right = (said == gold) | ((gold == "N") & (said != "Y"))
    f1 = metrics.bootstrap(metrics.macro_f1, gold == "Y", said == "Y")
    misplaced = np.array([row.kind == "misplaced" for row in rows])
    marked = [
        overlaps(row.attributes["span"], [one.claim_span for one in result.reasons if one.claim_span])
        for row, result in zip(rows, answers.results, strict=False)
        if row.attributes.get("span") and result.verdict is Verdict.CONTRADICTED
    ]
    shares = (
        *(right, right[said == "Y"], right[said == "C"], said[gold == "Y"] == "Y", said[gold == "Y"] == "C"),
        *(said[gold != "Y"] == "Y", said[misplaced] == "Y", marked),
    )
    confidences = np.array(answers.confidences)
    if "N" in gold:  # such a set does not tell contradicted from unknown
        confidences = np.where(said == "Y", answers.support, 1 - np.array(answers.support))
    error = metrics.calibration_error(confidences, right)
    return [f"{f1.value:.3f} ({f1.low:.2f}–{f1.high:.2f})", *map(share, shares), f"{error:.3f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--peers", type=Path)
    parser.add_argument("--sets", nargs="+", choices=SETS, default=SETS)
    parser.add_argument("--engines", nargs="+", type=Engine, default=list(MATCHERS))
    parser.add_argument("--limit", type=int, help="rows of each set, drawn at random")
    arguments = parser.parse_args()
    with remembered_readings() as readings:
        trainer = Trainer(readings=readings)
        for name in arguments.sets:
            report(name, trainer, arguments)


def report(name: str, trainer: Trainer, arguments: argparse.Namespace) -> None:
    rows: list[Row] = []
    systems: defaultdict[str, list[Answers]] = defaultdict(list)
    for own in datasets(arguments.data, name):
        if arguments.limit and arguments.limit < len(own.rows):
            own = replace(own, rows=random.Random(0).sample(own.rows, arguments.limit))
        rows += own.rows
        for system, answers in our_answers(trainer, own, arguments.engines):
            systems[system].append(answers)
        if arguments.peers and name not in ("untitled", "textbooks"):
            sys.path.append(str(arguments.peers.parent))
            peers = importlib.import_module(arguments.peers.stem)
            systems["peer"].append(peer_answers(peers, own, arguments.data))
    print(f"{name}, {len(rows)} rows\n")
    joined = {
        system: Answers(*(list(chain(*column)) for column in zip(*parts, strict=True)))
        for system, parts in systems.items()
    }
    print_table(HEADS, [[system, *cells(rows, answers)] for system, answers in joined.items()])


if __name__ == "__main__":
    main()
