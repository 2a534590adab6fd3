import csv
import json
from pathlib import Path

import pytest

TEXT, TRUE, FALSE = (
    "鑑真は759年に唐招提寺を開いた。",
    "鑑真は唐招提寺を開いた。",
    "鑑真は710年に唐招提寺を開いた。",
)


def save(*rows):
    Path("in.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return "in.jsonl"


@pytest.mark.parametrize("name", ["run.txt", "run.jsonl", "run.csv"])
def test_a_run_can_be_scored_in_any_format(fv, name):
    rows = save({"t1": TEXT, "t2": TRUE, "label": "○"}, {"t1": TEXT, "t2": FALSE, "label": "×"})
    assert fv("run", "bc", rows, "-o", name)[:2] == (0, "")
    (scored,) = fv("eval", rows, name, "--json").records
    assert scored["labels"]["accuracy"]["value"] == 1
    assert "symbolic" in scored["signature"]


def test_bad_rows_are_named_and_the_others_kept(fv):
    rows = save(
        {"id": "a", "t1": TEXT, "t2": TRUE}, {"id": "b", "t2": TRUE}, {"id": "c", "t1": TEXT, "t2": FALSE}
    )
    ran = fv("run", "sv", rows, "--report", "out.html")
    assert (ran.status, [line.split()[:2] for line in ran.out.splitlines()]) == (3, [["a", "Y"], ["c", "N"]])
    assert "in.jsonl:2: id b: t1 is missing" in ran.err
    assert "not checked: t1 is missing" in Path("out.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(("labels", "expected"), [("rite1", "BFRC"), ("rite2", "BFIC")])
def test_mc(fv, labels, expected):
    rows = save(
        *({"t1": t1, "t2": t2} for t1, t2 in [(TEXT, TEXT), (TEXT, TRUE), (TRUE, TEXT), (TEXT, FALSE)])
    )
    ran = fv("run", "mc", rows, "--format", "jsonl", "--labels", labels, "--engine", "pa")
    assert "".join(one["label"] for one in ran.records) == expected


def test_an_exam_against_a_corpus(fv):
    Path("book.txt").write_text(TEXT, encoding="utf-8")
    rows = save(
        {"question": "Q1", "t2": FALSE},
        {"question": "Q1", "t2": TRUE},
        {"question": "Q2", "t2": FALSE},
        {"question": "Q2", "t2": TRUE, "ask": "wrong"},
    )
    ran = fv("run", "exam", rows, "--corpus", "book.txt", "--format", "jsonl")
    assert [one["id"] for one in ran.records if one["chosen"]] == ["2", "3"]
    assert "answers: Q1: 2, Q2: 3" in ran.err


def test_an_exam_without_questions_says_so(fv):
    ran = fv("run", "exam", save({"t1": TEXT, "t2": TRUE}), "--format", "jsonl")
    assert "no `question`" in ran.err
    assert "rank" not in ran.records[0]


def test_csv_for_excel(fv):
    fv("run", "bc", save({"id": "=1+1", "t1": TEXT, "t2": f"@{FALSE}"}), "-o", "run.csv", "--engine", "pa")
    text = Path("run.csv").read_text(encoding="utf-8")
    (row,) = csv.DictReader(text[1:].splitlines())
    assert (text[0], row["id"], row["claim"], row["evidence"]) == ("\ufeff", "'=1+1", f"'@{FALSE}", TEXT)
    assert "the claim says 710年" in row["reasons"]


def test_no_file_is_replaced_by_accident(fv):
    rows = save({"t1": TEXT, "t2": TRUE})
    Path("run.txt").write_text("mine")
    assert "--overwrite" in fv("run", "bc", rows, "-o", "run.txt").err
    assert fv("run", "bc", rows, "-o", rows, "--overwrite").status == 1
    assert fv("run", "bc", rows, "-o", "new", "--report", "new").status == 1
    assert (Path("run.txt").read_text(), json.loads(Path(rows).read_text())["t2"]) == ("mine", TRUE)
    assert fv("run", "bc", rows, "-o", "run.txt", "--overwrite").status == 0
    assert Path("run.txt").read_text().startswith("1 Y 0.")


def test_a_signature_file_is_not_replaced_by_accident(fv):
    rows = save({"t1": TEXT, "t2": TRUE})
    Path("run.txt.signature").write_text("mine")
    assert "run.txt.signature: already exists" in fv("run", "bc", rows, "-o", "run.txt").err
    Path(rows).rename("run.txt.signature")
    assert "already uses" in fv("run", "bc", "run.txt.signature", "-o", "run.txt", "--overwrite").err
    assert not Path("run.txt").exists()


@pytest.mark.parametrize("flags", [("-o", "book.txt"), ("--report", "book.txt"), ("-o", "m", "--model", "m")])
def test_neither_a_book_nor_a_model_is_replaced(fv, flags):
    for name in ("book.txt", "m"):
        Path(name).write_text(TEXT, encoding="utf-8")
    fv("index", "book.txt")
    ran = fv("run", "fv", save({"t2": TRUE}), *flags, "--overwrite")
    assert (ran.status, "already uses" in ran.err) == (1, True)
    assert Path(flags[1]).read_text(encoding="utf-8") == TEXT


@pytest.mark.parametrize("name", ["claims.txt", "-"])
def test_claims_among_the_books_are_no_evidence(fv, name):
    Path("books").mkdir()
    Path("books/book.txt").write_text(TEXT, encoding="utf-8")
    claims = f"{TRUE}\n空海は真言宗を開いた。\n"
    Path("books/claims.txt").write_text(claims, encoding="utf-8")
    path = name if name == "-" else f"books/{name}"
    ran = fv("run", "fv", path, "--corpus", "books", "--fail-on-unknown", stdin=claims)
    assert (ran.status, [line.split()[1] for line in ran.out.splitlines()]) == (5, ["Y", "N"])


def test_a_claim_file_that_is_no_book_may_lie_among_them(fv):
    Path("book.txt").write_text(TEXT, encoding="utf-8")
    ran = fv("run", "fv", save({"t2": TRUE}), "--corpus", ".")
    assert (ran.status, ran.out.split()[:2], "in.jsonl" in ran.err) == (0, ["1", "Y"], False)


def test_a_run_may_be_repeated_among_the_books(fv):
    Path("book.txt").write_text(TEXT, encoding="utf-8")
    rows = save({"t2": TRUE}, {"t2": "空海は真言宗を開いた。"})
    for _ in range(2):
        ran = fv("run", "fv", rows, "--corpus", ".", "-o", "run.csv", "--report", "run.html", "--overwrite")
        assert (ran.status, "1 supported, 0 contradicted, 1 unknown" in ran.err) == (0, True)


def test_a_run_that_can_show_a_correction_has_it(fv):
    rows = save({"t1": TEXT, "t2": FALSE})
    (record,) = fv("run", "bc", rows, "--format", "jsonl").records
    assert TEXT in json.dumps(record, ensure_ascii=False).partition('"correction"')[2]
    fv("run", "bc", rows, "--report", "report.html")
    assert "corrected claim" in Path("report.html").read_text(encoding="utf-8")
