import json
from pathlib import Path

import pytest

from fv.tasks import runs

TEXT = "足利義満は金閣を建てた。"
SUPPORTED, REFUSED = {"sentences": [1], "verdict": "supported"}, (401, {"error": "sk-secret"}, {})
CLAIMS = ["義満は金閣を建てた。", "義満は金閣を造った。", "義満は金閣を築いた。"]
RUN = ("run", "bc", "pairs.jsonl", "-o", "out.jsonl", "--engine", "llm")


@pytest.fixture
def flaky(one_reader, fv, chat):
    """Files to work on, and a server that fails on the second claim."""
    Path("book.txt").write_text(TEXT, "utf-8")
    rows = [{"id": str(at), "t1": TEXT, "t2": claim, "label": "Y"} for at, claim in enumerate(CLAIMS)]
    Path("pairs.jsonl").write_text("\n".join(map(json.dumps, rows)))
    chat.reply = lambda question: REFUSED if "造った" in question["claim"] else SUPPORTED
    return chat


def written():
    return [json.loads(line) for line in Path("out.jsonl").read_text("utf-8").splitlines()]


def test_without_its_settings(fv):
    ran = fv("judge", TEXT, TEXT, "--engine", "llm")
    assert ran.status == 1 and "llm_url and llm_model" in ran.err


def test_a_run_leaves_out_a_row_that_failed_and_then_asks_for_it_alone(flaky, fv):
    ran = fv(*RUN, "--report", "out.html")
    assert ran.status == 3 and "pairs.jsonl:2: id 1: " in ran.err and "3 of 3 went" in ran.err
    assert [(row["id"], row["decided_by"]) for row in written()] == [("0", "llm"), ("2", "llm")]
    assert "refused the key" in Path("out.html").read_text("utf-8") and "sk-secret" not in ran.err
    assert not any(b"sk-secret" in path.read_bytes() for path in Path().rglob("*") if path.is_file())

    flaky.reply = lambda question: SUPPORTED
    assert fv(*RUN, "--overwrite").status == 0
    assert [question["claim"] for question in flaky.questions[3:]] == [CLAIMS[1]]
    assert [row["label"] for row in written()] == ["Y"] * 3
    assert not list(Path("cache/runs").glob("*.jsonl"))
    assert fv("eval", "out.jsonl", "pairs.jsonl").status == 0


def test_a_run_interrupted_within_a_chunk_asks_nothing_twice(flaky, fv, monkeypatch):
    def interrupted(rows, *rest, judge=runs.judge_chunk):
        judge(rows[:2], *rest)
        raise KeyboardInterrupt

    flaky.reply = lambda question: SUPPORTED
    with monkeypatch.context() as patch:
        patch.setattr(runs, "judge_chunk", interrupted)
        assert fv(*RUN).status == 130
    assert fv(*RUN).status == 0
    assert sorted(question["claim"] for question in flaky.questions) == sorted(CLAIMS)


def test_a_run_with_no_answer_writes_nothing(flaky, fv):
    flaky.reply = lambda question: REFUSED
    assert fv(*RUN).status == 1 and not Path("out.jsonl").exists()


def test_a_vote_is_shown_as_no_confidence(flaky, fv):
    ran = fv("judge", TEXT, CLAIMS[0], "--engine", "llm")
    assert "by the language model" in ran.out and "confidence" not in ran.out


def test_check_and_review(flaky, fv):
    options = "--corpus", "book.txt", "--engine", "llm"
    ran = fv("check", *CLAIMS[:2], "--compact", *options)
    good, bad = ran.records
    assert (ran.status, good["verdict"], good["decided_by"], bad["verdict"]) == (3, "supported", "llm", None)
    ran = fv("review", *options, stdin=json.dumps({"text": "".join(CLAIMS[:2]), "sources": [TEXT]}))
    (review,) = ran.records
    assert (ran.status, review["verdict"], review["score"]) == (3, "unknown", 0)
    assert "refused the key" in review["sentences"][1]["error"]


def test_a_question_with_a_claim_that_failed_gets_no_answer(flaky, fv):
    stem = "正しいものを選べ。"
    paper = f"問1 {stem}\n① {CLAIMS[0]}\n② {CLAIMS[1]}\n\n問2 {stem}\n① 金閣は焼けた。\n② {CLAIMS[2]}"
    Path("paper.txt").write_text(paper, "utf-8")
    reply = flaky.reply
    flaky.reply = lambda question: {} if "焼けた" in question["claim"] else reply(question)
    ran = fv("exam", "paper.txt", "--corpus", "book.txt", "--engine", "llm", "--json", "--report", "out.html")
    assert [(one["answer"], one["obstacle"]) for one in ran.records] == [(None, "llm-failed"), (2, None)]
    assert ran.status == 3 and "refused the key" in ran.err and "4 of 4 went" in ran.err
