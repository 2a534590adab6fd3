"""The contract suite's back ends. FV_TEST_SERVER names any Elasticsearch or OpenSearch: http://host:9200."""

import contextlib
import json
import os
import secrets
import ssl
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import urllib3

from fv_index.address import parse_address


class Server:
    """The server under test, and an index name that nothing else uses."""

    def __init__(self, url):
        self.name = f"fv-test-{secrets.token_hex(5)}"
        self.url = f"{url.rstrip('/')}/{self.name}"
        self._address = parse_address(self.url)
        self._pool = urllib3.PoolManager(ca_certs=self._address.ca_certificate, retries=False)

    def send(self, method, path, body, headers):
        if self._address.authorization:
            headers = headers | {"authorization": self._address.authorization}
        return self._pool.request(method, self._address.server + path, body=body, headers=headers)

    def request(self, method, path, body=None):
        return self.send(method, path, body and json.dumps(body), {"content-type": "application/json"}).json()

    def indexes(self):
        return sorted(self.request("GET", f"/{self.name}*/_alias"))

    def commits(self):
        return [name for name in self.indexes() if not name.endswith("-lock")]


class Proxy(ThreadingHTTPServer):
    """Stands before the server to fail on request, or to make OpenSearch pass for Elasticsearch.

    `fault(request)` may return a (status, body) to answer with, or raise ConnectionError to hang up.
    """

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.upstream = server
        self.as_elasticsearch = False
        self.fault = lambda request: None
        self.requests = []
        self.url = f"http://127.0.0.1:{self.server_port}/{server.name}"

    def use_tls(self, certificate, key):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate, key)
        self.socket = context.wrap_socket(self.socket, server_side=True)
        self.url = self.url.replace("http:", "https:")

    def handle_error(self, request, client_address):
        """Hanging up is part of the job."""


class _Relay(BaseHTTPRequestHandler):
    def forward(self):
        headers = {name: self.headers[name] for name in ("accept", "content-type") if name in self.headers}
        if self.server.as_elasticsearch:  # application/vnd.elasticsearch+json; compatible-with=8
            headers = {
                name: kind.replace("vnd.elasticsearch+", "").split(";")[0] for name, kind in headers.items()
            }
        response = self.server.upstream.send(self.command, self.path, self.body, headers)
        answer = response.json()
        if self.server.as_elasticsearch and self.path == "/":
            answer["version"] = {"number": "8.19.0", "lucene_version": "9.12.2"}
        return response.status, answer

    def relay(self):
        self.body = self.rfile.read(int(self.headers.get("content-length", 0)))
        self.server.requests.append((self.path, self.headers))
        status, answer = self.server.fault(self) or self.forward()
        content = json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(content)))
        self.send_header("x-elastic-product", "Elasticsearch")
        self.end_headers()
        self.wfile.write(content)

    do_GET = do_PUT = do_POST = do_DELETE = relay  # noqa: N815

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    url = os.environ.get("FV_TEST_SERVER")
    if not url and os.environ.get("CI", "").lower() == "true":
        pytest.fail("CI must run the server tests: set FV_TEST_SERVER")
    if not url:
        pytest.skip("FV_TEST_SERVER is not set")
    monkeypatch.setattr("fv_index.server.DEFAULT_SHARDS", int(os.environ.get("FV_OPENSEARCH_NODES", "1")))
    server = Server(url)
    yield server
    for name in server.indexes():
        server.request("DELETE", f"/{name}")


@contextlib.contextmanager
def _serving(server, as_elasticsearch):
    with Proxy(server) as proxy:
        proxy.as_elasticsearch = as_elasticsearch
        threading.Thread(target=proxy.serve_forever, args=[0.02], daemon=True).start()
        yield proxy
        proxy.shutdown()


@pytest.fixture(params=["own-client", "elasticsearch-client"])
def proxy(request, server):
    with _serving(server, request.param == "elasticsearch-client") as proxy:
        yield proxy


@pytest.fixture(params=["folder", "server", "elasticsearch-client"])
def location(request, tmp_path):
    if request.param == "folder":
        yield str(tmp_path / "index")
    elif request.param == "server":
        yield request.getfixturevalue("server").url
    else:
        with _serving(request.getfixturevalue("server"), as_elasticsearch=True) as proxy:
            yield proxy.url


@pytest.fixture
def impatient(monkeypatch):
    """Shorter waits for a dead writer's lease and for a busy server."""
    monkeypatch.setattr("fv_index.lease.PATIENCE", 0.3)
    monkeypatch.setattr("fv_index.connection.FIRST_WAIT", 0.001)


@pytest.fixture(autouse=True)
def _own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("FV_CACHE_DIR", str(tmp_path / "cache"))


@pytest.fixture
def analyser(monkeypatch):
    """Be the version of fv that has this ANALYSER_VERSION."""

    def become(version):
        for module in ("validation.index", "indexing.update", "indexing.snapshot"):
            monkeypatch.setattr(f"fv.{module}.ANALYSER_VERSION", version)

    return become


@pytest.fixture
def write(tmp_path):
    """Write a file below tmp_path/books: a string as it is, a mapping of ids to texts as JSON lines."""

    def write(name, content):
        path = tmp_path / "books" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if not isinstance(content, str):
            content = "".join(json.dumps({"id": id, "text": text}) + "\n" for id, text in content.items())
        path.write_text(content, encoding="utf-8")
        return path

    return write
