from dataclasses import replace

import pytest

from fv import settings
from fv.errors import InputError
from fv.tasks.labels import RunFormat, Task
from fv.tasks.run_files import JudgedRow, write_run
from fv_tui.core.opening import open_file, open_text

EXAMPLES = settings.example_dir()


@pytest.fixture
def gold(tmp_path, result):
    path = tmp_path / "gold.csv"
    path.write_text(f"番号,主張,正誤\n1,{result.claim},○\n2,頼朝は守護を置いた。,○\n", encoding="cp932")
    return path


def save_run(path, result, run_format, task=Task.FV):
    with path.open("w", encoding="utf-8") as stream:
        write_run([JudgedRow("1", "N", result)], stream, run_format, task, "signature")
    return path


def test_an_exam_has_its_gold_labels_and_stems():
    cases = open_file(EXAMPLES / "exam.xml").cases
    assert [(case.gold, case.label) for case in cases[:2]] == [("N", ""), ("Y", "")]
    assert "織田信長" in cases[4].context


@pytest.mark.parametrize("run_format", RunFormat)
def test_a_run_is_compared_with_its_claims_file(tmp_path, result, gold, run_format):
    judged, left_out = open_file(save_run(tmp_path / f"run.{run_format}", result, run_format), gold).cases
    assert (judged.claim, judged.gold, judged.disagrees) == (result.claim, "Y", True)
    assert judged.result == (result if run_format is RunFormat.JSONL else None)
    assert left_out.problem == f"not in run.{run_format}"


@pytest.mark.parametrize("run_format", RunFormat)
def test_a_runs_labels_are_never_taken_for_gold(tmp_path, result, run_format):
    (case,) = open_file(save_run(tmp_path / f"run.{run_format}", result, run_format)).cases
    assert (case.gold, case.run_label) == ("", "N" if run_format is RunFormat.RITE else "C")


def test_a_pair_without_its_text_cannot_be_checked_as_a_claim(tmp_path, result):
    (case,) = open_file(save_run(tmp_path / "run.jsonl", result, RunFormat.JSONL, Task.BC)).cases
    assert not case.is_checkable


def test_a_run_of_other_claims_is_refused(tmp_path, result, gold):
    run = save_run(tmp_path / "run.jsonl", replace(result, claim="別の文だ。"), RunFormat.JSONL)
    with pytest.raises(InputError, match="id 1 is another claim"):
        open_file(run, gold)


def test_a_bad_row_is_listed_among_the_good(tmp_path):
    path = tmp_path / "claims.jsonl"
    path.write_text('{"id": 1, "t2": "雨だ。"}\n{"id": 2\n{"id": 3, "t2": "雪だ。"}\n', encoding="utf-8")
    assert [bool(case.problem) for case in open_file(path).cases] == [False, True, False]


def test_pasted_text_is_read_as_a_document():
    cases = open_text("だれが城を築いたのか。\n\n織田信長は今川義元を破った。のちに安土城を築いた。").cases
    assert [case.is_checkable for case in cases] == [False, True, True]
    assert "織田信長" in cases[2].context


@pytest.mark.parametrize(
    "text",
    [
        "① 信長は安土城を築いた。\n② 秀吉は大坂城を築いた。",
        "1. 信長は安土城を築いた\n2. 秀吉は大坂城を築いた",
        "主張\t正誤\n信長は安土城を築いた。\t○\n秀吉は大坂城を築いた。\t○",
    ],
)
def test_pasted_choices_are_a_claim_each(text):
    first, second = [case.claim for case in open_text(text).cases if case.is_checkable]
    assert "安土城" in first and "大坂城" in second


def test_a_fault_in_pasted_text_names_no_file():
    with pytest.raises(InputError, match=r"^no Japanese statement"):
        open_text("one\ntwo")


def test_a_paper_is_read_by_question_and_neither_it_nor_its_key_is_evidence():
    files = EXAMPLES / "exam.txt", EXAMPLES / "exam-key.txt"
    opened = open_file(*files)
    assert [(one.id, one.key) for one in opened.questions[:2]] == [("第１問 問１", 2), ("第１問 問２", 1)]
    assert [case.id.strip() for case in opened.questions[0].cases] == list("①②③④")
    assert {case.files for case in opened.cases} == {files}
    assert not open_file(files[0], as_paper=False).questions


@pytest.mark.parametrize(
    "text",
    [
        "（１）幕府は1333年に滅んだ。\n\n1. 御家人が困窮した。\n2. 悪党が現れた。",
        "Q1 返品の条件は何ですか。\n\n1. 商品は未開封である。\n2. 購入は7日以内である。",
    ],
)
def test_a_numbered_list_is_no_paper_unless_the_user_says_so(text):
    assert not open_text(text).questions
    assert len(open_text(text, as_paper=True).questions) == 1


def test_a_skipped_sentence_keeps_its_reason():
    cases = open_text("なぜ幕府は滅んだのか。\n\n御家人が困窮した。地図を見てみよう。").cases
    assert [case.skipped for case in cases] == ["question", "", "request"]
