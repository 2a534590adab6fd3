"""What every store does."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from fv_index import BusyError, MissingError, Query, Record, open_store


def record(key, terms="", context="", order=0):
    return Record(key, key.split()[0].encode(), terms, context, order)


def commit(store, add=(), delete=()):
    with store.write() as writer:
        writer.delete(delete)
        writer.add(add)
        writer.commit()


def find(store, *keys):
    with store.read() as view:
        return sorted(data.decode() for data in view.find(keys))


def ranking(store, queries, k):
    with store.read() as view:
        return [[data.decode() for _, data in hits] for hits in view.search(queries, k)]


def random_records(seed, count, vocabulary):
    """Of like mean lengths, with a few common terms and many rare ones."""
    chance = random.Random(seed)
    weights = [1 / rank for rank in range(1, len(vocabulary) + 1)]

    def text(i):
        return " ".join(chance.choices(vocabulary, weights, k=3 + i % 10))

    return [record(f"{seed}-{i} {seed}", text(i), text(i + 3), chance.getrandbits(50)) for i in range(count)]


WORDS = [f"語{i}" for i in range(60)]
QUERIES = [Query({WORDS[i]: 1, WORDS[-i]: 0.7, WORDS[i // 2]: 2}, {WORDS[i + 1]: 0.4}) for i in range(1, 50)]


@pytest.fixture
def store(location):
    return open_store(location)


def test_nothing_is_there_before_the_first_commit(store):
    with pytest.raises(MissingError):
        find(store, "a")
    with store.write() as writer:
        writer.add([record("a")])
    with pytest.raises(MissingError):
        find(store, "a")


def test_finds_and_deletes_by_any_key(store):
    commit(
        store, [record("a x"), record("b x y"), record("c y"), *(record(f"{i} many") for i in range(4500))]
    )
    assert find(store, "x", "y", "unknown") == ["a", "b", "c"]
    assert find(store) == []
    assert find(store, "many") == sorted(map(str, range(4500)))
    with store.write() as writer:
        writer.add([record("d y")])
        writer.delete(["y"])
        writer.add([record("e y")])
        writer.commit()
    assert find(store, "x", "y") == ["a", "e"]


def test_ranks_by_weighted_terms_in_two_fields(store):
    commit(store, [record("a", "唐 空海", "僧"), record("b", "唐 最澄", "寺"), record("c", "明 義満", "寺")])
    queries = [
        Query({"空海": 1, "最澄": 2}),
        Query({"空海": 2, "最澄": 1}),
        Query({"唐": 1}, {"寺": 0.5}),
        Query({"寺": 1, "唐": 0}),
        Query({}),
    ]
    assert ranking(store, queries, 40) == [["b", "a"], ["a", "b"], ["b", "a", "c"], [], []]
    assert ranking(store, queries[:1], 1) == [["b"]]
    assert ranking(store, [], 5) == []


def test_terms_are_never_syntax(store):
    terms = ["*", "OR", "or", "terms:唐", '"', "a~2", "(", "\\", "唐*"]
    commit(store, [record("other", "唐"), *(record(str(i), term) for i, term in enumerate(terms))])
    assert ranking(store, [Query({term: 1}) for term in terms], 5) == [[str(i)] for i in range(len(terms))]


def test_a_query_of_very_many_terms_keeps_the_strongest(store):
    terms = [f"語{i}" for i in range(1500)]
    commit(store, [record("many", " ".join(terms)), record("rare", "空海"), record("weak", "唐")])
    assert ranking(store, [Query({"唐": 0.1} | dict.fromkeys(terms, 1) | {"空海": 2})], 5) == [
        ["many", "rare"]
    ]


def test_rare_terms_choose_the_candidates_and_common_ones_score_them(store, monkeypatch):
    monkeypatch.setattr("fv_index.ranking.POSTINGS", 4)
    monkeypatch.setattr("fv_index.ranking._LEAST_POSTINGS", 2)
    common = [record(str(i), "唐 寺", order=i) for i in range(3)]
    commit(store, [record("a", "空海 寺"), record("b", "空海 唐", order=9), record("c", "最澄 僧"), *common])
    queries = [Query({"空海": 1, "唐": 1}), Query({"最澄": 1, "唐": 1}), Query({"唐": 1})]
    assert ranking(store, queries, 3) == [["b", "a"], ["c", "0", "1"], ["0", "1", "2"]]


def test_ties_fall_by_order_not_by_arrival(store):
    commit(store, [record(str(order), "唐", order=order) for order in reversed(range(100))])
    assert ranking(store, [Query({"唐": 1})], 3) == [["0", "1", "2"]]


def test_ranks_as_a_fresh_folder_does_whatever_was_deleted(store, tmp_path, monkeypatch):
    # The mean length counts deleted records until they are merged away, which each shard does by itself.
    monkeypatch.setattr("fv_index.server.DEFAULT_SHARDS", 1)
    kept, gone = random_records("kept", 600, WORDS), random_records("gone", 200, WORDS[::-1])
    fresh = open_store(tmp_path / "fresh")
    commit(fresh, kept)
    commit(store, gone + kept[::-1])
    commit(store, delete=["gone"])
    assert ranking(store, QUERIES, 20) == ranking(fresh, QUERIES, 20)


def test_shards_do_not_change_the_ranking(server, tmp_path):
    sharded, folder = open_store(server.url, shards=4), open_store(tmp_path / "index")
    for store in (sharded, folder):
        commit(store, random_records("a", 400, WORDS))
    assert ranking(sharded, QUERIES * 2, 20) == ranking(folder, QUERIES * 2, 20)


def test_a_view_outlives_later_commits_and_serves_two_threads(store):
    commit(store, [record("a x", "唐")])
    with store.read() as view, ThreadPoolExecutor(2) as threads:
        commit(store, [record("b x", "唐")], delete=["a"])
        with store.write() as writer:
            writer.clear()
            writer.add([record("c x", "唐")])
            writer.commit()
        assert find(store, "x") == ["c"]
        answers = threads.map(
            lambda _: (list(view.find(["x"])), view.search([Query({"唐": 1})], 5)), range(8)
        )
        assert [(found, [hit.data for hit in hits]) for found, (hits,) in answers] == [([b"a"], [b"a"])] * 8


def test_readers_work_during_a_write_and_a_second_writer_is_told(store, location):
    commit(store, [record("a x")])
    with store.write() as writer:
        writer.delete(["a"])
        writer.add([record("b x")])
        assert find(open_store(location), "x") == ["a"]
        with pytest.raises(BusyError, match="another process is writing"):
            commit(open_store(location), [record("c x")])
        writer.commit()
    assert find(store, "x") == ["b"]
