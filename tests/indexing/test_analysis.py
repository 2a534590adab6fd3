import subprocess
import sys
import time
from itertools import chain
from operator import length_hint

import pytest

from fv.corpus import Document, Sentence
from fv.indexing import analysis
from fv.indexing.analysis import Stretch, analyse, analysed
from fv.indexing.records import describe

SENTENCES = tuple(Sentence(f"{year}年に寺を建てた。", "仏教") for year in range(700, 750))
DOCUMENT = describe("/book.txt", Document("1", "奈良", SENTENCES))


@pytest.fixture
def started(monkeypatch):
    """The worker processes, which start after seven sentences."""
    monkeypatch.setattr(analysis, "BATCH", 7)
    monkeypatch.setattr(analysis, "BATCHES_WITHOUT_WORKERS", 1)
    monkeypatch.setattr(analysis.settings, "cores", lambda: 2)
    processes, start = [], subprocess.Popen

    def noting(*arguments, **options):
        processes.append(start(*arguments, **options))
        return processes[-1]

    monkeypatch.setattr(subprocess, "Popen", noting)
    return processes


def test_workers_give_what_one_process_gives(started, monkeypatch):
    here = []

    def slowly(batch):
        here.append(batch)
        if started:
            time.sleep(0.05)
        return analyse(batch)

    monkeypatch.setattr(analysis, "analyse", slowly)
    expected, given = analyse([Stretch(DOCUMENT, SENTENCES)]), 0

    def until_a_worker_has_helped():
        while given <= len(here) * 7:
            yield Stretch(DOCUMENT, SENTENCES)

    for record in chain.from_iterable(analysed(until_a_worker_has_helped())):
        assert record == expected[given % len(expected)]
        given += 1
        assert given < 10_000
    assert expected[7].context.split()[:3] == ["奈良", "仏教", "706"]
    assert [process.poll() is None for process in started] == [False, False]


def test_a_small_corpus_starts_no_worker(started):
    assert len(next(analysed([Stretch(DOCUMENT, SENTENCES[:6])]))) == 6
    assert started == []


def test_dead_workers_lose_nothing_and_little_is_read_ahead(started):
    stretches = iter([Stretch(DOCUMENT, SENTENCES)] * 4)
    batches = analysed(stretches)
    stored = next(batches) + next(batches)
    assert length_hint(stretches) == 2
    for process in started:
        process.kill()
    assert stored + list(chain(*batches)) == analyse([Stretch(DOCUMENT, SENTENCES)] * 4)


def test_a_script_needs_no_main_guard(tmp_path):
    (tmp_path / "book.txt").write_text("寺を建てた。" * 1100, encoding="utf-8")
    (tmp_path / "script.py").write_text(
        "from fv.validation.index import Index\n"
        "from fv.indexing import analysis\n"
        "analysis.BATCHES_WITHOUT_WORKERS = 0\n"
        "print(Index('index').add('book.txt').added)\n"
    )
    run = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("1\n", "")
