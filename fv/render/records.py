"""A `Result` to and from JSON."""

import codecs
import json
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, TextIO

from fv.render.safe import UNPRINTABLE
from fv.result import (
    Evidence,
    Link,
    Reason,
    ReasonKind,
    Relation,
    Result,
    Status,
    StructureMatch,
    TripleMatch,
    Verdict,
)

Record = dict[str, Any]


def to_record(result: Result) -> Record:
    return asdict(result)


def from_record(record: Mapping[str, Any]) -> Result:
    """The inverse of `to_record`. Fields that a task added, such as `id` and `label`, are passed over."""
    return Result(
        claim=record["claim"],
        verdict=Verdict(record["verdict"]),
        confidence=record["confidence"],
        probabilities={Verdict(name): value for name, value in record["probabilities"].items()},
        evidence=tuple(map(_evidence, record["evidence"])),
        reasons=tuple(map(_reason, record["reasons"])),
        contributions=record["contributions"],
        engine=record["engine"],
        partly_supported=record.get("partly_supported", False),
        correction=record.get("correction", ""),
    )


def json_line(record: Mapping[str, Any], *, ascii_only: bool = False) -> str:
    """One line of JSON, in which Japanese stays readable and no character can act on a terminal."""
    line = json.dumps(record, ensure_ascii=ascii_only, default=float)  # numpy's floats are not Python's
    return UNPRINTABLE.sub(lambda char: f"\\u{ord(char[0]):04x}", line)


def write_json(record: Mapping[str, Any], stream: TextIO) -> None:
    stream.write(json_line(record, ascii_only=not is_utf8(stream)) + "\n")


def is_utf8(stream: TextIO) -> bool:
    return codecs.lookup(stream.encoding or "utf-8").name == "utf-8"


def _evidence(record: Record) -> Evidence:
    nested: Record = {
        "before": tuple(record["before"]),
        "after": tuple(record["after"]),
        "verdict": Verdict(record["verdict"]),
        "links": tuple(map(_link, record["links"])),
        "structures": tuple(map(_structure, record["structures"])),
        "triples": tuple(map(_triple, record["triples"])),
    }
    return Evidence(**record | nested)


def _reason(record: Record) -> Reason:
    names: Record = {"kind": ReasonKind(record["kind"])}
    return Reason(**record | _spans(record) | names)


def _link(record: Record) -> Link:
    names: Record = {"status": Status(record["status"]), "relation": Relation(record["relation"])}
    return Link(**record | _spans(record) | names)


def _structure(record: Record) -> StructureMatch:
    return StructureMatch(_link(record["predicate"]), tuple(map(_link, record["arguments"])))


def _triple(record: Record) -> TripleMatch:
    text = record["text"] and tuple(record["text"])
    return TripleMatch(tuple(record["claim"]), text, record["similarity"])


def _spans(record: Record) -> Record:
    return {name: record[name] and tuple(record[name]) for name in ("claim_span", "text_span")}
