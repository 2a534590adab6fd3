import gc
import sys
import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

import fv
from fv.validation.pipeline import Pipeline
from fv.validation.validator import Validator
from fv.workers import pool as parallel
from fv.workers.pool import Team, in_threads, rare_collections

YEARS = range(1200, 1200 + parallel.WORTH_WORKERS)
CLAIMS = [f"北条泰時は{year}年に御成敗式目を制定した。" for year in YEARS]
TEXT = "北条泰時は1232年に御成敗式目を制定した。"


@pytest.fixture(autouse=True)
def _two_cores(monkeypatch):
    monkeypatch.setattr(parallel.settings, "cores", lambda: 2)


@pytest.fixture
def index(tmp_path):
    (tmp_path / "book.txt").write_text(TEXT, encoding="utf-8")
    index = fv.Index(tmp_path / "index")
    index.add(tmp_path / "book.txt")
    return index


@pytest.fixture
def done_here(monkeypatch):
    """The claims that this process decides. It is slowed, so that a worker is sure of a share."""
    claims, results = [], Pipeline.results

    def noting(self, batch, *rest):
        claims.extend(batch)
        time.sleep(0.1)
        return results(self, batch, *rest)

    monkeypatch.setattr(Pipeline, "results", noting)
    return claims


def in_small_calls(decide, items):
    return [result for start in range(0, len(items), 16) for result in decide(items[start : start + 16])]


def test_a_worker_gives_what_one_process_gives(index, done_here):
    validator = Validator(index, "symbolic")
    pairs = [(TEXT, claim) for claim in CLAIMS]
    jobs = [(validator.check_many, CLAIMS), (validator.judge_many, pairs)]
    alone = [in_small_calls(*job) for job in jobs]
    assert validator._team.start(0) == []
    validator.load(len(CLAIMS))
    for (decide, items), expected in zip(jobs, alone, strict=True):
        done_here.clear()
        assert decide(items) == expected
        assert 0 < len(done_here) < len(items)


def test_a_call_sees_one_commit_though_the_index_changes(index, tmp_path, monkeypatch):
    validator = Validator(index, "symbolic")
    validator.load(len(CLAIMS))
    in_batches = validator._in_batches

    def after_a_change(*arguments):
        (tmp_path / "book.txt").write_text(TEXT.replace("1232", "1233"), encoding="utf-8")
        index.add(tmp_path / "book.txt")
        return in_batches(*arguments)

    monkeypatch.setattr(validator, "_in_batches", after_a_change)
    assert {result.evidence[0].text for result in validator.check_many(CLAIMS)} == {TEXT}


def slowly(batch):
    time.sleep(0.02)
    return list(batch)


@pytest.mark.parametrize("failing", [int, sys.exit], ids=["raises", "dies"])
def test_the_caller_redoes_what_a_worker_fails_at(failing):
    team = Team(list)
    team.prepare(*team.start(100))
    assert team.map(slowly, failing, range(100)) == list(range(100))


def test_a_dead_worker_is_replaced():
    team = Team(list)
    (first,) = team.start(100)
    first.stop()
    (second,) = team.start(100)
    assert second.is_usable


def test_an_interruption_leaves_no_answer_for_the_next_call():
    def interrupted(batch):
        slowly(batch)
        raise KeyboardInterrupt

    team = Team(list)
    team.prepare(*team.start(100))
    with pytest.raises(KeyboardInterrupt):
        team.map(interrupted, list, range(10_000))
    assert team.map(slowly, list, range(-100, 0)) == list(range(-100, 0))


@given(st.integers(0, 200))
def test_threads_keep_every_item_in_order(count):
    assert in_threads(list, range(count)) == list(range(count))


def test_the_collector_is_left_as_it_was():
    before = gc.get_threshold()
    with rare_collections(), rare_collections():
        assert gc.get_threshold() > before
    assert gc.get_threshold() == before
