import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _own_folders(tmp_path_factory, monkeypatch):
    """Keep the developer's settings and data out of the tests. The cache is shared: it holds the reader."""
    folder = tmp_path_factory.mktemp("home")
    for name in ("INDEX", "ENGINE", "MODEL"):
        monkeypatch.delenv(f"FV_{name}", raising=False)
    for name in ("URL", "MODEL", "KEY", "BELOW", "REQUESTS", "TIMEOUT"):
        monkeypatch.delenv(f"FV_LLM_{name}", raising=False)
    (folder / "config.toml").touch()
    monkeypatch.setenv("FV_CONFIG", str(folder / "config.toml"))
    monkeypatch.setenv("FV_DATA_DIR", str(folder / "data"))
    monkeypatch.setenv("FV_LANGUAGE", "en")


class ChatServer(ThreadingHTTPServer):
    """A mock on loopback. `reply` takes fv's question, and gives an answer, or (status, body, headers)."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), ChatHandler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests, self.questions = [], []
        self.reply = lambda question: {}

    def handle_error(self, request, client_address):
        """A client that has timed out is gone."""


class ChatHandler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        question = json.loads(request["messages"][-1]["content"])
        self.server.requests.append((self.headers, request))
        self.server.questions.append(question)
        reply = self.server.reply(question)
        if isinstance(reply, dict):
            answer = {"sentences": [], "wrong": [], "instead": "", "unstated": [], "verdict": "unknown"}
            choice = {"finish_reason": "stop", "message": {"content": json.dumps(answer | reply)}}
            reply = 200, {"choices": [choice]}, {}
        status, body, headers = reply
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in {"retry-after-ms": 1, "content-length": len(data), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def chat(monkeypatch):
    """The server that the `llm` engine is set to, and sends every claim."""
    with ChatServer() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        for name, value in {"URL": server.url, "MODEL": "mock", "KEY": "sk-secret", "BELOW": "1"}.items():
            monkeypatch.setenv(f"FV_LLM_{name}", value)
        yield server
        server.shutdown()


@pytest.fixture(scope="session")
def _local_reader():
    from fv.entailment.engines import reader_of
    from fv.entailment.model import Model

    return reader_of(Model.load(None))


@pytest.fixture
def one_reader(_local_reader, monkeypatch):
    """Validators share the real reader, which is slow to load."""
    monkeypatch.setattr("fv.validation.validator.reader_of", lambda model, folder: _local_reader)
    _local_reader()
