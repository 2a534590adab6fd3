"""The one value that carries a verdict, its evidence and its reasons. Interfaces only render it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from fv.language.text import Span

# How often an unknown claim is taken to be true: with its core supported, and without.
_PARTLY_TRUE, _UNKNOWN_TRUE = 0.8, 0.4


class Verdict(StrEnum):
    SUPPORTED = "supported"
    CONTRADICTED = "contradicted"
    UNKNOWN = "unknown"


class Decider(StrEnum):
    LOCAL = "local"
    LLM = "llm"  # the numbers are then its vote, and no probabilities
    VETO = "veto"  # the language model found support, which a date, number or name rules out


class Relation(StrEnum):
    """How a part of the text stands to a part of the claim."""

    SAME = "same"
    SYNONYM = "synonym"
    IS_A = "is-a"
    SIMILAR = "similar"  # verbs with like contexts
    NUMBER = "number"
    DATE = "date"
    ANTONYM = "antonym"
    NEGATION = "negation"
    ROLE = "role"  # the same word, in another case
    OTHER = "other"  # another word in the same slot
    NONE = "none"


class Status(StrEnum):
    MATCHED = "matched"
    CONFLICTING = "conflicting"
    MISSING = "missing"


@dataclass(frozen=True, slots=True)
class Link:
    """A part of the claim and its counterpart in the text, if it has one.

    Matchers give spans in normalized text. In a `Result` they are in the claim and in `Evidence.text` as
    written, and `text_span` is None where the counterpart is in the title or a neighbouring sentence.
    """

    status: Status
    relation: Relation
    claim: str
    claim_span: Span
    text: str = ""
    text_span: Span | None = None
    case: str = ""  # ガ, ヲ, ニ … for an argument


@dataclass(frozen=True, slots=True)
class StructureMatch:
    """A predicate-argument structure of the claim beside the text's closest one."""

    predicate: Link
    arguments: tuple[Link, ...]


@dataclass(frozen=True, slots=True)
class TripleMatch:
    """A (dependent, relation, head) triple of the claim and the text's most similar one."""

    claim: tuple[str, str, str]
    text: tuple[str, str, str] | None
    similarity: float


class ReasonKind(StrEnum):
    MATCH = "match"  # the claim's predicates and arguments are in the source
    WORDING = "wording"  # the source says it in other words
    NAME = "name"  # the claim says one name, the source another
    TERM = "term"  # the same, of any other word
    DATE = "date"
    NUMBER = "number"
    ROLE = "role"
    ANTONYM = "antonym"
    NEGATION = "negation"
    UNASSERTED = "unasserted"  # the source only supposes, wishes or reports it
    MISSING = "missing"  # a part of the claim has no counterpart
    UNSTATED = "unstated"  # the source has these words, but does not say this of them
    READER = "reader"  # no finding says where the two differ
    UNDECIDED = "undecided"  # the evidence points both ways
    DISAGREEMENT = "disagreement"  # another source points the other way
    NO_EVIDENCE = "no-evidence"


@dataclass(frozen=True, slots=True)
class Reason:
    kind: ReasonKind
    evidence: int | None = None  # position in `Result.evidence`
    claim: str = ""
    claim_span: Span | None = None
    text: str = ""
    text_span: Span | None = None


@dataclass(frozen=True, slots=True)
class Evidence:
    """One sentence as its source wrote it, and how it compares with the claim."""

    text: str
    source: str = ""
    document: str = ""
    title: str = ""
    heading: str = ""
    page: int | None = None
    line: int | None = None
    position: int = 0  # of the sentence in its document, from 0
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    verdict: Verdict = Verdict.UNKNOWN  # of this passage alone
    links: tuple[Link, ...] = ()  # word by word, for marking spans
    structures: tuple[StructureMatch, ...] = ()
    triples: tuple[TripleMatch, ...] = ()
    contributions: Mapping[str, float] = field(default_factory=dict)  # by feature, towards `verdict`
    lead: str = ""  # what `text` is read under: a list's lead-in, a cell's headers, a question


@dataclass(frozen=True, slots=True)
class Result:
    claim: str
    verdict: Verdict
    confidence: float
    probabilities: Mapping[Verdict, float]
    evidence: tuple[Evidence, ...] = ()  # best first
    reasons: tuple[Reason, ...] = ()
    contributions: Mapping[str, float] = field(default_factory=dict)  # by feature, towards `verdict`
    engine: str = ""
    partly_supported: bool = False  # unknown, but the source bears all except the `missing` reasons' words
    correction: str = ""  # a contradicted claim with the source's words put in, if that is supported
    decided_by: Decider = Decider.LOCAL
    sent: int = 0  # how many of its sentences went to the language model
    error: str = ""  # why the language model gave no answer. There is then no verdict, whatever it says

    @property
    def plausibility(self) -> float:
        """From 0 to 1, for ranking claims. One that is partly supported is likely true."""
        supported, unknown = self.probabilities[Verdict.SUPPORTED], self.probabilities[Verdict.UNKNOWN]
        return supported + unknown * (_PARTLY_TRUE if self.partly_supported else _UNKNOWN_TRUE)
