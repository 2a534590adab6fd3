"""`Index` on every back end."""

import shutil
import subprocess
import sys

import pytest

from fv.errors import IndexAccessError, InputError
from fv.validation.index import Index, Query

KUKAI, SAICHO, GANJIN = "空海は唐に渡った。", "最澄は唐で学んだ。", "鑑真は唐から来た。"


@pytest.fixture
def index(location):
    return Index(location)


def texts(index):
    with index.snapshot() as snapshot:
        return sorted(hit.text for hit in snapshot.search([Query({"唐": 1})], 40)[0])


def counts(changes):
    return changes.added, changes.updated, changes.unchanged, [document.id for document in changes.removed]


def test_hits_neighbours_and_facts(index, write):
    book = write(
        "book.md",
        "# 古代\n\n## 飛鳥\n\n聖徳太子（厩戸王）が出た。\n\n６０７年，隋に使いを送った。\n\n寺を建てた。\n",
    )
    index.add(book)
    with index.snapshot() as snapshot:
        (hit,), near_it, in_chapter = snapshot.search(
            [Query({"隋": 1}), Query({}, {"隋": 1}), Query({}, {"飛鳥": 1})], 10
        )
        assert (hit.text, hit.source, hit.path) == (
            "６０７年，隋に使いを送った。",
            "book.md",
            str(book.resolve()),
        )
        assert (hit.document, hit.title, hit.heading) == ("book.md", "古代", "古代 > 飛鳥")
        assert (hit.position, hit.paragraph, hit.page, hit.line) == (1, 1, None, 7)
        assert sorted(hit.position for hit in near_it) == [1, 2]
        assert len(in_chapter) == 3
        found = snapshot.sentences([(hit.key, -2, 2), (hit.key, 1, 9), (hit.key, 1, 1), ("other", 0, 2)])
        assert [[hit.position for hit in hits] for hits in found] == [[0, 1], [1, 2], [], []]
        (fact,) = snapshot.facts(["聖徳太子", "隋"])
        assert {fact.word, fact.other} == {"聖徳太子", "厩戸王"}
        assert snapshot.facts(["厩戸王"]) == [fact]
    index.remove(book)
    with index.snapshot() as snapshot:
        assert snapshot.facts(["聖徳太子"]) == []


def test_indexing_again_changes_only_what_changed(index, write, tmp_path):
    book = write("book.jsonl", {"1": KUKAI, "2": SAICHO, "3": "唐は滅びた。"})
    assert counts(index.add(book)) == (3, 0, 0, [])
    signature = index.signature
    assert counts(index.add(book)) == (0, 0, 3, [])
    assert index.signature == signature
    write("book.jsonl", {"1": KUKAI, "2": "最澄は唐から帰った。", "4": GANJIN})
    assert counts(index.add(book)) == (1, 1, 1, ["3"])
    assert texts(index) == sorted([KUKAI, "最澄は唐から帰った。", GANJIN])
    fresh = Index(tmp_path / "fresh")
    fresh.add(book)
    assert index.signature == fresh.signature != signature
    assert list(index.documents()) == list(fresh.documents())


def test_a_folder_loses_what_left_it_and_keeps_what_cannot_be_read(index, write):
    broken = write("a/book.jsonl", {"1": KUKAI})
    leaving, folder = write("b/book.jsonl", {"1": SAICHO}), broken.parent.parent
    index.add(folder)
    assert texts(index) == sorted([KUKAI, SAICHO])
    leaving.unlink()
    broken.write_text(f'{{"id": "2", "text": "唐は滅びた。"}}\n{{"id": "1", "text": "{KUKAI}"}}\n{{', "utf-8")
    write("new.txt", GANJIN)
    picture = write("map.png", "")
    changes = index.add(folder)
    assert counts(changes) == (1, 0, 0, ["1"])
    assert changes.passed_over == [picture]
    assert [reason.split(": ")[0] for reason in changes.failed] == [f"{broken}:3"]
    assert texts(index) == sorted([KUKAI, GANJIN])


def test_rebuilds_without_the_sources(index, write, analyser):
    book = write("book.jsonl", {"1": KUKAI + SAICHO, "2": GANJIN})
    index.add(book)
    documents = list(index.documents())
    shutil.rmtree(book.parent)
    analyser(999)
    index.rebuild()
    assert texts(index) == sorted([KUKAI, SAICHO, GANJIN])
    assert list(index.documents()) == documents
    stats = index.stats()
    assert (stats.files, stats.documents, stats.sentences, stats.format, stats.analyser) == (1, 2, 3, 2, 999)
    assert stats.size > 0


def test_a_missing_index_and_an_empty_corpus(index, write):
    for action in (index.stats, index.rebuild, lambda: index.remove(ids="1"), lambda: texts(index)):
        with pytest.raises(IndexAccessError, match=r"there is no index at .*`fv index "):
            action()
    assert not index.exists()
    book = write("book.txt", "")
    assert index.add(book).warnings == [f"{book}: no text found"]
    assert index.exists()
    assert texts(index) == []


def test_awkward_text_and_names_survive(index, write):
    book = write(
        "\udc93\udc82.jsonl",
        {'"\\': "唐\x00と\ud800＆〜〜〜〜〜〜國。", "long": "唐の都" * 7000, "empty": ""},
    )
    index.add(book)
    assert {document.path for document in index.documents()} == {str(book.resolve())}
    assert counts(index.add(book)) == (0, 0, 2, [])
    with index.snapshot() as snapshot:
        assert [hit.document for hit in snapshot.search([Query({"国": 1})], 5)[0]] == ['"\\']


def test_an_error_or_a_cancellation_changes_nothing(index, write):
    index.add(write("book.txt", KUKAI))
    book = write("book.txt", SAICHO * 1500)
    with pytest.raises(InputError, match=r"twice\.jsonl:2: the id '1'"):
        index.add([book, write("twice.jsonl", '{"id": 1, "text": "唐。"}\n' * 2)])

    def cancel(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        index.add(book, cancel)
    assert texts(index) == [KUKAI]


WRITER = """
import sys
from fv.validation.index import Index

def progress(done, total):
    if done == total:
        print(flush=True)
        sys.stdin.read()

Index(sys.argv[1]).add(sys.argv[2], progress)
"""


def test_a_killed_writer_changes_nothing_and_blocks_nobody(index, location, write, request):
    index.add(write("book.txt", KUKAI))
    book = write("book.txt", SAICHO + "寺を建てた。" * 2500)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", WRITER, location, book], **pipes) as writer:
        try:
            assert writer.stdout.readline()
            assert texts(index) == [KUKAI]
            with pytest.raises(IndexAccessError, match="another process is writing"):
                index.add(book)
        finally:
            writer.kill()
    assert texts(index) == [KUKAI]
    request.getfixturevalue("impatient")
    assert counts(index.add(book)) == (0, 1, 0, [])
    assert texts(index) == [SAICHO]
    assert index.stats().sentences == 2501


def test_shards_and_replicas_are_kept_until_set_again(server, write):
    def layout():
        (index,) = server.request("GET", f"/{server.name}/_settings").values()
        return [int(index["settings"]["index"][f"number_of_{what}"]) for what in ("shards", "replicas")]

    Index(server.url, shards=2, replicas=1).add(write("book.txt", KUKAI))
    book = write("book.txt", SAICHO)
    Index(server.url).add(book)
    assert layout() == [2, 1]
    Index(server.url, shards=3, replicas=0).add(book)
    assert layout() == [3, 0]
    assert texts(Index(server.url)) == [SAICHO]
