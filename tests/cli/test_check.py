import functools
import os
import re
from pathlib import Path

import pytest

from fv.render.records import from_record

BOOK = "# 奈良[/b]\n\n鑑真は759年に唐招提寺を開いた。\n\n聖武天皇は東大寺を建てた。\n"
TRUE, FALSE = "鑑真は唐招提寺を開いた。", "鑑真は710年に唐招提寺を開いた。"


@pytest.fixture
def check(fv):
    Path("book.md").write_text(BOOK, encoding="utf-8")
    return functools.partial(fv, "check", "--corpus", "book.md")


def test_json(check):
    ran = check(FALSE, TRUE, "--json")
    brief = [(one["id"], one["label"], one["verdict"]) for one in ran.records]
    assert (ran.status, brief) == (0, [("1", "N", "contradicted"), ("2", "Y", "supported")])
    result = from_record(ran.records[0])
    assert sum(result.probabilities.values()) == pytest.approx(1)
    best = result.evidence[0]
    assert (best.source, best.title, best.text) == ("book.md", "奈良[/b]", "鑑真は759年に唐招提寺を開いた。")


def test_words(check):
    ran = check(FALSE, "--fail-on-contradicted")
    assert ran.status == 4
    assert re.match(r"× contradicted( \(weak\))?  confidence [01]\.", ran.out)
    assert "the claim says 710年, the source says 759年" in ran.out
    assert "奈良[/b] (book.md, line 3)" in ran.out
    assert check(TRUE, "--fail-on-contradicted").status == 0


def test_escape_sequences_show_as_text(check):
    Path("book.md").write_text("鑑真は唐招提寺を開いた\x1b[2J。", encoding="utf-8")
    out = check(f"{TRUE}\x1b[0m").out
    assert "\x1b" not in out
    assert r"\x1b[2J" in out


def test_a_document_and_its_report(check):
    Path("essay.md").write_text(f"# 題\n\n## 寺\n\n誰が寺を開いたのか。{TRUE}\n\n{FALSE}\n", encoding="utf-8")
    for _ in range(2):  # the second replaces the first's report
        ran = check("--file", "essay.md", "--report", "out.html", "--json")
    assert [(one["claim"], one["line"]) for one in ran.records] == [(TRUE, 5), (FALSE, 7)]
    assert "essay.md:5: skipped (question): 誰が寺を開いたのか。" in ran.err
    assert "heading 2, question 1" in ran.err
    page = Path("out.html").read_text(encoding="utf-8")
    assert all(part in page for part in ("<h2>寺</h2>", "not checked: question", "claim contradicted"))


def test_a_subject_that_was_carried_forward_is_shown(check):
    Path("essay.txt").write_text("鑑真は日本に来た。759年に唐招提寺を開いた。", encoding="utf-8")
    assert "line 1  context: 鑑真は" in check("--file", "essay.txt", "--report", "out.html").out
    assert "context: 鑑真は" in Path("out.html").read_text(encoding="utf-8")


def test_a_table_of_claims(check):
    Path("quiz.csv").write_text(f"番号,主張,正誤\n問1,{TRUE},○\n問2,none,×\n", encoding="cp932")
    ran = check("--file", "quiz.csv", "--json")
    assert (ran.status, [(one["id"], one["claim"]) for one in ran.records]) == (3, [("問1", TRUE)])
    assert "quiz.csv:3: id 問2: the claim is not Japanese" in ran.err


def test_a_files_name_is_not_taken_for_a_claim(check):
    Path("原稿.md").touch()
    ran = check("原稿.md")
    assert (ran.status, ran.out) == (2, "")
    assert "check it with --file" in ran.err


def test_a_report_never_replaces_the_corpus(check):
    assert check(TRUE, "--report", "book.md", "--overwrite").status == 1
    assert Path("book.md").read_text(encoding="utf-8") == BOOK


def test_a_flag_overrides_the_environment_which_overrides_the_file(fv, monkeypatch):
    def engine(*flags):
        return fv("judge", FALSE, TRUE, "--json", *flags).records[0]["engine"]

    Path(os.environ["FV_CONFIG"]).write_text('engine = "pa"')
    assert (engine(), engine("--engine", "svm")) == ("symbolic", "svm")
    monkeypatch.delenv("FV_ENGINE")
    assert engine() == "pa"


def test_judge_in_japanese(fv, monkeypatch):
    monkeypatch.setenv("FV_LANGUAGE", "ja")
    assert fv("judge", FALSE, TRUE).out.startswith("○ 支持  確信度")


