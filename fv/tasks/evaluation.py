"""Scoring a run against gold labels, and one run against another."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from fv.errors import InputError
from fv.language.text import normalize
from fv.result import Verdict
from fv.tasks import metrics
from fv.tasks.labels import MC_ONLY, Ask, Task, verdict_of, yes_or_no
from fv.tasks.metrics import Estimate, LabelScore, bootstrap
from fv.tasks.predictions import Prediction, Run, read_labelled, read_run
from fv.tasks.questions import ChoiceGroup, find_questions
from fv.tasks.rows import Row, id_key

RECALL_DEPTHS = (1, 3)


@dataclass(frozen=True, slots=True)
class Classification:
    accuracy: Estimate
    macro_f1: Estimate
    labels: dict[str, LabelScore]
    confusion: dict[str, dict[str, int]]  # gold, then predicted


@dataclass(frozen=True, slots=True)
class KindScore:
    rows: int
    accuracy: float


@dataclass(frozen=True, slots=True)
class Evaluation:
    run: str
    signature: str  # empty if the run does not say what made it
    rows: int
    labels: Classification  # Y/N, or the MC labels
    verdicts: Classification | None  # three-way, where both sides tell contradicted from unknown
    kinds: dict[str, KindScore]
    scores: dict[str, Estimate]  # exam_score, top_1, mrr, evidence_recall_at_1 … where they apply
    calibration_error: float | None  # of Y/N
    notes: list[str]


@dataclass(frozen=True, slots=True)
class Difference:
    """The second run's score minus the first's."""

    estimate: Estimate
    p_value: float


def evaluate(gold: Path | str, run: Path | str, task: Task | None = None) -> Evaluation:
    """`task` is needed only to tell exam from RITE4QA in a run that does not say which it is."""
    gold = Path(gold)
    rows, read = read_labelled(gold), read_run(run)
    predictions = _aligned(gold, rows, read)
    task_name = task or read.task
    expected, said = _labels(gold, rows, read, predictions)
    right = [one == other for one, other in zip(expected, said, strict=True)]
    questions = find_questions(gold, rows) if task_name in ("", Task.EXAM, Task.RITE4QA) else []
    by_id = {row.id: one for row, one in zip(rows, predictions, strict=True)}
    is_mc = _is_mc(rows, read)
    return Evaluation(
        run=str(run),
        signature=read.signature,
        rows=len(rows),
        labels=_classification(expected, said),
        verdicts=None if is_mc else _three_way(rows, predictions),
        kinds=_by_kind(rows, right),
        scores=_question_scores(questions, by_id, task_name) | _evidence_recall(rows, predictions),
        calibration_error=None if is_mc else _calibration_error(predictions, right),
        notes=_notes(task_name, questions, expected, said),
    )


def compare(gold: Path | str, first: Path | str, second: Path | str) -> dict[str, Difference]:
    """The gaps in accuracy and macro-F1 on the same rows, each with a paired test."""
    gold = Path(gold)
    rows = read_labelled(gold)
    columns = [_labels(gold, rows, run, _aligned(gold, rows, run)) for run in map(read_run, (first, second))]
    (expected, one), (_, other) = columns
    return {
        metric.__name__: _difference(metric, expected, one, other)
        for metric in (metrics.accuracy, metrics.macro_f1)
    }


def _difference(metric: metrics.Metric, *columns: Sequence[str]) -> Difference:
    gap = bootstrap(lambda gold, first, second: metric(gold, second) - metric(gold, first), *columns)
    gold, first, second = columns
    return Difference(gap, metrics.paired_test(metric, gold, first, second))


def _aligned(gold: Path, rows: list[Row], run: Run) -> list[Prediction]:
    """The predictions in the order of the gold rows."""
    expected = {id_key(row.id): row.id for row in rows}
    given = {id_key(one.id): one for one in run.predictions}
    missing = [name for key, name in expected.items() if key not in given]
    extra = [one.id for key, one in given.items() if key not in expected]
    problems = [
        f"{len(ids):,} {kind} ({', '.join(ids[:5])}{', …' if len(ids) > 5 else ''})"
        for kind, ids in (("missing", missing), ("extra", extra))
        if ids
    ]
    if problems:
        raise InputError(f"{run.path}: the ids are not those of {gold}: {' and '.join(problems)}")
    return [given[key] for key in expected]


def _is_mc(rows: list[Row], run: Run) -> bool:
    gold = {row.label for row in rows}
    return bool(gold & MC_ONLY) or (gold == {"C"} and run.task == Task.MC)


def _labels(gold: Path, rows: list[Row], run: Run, given: list[Prediction]) -> tuple[list[str], list[str]]:
    """Gold and predicted labels, in the MC labels or in Y/N."""
    expected, said = [row.label for row in rows], [one.label for one in given]
    is_mc = _is_mc(rows, run)
    for path, labels in ((gold, expected), (run.path, said)):
        if foreign := set(labels) & (set("YNU") if is_mc else MC_ONLY):
            wanted = "B, F, R, C and I" if is_mc else "Y, N, C and U"
            raise InputError(f"{path}: has the label {min(foreign)}, but the gold task's labels are {wanted}")
    if is_mc:
        return expected, said
    return [yes_or_no(verdict_of(one)) for one in expected], [yes_or_no(verdict_of(one)) for one in said]


def _classification(expected: list[str], said: list[str]) -> Classification:
    scores = metrics.label_scores(expected, said)
    order = sorted(scores, key=[*"YNBFRCI", *Verdict].index)
    counts = metrics.confusion(expected, said)
    return Classification(
        accuracy=bootstrap(metrics.accuracy, expected, said),
        macro_f1=bootstrap(metrics.macro_f1, expected, said),
        labels={label: scores[label] for label in order},
        confusion={gold: {label: counts[gold, label] for label in order} for gold in order},
    )


def _three_way(rows: list[Row], predictions: list[Prediction]) -> Classification | None:
    expected, said = [row.label for row in rows], [one.label for one in predictions]
    if "N" in expected or "N" in said or set(expected) == {"Y"}:
        return None
    return _classification([str(verdict_of(one)) for one in expected], [str(verdict_of(one)) for one in said])


def _by_kind(rows: list[Row], right: list[bool]) -> dict[str, KindScore]:
    if not any(row.kind for row in rows):
        return {}
    kinds = defaultdict(list)
    for row, is_right in zip(rows, right, strict=True):
        kinds[row.kind or "-"].append(is_right)
    return {kind: KindScore(len(marks), metrics.mean(marks)) for kind, marks in sorted(kinds.items())}


def _question_scores(
    questions: list[ChoiceGroup], by_id: dict[str, Prediction], task: str
) -> dict[str, Estimate]:
    if not questions:
        return {}

    def score(depth: int | None) -> Estimate:
        marks = [metrics.reciprocal_rank(_fitness(one, by_id), _answers(one), depth) for one in questions]
        return bootstrap(metrics.mean, marks)

    asks = any(choice.ask for question in questions for choice in question.choices)
    if task == Task.EXAM or (asks and not task):
        return {"exam_score": score(1)}
    ranking = {"top_1": score(1), "mrr": score(None)}
    return ranking if task else {"exam_score": ranking["top_1"], **ranking}


def _fitness(question: ChoiceGroup, by_id: dict[str, Prediction]) -> list[float]:
    """How well each choice answers the question: by the run's own ranks, if it has them."""
    own = [by_id[choice.id] for choice in question.choices]
    ranks = [-one.rank for one in own if one.rank]
    if len(ranks) == len(own) and len({one.support for one in own}) > 1:
        return list(ranks)
    return [-one.support if question.ask is Ask.WRONG else one.support for one in own]


