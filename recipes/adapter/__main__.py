"""Trains the reader's adapter, and carries on if FOLDER holds an unfinished run.

python -m recipes.adapter DATA FOLDER [--steps N] [--start ADAPTER]

It writes FOLDER/adapter.npz as it goes. To ship that, copy it over fv/entailment/reader/adapter.npz and run
`make weights`.
"""

import argparse
import json
from collections.abc import Iterable
from pathlib import Path

import torch

from fv.entailment.reader.adapter import Adapter
from fv.entailment.reader.cache import prepared
from fv.entailment.reader.model import Checkpoint, download
from fv.entailment.reader.tokenizer import Tokenizer
from recipes.adapter.batches import Batches
from recipes.adapter.network import Network
from recipes.adapter.retrieved import retrieved_sets, textbook_sets
from recipes.adapter.training import Training
from recipes.examples import ContrastSet, Example
from recipes.textbooks import books


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--steps", type=int, default=2000, help="in all; a step takes 2 to 5 s on two cores")
    parser.add_argument("--start", type=Path, help="an adapter to train further, in place of a new one")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    torch.manual_seed(0)
    start = Adapter(arguments.start) if arguments.start else None
    retrieved = _kept(retrieved_sets(arguments.data), arguments.folder / "retrieved.json")
    for book in books():
        retrieved += _kept(textbook_sets(book), arguments.folder / f"{book}.json")
    batches = Batches(arguments.data, retrieved, start.digest if start else "")
    tokenizer = Tokenizer(prepared(None, Adapter()))
    Training(Network(Checkpoint(download())), tokenizer, arguments.folder, start).run(
        batches, arguments.steps
    )


def _kept(sets: Iterable[ContrastSet], path: Path) -> list[ContrastSet]:
    """Kept with the run, so that a resumed one trains on the same."""
    if not path.exists():
        path.write_text(json.dumps(list(sets)))
    return [
        ContrastSet(title, text, [[Example(*one) for one in group] for group in groups], *rest)
        for title, text, groups, *rest in json.loads(path.read_text())
    ]


if __name__ == "__main__":
    main()
