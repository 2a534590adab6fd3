"""What only a server can do wrong."""

import json
import logging
import ssl
import subprocess
import traceback

import pytest

from fv_index import BusyError, Query, Record, StoreError, open_store

pytestmark = pytest.mark.usefixtures("impatient")


def replace(store, *names):
    with store.write() as writer:
        writer.delete(["x"])
        writer.add([Record("x", name.encode(), "唐") for name in names])
        writer.commit()


def contents(store):
    with store.read() as view:
        return sorted(hit.data.decode() for hit in view.search([Query({"唐": 1})], 10)[0])


def test_each_server_gets_its_own_client(proxy, server):
    replace(open_store(proxy.url), "a")
    is_opensearch = "distribution" in server.request("GET", "/")["version"] and not proxy.as_elasticsearch
    agents = {headers["user-agent"].split("/")[0] for _, headers in proxy.requests[1:]}
    assert agents == {"opensearch-py" if is_opensearch else "elasticsearch-py"}


@pytest.mark.parametrize("holds_an_alias", [False, True])
def test_never_alters_an_index_that_is_not_ours(server, holds_an_alias):
    theirs = f"{server.name}-theirs" if holds_an_alias else server.name
    server.request("PUT", f"/{theirs}", {"aliases": {server.name: {}} if holds_an_alias else {}})
    before = server.request("GET", f"/{server.name}*")
    for action in (replace, contents):
        with pytest.raises(StoreError, match="not an fv index"):
            action(open_store(server.url))
    assert server.request("GET", f"/{server.name}*") == before


def test_keeps_only_the_last_commit_and_what_merely_looks_like_ours(server):
    theirs = f"{server.name}.fv-000000000000"
    server.request("PUT", f"/{theirs}")
    store = open_store(server.url)
    replace(store, "a")
    with store.read():
        replace(store, "b")
    replace(store, "c")
    assert server.commits() == sorted([theirs, *server.request("GET", f"/{server.name}/_alias")])


def test_refuses_an_unknown_format(server):
    replace(open_store(server.url), "a")
    server.request("PUT", f"/{server.name}/_settings", {"blocks.write": False})
    server.request("PUT", f"/{server.name}/_mapping", {"_meta": {"fv": {"format": 3, "alias": server.name}}})
    for action in (replace, contents):
        with pytest.raises(StoreError, match="has format 3"):
            action(open_store(server.url))


def test_backs_off_when_a_request_or_an_item_is_rejected(proxy):
    busy = {"status": 429, "error": {"type": "es_rejected_execution_exception"}}
    rejections = ["item", "request"]
    searches = []

    def fault(request):
        if "_msearch" in request.path and not searches:
            searches.append(request)
            return 429, busy
        if "_bulk" not in request.path or not rejections:
            return None
        if rejections.pop() == "request":
            return 429, busy
        request.body = request.body.split(b"\n", 2)[2]
        status, answer = request.forward()
        return status, {"errors": True, "items": [{"index": busy}, *answer["items"]]}

    proxy.fault = fault
    store = open_store(proxy.url)
    replace(store, "a", "b", "c")
    assert contents(store) == ["a", "b", "c"]
    assert searches and not rejections


def test_a_search_rejected_within_an_answer_is_sent_again(proxy):
    store = open_store(proxy.url)
    replace(store, "a")
    sizes = []

    def fault(request):
        if "_msearch" not in request.path:
            return None
        status, answer = request.forward()
        sizes.append(len(answer["responses"]))
        if len(sizes) != 3:
            answer["responses"][0] = {"status": 429, "error": {"type": "es_rejected_execution_exception"}}
        return status, answer

    proxy.fault = fault
    with store.read() as view:
        assert list(map(len, view.search([Query({"唐": 1}), Query({"宋": 1})], 5))) == [1, 0]
    assert sizes == [2, 1, 1]
    with pytest.raises(StoreError, match="rejected_execution"):
        contents(store)


