"""The mapping and the queries, for Elasticsearch and OpenSearch alike."""

import threading
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress

from fv_index.connection import Connection, Json
from fv_index.errors import StoreError
from fv_index.protocol import Query, Record, Scored, Storage
from fv_index.ranking import Candidate, Term, best, plan, weighted_terms

# BM25 with Tantivy's k1 and b, less the inverse document frequency, which comes in each term's boost.
# A scripted similarity keeps the document being scored in one object, which the threads of a concurrent
# segment search would share. It is safe only because `_ranking` sorts by a field, which turns that off.
_BM25 = (
    "double mean = (double) field.sumTotalTermFreq / field.docCount;"
    "return query.boost * 2.2 * doc.freq / (doc.freq + 1.2 * (0.25 + 0.75 * doc.length / mean));"
)
SIMILARITY = {"fv": {"type": "scripted", "script": {"source": _BM25}}}
_SEARCHED = {"type": "text", "analyzer": "whitespace", "index_options": "freqs", "similarity": "fv"}
MAPPING = {
    "dynamic": "strict",
    "_source": {"includes": ["data"]},
    "properties": {
        "keys": {"type": "keyword", "doc_values": False},
        "terms": _SEARCHED,
        "context": _SEARCHED,
        "order": {"type": "long", "index": False},
        "data": {"type": "text", "index": False},
    },
}

_PAGE = 2_000  # records
_MAX_KEYS = 50_000  # in one `terms` query; the servers allow 65,536
_MAX_HITS = 10_000  # the servers' default limit
_MARGIN = 8  # more hits than wanted, for ties that rounding has parted
_SEARCHES = 64  # in one request
_COUNTS = 500
_KEEP_ALIVE = "30m"  # outlasts a short sleep of the reader's computer
RENEWAL = 60.0  # seconds; it also replaces a pin that was lost with its node


def document_of(record: Record) -> Json:
    return record._asdict() | {"keys": record.keys.split(), "data": record.data.decode()}


def any_key(keys: Collection[str]) -> Json:
    listed = list(keys)
    parts = [{"terms": {"keys": listed[i : i + _MAX_KEYS]}} for i in range(0, len(listed), _MAX_KEYS)]
    return {"constant_score": {"filter": {"bool": {"should": parts, "minimum_should_match": 1}}}}


class ServerView:
    """Of one physical index, which never changes once an alias points to it."""

    def __init__(self, connection: Connection, index: str, format: int, hidden: Sequence[Json] = ()) -> None:
        self.index = index
        self.format = format
        self._hidden = list(hidden)
        self._connection = connection
        self._frequencies: dict[Term, int] = {}
        self._records = 0

    @contextmanager
    def pinned(self) -> Iterator[None]:
        """Hold a search context open, which tells writers not to delete this index."""
        stop = threading.Event()

        def pin() -> None:
            with ExitStack() as new:
                new.enter_context(self._scroll({"size": 1, "_source": False}))
                held.close()
                held.push(new.pop_all())

        def renew() -> None:
            while not stop.wait(RENEWAL):
                with suppress(StoreError):  # the last pin still holds
                    pin()

        with ExitStack() as held:
            pin()
            renewer = threading.Thread(target=renew, daemon=True)
            renewer.start()
            try:
                yield
            finally:
                stop.set()
                renewer.join()

    def without(self, keys: Collection[str]) -> "ServerView":
        hidden = [*self._hidden, any_key(keys)]
        return ServerView(self._connection, self.index, self.format, hidden) if keys else self

    def find(self, keys: Collection[str]) -> Iterator[bytes]:
        if not keys:
            return
        body = {"query": self._visible(any_key(keys)), "size": _PAGE}
        hits = self._search(body | {"track_total_hits": False})["hits"]["hits"]
        if len(hits) < _PAGE:
            yield from map(_data, hits)
            return
        with self._scroll(body) as page:
            while page["hits"]["hits"]:
                yield from map(_data, page["hits"]["hits"])
                more = {"scroll": _KEEP_ALIVE, "scroll_id": page["_scroll_id"]}
                page = self._connection.check_complete(
                    self._connection.request("POST", ["_search", "scroll"], more)
                )

    def search(self, queries: Sequence[Query], k: int) -> list[list[Scored]]:
        if k > _MAX_HITS:
            raise StoreError(f"a server gives at most {_MAX_HITS:,} hits for a query")
        self._count({term for query in queries for term in weighted_terms(query)})
        # dfs makes the mean length of a sentence that of the whole index, not of each shard.
        header = {"search_type": "dfs_query_then_fetch", "allow_partial_search_results": False}
        found = []
        for start in range(0, len(queries), _SEARCHES):
            bodies = [self._ranking(query, k) for query in queries[start : start + _SEARCHES]]
            for answer in self._connection.multi_search(self.index, header, bodies):
                hits = answer["hits"]["hits"]
                candidates = (Candidate(hit["sort"][0], hit["sort"][1], hit) for hit in hits)
                found.append([Scored(score, _data(hit)) for score, _, hit in best(candidates, k)])
        return found

    def storage(self) -> Storage:
        stats = self._connection.request("GET", [self.index, "_stats", "store"])
        return Storage(self._connection.engine, stats["_all"]["primaries"]["store"]["size_in_bytes"])

    def _ranking(self, query: Query, k: int) -> Json:
        choosing, scoring = plan(query, self._frequencies.__getitem__, self._records)
        clauses = {"must": _any_term(choosing), "should": [_any_term(scoring)] if scoring else []}
        return {
            "query": self._visible({"bool": clauses}) if choosing else {"match_none": {}},
            "size": min(k + _MARGIN, _MAX_HITS),
            "sort": ["_score", {"order": "asc"}],
            "track_total_hits": False,
        }

    def _count(self, terms: set[Term]) -> None:
        new = [term for term in terms if term not in self._frequencies]
        for start in range(0, len(new), _COUNTS):
            batch = new[start : start + _COUNTS]
            filters = {"filters": [{"term": {field: token}} for field, token in batch]}
            body = {"size": 0, "track_total_hits": True, "aggs": {"live": {"filters": filters}}}
            answer = self._search(body | {"query": self._visible({"match_all": {}})})
            self._records = answer["hits"]["total"]["value"]
            for term, bucket in zip(batch, answer["aggregations"]["live"]["buckets"], strict=True):
                self._frequencies[term] = bucket["doc_count"]

    def _visible(self, query: Json) -> Json:
        return {"bool": {"must": query, "must_not": self._hidden}} if self._hidden else query

    def _search(self, body: Json, **params: str) -> Json:
        path = [self.index, "_search"]
        answer = self._connection.request("POST", path, body, allow_partial_search_results="false", **params)
        return self._connection.check_complete(answer)

    @contextmanager
    def _scroll(self, body: Json) -> Iterator[Json]:
        first = self._search(body | {"sort": ["_doc"]}, scroll=_KEEP_ALIVE)
        try:
            yield first
        finally:
            with suppress(StoreError):  # then it expires
                self._connection.request(
                    "DELETE", ["_search", "scroll"], {"scroll_id": [first["_scroll_id"]]}
                )


def _any_term(boosts: dict[Term, float]) -> Json:
    clauses = [
        {"term": {field: {"value": token, "boost": boost}}} for (field, token), boost in boosts.items()
    ]
    return {"bool": {"should": clauses}}


def _data(hit: Json) -> bytes:
    return str(hit["_source"]["data"]).encode()
