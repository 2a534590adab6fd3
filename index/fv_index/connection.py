"""Requests to Elasticsearch or OpenSearch, each through its own client, with one kind of error."""

import importlib
import re
import ssl
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any
from urllib.parse import quote

import certifi
import elasticsearch
import opensearchpy

from fv_index.address import Address
from fv_index.errors import StoreError

Json = dict[str, Any]

TIMEOUT = 120  # seconds
RETRIES = 6  # of what a busy server rejects with 429, each after twice the wait of the last
FIRST_WAIT = 0.5

_PROBE_TIMEOUT = 15
_BULK_SIZE = 2_000
# [SSL: CERTIFICATE_VERIFY_FAILED] certificate verify failed: certificate has expired (_ssl.c:1006)
_OPENSSL_MESSAGE = re.compile(r"\[SSL[^]]*\] (.+?) \(_ssl\.c")
_NOT_TLS = ("wrong version number", "record layer failure")


class RefusedError(StoreError):
    """The server answered with an error."""

    def __init__(self, address: Address, status: int, body: object) -> None:
        self.status = status
        if status == 401:
            cause = "it needs valid credentials in FV_API_KEY, or in FV_USERNAME and FV_PASSWORD"
        else:
            cause = _reason(body) or f"HTTP status {status}"
        super().__init__(f"the server refused a request for {address}: {cause}")


