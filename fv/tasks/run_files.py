"""Writing a run as a RITE run file, JSONL or CSV."""

import csv
import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TextIO

from fv.render.endings import with_endings
from fv.render.records import Record, is_utf8, to_record, write_json
from fv.render.safe import spreadsheet_cell
from fv.render.wording import Wording
from fv.result import Result, Verdict
from fv.settings import Engine
from fv.tasks.labels import RunFormat, Task

SIDECAR_FORMAT = 1
CSV_EVIDENCE = ("evidence", "evidence2", "evidence3")

_CSV_COLUMNS = (
    *("id", "question", "t1", "claim", "label", "verdict", "confidence", "rank", "chosen", "reasons"),
    *("evidence", "source", "evidence2", "source2", "evidence3", "source3", *Verdict, "task", "signature"),
)


@dataclass(frozen=True, slots=True)
class JudgedRow:
    """One row of a run."""

    id: str
    label: str
    result: Result
    reverse: Result | None = None  # t2 → t1, in MC
    t1: str = ""
    question: str = ""
    rank: int | None = None  # among its question's choices; 1 is the answer

    @property
    def label_confidence(self) -> float:
        """For a RITE line, which has the label but not the verdict: N covers two verdicts."""
        if self.reverse:
            return min(self.result.confidence, self.reverse.confidence)
        if not is_calibrated(self.result.engine):
            return self.result.confidence
        support = self.result.probabilities[Verdict.SUPPORTED]
        return support if self.label == "Y" else 1 - support

    def record(self) -> Record:
        record: Record = {"id": self.id, "label": self.label, **to_record(self.result)}
        if self.question:
            record["question"] = self.question
        if self.rank:
            record |= {"rank": self.rank, "chosen": self.rank == 1}
        if self.reverse:
            record["reverse"] = to_record(self.reverse)
        return record


def is_calibrated(engine: str) -> bool:
    """Whether an engine's confidence is a probability. The papers' engines give the papers' scores."""
    return engine in (Engine.SYMBOLIC, Engine.FULL)


def write_run(
    judgements: Iterable[JudgedRow], stream: TextIO, run_format: RunFormat, task: Task, signature: str
) -> None:
    about = {"task": task, "signature": signature}
    if run_format is RunFormat.RITE:
        stream.writelines(f"{one.id} {one.label} {one.label_confidence:.6f}\n" for one in judgements)
    elif run_format is RunFormat.JSONL:
        for judgement in judgements:
            write_json(judgement.record() | about, stream)
    else:
        wording = Wording()
        _write_csv((_csv_row(one, wording) | about for one in judgements), stream, task)
    stream.flush()


def sidecar(run: Path) -> Path:
    """The file beside a RITE run that says what made it: the run's own format has no room."""
    return run.with_name(f"{run.name}.signature")


def sidecar_record(run: Path, task: Task, engine: str, signature: str) -> Record:
    about = {"task": task, "engine": engine, "signature": signature}
    return {"format": SIDECAR_FORMAT, **about, "sha256": run_digest(run)}


def run_digest(run: Path) -> str:
    """The same for any line ends, which Git and editors change."""
    return hashlib.sha256(b" ".join(run.read_bytes().split())).hexdigest()


def _write_csv(rows: Iterable[dict[str, Any]], stream: TextIO, task: Task) -> None:
    unused = set() if task.has_questions else {"question", "rank", "chosen"}
    if task is Task.FV:
        unused.add("t1")
    if is_utf8(stream):
        stream.write("\ufeff")  # without it Excel assumes the system's code page
    columns = [name for name in _CSV_COLUMNS if name not in unused]
    writer = csv.DictWriter(
        stream, columns, extrasaction="ignore", lineterminator="\n", quoting=csv.QUOTE_ALL
    )
    writer.writeheader()
    writer.writerows({name: spreadsheet_cell(str(value)) for name, value in row.items()} for row in rows)


def _csv_row(judgement: JudgedRow, wording: Wording) -> dict[str, Any]:
    result = judgement.result
    row: dict[str, Any] = {
        "id": judgement.id,
        "question": judgement.question,
        "t1": judgement.t1,
        "claim": result.claim,
        "label": judgement.label,
        "verdict": result.verdict,
        "confidence": f"{result.confidence:.4f}",
        "rank": judgement.rank or "",
        "chosen": "○" if judgement.rank == 1 else "",
        "reasons": " / ".join(map(wording.reason, with_endings(result).reasons)),
        **{str(verdict): f"{probability:.6f}" for verdict, probability in result.probabilities.items()},
    }
    for column, evidence in zip(CSV_EVIDENCE, result.evidence, strict=False):
        row[column] = evidence.text
        row[column.replace("evidence", "source")] = wording.citation(evidence)
    return row
