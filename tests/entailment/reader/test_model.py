import os
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest
from safetensors.numpy import save_file

from fv.entailment.reader import Reader
from fv.entailment.reader.model import TOKENIZER_FILE, WEIGHTS_FILE, Checkpoint
from fv.errors import ModelError

DOWNLOAD = """
from fv.entailment.reader.model import download
from fv.errors import ModelError
try:
    print(download())
except ModelError as error:
    print(error)
"""


@pytest.fixture
def hub():
    """A hub that has no models. It keeps the headers of each request."""

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            server.requests.append(self.headers)
            self.send_error(404)

        def do_GET(self):
            self.do_HEAD()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests = []
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def download_from(hub, **variables):
    # In a new process, because the hub's client reads its settings on import.
    endpoint = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "no_proxy": "127.0.0.1"}
    environment = os.environ | endpoint | {"HF_HUB_OFFLINE": "0"} | variables
    command = [sys.executable, "-c", DOWNLOAD]
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout


def test_a_cached_model_needs_no_request(hub, published):
    assert download_from(hub) == f"{published}\n"
    assert hub.requests == []


def test_a_failed_download_names_the_way_out_and_reports_no_usage(hub, tmp_path):
    [message] = download_from(hub, HF_HUB_CACHE=str(tmp_path), HF_HUB_DISABLE_TELEMETRY="0").splitlines()
    assert message.startswith("cannot download") and "--engine symbolic" in message
    agents = [request["User-Agent"] for request in hub.requests]
    assert agents and not any("torch/" in agent or "agent/" in agent for agent in agents)


def test_a_folder_without_the_model_is_refused_even_when_the_reader_is_built(built, tmp_path):
    with pytest.raises(ModelError, match=r"model\.safetensors is missing.*--engine symbolic"):
        Reader(tmp_path)


def test_a_pointer_in_place_of_the_weights_is_refused(tmp_path):
    (tmp_path / TOKENIZER_FILE).touch()
    (tmp_path / WEIGHTS_FILE).write_text("version https://git-lfs.github.com/spec/v1\n")
    with pytest.raises(ModelError, match="cannot be read"):
        Checkpoint(tmp_path)


def test_a_model_tuned_further_is_refused(published, tmp_path):
    (tmp_path / TOKENIZER_FILE).touch()
    save_file(
        {"classifier.weight": Checkpoint(published)["classifier.weight"] * 1.01}, tmp_path / WEIGHTS_FILE
    )
    with pytest.raises(ModelError, match="another model"):
        Checkpoint(tmp_path)


def test_damage_beyond_the_classifier_is_found_and_leaves_nothing_built(published, tmp_path, monkeypatch):
    monkeypatch.setenv("FV_CACHE_DIR", str(tmp_path / "cache"))
    shutil.copy(published / TOKENIZER_FILE, tmp_path)
    tensors = {
        "classifier.weight": Checkpoint(published)["classifier.weight"],
        "deberta.embeddings.word_embeddings.weight": np.zeros((4, 768), np.float16),
    }
    save_file(tensors, tmp_path / WEIGHTS_FILE)
    with pytest.raises(ModelError, match="is damaged"):
        Reader(tmp_path)
    assert not any(path.is_dir() for path in (tmp_path / "cache" / "reader").iterdir())
