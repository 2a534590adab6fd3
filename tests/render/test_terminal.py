from dataclasses import replace

from fv.render.terminal import result_text
from fv.render.wording import Wording
from fv.result import Evidence, Reason, ReasonKind


def test_a_result_in_words(result):
    assert result_text(result, Wording()).plain.splitlines() == [
        "× contradicted  confidence 0.91",
        "  1192年に守護を設けた。",
        "  - the claim says 1192年, the source says 1185年 [1]",
        "  [1] 守護を1185年に置いた。",
        "      日本史 > 鎌倉幕府 (history.pdf, p. 12)",
        "      設けた      | 置いた  matched (synonym)",
        "        ニ 1192年 | 1185年  conflicting (date)",
    ]


def test_evidence_that_a_reason_cites_is_always_shown(result):
    evidence = tuple(Evidence(f"文{number}") for number in range(1, 7))
    shown = result_text(
        replace(result, evidence=evidence, reasons=(Reason(ReasonKind.DISAGREEMENT, 5),)), Wording()
    )
    assert [number for number in range(1, 7) if f"[{number}] 文{number}" in shown.plain] == [1, 2, 3, 6]
