"""Labelled rows, taken through retrieval and the matchers just as a user's claims are."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from fv.entailment.comparison import Comparison, compare_all
from fv.entailment.model import Scope
from fv.language.parser import Parser
from fv.result import Verdict
from fv.tasks.labels import MC_ONLY, verdict_of
from fv.tasks.rows import Row
from fv.validation.gathering import Gathered
from fv.validation.index import Hit
from fv.validation.passages import Passage
from fv.validation.wording import normalized

# The verdicts that may be right: a row labelled N is contradicted or unknown.
Truth = frozenset[Verdict]
NOT_SUPPORTED: Truth = frozenset({Verdict.CONTRADICTED, Verdict.UNKNOWN})


@dataclass(frozen=True, slots=True)
class Case:
    comparisons: Sequence[Comparison]  # one for each candidate
    truths: Sequence[Truth]  # of each candidate alone
    truth: Truth
    scope: Scope
    group: str  # cases of one group stay in one fold
    dataset: str = ""
    weight: float = 1.0
    calibrates: bool = True  # False for made-up claims, which are easier than real ones


def truth_of(label: str) -> Truth:
    verdict = verdict_of(label)
    return frozenset({verdict}) if verdict else NOT_SUPPORTED


def with_reversals(rows: Sequence[Row]) -> Iterator[Row]:
    """An MC label also says whether t2 entails t1."""
    for row in rows:
        yield row
        if row.t1 and row.label in MC_ONLY:
            yield Row(row.id, row.t1, row.t2, "Y" if row.label in "BR" else "U")


def is_gold(hit: Hit, row: Row) -> bool:
    text = normalized(hit.text)
    return any(gold in text or (len(text) > 5 and text in gold) for gold in map(normalized, row.evidence))


def make_cases(gathered: Sequence[tuple[Row, Gathered]], parser: Parser) -> list[Case]:
    """A claim for which nothing is found has nothing to teach."""
    found = [(row, one) for row, one in gathered if one.passages]
    groups = compare_all([one.question for _, one in found], parser)
    return [
        Case(
            comparisons,
            [_truth_in(passage, comparisons[rank], rank, row) for rank, passage in enumerate(one.passages)],
            truth_of(row.label),
            one.scope,
            str(row.attributes.get("document") or row.question or min(row.t1, row.t2) or row.t2),
        )
        for (row, one), comparisons in zip(found, groups, strict=True)
    ]


def _truth_in(passage: Passage, comparison: Comparison, rank: int, row: Row) -> Truth:
    """A passage without the row's evidence may say the same or nothing. With none given, the first has it."""
    truth = truth_of(row.label)
    decides = any(is_gold(hit, row) for hit in passage.hits) if row.evidence else rank == 0
    decides = decides and not (Verdict.SUPPORTED in truth and comparison.unaccounted)
    return truth if decides else truth | {Verdict.UNKNOWN}
