"""Rebuilds the word frequencies, the ranker and the SVMs that ship, from training files only.

python -m recipes.weights DATA [--only-svms]

`full` is fitted on rows that the adapter never saw. An interrupted run does not repeat the reader's work.
"""

import argparse
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from fv.corpus import Document, read_documents
from fv.entailment.model import SHIPPED, Scope
from fv.settings import Engine
from fv.tasks.rows import Row, read_rows
from fv.training.instances import Dataset
from fv.training.trainer import Trainer
from recipes.corpora import CORPORA, indexed, indexed_without_titles, remembered_readings
from recipes.examples import ContrastSet, Split, contrast_sets, pair_sets, read_lines
from recipes.ranking import fit_ranker
from recipes.rarity import write_table
from recipes.rows import balanced_rows
from recipes.templates import written_sets
from recipes.textbooks import books, indexed_shelf, statement_rows

# For each set of pairs: the most rows that the adapter never saw, the further rows for `symbolic` alone, and
# their weight. Sets made from templates repeat themselves.
_PAIRS = {
    "jsick": (500, 2000, 1.0),
    "jnli-neg": (200, 600, 0.3),
    "janli": (250, 500, 0.5),
    "jamp": (100, 300, 0.3),
}
_JNLI_WEIGHT = 3.0  # its rows are few, and the only short pairs that people wrote in Japanese
_OURS = (Engine.SYMBOLIC, Engine.FULL)
_SYMBOLIC = (Engine.SYMBOLIC,)


def datasets(data: Path) -> Iterator[Dataset]:
    history, jaquad = (indexed(data, name) for name in CORPORA)
    claims = read_rows(data / "history" / "claims.train.jsonl")
    yield Dataset("history claims", claims, history, 2.0)
    elsewhere = [replace(row, label="U", evidence=()) for row in claims[::4]]
    yield Dataset("history claims, on another corpus", elsewhere, jaquad, engines=_OURS)

    contrast = [one for one in contrast_sets(data / "contrast" / "train.jsonl.gz") if one.is_held_out]
    for name, index in zip(CORPORA, (history, jaquad), strict=True):
        own = [one for one in contrast if one.source == name]
        yield Dataset(
            f"contrast, in {name}", list(balanced_rows(own[:50], as_pairs=False)), index, engines=_OURS
        )
    yield Dataset("contrast", _pairs(one for one in contrast if one.source not in CORPORA), engines=_OURS)

    for book in books():
        yield Dataset(book, list(statement_rows(book, Split.SVM)), indexed_shelf(book), 2.0, _OURS)

    written = list(written_sets())
    yield Dataset("written", _pairs(one for one in written if one.is_held_out), engines=_OURS)
    yield Dataset(
        "logic",
        _pairs(one for one in written if one.source == "logic" and not one.is_held_out),
        None,
        0.5,
        _SYMBOLIC,
    )
    for name, (unseen, further, weight) in _PAIRS.items():
        sets = list(pair_sets(data / "pairs" / f"{name}.train.jsonl"))
        original = [one for one in sets if one.groups[0][0].kind == "original"]
        yield from _split("jnli", original, len(original), len(original), _JNLI_WEIGHT)
        yield from _split(
            name, [one for one in sets if one.groups[0][0].kind != "original"], unseen, further, weight
        )


def _split(
    name: str, sets: Sequence[ContrastSet], unseen: int, further: int, weight: float
) -> Iterator[Dataset]:
    if sets:
        yield Dataset(name, _pairs(islice((one for one in sets if one.is_held_out), unseen)), weight=weight)
        seen = [one for one in sets if not one.is_held_out]
        yield Dataset(f"{name}, seen", _pairs(seen[:: max(1, len(seen) // further)]), None, weight, _SYMBOLIC)


def _pairs(sets: Iterable[ContrastSet]) -> list[Row]:
    return list(balanced_rows(sets, as_pairs=True))


def _training_documents(data: Path, corpus: str) -> Iterator[Document]:
    """Without those of any dev claim."""
    devs = (*(data / corpus).glob("*.dev.jsonl*"), data / "contrast" / "dev.jsonl.gz")
    held_out = {row.get("document") for dev in devs for row in read_lines(dev)}
    return (one for one in read_documents(data / corpus / "corpus.jsonl.gz") if one.id not in held_out)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("--only-svms", action="store_true", help="keep the frequencies and the ranker")
    arguments = parser.parse_args()
    data = arguments.data
    with remembered_readings() as readings:
        trainer = Trainer(SHIPPED, readings=readings)
        if not arguments.only_svms:
            # Every fourth history document, so that the two corpora count about alike.
            documents = [
                *islice(_training_documents(data, "history"), 0, None, 4),
                *_training_documents(data, "jaquad"),
            ]
            write_table(sentence.text for document in documents for sentence in document.sentences)
            claims = read_rows(data / "history" / "claims.train.jsonl")
            indexes = indexed(data, "history"), indexed_without_titles(data)
            trainer.base = replace(trainer.base, ranker=fit_ranker(claims, indexes, trainer.base.ranker))
        instances, _ = trainer.instances(list(datasets(data)))
        model = trainer.fit(instances, list(Scope), adapt=False)
        replace(model, reader=trainer.reader.signature).save(SHIPPED)


if __name__ == "__main__":
    main()
