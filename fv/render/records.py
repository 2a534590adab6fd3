"""A `Result` to and from JSON, and a review as compact JSON."""

import codecs
import json
from collections.abc import Mapping
from dataclasses import asdict
from typing import TYPE_CHECKING, Any, TextIO

from fv.render.safe import UNPRINTABLE
from fv.result import (
    Decider,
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

if TYPE_CHECKING:  # `fv --help` imports this module, and should not wait for the analysers
    from fv.validation.review import Review, ReviewedSentence

Record = dict[str, Any]

_DIGITS = 4
_CITED = ("text", "lead", "source", "page", "line")


def to_record(result: Result) -> Record:
    return asdict(result)


def brief_record(result: Result) -> Record:
    """The verdict, why, and the best sentence of evidence: a few hundred bytes, where all of it is 10 kB."""
    reasons = [{"kind": one.kind, "claim": one.claim, "text": one.text} for one in result.reasons]
    record: Record = {"verdict": result.verdict, "confidence": round(result.confidence, _DIGITS)}
    record["reasons"] = list(map(filled, reasons))
    if result.sent:
        record["decided_by"] = result.decided_by
    if result.evidence:
        record["evidence"] = filled({name: getattr(result.evidence[0], name) for name in _CITED})
    return record | filled({"partly_supported": result.partly_supported, "correction": result.correction})


def sentence_record(sentence: "ReviewedSentence") -> Record:
    """Compact. `verdict` is null where `skipped` or `error` says why there is none."""
    claim = "" if sentence.claim == sentence.text else sentence.claim
    known = {"claim": claim, "context": sentence.context, "page": sentence.page, "line": sentence.line}
    known |= {"skipped": sentence.skipped, "error": sentence.problem}
    record: Record = {**filled({"id": sentence.id}), "text": sentence.text, **filled(known), "verdict": None}
    if sentence.result:
        record |= brief_record(sentence.result)
        record |= {"unsupported": sentence.unsupported, "source": sentence.source}
    return record


def review_record(review: "Review") -> Record:
    sentences = [{"start": one.start, "end": one.end, **sentence_record(one)} for one in review.sentences]
    return {"verdict": review.verdict, "score": round(review.score, _DIGITS), "sentences": sentences}


def filled(record: Mapping[str, Any]) -> Record:
    return {name: value for name, value in record.items() if value}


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
        decided_by=Decider(record.get("decided_by", Decider.LOCAL)),
        sent=record.get("sent", 0),
        error=record.get("error", ""),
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
