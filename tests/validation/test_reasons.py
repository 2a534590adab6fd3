import pytest

import fv
from fv import ReasonKind, Status, Verdict
from fv.tasks.rows import read_rows

TEXT = "北条泰時は1232年に御成敗式目を制定した。北条時頼は引付衆を置いた。"


@pytest.fixture(scope="module")
def validator():
    return fv.Validator(fv.Index.cached(fv.example_dir() / "textbook.md"))


@pytest.fixture(scope="module")
def examples(validator):
    rows = read_rows(fv.example_dir() / "claims.xml")
    return list(zip(rows, validator.check_many(row.t2 for row in rows), strict=True))


@pytest.mark.parametrize(
    ("claim", "wrong", "instead"),
    [
        ("御成敗式目は１２２１年に制定された。", "１２２１年", "1232年"),
        ("御成敗式目は北条時宗によって制定された。", "北条時宗", "北条泰時"),
        ("引付衆を置いたのは北条泰時である。", "北条泰時", "北条時頼"),
    ],
)
def test_a_contradiction_names_both_whole_terms_and_the_correction(validator, claim, wrong, instead):
    result = validator.judge(TEXT, claim)
    assert (result.verdict, result.reasons[0].claim, result.reasons[0].text) == (
        "contradicted",
        wrong,
        instead,
    )
    assert result.correction == claim.replace(wrong, instead)


def test_a_correction_that_is_not_supported_is_not_offered(validator):
    result = validator.judge(TEXT, "北条泰時は1221年に御成敗式目を京都で制定した。")
    assert (result.verdict, result.correction) == (Verdict.CONTRADICTED, "")


def test_a_detail_that_the_source_lacks_is_partial_support(validator):
    partial = validator.judge(TEXT, "北条泰時は、連署とともに御成敗式目を制定した。")
    assert (partial.verdict, partial.partly_supported) == (Verdict.UNKNOWN, True)
    assert "連署" in partial.reasons[0].claim
    silent = validator.judge(TEXT, "北条泰時は和歌を好んだ。")
    assert (silent.verdict, silent.partly_supported) == (Verdict.UNKNOWN, False)
    assert partial.plausibility > 0.5 > silent.plausibility


def test_support_says_which_sentence_bears_which_part(validator):
    result = validator.judge(TEXT, "泰時は御成敗式目を制定し、時頼は引付衆を置いた。")
    borne = {reason.claim[:2]: result.evidence[reason.evidence].text[2:4] for reason in result.reasons}
    assert (result.verdict, borne) == (Verdict.SUPPORTED, {"泰時": "泰時", "時頼": "時頼"})


def test_the_table_shows_a_conflict_of_dates_as_one(validator):
    (structure,) = validator.judge(TEXT, "御成敗式目は1221年に制定された。").evidence[0].structures
    assert [(one.status, one.text) for one in structure.arguments if one.case == "時間"] == [
        ("conflicting", "1232年")
    ]


def test_a_number_inside_a_name_is_read_with_it(validator):
    claims = ("石巻第二工場は2025年に稼働した。", "石巻第一工場は2025年に稼働した。")
    results = validator.judge_many(("石巻第二工場の稼働日は2025年2月3日。", claim) for claim in claims)
    assert [one.verdict is Verdict.SUPPORTED for one in results] == [True, False]


def test_nothing_unrelated_is_shown(validator):
    result = validator.check("ペンギンは南極で卵を温める。")
    assert (result.evidence, [reason.kind for reason in result.reasons]) == ((), [ReasonKind.NO_EVIDENCE])


def test_a_sentence_in_english_is_not_passed_over(validator):
    result = validator.judge(TEXT, "北条時頼は引付衆を置いた。He also founded Rome.")
    assert (result.verdict, result.reasons[0].claim) == (Verdict.UNKNOWN, "He also founded Rome.")


def test_no_reason_is_false_of_its_sentence_and_no_mark_disagrees_with_the_verdict(examples):
    for _, result in examples:
        for reason in result.reasons:
            cited = result.evidence[reason.evidence].text if reason.evidence is not None else ""
            assert not reason.claim_span or result.claim[slice(*reason.claim_span)] == reason.claim
            assert not reason.text_span or cited[slice(*reason.text_span)] == reason.text
            assert reason.kind is not ReasonKind.MISSING or reason.claim not in cited
        for evidence in result.evidence[:1]:
            table = [link for one in evidence.structures for link in (one.predicate, *one.arguments)]
            statuses = {link.status for link in (*evidence.links, *table)}
            assert (Status.CONFLICTING in statuses) == (result.verdict is Verdict.CONTRADICTED)
            assert result.verdict is not Verdict.SUPPORTED or statuses <= {Status.MATCHED}


def test_accuracy_on_the_examples_has_a_floor(examples):
    right = [(row.label == "Y") == (result.verdict is Verdict.SUPPORTED) for row, result in examples]
    assert sum(right) >= 0.9 * len(examples)