def test_a_mistyped_file_name_gets_no_verdict(check):
    ran = check("作文.DOCX")
    assert (ran.status, ran.out) == (2, "")
    assert "--file" in ran.err


def test_a_folder_as_the_file(check):
    Path("essays").mkdir()
    assert check("--file", "essays") == (1, "", "fv: essays: expected a file, not a folder\n")


def test_a_faulty_table_of_claims_is_not_read_as_prose(check):
    Path("a.csv").write_text(f"番号,問題文,選択肢\n1,{TRUE},{FALSE}\n", encoding="utf-8")
    ran = check("--file", "a.csv")
    assert (ran.status, ran.out) == (1, "")
    assert "mean the same" in ran.err


@pytest.mark.parametrize("command", [("check", TRUE), ("run", "fv", "claims.txt")])
def test_an_empty_corpus_is_pointed_out(fv, command):
    Path("books").mkdir()
    Path("claims.txt").write_text(TRUE, encoding="utf-8")
    ran = fv(*command, "--corpus", "books")
    assert ran.status == 0
    assert "no sentences to check against" in ran.err


@pytest.mark.parametrize("name", ["books/essay.txt", "link.txt", "-"])
def test_a_document_is_not_its_own_evidence(fv, name):
    Path("books").mkdir()
    Path("books/book.md").write_text(BOOK, encoding="utf-8")
    Path("books/essay.txt").write_text(FALSE, encoding="utf-8")
    Path("link.txt").symlink_to("books/essay.txt")
    ran = fv("check", "--file", name, "--corpus", "books", "--json", stdin=FALSE)
    (record,) = ran.records
    assert (record["verdict"], {one["source"] for one in record["evidence"]}) == ("contradicted", {"book.md"})
    assert "essay.txt is what is being checked" in ran.err


def test_a_false_statement_inside_a_request_fails_the_check(check):
    request = "鑑真は710年に唐招提寺を開いたことに注意してほしい。"
    ran = check("--file", "-", "--compact", "--fail-on-contradicted", stdin=f"こんにちは。{request}")
    greeting, record = ran.records
    assert (ran.status, greeting["verdict"], greeting["skipped"]) == (4, None, "courtesy")
    assert (record["text"], record["claim"]) == (request, "鑑真は710年に唐招提寺を開いた")
    assert "710年" in [request[start:end] for start, end in record["unsupported"]]
    assert len(ran.out.encode()) < 1_000
    assert "stdin:1: skipped (courtesy): こんにちは。" in ran.err


@pytest.mark.parametrize(
    ("text", "status"),
    [(f"{TRUE}なぜだろうか。", 0), ("空海は真言宗を開いた。", 5), (f"{TRUE}\n\nIt is free.", 5), (FALSE, 4)],
)
def test_failing_on_unknown(check, text, status):
    assert check("--file", "-", "--fail-on-unknown", stdin=text).status == status


def test_a_heading_that_is_checked_has_its_verdict_in_the_report(check):
    check("--file", "-", "--report", "out.html", stdin=f"## {FALSE[:-1]}\n{TRUE}")
    page = Path("out.html").read_text(encoding="utf-8")
    assert re.search(r'<div class="heading">\s*<div class="checked"><details class="claim contradicted', page)


def test_one_bad_claim_does_not_lose_the_others(check):
    ran = check(TRUE, "none", FALSE, "--json")
    assert (ran.status, [one["id"] for one in ran.records]) == (3, ["1", "3"])
    assert "claim 2: the claim is not Japanese" in ran.err
    assert check("none").status == 1


def test_every_line_of_standard_input_gets_one_answer(check):
    lines = [
        f"\ufeff{TRUE}",
        "",
        f'{{"id": 7, "claim": "{FALSE}"}}',
        "{",
        '{"id": "x", "text": "寺"}',
        "none",
    ]
    ran = check("-", "--json", stdin="\r\n".join([*lines, ""]).encode() + TRUE.encode("cp932"))
    assert ran.status == 3
    assert [(one["id"], one["verdict"]) for one in ran.records] == [
        ("1", "supported"), ("7", "contradicted"), ("4", None), ("x", None), ("6", None), ("7", None),
    ]  # fmt: skip
    assert ran.records[-1]["error"] == "the line is not in UTF-8"


def test_judge_reads_its_text_from_standard_input(fv):
    (record,) = fv("judge", "-", TRUE, "--compact", stdin=FALSE.encode("cp932")).records
    assert (record["verdict"], record["evidence"]["text"]) == ("supported", FALSE)
