from dataclasses import replace

import pytest

from fv.corpus.outputs import is_own_output
from fv.render.grades import Grade
from fv.render.terminal import result_text
from fv.render.wording import Language, Wording
from fv.result import Decider, Evidence, Reason, ReasonKind, Verdict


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


@pytest.mark.parametrize(
    ("grade", "english", "japanese"),
    [
        (Grade.PLAIN, "× contradicted  confidence 0.91", "× 矛盾  確信度 0.91"),
        (Grade.WEAK, "× contradicted (weak)  confidence 0.60", "× 矛盾（確信度低）  確信度 0.60"),
        (Grade.PARTIAL, "? unknown (partly supported)  confidence 0.91", "? 不明（一部は支持）  確信度 0.91"),
        (Grade.UNDECIDED, "? unknown  the evidence points both ways", "? 不明  根拠が割れています"),
    ],
)
def test_the_first_line_says_how_much_the_verdict_says(graded, tmp_path, grade, english, japanese):
    for language, line in zip(Language, (english, japanese), strict=True):
        shown = result_text(graded[grade], Wording(language)).plain
        assert shown.splitlines()[0] == line
        (tmp_path / "saved.txt").write_text(shown, encoding="utf-8")
        assert is_own_output(tmp_path / "saved.txt")  # or it could be indexed as a book


@pytest.mark.parametrize("language", Language)
@pytest.mark.parametrize("decider", Decider)
def test_saved_output_is_known_whoever_decided(result, tmp_path, decider, language):
    shown = result_text(replace(result, decided_by=decider), Wording(language)).plain
    (tmp_path / "saved.txt").write_text(shown, encoding="utf-8")
    assert is_own_output(tmp_path / "saved.txt")


def test_a_correction_is_offered(graded):
    assert "  corrected claim: 1185年に守護を設けた。" in result_text(graded[Grade.PLAIN], Wording()).plain


def test_each_sentence_is_shown_with_its_lead_and_the_part_that_it_bears(result):
    result = replace(
        result,
        claim="学生は10冊を2週間借りられる。",
        verdict=Verdict.SUPPORTED,
        evidence=(Evidence("10冊", lead="学生 / 冊数"), Evidence("2週間", lead="学生 / 期間")),
        reasons=(
            Reason(ReasonKind.MATCH, 0, "10冊", (3, 6)),
            Reason(ReasonKind.WORDING, 1, "2週間", (7, 10)),
        ),
    )
    assert result_text(result, Wording()).plain.splitlines()[2:] == [
        "  - the source states 「10冊」 [1]",
        "  - the source bears out 「2週間」 [2]",
        "  [1] 学生 / 冊数 › 10冊",
        "  [2] 学生 / 期間 › 2週間",
    ]
