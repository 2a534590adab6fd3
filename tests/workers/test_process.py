import os
import subprocess
import sys

import pytest
from filelock import FileLock

from fv import settings
from fv.errors import InputError
from fv.workers.process import Worker


def test_a_call_runs_in_another_process_and_may_print():
    worker = Worker()
    assert worker.call(print, "noise") is None
    assert worker.call(os.getppid) == os.getpid()


def test_an_error_arrives_as_itself():
    with pytest.raises(InputError, match="no engine is called 'steam'"):
        Worker().call(settings.choose_engine, "steam")


def test_a_dead_worker_says_so_each_time():
    worker = Worker()
    for _ in range(2):
        with pytest.raises(ChildProcessError, match="ended with status 3"):
            worker.call(os._exit, 3)
    assert not worker.is_usable


def test_a_forgotten_worker_ends():
    pid = Worker().call(os.getpid)
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


@pytest.mark.parametrize("ending", ["pass", "raise KeyboardInterrupt", "os._exit(0)"])
def test_a_worker_ends_with_its_parent(tmp_path, ending):
    (tmp_path / "holder.py").write_text(
        "import filelock\nLOCK = filelock.FileLock('lock')\ndef hold(): LOCK.acquire()\n"
    )
    (tmp_path / "script.py").write_text(
        "import os, holder\nfrom fv.workers.process import Worker\n"
        f"worker = Worker()\nworker.call(holder.hold)\nprint('held', flush=True)\n{ending}\n"
    )
    run = subprocess.run([sys.executable, "script.py"], cwd=tmp_path, capture_output=True, text=True)
    assert run.stdout == "held\n"
    with FileLock(tmp_path / "lock", timeout=10):  # the worker holds it for as long as it lives
        pass
