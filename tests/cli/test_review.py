import json
import subprocess
import sys
from pathlib import Path

TEXT, TRUE, FALSE = (
    "鑑真は759年に唐招提寺を開いた。",
    "鑑真は唐招提寺を開いた。",
    "鑑真は710年に唐招提寺を開いた。",
)


def test_each_request_gets_one_answer_and_a_bad_one_stops_nothing(fv):
    requests = [
        {"id": 0, "text": f"こんにちは。{FALSE}", "sources": [{"id": "s", "text": TEXT}]},
        {"id": "b", "text": TRUE, "passages": [TEXT]},
        {"text": TRUE},
        {"text": 3, "sources": []},
        [],
        {"text": TRUE, "sources": TEXT},
    ]
    ran = fv("review", stdin="\n".join(map(json.dumps, requests)))
    first, *bad, last = ran.records
    assert (ran.status, [one["id"] for one in ran.records]) == (3, [0, "b", "3", "4", "5", "6"])
    for one, cause in zip(bad, ["'passages'", "no index", "must be a string", "JSON object"], strict=True):
        assert cause in one["error"]
    greeting, claim = first["sentences"]
    assert greeting == {
        "start": 0,
        "end": 6,
        "text": "こんにちは。",
        "line": 1,
        "skipped": "courtesy",
        "verdict": None,
    }
    assert (claim["verdict"], claim["source"], claim["unsupported"]) == ("contradicted", "s", [[9, 13]])
    assert (first["verdict"], last["verdict"]) == ("contradicted", "supported")


def test_a_resident_process_answers_at_once_and_keeps_its_commit(fv):
    Path("book.txt").write_text(TEXT, encoding="utf-8")
    fv("index", "book.txt")
    command = [sys.executable, "-m", "fv", "review", "--fail-on-unknown"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

        def ask(text):
            print(json.dumps({"text": text}), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())["verdict"]

        assert ask(TRUE) == "supported"
        assert fv("index", "--remove", "book.txt").status == 0
        assert (ask(TRUE), ask("空海は真言宗を開いた。")) == ("supported", "unknown")
    assert process.returncode == 5
