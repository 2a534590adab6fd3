"""The recipe for the weights that ship. It fits on training files only."""

import json
import random
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Self

from fv import settings
from fv.corpus import Document, read_documents
from fv.corpus.files import read_jsonl
from fv.language.rarity import write_table
from fv.result import Verdict
from fv.tasks.rows import Row, read_rows
from fv.tasks.synthesis import Question, SyntheticClaim, from_questions, from_sentences
from fv.training.cases import Case
from fv.training.ranking import fit_ranking
from fv.training.trainer import Trainer
from fv.validation.index import Index

SEED = 0
# The rows taken from each set of pairs, and their weight. Sets made from templates repeat themselves.
_PAIRS = {"jsick": (5000, 1.0), "jnli-neg": (5494, 0.25), "janli": (2500, 0.3), "jamp": (3000, 0.3)}
_WRITTEN_WEIGHT = 2.0  # for the rows of JNLI-Neg that people wrote, as against those negated by rule
_SYNTHETIC = 600  # claims from each corpus
_SYNTHETIC_WEIGHT = 0.25
_LABELS = {Verdict.SUPPORTED: "Y", Verdict.CONTRADICTED: "C", Verdict.UNKNOWN: "U"}


@dataclass(frozen=True)
class Corpora:
    history: Index
    untitled: Index  # the same without titles, as a real textbook's name no subject
    jaquad: Index

    @classmethod
    def index(cls, data: Path) -> Self:
        history = data / "history" / "corpus.jsonl.gz"
        return cls(
            *map(Index.cached, (history, without_titles(history), data / "jaquad" / "corpus.jsonl.gz"))
        )


def shipped_cases(data: Path, trainer: Trainer) -> Callable[[], list[Case]]:
    """This first fits the trainer's reranker, on what its present one finds."""
    corpora = Corpora.index(data)
    claims = read_rows(data / "history" / "claims.train.jsonl")
    found = (one for index in (corpora.history, corpora.untitled) for one in trainer.gather(claims, index))
    trainer.base = replace(trainer.base, ranking=fit_ranking(found))
    made = synthetic_claims(data)
    return lambda: [
        *claim_cases(claims, made, corpora, trainer),
        *evidence_cases(data, claims, made, trainer),
        *pair_cases(data, trainer),
    ]


def rebuild_rarity(data: Path) -> None:
    """Every fourth history document, so that the two corpora count about alike."""
    documents = [
        *islice(_training_documents(data, "history"), 0, None, 4),
        *_training_documents(data, "jaquad"),
    ]
    write_table(sentence.text for document in documents for sentence in document.sentences)


def claim_cases(
    claims: Sequence[Row], made: dict[str, list[Row]], corpora: Corpora, trainer: Trainer
) -> list[Case]:
    elsewhere = [replace(row, label="U", evidence=()) for row in claims[::2]]
    return [
        *_named(trainer.cases(claims, corpora.history), "history", 1.0),
        *_named(trainer.cases(claims, corpora.untitled), "history, untitled", 0.5),
        *_named(trainer.cases(elsewhere, corpora.jaquad), "history, on another corpus", 0.25),
        *_made_up(trainer.cases(made["history"], corpora.untitled), "from sentences"),
        *_made_up(trainer.cases(made["jaquad"], corpora.jaquad), "from questions"),
    ]


def pair_cases(data: Path, trainer: Trainer) -> Iterator[Case]:
    for name, (count, weight) in _PAIRS.items():
        rows = read_rows(data / "pairs" / f"{name}.train.jsonl")
        rows = random.Random(SEED).sample(rows, count) if count < len(rows) else rows
        yield from _named(trainer.cases([row for row in rows if row.kind != "original"]), name, weight)
        yield from _named(
            trainer.cases([row for row in rows if row.kind == "original"]), "jnli", _WRITTEN_WEIGHT
        )


def evidence_cases(
    data: Path, claims: Sequence[Row], made: dict[str, list[Row]], trainer: Trainer
) -> list[Case]:
    """Claims paired with their own evidence, which needs its title for a subject."""
    corpora = (read_jsonl(data / name / "corpus.jsonl.gz") for name in made)
    titles = {row["id"]: row["title"] for corpus in corpora for _, row in corpus}

    def paired(rows: Iterable[Row]) -> list[Case]:
        return trainer.cases(
            [
                replace(row, t1=f"{titles[row.attributes['document']]}について。{''.join(row.evidence)}")
                for row in rows
                if row.evidence
            ]
        )

    made_up = paired(row for rows in made.values() for row in rows[::2])
    return [*_named(paired(claims), "history pairs", 0.5), *_made_up(made_up, "made-up pairs")]


def synthetic_claims(data: Path) -> dict[str, list[Row]]:
    questions = [
        Question(row["question"], row["answer"], row["document"])
        for _, row in read_jsonl(data / "jaquad" / "questions.train.jsonl.gz")
    ]
    history = islice(_training_documents(data, "history"), 0, None, 4)
    return {
        "history": _rows(from_sentences(history, _SYNTHETIC, SEED)),
        "jaquad": _rows(from_questions(questions, _training_documents(data, "jaquad"), _SYNTHETIC, SEED)),
    }


def without_titles(corpus: Path) -> Path:
    """A copy of a JSONL corpus in the cache, with every title blank."""
    copy = settings.cache_dir() / "untitled.jsonl"
    copy.parent.mkdir(parents=True, exist_ok=True)
    with copy.open("w", encoding="utf-8") as out:
        out.writelines(
            json.dumps(row | {"title": ""}, ensure_ascii=False) + "\n" for _, row in read_jsonl(corpus)
        )
    return copy


def _training_documents(data: Path, corpus: str) -> Iterator[Document]:
    (dev,) = (data / corpus).glob("*.dev.jsonl*")
    held_out = {row["document"] for _, row in read_jsonl(dev)}
    return (one for one in read_documents(data / corpus / "corpus.jsonl.gz") if one.id not in held_out)


def _rows(claims: Iterable[SyntheticClaim]) -> list[Row]:
    return [
        Row(
            str(i),
            one.text,
            label=_LABELS[one.verdict],
            evidence=one.evidence,
            attributes={"document": one.document},
        )
        for i, one in enumerate(claims)
    ]


def _named(cases: Iterable[Case], dataset: str, weight: float) -> Iterator[Case]:
    return (replace(case, dataset=dataset, weight=weight) for case in cases)


def _made_up(cases: Iterable[Case], dataset: str) -> Iterator[Case]:
    return (replace(case, calibrates=False) for case in _named(cases, dataset, _SYNTHETIC_WEIGHT))


if __name__ == "__main__":  # the table is part of the package, so only `make weights` rewrites it
    rebuild_rarity(Path(sys.argv[1]))
