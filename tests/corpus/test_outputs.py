"""The samples begin as the files that fv writes."""

import json

import pytest

from fv.corpus import find_files

RESULT = {"id": "1", "label": "N", "claim": "寺が建った。", "verdict": "unknown", "confidence": 0.9}
REVIEWED = {"text": "寺が建った。", "verdict": "contradicted", "confidence": 0.9}
OUTPUTS = {
    "report.html": '<!doctype html>\n<html lang="en">\n<head>\n<meta name="generator" content="fv report">',
    "run.jsonl": json.dumps(RESULT),
    "review.jsonl": json.dumps({"text": "こんにちは", "verdict": None}) + "\n" + json.dumps(REVIEWED),
    "indented.txt": json.dumps([RESULT], indent=2),
    "run.csv": '\ufeff"id","claim","label","verdict","confidence","task","signature"\n"1","寺が建った。"',
    "run.txt": "1 Y 0.912345\r\n2 N 0.500000\r\n",
    "long.txt": "1 Y 0.912345\n" * 5000,
    "run.txt.signature": '{"format": 1, "task": "fv", "engine": "full", "signature": "fv", "sha256": "0"}',
    "shown.txt": "× contradicted  confidence 0.95\n  寺が建った。",
    "exam.txt": "問1  ③  confidence 0.81  right\n  正しいものを選べ。",
    "powershell.txt": "○ 支持  確信度 0.95\n  寺が建った。".encode("utf-16"),
}


@pytest.mark.parametrize("name", OUTPUTS)
def test_an_output_is_passed_over_in_a_folder_and_by_name(write, tmp_path, name):
    book, output = write("book.txt", "都を移した。"), write(name, OUTPUTS[name])
    assert find_files([tmp_path]) == find_files([book, output]) == ([book], [output])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("trials.jsonl", '{"text": "被告は無罪である。", "verdict": "無罪", "score": 1}'),
        ("trials.csv", "claim,verdict\n請求,棄却"),
        ("about.html", "<!doctype html><p>fv report という道具がある。"),
    ],
)
def test_a_book_that_only_looks_alike_is_read(write, name, content):
    path = write(name, content)
    assert find_files([path]).readable == [path]