def _answers(question: ChoiceGroup) -> list[bool]:
    """Whether each choice is what the question asks for."""
    return [(choice.label == "Y") == (question.ask is Ask.RIGHT) for choice in question.choices]


def _evidence_recall(rows: list[Row], predictions: list[Prediction]) -> dict[str, Estimate]:
    """How often a gold sentence is among the first shown, of the rows that have one."""
    pairs = [(row.evidence, one.evidence) for row, one in zip(rows, predictions, strict=True) if row.evidence]
    if not pairs or not any(one.evidence for one in predictions):
        return {}
    return {
        f"evidence_recall_at_{depth}": bootstrap(
            metrics.mean, [has_gold_evidence(gold, shown[:depth]) for gold, shown in pairs]
        )
        for depth in RECALL_DEPTHS
    }


def has_gold_evidence(gold: Sequence[str], shown: Sequence[str]) -> bool:
    """Splitters differ on where a sentence ends, so half of a gold sentence will do."""
    return any(
        wanted in text or (text in wanted and 2 * len(text) >= len(wanted))
        for wanted in filter(None, map(normalize, gold))
        for text in map(normalize, shown)
    )


def _calibration_error(predictions: list[Prediction], right: list[bool]) -> float | None:
    chances = [
        one.probability if one.label == "Y" else 1 - one.probability
        for one in predictions
        if one.probability is not None
    ]
    return metrics.calibration_error(chances, right) if len(chances) == len(right) else None


def _notes(task: str, questions: list[ChoiceGroup], expected: list[str], said: list[str]) -> list[str]:
    notes = []
    if task in (Task.EXAM, Task.RITE4QA) and not questions:
        notes.append("the gold rows have no `question`, so the scores by question are left out")
    odd = [one.id for one in questions if sum(_answers(one)) != 1]
    if odd and task != Task.RITE4QA:
        notes.append(
            f"{len(odd):,} of the questions, such as {odd[0]}, have no answer or several;"
            " one that asks for the wrong choice needs `ask` = wrong"
        )
    if "R" in said and "R" not in expected:
        notes.append("the run has R and the gold has none; for RITE-2, run with --labels rite2")
    return notes