@pytest.mark.parametrize("lost", ["original", "clone"])
def test_nothing_is_written_to_a_clone_that_lacks_a_shard(proxy, server, lost):
    store = open_store(proxy.url)
    replace(store, "a")
    (original,) = server.commits()

    def fault(request):
        if "_clone" in request.path:
            return 200, request.forward()[1] | {"shards_acknowledged": False}
        if "_cluster/health" in request.path and (original in request.path) == (lost == "original"):
            return 408 if "wait_for" in request.path else 200, {"status": "red", "active_primary_shards": 0}
        assert "_bulk" not in request.path
        return None

    proxy.fault = fault
    with pytest.raises(StoreError, match=r"only 0 of its \d shards"):
        replace(store, "b")
    assert (contents(store), server.commits()) == (["a"], [original])


def test_one_failed_item_fails_the_write(proxy, server):
    store = open_store(proxy.url)
    replace(store, "a")
    with pytest.raises(StoreError, match="order"), store.write() as writer:
        writer.add([Record("x", b"b", "唐"), Record("x", b"c", "唐", order="not a number")])
        writer.commit()
    assert contents(store) == ["a"]
    assert len(server.commits()) == 1


def test_a_full_disk_changes_nothing(server):
    store = open_store(server.url)
    replace(store, "a")
    (committed,) = server.commits()
    with pytest.raises(StoreError, match="disk usage exceeded"), store.write() as writer:
        writer.delete(["x"])
        (draft,) = set(server.commits()) - {committed}
        # The block that a server sets when its disk is nearly full.
        server.request("PUT", f"/{draft}/_settings", {"blocks.read_only_allow_delete": True})
        writer.add([Record("x", b"b", "唐")])
        writer.commit()
    assert (contents(store), server.commits()) == (["a"], [committed])
    replace(store, "b")
    assert contents(store) == ["b"]


@pytest.mark.parametrize(
    ("step", "left"), [("_clone", "a"), ("_bulk", "a"), ("_flush", "a"), ('"add":{"index"', "b")]
)
def test_a_server_that_goes_away_leaves_one_state_or_the_other(proxy, server, step, left):
    store = open_store(proxy.url)
    replace(store, "a")
    gone = []

    def fault(request):
        is_commit = b"remove" in request.body and step.encode() in request.body
        if not gone and (step in request.path or is_commit):
            gone.append(request.forward())
        if gone:
            raise ConnectionError

    proxy.fault = fault
    with pytest.raises(StoreError, match="cannot reach the server"):
        replace(store, "b")
    proxy.fault = lambda request: None
    assert contents(store) == [left]
    replace(store, "b")
    assert contents(store) == ["b"]
    assert len(server.commits()) == 1


def test_a_writer_that_lost_its_lease_cannot_commit(server, monkeypatch):
    monkeypatch.setattr("fv_index.lease.Lease._beat", lambda self, stop: None)  # as if it were suspended
    store = open_store(server.url)
    replace(store, "a")
    for last_step in (lambda writer: writer.add([Record("x", b"late")]), lambda writer: writer.commit()):
        with pytest.raises(BusyError), store.write() as writer:
            writer.add([Record("x", b"late", "唐")])
            replace(open_store(server.url), "b")
            last_step(writer)
        assert contents(store) == ["b"]
        assert len(server.commits()) == 1


def test_a_writer_overtaken_at_its_last_request_cannot_commit(proxy, server, monkeypatch):
    monkeypatch.setattr("fv_index.lease.Lease._beat", lambda self, stop: None)
    replace(open_store(server.url), "a")

    def fault(request):
        if b'"remove"' in request.body and b'"add"' in request.body:
            with open_store(server.url).read():
                replace(open_store(server.url), "b")

    proxy.fault = fault
    with pytest.raises(BusyError):
        replace(open_store(proxy.url), "late")
    assert contents(open_store(server.url)) == ["b"]


