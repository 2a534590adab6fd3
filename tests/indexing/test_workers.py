import subprocess
import sys

import pytest

from fv.corpus import Document, Sentence
from fv.errors import IndexAccessError
from fv.indexing import workers
from fv.indexing.analysis import Stretch, analyse
from fv.indexing.records import describe

SENTENCES = tuple(Sentence(f"{year}年に寺を建てた。", "仏教") for year in range(700, 750))
DOCUMENT = describe("/book.txt", Document("1", "奈良", SENTENCES))


@pytest.fixture
def started(monkeypatch):
    """The worker processes, which start after seven sentences."""
    monkeypatch.setattr(workers, "BATCH", 7)
    monkeypatch.setattr(workers, "BATCHES_WITHOUT_WORKERS", 1)
    monkeypatch.setattr(workers.settings, "cores", lambda: 2)
    processes, start = [], subprocess.Popen

    def noting(*arguments, **options):
        processes.append(start(*arguments, **options))
        return processes[-1]

    monkeypatch.setattr(subprocess, "Popen", noting)
    return processes


def test_workers_give_what_one_process_gives(started):
    stored = []
    with workers.Analyser(stored.extend) as analyser:
        analyser.add(DOCUMENT, SENTENCES)
        analyser.finish()
    assert stored == analyse([Stretch(DOCUMENT, 0, SENTENCES, "")])
    assert stored[7].context.split()[:3] == ["奈良", "仏教", "706"]
    assert [process.poll() is None for process in started] == [False, False]


def test_a_small_corpus_starts_no_worker(started):
    with workers.Analyser(list) as analyser:
        analyser.add(DOCUMENT, SENTENCES[:6])
        analyser.finish()
    assert started == []


def test_a_dead_worker_is_an_error(started):
    with pytest.raises(IndexAccessError, match="ended with status"), workers.Analyser(list) as analyser:
        analyser.add(DOCUMENT, SENTENCES[:14])
        for process in started:
            process.kill()
        analyser.add(DOCUMENT, SENTENCES)
        analyser.finish()


def test_a_script_needs_no_main_guard(tmp_path):
    (tmp_path / "book.txt").write_text("寺を建てた。" * 1100, encoding="utf-8")
    (tmp_path / "script.py").write_text(
        "from fv.validation.index import Index\n"
        "from fv.indexing import workers\n"
        "workers.BATCHES_WITHOUT_WORKERS = 0\n"
        "print(Index('index').add('book.txt').added)\n"
    )
    run = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True)
    assert (run.stdout, run.stderr) == ("1\n", "")
