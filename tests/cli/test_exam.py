import shutil
from pathlib import Path

import pytest

from fv import example_dir
from fv.corpus.outputs import is_own_output

PAPER, KEY, BOOK = (example_dir() / name for name in ("exam.txt", "exam-key.txt", "textbook.md"))


def test_json_has_an_object_for_each_question(fv):
    ran = fv("exam", PAPER, "--corpus", BOOK, "--key", KEY, "--json")
    blank, order, figure = ran.records[1], ran.records[2], ran.records[-1]
    assert (ran.status, len(ran.records)) == (0, 7)
    assert (blank["question"], blank["answer"], blank["label"], blank["right"]) == (
        "第１問 問２",
        2,
        "②",
        True,
    )
    assert [claim["date"]["text"] for claim in order["claims"]] == ["1488年", "1392年", "1467年"]
    assert (figure["answer"], figure["confidence"], figure["obstacle"]) == (None, 0, "figure")
    assert "第２問 問４: no answer" in ran.err and " of 7 " in ran.err


def test_the_terminal_and_the_report_keep_the_papers_words_as_text(fv):
    stem = "承久の乱が起こったのは何年か。<script>[red]"
    Path("paper.txt").write_text(f"(7) {stem}\nア 1192年 イ 1221年 ウ 1333年\u202e", "utf-8")
    Path("key.txt").write_text("(7) ア", "utf-8")
    ran = fv("exam", "paper.txt", "--corpus", BOOK, "--key", "key.txt", "--report", "out.html")
    page = Path("out.html").read_text("utf-8").partition("<body>")[2]
    assert ran.out.startswith("(7)  イ") and stem in ran.out and "\u202e" not in ran.out
    assert "<script>" not in page and "&lt;script&gt;" in page and "<details" not in page
    for shown in (ran.out, page):
        assert "the books give イ, the key ア" in shown and "後鳥羽上皇" in shown


def test_the_paper_and_its_key_are_no_evidence(fv):
    Path("books").mkdir()
    for file in (PAPER, KEY):
        shutil.copy(file, "books")
    Path("books/other.txt").write_text("富士山は日本で最も高い山である。", "utf-8")
    ran = fv("exam", "books/exam.txt", "--corpus", "books", "--key", "books/exam-key.txt", "--json")
    sources = {
        Path(one["source"]).name for r in ran.records for claim in r["claims"] for one in claim["evidence"]
    }
    assert sources <= {"other.txt"}
    assert all(record["guess"] for record in ran.records[:-1])


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(
    "stem",
    ["承久の乱が起こったのは何年か。", "ペリーが来たのは何年か。", "次の地図中のAで乱が起こったのは何年か。"],
)
def test_saved_answers_are_no_evidence(fv, monkeypatch, stem, language):
    monkeypatch.setenv("FV_LANGUAGE", language)
    Path("paper.txt").write_text(f"問1 {stem}\n① 1192年\n② 1221年", "utf-8")
    Path("saved.txt").write_text(fv("exam", "paper.txt", "--corpus", BOOK).out, "utf-8")
    assert is_own_output(Path("saved.txt"))


def test_mistakes_are_one_line(fv):
    shutil.copy(KEY, "key.txt")
    for arguments, message in [
        ((BOOK, "--corpus", BOOK), "no question with choices"),
        (("absent.txt", "--corpus", BOOK), "cannot be read"),
        ((PAPER, "--index", "nowhere"), "nowhere"),
        ((PAPER, "--corpus", BOOK, "--key", "key.txt", "--report", "key.txt", "--overwrite"), "already uses"),
    ]:
        ran = fv("exam", *arguments)
        assert (ran.status, ran.out, ran.err.count("\n")) == (1, "", 1)
        assert message in ran.err