class Connection:
    """Threads may share it."""

    def __init__(self, address: Address) -> None:
        self.address = address
        # As a header, the credentials stay out of the clients' logs and errors.
        options: Json = {"headers": {"authorization": address.authorization} if address.authorization else {}}
        # A request that broke off may have taken effect, so the clients must not repeat it.
        options["max_retries"] = 0
        if address.server.startswith("https:"):
            options["ssl_context"] = _tls(address.ca_certificate)
        # Only OpenSearch's client speaks to either server, so it asks which one this is.
        self._client: Any = opensearchpy.OpenSearch(address.server, timeout=TIMEOUT, **options)
        self._library = "opensearchpy"
        about = self.request("GET", [], request_timeout=_PROBE_TIMEOUT)
        version = about.get("version") if isinstance(about, dict) else None
        if not isinstance(version, dict) or "lucene_version" not in version:
            raise StoreError(f"{address.server} is neither Elasticsearch nor OpenSearch")
        if version.get("distribution") == "opensearch":
            self.engine = f"OpenSearch {version['number']}"
            return
        self.engine = f"Elasticsearch {version['number']}"
        if int(version["number"].partition(".")[0]) < 8:
            raise StoreError(f"{address.server} is {self.engine}; fv needs version 8 or 9")
        self._client.close()
        self._client = elasticsearch.Elasticsearch(address.server, request_timeout=TIMEOUT, **options)
        self._library = "elasticsearch"

    def request(
        self, method: str, path: list[str], body: Json | list[Json] | None = None, **params: Any
    ) -> Any:
        """A list as the body is sent as JSON lines. `request_timeout` is for the client, in seconds."""
        target = "/" + "/".join(quote(part, safe="*,") for part in path)
        for attempt in range(RETRIES):
            try:
                return self._send(method, target, body, params)
            except RefusedError as error:
                if error.status != 429:
                    raise
            time.sleep(FIRST_WAIT * 2**attempt)
        return self._send(method, target, body, params)

    def multi_search(self, index: str, header: Json, bodies: list[Json]) -> list[Json]:
        """A busy server accepts the request, and rejects single searches within its answer."""
        answers: dict[int, Json] = {}
        waiting = list(range(len(bodies)))
        for attempt in range(RETRIES + 1):
            lines = [line for number in waiting for line in (header, bodies[number])]
            answers.update(
                zip(waiting, self.request("POST", [index, "_msearch"], lines)["responses"], strict=True)
            )
            waiting = [number for number in waiting if answers[number].get("status") == 429]
            if not waiting or attempt == RETRIES:
                break
            time.sleep(FIRST_WAIT * 2**attempt)
        return list(map(self.check_complete, answers.values()))

    def bulk(self, alias: str, documents: Iterable[Json]) -> None:
        """Through an alias only: a write to a deleted index would create it again."""
        failures = importlib.import_module(f"{self._library}.helpers").streaming_bulk(
            self._client,
            ({"_source": document} for document in documents),
            index=alias,
            require_alias=True,
            chunk_size=_BULK_SIZE,
            max_retries=RETRIES,
            initial_backoff=FIRST_WAIT,
            raise_on_error=False,  # or else a rejected item is not tried again
            yield_ok=False,
        )
        with self._failures():
            for _, item in failures:
                raise RefusedError(self.address, item["index"].get("status", 500), item["index"])

    def check_complete(self, answer: Json) -> Json:
        """Refuse the answer of only some shards: evidence lost would become a wrong verdict."""
        if "error" in answer:
            raise RefusedError(self.address, answer.get("status", 500), answer)
        shards = answer.get("_shards", {})
        unsearched = "hits" in answer and shards["successful"] < shards["total"]
        if unsearched or shards.get("failed") or answer.get("timed_out") or answer.get("failures"):
            raise StoreError(f"the server answered for only part of the index at {self.address}")
        return answer

    def _send(
        self, method: str, target: str, body: Json | list[Json] | None, params: Mapping[str, Any]
    ) -> Any:
        is_lines = isinstance(body, list)
        headers = {"accept": "application/json"}
        if body is not None:
            headers["content-type"] = "application/x-ndjson" if is_lines else "application/json"
        with self._failures():
            if self._library == "elasticsearch":
                params = dict(params)
                client = self._client.options(request_timeout=params.pop("request_timeout", TIMEOUT))
                return client.perform_request(method, target, params=params, headers=headers, body=body).body
            dumps = self._client.transport.serializer.dumps
            content = "".join(dumps(line) + "\n" for line in body) if isinstance(body, list) else body
            return self._client.transport.perform_request(
                method, target, params=dict(params), headers=headers, body=content
            )

    @contextmanager
    def _failures(self) -> Iterator[None]:
        try:
            yield
        except (elasticsearch.SSLError, opensearchpy.SSLError) as error:
            cause = _tls_cause(error)
            raise StoreError(f"no verified TLS connection to {self.address.server}: {cause}") from None
        except (elasticsearch.ConnectionTimeout, opensearchpy.ConnectionTimeout):
            raise StoreError(f"the server at {self.address.server} did not answer in time") from None
        except (elasticsearch.ConnectionError, opensearchpy.ConnectionError):
            raise StoreError(f"cannot reach the server at {self.address.server}") from None
        except elasticsearch.ApiError as error:
            raise RefusedError(self.address, error.status_code, error.body) from None
        except opensearchpy.TransportError as error:
            raise RefusedError(self.address, int(error.status_code), error.info) from None
        except (elasticsearch.TransportError, opensearchpy.OpenSearchException):
            raise StoreError(f"{self.address.server} does not answer as a search server does") from None


@contextmanager
def unless_missing() -> Iterator[None]:
    try:
        yield
    except RefusedError as error:
        if error.status != 404:
            raise


def _tls(ca_certificate: str | None) -> ssl.SSLContext:
    try:
        context = ssl.create_default_context(cafile=ca_certificate or certifi.where())
    except OSError:
        raise StoreError(f"FV_CA_CERT: {ca_certificate} is not a readable PEM certificate") from None
    if ca_certificate:
        # From Python 3.13 on, it refuses an authority without keyUsage, as older Elasticsearch made them.
        context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    return context


def _tls_cause(error: Exception) -> str:
    found = _OPENSSL_MESSAGE.search(str(error))
    cause = found[1] if found else "the handshake failed"
    if re.search("self.signed|issuer", cause):
        return f"{cause}; if its certificate is from your own authority, name that one's file in FV_CA_CERT"
    return f"{cause}; does it speak plain http?" if cause in _NOT_TLS else cause


def _reason(body: object) -> str:
    error = body.get("error") if isinstance(body, dict) else None
    if not isinstance(error, dict):
        return ""
    cause = next(iter(error.get("root_cause") or []), error)
    return " ".join(str(cause.get("reason") or cause.get("type", "")).split())[:300]
