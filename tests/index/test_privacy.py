"""Who can read an index, and what is left on the disk of what it no longer holds."""

import json
import os
import time
from pathlib import Path

import pytest
import tantivy

from fv.indexing import analysis, cache
from fv.validation.index import Index, Query

SECRET, KUKAI, SAICHO = "合言葉はアルビレオである。", "空海は唐に渡った。", "最澄は唐で学んだ。"


def on_disk(folder):
    """Every record and term in the folder's files, the deleted ones included."""
    segments = Path(folder, "tantivy")
    listed = json.loads((segments / "meta.json").read_text())["segments"]
    names = {segment["segment_id"].replace("-", "") for segment in listed}
    assert {path.name.split(".")[0] for path in segments.glob("[!.]*")} == {"meta", *names}
    searcher = tantivy.Index.open(str(segments)).searcher()
    addresses = [(number, i) for number, segment in enumerate(listed) for i in range(segment["max_doc"])]
    data = [searcher.doc(tantivy.DocAddress(*address)).get_first("data").decode() for address in addresses]
    return "".join(data + [term for term, _ in searcher.terms_with_prefix("context", "")])


def answers(index):
    with index.snapshot() as snapshot:
        found = snapshot.search([Query({"唐": 1}), Query({}, {"空海": 1})], 40)
        return snapshot.signature, list(snapshot.contents()), [[hit[:10] for hit in hits] for hits in found]


LOSSES = {
    "file": lambda index, book: index.remove(book),
    "id": lambda index, book: index.remove(ids="secret.txt"),
    "edit": lambda index, book: book.write_text(KUKAI, encoding="utf-8") and index.add(book),
    "deletion": lambda index, book: book.unlink() or index.add(book.parent),
}


@pytest.mark.parametrize("loss", LOSSES)
def test_removed_text_leaves_the_disk(tmp_path, write, loss):
    index, book = Index(tmp_path / "index"), write("secret.txt", KUKAI + SECRET)
    index.add([book, write("other.txt", KUKAI + SAICHO)])
    assert "アルビレオ" in on_disk(index.location)
    LOSSES[loss](index, book)
    assert "アルビレオ" not in on_disk(index.location)
    purged = answers(index)
    index.rebuild()
    assert purged == answers(index)


def test_a_document_that_spans_segments_is_whole_after_a_purge(tmp_path, write, monkeypatch):
    monkeypatch.setattr("fv_index.embedded._HEAP", 15_000_000)
    monkeypatch.setattr(analysis, "BATCHES_WITHOUT_WORKERS", 100)
    long = write("a.txt", "".join(f"{year}年に渡った。\n\n" for year in range(15_000)))
    index, book = Index(tmp_path / "index"), write("b.txt", SECRET)
    index.add([long, book])
    before = set(tmp_path.rglob("*.store"))
    index.remove(book)
    assert before & set(tmp_path.rglob("*.store"))
    assert "アルビレオ" not in on_disk(index.location)
    with index.snapshot() as snapshot:
        assert len(snapshot.search([Query({"年": 1})], 20_000)[0]) == 15_000
        found = snapshot.search([Query({}, {str(year): 1}) for year in range(1, 14_999)], 5)
    assert set(map(len, found)) == {2}  # each year's own sentence, and the next


def test_the_next_write_completes_an_interrupted_purge(tmp_path, write, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    index, books = Index(tmp_path / "index"), [write("a.txt", SECRET), write("b.txt", KUKAI)]
    index.add(books)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("fv.validation.index.purge", interrupt)
        index.remove(books[0])
    assert "アルビレオ" in on_disk(index.location)
    assert index.add(books[1]).unchanged == 1
    assert "アルビレオ" not in on_disk(index.location)


def test_a_server_keeps_no_deleted_sentence(server, write):
    index, book = Index(server.url), write("secret.txt", SECRET * 12)
    index.add([book, write("other.txt", KUKAI * 200)])
    index.remove(book)
    (commit,) = server.commits()
    shards = server.request("GET", f"/{commit}/_segments")["indices"][commit]["shards"].values()
    for copies in shards:
        for copy in copies:  # at most the note that a purge was due, and its tombstone
            assert sum(segment["deleted_docs"] for segment in copy["segments"].values()) <= 2
    assert index.stats().sentences == 200


def test_an_index_is_private_until_it_is_shared_and_then_stays_shared(tmp_path, write):
    folder = tmp_path / "index"

    def rights_of_others():
        return {path.stat().st_mode & 0o077 for path in (folder, *folder.rglob("*"))}

    Index(folder).add(write("a.txt", KUKAI))
    assert rights_of_others() == {0}
    folder.chmod(0o750)
    Index(folder).add(write("a.txt", SAICHO))
    assert rights_of_others() == {0o050, 0o040}


def test_a_removal_deletes_the_cached_indexes_of_that_file(tmp_path, write):
    index, book, other = Index(tmp_path / "index"), write("secret.txt", SECRET), write("other.txt", KUKAI)
    index.add(book)
    Index.cached(book.parent)
    unrelated = Index.cached(other)
    index.remove(book)
    assert cache.folders() == [Path(unrelated.location)]


def test_cached_indexes_expire_and_those_of_earlier_versions_go_at_once(tmp_path, write):
    used, unused = (Path(Index.cached(write(name, KUKAI)).location) for name in ("a.txt", "b.txt"))
    for folder in (used, unused):
        os.utime(folder, (time.time() - (cache.KEPT_DAYS + 1) * 24 * 3600,) * 2)
    others = [used.parent / name for name in (f"1-{'0' * 20}", "mine", "../parses/parses-1-5.sqlite")]
    for path in others:
        path.mkdir(parents=True)
    assert Index.cached(tmp_path / "books/a.txt", report=lambda changes: others.append(changes)).exists()
    assert others.pop().unchanged == 1
    assert [path.exists() for path in (unused, *others)] == [False, False, True, False]


@pytest.mark.parametrize("name", ["*.store", "meta.json", "fv-index.json"])
def test_a_damaged_cached_index_mends_itself(write, name):
    book = write("a.txt", KUKAI)
    index = Index.cached(book)
    before = answers(index)
    for path in Path(index.location).rglob(name):
        path.write_bytes(b"\0" * path.stat().st_size)
    assert answers(Index.cached(book)) == before
