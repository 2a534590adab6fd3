from dataclasses import replace

import pytest

from fv.render.grades import Grade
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


@pytest.fixture
def result():
    date = Link(Status.CONFLICTING, Relation.DATE, "1192年", (0, 5), "1185年", (3, 8), "ニ")
    verb = Link(Status.MATCHED, Relation.SYNONYM, "設けた", (9, 12), "置いた", (9, 12))
    evidence = Evidence(
        "守護を1185年に置いた。",
        source="history.pdf",
        document="history.pdf",
        title="日本史",
        heading="日本史 > 鎌倉幕府",
        page=12,
        before=("平氏が滅んだ。",),
        verdict=Verdict.CONTRADICTED,
        links=(date, verb, Link(Status.MISSING, Relation.NONE, "1192年に", (0, 6))),
        structures=(StructureMatch(verb, (date,)),),
        triples=(
            TripleMatch(("守護", "を", "設ける"), ("守護", "を", "置く"), 0.9),
            TripleMatch(("a", "b", "c"), None, 0),
        ),
    )
    reason = Reason(ReasonKind.DATE, 0, "1192年", (0, 5), "1185年", (3, 8))
    probabilities = dict(zip(Verdict, (0.03, 0.91, 0.06), strict=True))
    claim = "1192年に守護を設けた。"
    return Result(
        claim, Verdict.CONTRADICTED, 0.91, probabilities, (evidence,), (reason,), {"date": 1.5}, "full"
    )


@pytest.fixture
def graded(result):
    """A result of each grade."""
    unknown = replace(result, verdict=Verdict.UNKNOWN, evidence=(Evidence("守護を置いた。"),))
    probabilities = dict(zip(Verdict, (0.3, 0.6, 0.1), strict=True))
    gap = Reason(ReasonKind.MISSING, 0, "1192年", (0, 5))
    return {
        Grade.PLAIN: replace(result, correction="1185年に守護を設けた。"),
        Grade.WEAK: replace(result, confidence=0.6, probabilities=probabilities),
        Grade.PARTIAL: replace(unknown, reasons=(gap,), partly_supported=True),
        Grade.UNDECIDED: replace(unknown, confidence=0.07, reasons=(Reason(ReasonKind.UNDECIDED, 0),)),
    }
