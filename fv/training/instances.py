"""Labelled rows, and what the pipeline makes of them."""

import hashlib
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from fv.entailment.engines import Judge
from fv.entailment.model import Scope
from fv.matching.findings import features_of
from fv.result import Verdict
from fv.settings import Engine
from fv.tasks.evaluation import has_gold_evidence
from fv.tasks.labels import MC_ONLY, verdict_of
from fv.tasks.rows import Row
from fv.validation.explanation import Decision
from fv.validation.index import Index

FOLDS = 5

# The verdicts that may be right: a row labelled N is contradicted or unknown.
Truth = frozenset[Verdict]
NOT_SUPPORTED: Truth = frozenset({Verdict.CONTRADICTED, Verdict.UNKNOWN})


@dataclass(frozen=True, slots=True)
class Dataset:
    name: str
    rows: Sequence[Row]
    index: Index | None = None  # for the rows without `t1`
    weight: float = 1.0
    engines: Collection[Engine] = tuple(Engine)  # those that are fitted on it


@dataclass(frozen=True, slots=True)
class Instance:
    """The passage that decided a claim."""

    features: Mapping[str, float]
    truth: Truth
    scope: Scope
    fold: int
    weight: float


def truth_of(label: str) -> Truth:
    verdict = verdict_of(label)
    return frozenset({verdict}) if verdict else NOT_SUPPORTED


def fold_of(row: Row) -> int:
    """Rows on one document, question or text stay together."""
    group = str(row.attributes.get("document") or row.question or min(row.t1, row.t2) or row.t2)
    return hashlib.sha256(group.encode(errors="replace")).digest()[0] % FOLDS


def with_reversals(rows: Iterable[Row]) -> Iterator[Row]:
    """An MC label also says whether t2 entails t1."""
    for row in rows:
        yield row
        if row.t1 and row.label in MC_ONLY:
            yield Row(row.id, row.t1, row.t2, "Y" if row.label in "BR" else "U")


def make_instance(row: Row, decision: Decision, weight: float) -> Instance | None:
    """A claim for which nothing is found has nothing to teach, though it counts in the scores."""
    assertion, retrieval, judgement = decision
    if judgement is None:
        return None
    truth = truth_of(row.label)
    shown = [hit.text for hit in retrieval.passages[judgement.deciding].hits]
    if row.evidence and not has_gold_evidence(row.evidence, shown):
        truth |= {Verdict.UNKNOWN}  # another passage may say the same, or nothing
    scope = Judge.scope(assertion.text, retrieval)
    return Instance(features_of(judgement.outcome.findings), truth, scope, fold_of(row), weight)