@pytest.mark.parametrize(
    "part", [{"timed_out": True}, {"_shards": {"total": 2, "successful": 1, "failed": 0}}, {"error": {}}]
)
def test_a_partial_answer_is_an_error(proxy, part):
    store = open_store(proxy.url)
    replace(store, "a")

    def fault(request):
        if "_msearch" in request.path:
            assert json.loads(request.body.splitlines()[0])["allow_partial_search_results"] is False
            status, answer = request.forward()
            return status, {"responses": [answer["responses"][0] | part]}
        return None

    proxy.fault = fault
    with pytest.raises(StoreError, match=r"only part|refused"):
        contents(store)


def test_searches_are_batched(proxy):
    store = open_store(proxy.url)
    replace(store, "a")
    with store.read() as view:
        proxy.requests.clear()
        assert len(view.search([Query({f"語{i}": 1}) for i in range(50)], 10)) == 50
        assert len(proxy.requests) == 2


def test_credentials_are_sent_and_never_shown(proxy, caplog):
    caplog.set_level(logging.DEBUG)
    url = proxy.url.replace("//", "//me:" + "hush" + "@")
    store = open_store(url)
    replace(store, "a")
    assert {headers["authorization"] for _, headers in proxy.requests} == {"Basic bWU6aHVzaA=="}
    proxy.fault = lambda request: (401, {"error": {"reason": f"bad {request.headers['authorization'][:5]}"}})
    with pytest.raises(StoreError, match="FV_PASSWORD") as refusal:
        contents(store)
    shown = caplog.text + store.name + "".join(traceback.format_exception(refusal.value))
    assert "hush" not in shown
    assert "bWU6aHVzaA" not in shown


def test_tls_is_verified(proxy, tmp_path, monkeypatch):
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    request = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=fv-test"
    files = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", certificate, "-keyout", key]
    subprocess.run([*request.split(), *files], check=True, capture_output=True)
    proxy.use_tls(certificate, key)
    monkeypatch.delenv("FV_CA_CERT", raising=False)
    with pytest.raises(StoreError, match="FV_CA_CERT"):
        contents(open_store(proxy.url))
    monkeypatch.setenv("FV_CA_CERT", str(certificate))
    with pytest.raises(StoreError, match=r"no verified TLS.*Hostname mismatch"):
        contents(open_store(proxy.url.replace("127.0.0.1", "localhost")))
    store = open_store(proxy.url)
    replace(store, "a")
    assert contents(store) == ["a"]


def test_an_authority_without_key_usage_is_accepted(proxy, tmp_path, monkeypatch):
    def make(name, *options):
        request = f"openssl req -x509 -config /dev/null -nodes -newkey rsa:2048 -subj /CN={name}"
        files = ["-out", f"{name}.pem", "-keyout", f"{name}.key"]
        subprocess.run([*request.split(), *files, *options], check=True, capture_output=True, cwd=tmp_path)

    def as_from_python_3_13(create=ssl.create_default_context, **options):
        context = create(**options)
        context.verify_flags |= ssl.VERIFY_X509_STRICT
        return context

    make("ca", "-addext", "basicConstraints=critical,CA:true")
    make("node", "-CA", "ca.pem", "-CAkey", "ca.key", "-addext", "subjectAltName=IP:127.0.0.1")
    proxy.use_tls(tmp_path / "node.pem", tmp_path / "node.key")
    monkeypatch.setattr(ssl, "create_default_context", as_from_python_3_13)
    monkeypatch.setenv("FV_CA_CERT", str(tmp_path / "ca.pem"))
    store = open_store(proxy.url)
    replace(store, "a")
    assert contents(store) == ["a"]


def test_https_to_a_plain_port_says_so(proxy):
    with pytest.raises(StoreError, match="plain http"):
        contents(open_store(proxy.url.replace("http:", "https:")))


def test_another_kind_of_server_is_named_as_such(proxy):
    proxy.fault = lambda request: (200, {"version": "1.0"})
    with pytest.raises(StoreError, match="neither Elasticsearch nor OpenSearch"):
        contents(open_store(proxy.url))
