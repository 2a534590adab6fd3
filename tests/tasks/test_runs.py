import json

import pytest

from fv.cli import main
from fv.errors import InputError
from fv.tasks.judging import CHUNK
from fv.tasks.plans import plan_run
from fv.tasks.runs import run_plan
from fv.validation.index import Index
from fv.validation.validator import Validator

TEXT = "鑑真は唐招提寺を開いた。"


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setenv("FV_CACHE_DIR", str(tmp_path / "cache"))

    def run(engine="pa", claim="鑑真は唐招提寺を開かなかった。", **options):
        rows = [{"t1": TEXT, "t2": claim if number % 3 else TEXT} for number in range(CHUNK + 2)]
        (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, rows)))
        plan = plan_run("bc", tmp_path / "in.jsonl")
        return run_plan(plan, Validator(engine=engine), tmp_path / "out.jsonl", **options)

    return run


def interrupt(done, total):
    if done:
        raise KeyboardInterrupt


@pytest.fixture
def journal(run, tmp_path):
    with pytest.raises(KeyboardInterrupt):
        run(progress=interrupt)
    assert not (tmp_path / "out.jsonl").exists()
    return next((tmp_path / "cache" / "runs").glob("*.jsonl"))


@pytest.mark.parametrize(("lost_bytes", "kept"), [(0, CHUNK), (1, CHUNK - 1), (50, CHUNK - 1)])
def test_a_resumed_run_equals_an_unbroken_one(run, journal, tmp_path, lost_bytes, kept):
    journal.write_bytes(journal.read_bytes()[: -lost_bytes or None])
    assert run().resumed == kept
    resumed = (tmp_path / "out.jsonl").read_bytes()
    assert run(overwrite=True).resumed == 0
    assert resumed == (tmp_path / "out.jsonl").read_bytes()


@pytest.mark.parametrize("change", [{"engine": "svm"}, {"claim": "鑑真は寺を開いた。"}])
def test_another_input_or_signature_starts_afresh(run, journal, change):
    assert run(**change).resumed == 0


def test_the_same_run_twice_at_once_is_refused(run):
    with pytest.raises(InputError, match="another process"):
        run(progress=lambda done, total: run())


def test_a_file_made_during_the_run_is_kept_and_so_is_the_work(run, tmp_path):
    with pytest.raises(InputError, match="already exists"):
        run(progress=lambda done, total: (tmp_path / "out.jsonl").write_text("mine"))
    assert (tmp_path / "out.jsonl").read_text() == "mine"
    assert run(overwrite=True).resumed == CHUNK + 2


def test_clearing_the_cache_removes_a_journal(journal):
    with pytest.raises(SystemExit):
        main(["cache", "--clear", "runs"])
    assert not journal.exists()


def test_a_journal_is_private_and_goes_when_the_output_is_done(run, journal):
    assert (journal.stat().st_mode & 0o777, journal.parent.stat().st_mode & 0o777) == (0o600, 0o700)
    run(claim="鑑真は寺を開いた。")
    assert not any(path.stat().st_size for path in journal.parent.iterdir())


def test_a_write_to_the_index_during_a_run_changes_no_verdict(tmp_path, monkeypatch):
    monkeypatch.setenv("FV_CACHE_DIR", str(tmp_path / "cache"))
    (tmp_path / "book.txt").write_text(TEXT, encoding="utf-8")
    (tmp_path / "claims.txt").write_text(f"{TEXT}\n" * 2, encoding="utf-8")
    index = Index(tmp_path / "index")
    index.add(tmp_path / "book.txt")
    validator = Validator(index, "symbolic")
    before = validator.signature

    def remove_the_book(done, total):
        if not done:
            Index(tmp_path / "index").remove(tmp_path / "book.txt")

    plan = plan_run("fv", tmp_path / "claims.txt")
    summary = run_plan(plan, validator, tmp_path / "out.jsonl", progress=remove_the_book)
    assert (summary.verdicts, summary.signature) == ({"supported": 2}, before)
    assert (validator.index, validator.check(TEXT).verdict) == (index, "unknown")
