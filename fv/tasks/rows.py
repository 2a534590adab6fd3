"""Files of claims and pairs, with or without labels."""

import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from fv.corpus.document import one_line
from fv.errors import InputError
from fv.render.safe import printable
from fv.result import Verdict
from fv.tasks.fields import BadRow, Fields, RawRow, name_field, read_records, text_field
from fv.tasks.labels import Ask, parse_ask, parse_label, verdict_of
from fv.tasks.lists import ClaimList

COLUMNS = {
    "id": ("no", "#", "番号", "通し番号", "連番"),
    "t1": ("premise", "前提", "前提文"),
    "t2": (
        "claim",
        "statement",
        "hypothesis",
        "主張",
        "文",
        "記述",
        "命題",
        "仮説",
        "選択肢",
        "問題",
        "問題文",
    ),
    "label": ("gold", "answer", "ラベル", "正解", "正誤", "答え", "解答", "○×"),
    "verdict": ("判定",),
    "kind": ("category", "種類", "分類"),
    "question": ("設問", "設問番号", "問題番号", "問"),
    "ask": ("問い方",),
    "context": ("stem", "設問文", "リード文", "文脈"),
    "evidence": ("根拠",),
}


@dataclass(frozen=True, slots=True)
class Row:
    """A claim `t2`, to be judged by `t1` or by an index. What the file does not give is empty."""

    id: str
    t2: str
    t1: str = ""
    label: str = ""  # Y, N, C, U, B, F, R or I
    kind: str = ""
    question: str = ""  # shared by the choices of one question
    ask: Ask | None = None
    context: str = ""
    evidence: tuple[str, ...] = ()  # the sentences that decide the claim
    attributes: Mapping[str, Any] = field(default_factory=dict)  # any other field in XML or JSONL
    line: int = 0
    is_term: bool = False  # an exam's choice that was put into its question to make `t2`


def read_rows(path: Path | str) -> list[Row]:
    """Every row of RITE XML, JSONL, CSV, TSV, xlsx or a list of claims. A bad row is an InputError."""
    return only_good(scan_rows(Path(path)))


def scan_rows(path: Path, *, labels: bool = True) -> list[Row | BadRow]:
    """Good and bad rows, in order. Without `labels` those are not read, so none can be at fault."""
    records = list(read_records(path, COLUMNS, ["t2"], ClaimList(("t2", *COLUMNS["t2"])).read))
    return to_rows(path, records, required=["t2"], labels=labels)


def only_good(rows: list[Row | BadRow]) -> list[Row]:
    if bad := [row for row in rows if isinstance(row, BadRow)]:
        raise InputError(f"{bad[0]}" + (f" ({len(bad):,} rows are bad)" if len(bad) > 1 else ""))
    return [row for row in rows if isinstance(row, Row)]


def to_rows(
    path: Path, records: list[RawRow | BadRow], required: Collection[str], *, labels: bool = True
) -> list[Row | BadRow]:
    """Rows are numbered from 1 if none has an id."""
    if not records:
        raise InputError(f"{path}: no rows found")
    has_ids = any(isinstance(one, RawRow) and one.fields.get("id") not in (None, "") for one in records)
    lines: dict[str, int] = {}
    rows: list[Row | BadRow] = []
    for number, record in enumerate(records, 1):
        if isinstance(record, BadRow):
            rows.append(record)
            continue
        row_id = ""
        try:
            row_id = printable(text_field(record.fields, "id")) if has_ids else str(number)
            if not row_id:
                raise InputError("no id, though other rows have one")
            if (key := id_key(row_id)) in lines:
                raise InputError(f"line {lines[key]} has the same id")
            lines[key] = record.line
            row = _row(row_id, record, labels=labels)
            if absent := [name for name in required if not getattr(row, name)]:
                raise InputError(f"{absent[0]} is missing or empty")
            rows.append(row)
        except InputError as error:
            question = unicodedata.normalize("NFKC", str(record.fields.get("question") or "").strip())
            rows.append(BadRow(path, record.line, row_id, str(error), question))
    return rows


def id_key(row_id: str) -> str:
    """The same for "１", "1" and "1.0", and with or without the apostrophe that guards a CSV cell."""
    return unicodedata.normalize("NFKC", row_id).removeprefix("'").removesuffix(".0")


def _row(row_id: str, record: RawRow, *, labels: bool) -> Row:
    fields = record.fields
    ask = text_field(fields, "ask")
    return Row(
        id=row_id,
        t2=one_line(text_field(fields, "t2")),
        t1=text_field(fields, "t1"),
        label=_label(fields) if labels else "",
        kind=name_field(fields, "kind"),
        question=name_field(fields, "question"),
        ask=parse_ask(ask) if ask else None,
        context=text_field(fields, "context"),
        evidence=_evidence(fields.get("evidence")),
        attributes={name: value for name, value in fields.items() if name not in COLUMNS},
        line=record.line,
    )


def _label(fields: Fields) -> str:
    """The label, which a `verdict` beside it may narrow from N to C or U."""
    written = [text for name in ("label", "verdict") if (text := text_field(fields, name))]
    if not written:
        return ""
    label, verdict = parse_label(written[0]), parse_label(written[-1])
    if (verdict_of(label) is Verdict.SUPPORTED) != (verdict_of(verdict) is Verdict.SUPPORTED):
        raise InputError(
            f"the label {written[0]} and the verdict {written[1]} disagree; correct or clear one"
        )
    return verdict if label == "N" else label


def _evidence(value: object) -> tuple[str, ...]:
    """From a list of sentences, a run's list of objects, or one sentence a line."""
    items = value if isinstance(value, list) else str(value or "").splitlines()
    texts = (str((item.get("text") if isinstance(item, dict) else item) or "").strip() for item in items)
    return tuple(filter(None, texts))
