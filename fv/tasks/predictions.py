"""Reading a run back, whether `fv run` or another system wrote it."""

import json
import math
import re
from dataclasses import dataclass
from pathlib import Path

from fv.errors import InputError
from fv.result import Verdict
from fv.tasks.fields import BadRow, Fields, RawRow, name_field, read_records, text_field
from fv.tasks.labels import verdict_of
from fv.tasks.rows import COLUMNS, Row, only_good, to_rows
from fv.tasks.run_files import CSV_EVIDENCE, SIDECAR_FORMAT, is_calibrated, run_digest, sidecar

_COLUMNS = {
    **COLUMNS,
    **dict.fromkeys(["confidence", "supported", "rank", "task", "signature", *CSV_EVIDENCE[1:]], ()),
}
_RITE_LINE = re.compile(r"(?P<id>.+?)\s+(?P<label>[^\s\d]+)(?:\s+(?P<confidence>[-+.\d]\S*))?")  # 7 Y 0.91


@dataclass(frozen=True, slots=True)
class Prediction:
    id: str
    label: str  # in a Y/N run, C or U for an N whose verdict is known
    probability: float | None  # of `supported`
    confidence: float | None
    evidence: tuple[str, ...]
    rank: int | None = None  # among its question's choices

    @property
    def support(self) -> float:
        """What choices are ranked by. Without a probability: a sure Y, an unsure Y, an unsure N, a sure N."""
        if self.probability is not None:
            return self.probability
        strength = 1 + (self.confidence or 0)
        return strength if verdict_of(self.label) is Verdict.SUPPORTED else -strength


@dataclass(frozen=True, slots=True)
class Run:
    path: Path
    predictions: list[Prediction]
    task: str  # empty where the file does not say
    signature: str


def read_run(path: Path | str) -> Run:
    path = Path(path)
    rows = read_labelled(path)
    about = _read_sidecar(path)
    predictions = []
    for row in rows:
        try:
            predictions.append(_prediction(row, calibrated=is_calibrated(about.get("engine", ""))))
        except InputError as error:
            raise InputError(str(BadRow(path, row.line, row.id, str(error)))) from None
    without = [one.id for one in predictions if one.probability is None]
    if 0 < len(without) < len(predictions):
        raise InputError(f"{path}: id {without[0]}: no probability of supported, though other rows have one")
    task, signature = (about.get(name) or _distinct(rows, name) for name in ("task", "signature"))
    return Run(path, predictions, task, signature)


def read_labelled(path: Path) -> list[Row]:
    """Rows that each have a label, with or without their texts: a run, or the gold answers to it."""
    records: list[RawRow | BadRow] = list(read_records(path, _COLUMNS, ["label"], _rite_line))
    return only_good(to_rows(path, records, required=["label"]))


def _rite_line(line: str) -> Fields:
    if match := _RITE_LINE.fullmatch(line):
        return match.groupdict()
    raise InputError("expected ID LABEL CONFIDENCE")


def _prediction(row: Row, *, calibrated: bool) -> Prediction:
    fields = dict(row.attributes)
    if isinstance(probabilities := fields.get("probabilities"), dict):
        fields["supported"] = probabilities.get("supported")
    probability, confidence = _share(fields, "supported"), _share(fields, "confidence")
    if calibrated and confidence is not None and row.label in "YN":
        probability = confidence if row.label == "Y" else 1 - confidence
    further = filter(None, (text_field(fields, name) for name in CSV_EVIDENCE[1:]))
    rank = int(written) if (written := name_field(fields, "rank")).isdecimal() else None
    return Prediction(row.id, row.label, probability, confidence, (*row.evidence, *further), rank)


def _share(fields: Fields, name: str) -> float | None:
    if not (written := name_field(fields, name)):
        return None
    try:
        # A number from 0 to 1 has no thousands, so a comma can only be a decimal point.
        value = float(written.replace(",", ".").removesuffix("%")) / (100 if written.endswith("%") else 1)
    except ValueError:
        value = math.nan
    if not 0 <= value <= 1:
        raise InputError(f"{name} is {written[:40]!r}: expected a number from 0 to 1")
    return value


def _distinct(rows: list[Row], name: str) -> str:
    """Every value of a field, so that a file joined from several runs shows it."""
    return " + ".join(dict.fromkeys(str(value) for row in rows if (value := row.attributes.get(name))))


def _read_sidecar(run: Path) -> dict[str, str]:
    """Nothing if there is none, or if it describes what the run file held before."""
    path = sidecar(run)
    if not path.is_file():
        return {}
    try:
        about = dict(json.loads(path.read_bytes()))
    except (ValueError, TypeError):
        raise InputError(f"{path}: damaged; delete it") from None
    if about.get("format") != SIDECAR_FORMAT:
        raise InputError(f"{path}: format {about.get('format')} is unknown to this version of fv")
    return about if about.get("sha256") == run_digest(run) else {}
