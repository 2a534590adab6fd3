"""How files map to documents, which is the same on every back end. tests/index has the rest."""

import gzip
import json
import re
import shutil
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fv.corpus import Document, Sentence
from fv.errors import InputError
from fv.validation.index import Index, Query

KUKAI, SAICHO, GANJIN = "空海は唐に渡った。", "最澄は唐で学んだ。", "鑑真は唐から来た。"


@pytest.fixture
def index(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("FV_CACHE_DIR", str(tmp_path / "cache"))
    return Index("index")


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, dict):
        content = "".join(json.dumps({"id": id, "text": text}) + "\n" for id, text in content.items())
    path.write_text(content, encoding="utf-8")
    return path


def listed(index):
    return [(Path(one.path).relative_to(Path.cwd()).as_posix(), one.id) for one in index.documents()]


def test_a_moved_file_is_no_duplicate_but_a_copy_stays(index):
    index.add(write("old/a.txt", KUKAI))
    Path("old/a.txt").rename("b.txt")
    changes = index.add("b.txt")
    assert (changes.added, changes.unchanged, changes.removed) == (0, 1, [])
    assert changes.moved == [(str(Path.cwd() / "old/a.txt"), str(Path.cwd() / "b.txt"))]
    index.add(write("c.txt", KUKAI))
    assert listed(index) == [("b.txt", "b.txt"), ("c.txt", "c.txt")]


def test_a_moved_folder_keeps_its_signature(index):
    write("old/a.txt", KUKAI)
    write("old/sub/a.txt", KUKAI)
    index.add("old")
    signature = index.signature
    Path("old").rename("new")
    index.add("new")
    assert listed(index) == [("new/a.txt", "a.txt"), ("new/sub/a.txt", "a.txt")]
    assert index.signature == signature


def test_a_document_that_slid_down_its_file_is_unchanged_and_cites_its_new_line(index):
    index.add(write("a.jsonl", {"1": KUKAI}))
    changes = index.add(write("a.jsonl", {"0": SAICHO, "1": KUKAI}))
    assert (changes.added, changes.updated, changes.unchanged) == (1, 0, 1)
    with index.snapshot() as snapshot:
        assert [hit.line for hit in snapshot.search([Query({"空海": 1})], 5)[0]] == [2]


def test_a_file_moved_over_another_reports_what_that_one_held(index):
    index.add([write("a.jsonl", {"1": KUKAI}), write("b.jsonl", {"2": SAICHO})])
    Path("b.jsonl").replace("a.jsonl")
    assert [document.id for document in index.add("a.jsonl").removed] == ["1"]
    assert listed(index) == [("a.jsonl", "2")]


def test_two_files_that_swap_names_both_stay(index):
    index.add([write("a.txt", KUKAI), write("b.txt", SAICHO)])
    for old, new in [("a.txt", "c.txt"), ("b.txt", "a.txt"), ("c.txt", "b.txt")]:
        Path(old).rename(new)
    assert index.add(["a.txt", "b.txt"]).updated == 2
    assert index.stats().sentences == 2


def test_every_path_to_a_file_is_the_same_file(index):
    book = write("books/a.jsonl", {"1": KUKAI})
    Path("shelf").symlink_to("books")
    Path("link.jsonl").symlink_to(book)
    index.add([book, "books", "shelf/a.jsonl", book.absolute(), "link.jsonl"])
    assert listed(index) == [("books/a.jsonl", "1")]
    write(book, {"1": SAICHO})
    assert index.add("link.jsonl").updated == 1
    assert listed(index) == [("link.jsonl", "1")]


def test_only_what_left_the_folders_named_is_removed(index):
    index.add([write("books/a.txt", KUKAI), write("books2/b.txt", SAICHO), write("books/.c.txt", GANJIN)])
    shutil.rmtree("books2")
    Path("books/a.txt").unlink()
    assert [document.id for document in index.add("books").removed] == ["a.txt"]
    assert listed(index) == [("books/.c.txt", ".c.txt"), ("books2/b.txt", "b.txt")]


def test_what_is_behind_a_broken_link_is_kept(index):
    write("drive/a.txt", KUKAI)
    Path("books").mkdir()
    Path("books/drive").symlink_to("../drive")
    index.add("books")
    Path("drive").rename("unplugged")
    assert index.add("books").passed_over == [Path("books/drive")]
    assert listed(index) == [("books/drive/a.txt", "a.txt")]


def test_an_index_among_the_books_is_not_one_of_them(index):
    write("a.txt", KUKAI)
    index.add(".")
    changes = index.add(".")
    assert (changes.unchanged, changes.passed_over, changes.failed) == (1, [], [])
    assert index.add(write("index/b.txt", SAICHO)).added == 1


def test_removing_documents(index):
    index.add([write("a.jsonl", {"1": KUKAI, "2": SAICHO}), write("more/b.jsonl", {"1": GANJIN})])
    for arguments, message in [
        ({"ids": "1"}, "both have"),
        ({"ids": "3"}, "no document"),
        ({"paths": "mo"}, "nothing"),
    ]:
        with pytest.raises(InputError, match=message):
            index.remove(**arguments)
    index.remove("a.jsonl", ["1"])
    assert listed(index) == [("a.jsonl", "2"), ("more/b.jsonl", "1")]
    shutil.rmtree("more")
    index.remove("more")
    assert listed(index) == [("a.jsonl", "2")]


def test_a_document_removed_by_id_stays_removed_until_its_file_is(index):
    index.add([write("books/a.jsonl", {"1": KUKAI, "2": SAICHO}), write("books/b.txt", GANJIN)])
    index.remove(ids=["1", "b.txt"])
    assert index.add("books").added == 0
    write("books/a.jsonl", {"1": KUKAI + GANJIN, "2": SAICHO, "3": GANJIN})
    Path("books/b.txt").rename("books/c.txt")
    index.rebuild()
    assert "books/c.txt: 1 removed by id" in index.add("books").warnings[1]
    assert listed(index) == [("books/a.jsonl", "2"), ("books/a.jsonl", "3")]
    index.remove("books")
    assert index.add("books").added == 4


@pytest.mark.parametrize("name", ["b2/a.txt", "b2/renamed.txt"])
def test_a_file_that_was_moved_and_edited_replaces_itself(index, name):
    index.add(write("b1/a.txt", "定休日は月曜日である。"))
    shutil.rmtree("b1")
    write(name, "定休日は火曜日である。")
    changes = index.add("b2")
    assert (changes.added, changes.updated, len(changes.moved), index.missing()) == (0, 1, 1, [])
    assert listed(index) == [(name, Path(name).name)]


def test_a_moved_folder_loses_what_was_deleted_or_rewritten_since(index):
    for name, text in zip("abcd", (KUKAI, SAICHO, GANJIN, "唐は滅びた。"), strict=True):
        write(f"b1/{name}.txt", text)
    index.add("b1")
    Path("b1").rename("b2")
    Path("b2/c.txt").unlink()
    write("b2/d.txt", "宋が中国を統一した。")
    index.add("b2")
    assert [path for path, _ in listed(index)] == ["b2/a.txt", "b2/b.txt", "b2/d.txt"]


def test_a_namesake_or_one_copy_does_not_cost_an_absent_folder_its_files(index):
    index.add([write("drive/a.txt", KUKAI), write("drive/b.txt", SAICHO), write("drive/c.txt", GANJIN)])
    shutil.rmtree("drive")
    changes = index.add([write("home/a.txt", "宋が中国を統一した。"), write("home/b.txt", SAICHO)])
    assert changes.removed == []
    assert index.missing() == [str(Path.cwd() / f"drive/{name}.txt") for name in "ac"]


def test_an_unplugged_drive_loses_nothing(index, monkeypatch):
    mounts = {Path("/"), Path.cwd() / "books/drive"}
    monkeypatch.setattr("os.path.ismount", lambda path: Path(path) in mounts)
    write("books/a.txt", SAICHO)
    book = write("books/drive/b.txt", SAICHO)
    index.add("books")
    book.unlink()
    mounts.remove(Path.cwd() / "books/drive")
    assert index.add("books").removed == []
    assert index.missing() == [str(book.absolute())]
    mounts.add(Path.cwd() / "books/drive")
    assert len(index.add("books").removed) == 1


def test_a_folder_with_nothing_in_it_empties_only_a_cached_index(index):
    book = write("books/a.txt", KUKAI)
    index.add("books")
    Index.cached("books")
    book.unlink()
    assert index.add("books").removed == []
    assert listed(Index.cached("books")) == []


def test_an_unchanged_file_is_not_read_again_until_fv_changes(index, monkeypatch):
    index.add(write("a.txt", KUKAI))
    read = []
    monkeypatch.setattr("fv.indexing.plan.read_documents", lambda path: read.append(path) or [])
    index.add("a.txt")
    assert read == []
    monkeypatch.setattr("fv.indexing.update.version", lambda name: "99.0")
    index.add("a.txt")
    monkeypatch.setattr("fv.indexing.update.READER_VERSION", 99)
    index.add("a.txt")
    assert read == [Path("a.txt")] * 2


def test_a_statement_is_searched_and_its_lead_kept(index, monkeypatch):
    def read_as(*sentences):
        monkeypatch.setattr("fv.indexing.plan.read_documents", lambda path: [Document("1", "", sentences)])
        return index.add(write("a.txt", repr(sentences)))

    read_as(Sentence("空海"), Sentence(GANJIN))
    item = Sentence("空海", lead="唐に渡った僧", restated=KUKAI)
    assert read_as(item, Sentence("寺を建てた。")).updated == 1
    assert read_as(item._replace(lead="渡唐した僧"), Sentence("寺を建てた。")).updated == 1
    with index.snapshot() as snapshot:
        (hit,), in_context = snapshot.search([Query({"唐": 1}), Query({}, {"唐": 1})], 5)
    assert (hit.text, hit.lead, hit.statement, len(in_context)) == ("空海", "渡唐した僧", KUKAI, 2)


def test_progress_rises_to_its_total(index):
    lines = write("a.jsonl", {str(i): KUKAI for i in range(20)}).read_bytes()
    Path("b.jsonl.gz").write_bytes(gzip.compress(lines))
    calls = []
    index.add(["a.jsonl", "b.jsonl.gz"], lambda done, total: calls.append(done / total))
    assert calls == sorted(calls)
    assert calls[-1] == 1
    assert len(set(calls)) > 20


def test_a_cached_index_follows_its_corpus(index):
    write("books/a.txt", KUKAI)
    assert Index.cached("books").stats().documents == 1
    write("books/b.txt", SAICHO)
    reports = []
    assert Index.cached(Path("books").absolute(), report=reports.append).stats().documents == 2
    assert (reports[0].added, reports[0].unchanged) == (1, 1)
    assert Index.cached("books/b.txt").stats().documents == 1
    write("books/c.jsonl", "{")
    with pytest.raises(InputError, match=r"c\.jsonl:1"):
        Index.cached("books")


def test_two_commands_may_cache_one_corpus_at_once(index):
    write("a.txt", KUKAI)
    results = []
    second = threading.Thread(target=lambda: results.append(Index.cached("a.txt").signature))

    def start_the_second(done, total):
        if second.ident is None:
            second.start()
            second.join(0.3)

    signature = Index.cached("a.txt", start_the_second).signature
    second.join()
    assert results == [signature]


FULL_DISK = """
import resource, sys
from fv.errors import IndexAccessError
from fv.validation.index import Index

resource.setrlimit(resource.RLIMIT_FSIZE, (int(sys.argv[1]),) * 2)
try:
    Index("index").add("a.txt")
except IndexAccessError as error:
    sys.exit(str(error))
"""


@pytest.mark.parametrize("room", [0, 20_000])
def test_a_full_disk_changes_nothing(index, room):
    index.add([write("a.txt", KUKAI), write("b.txt", GANJIN)])
    before = index.stats()
    write("a.txt", "".join(f"{year}年に寺を建てた。" for year in range(3000)))
    run = subprocess.run([sys.executable, "-B", "-c", FULL_DISK, str(room)], capture_output=True, text=True)
    assert re.fullmatch(
        r"cannot write the index at index: (File too large|.* is the disk full\?)\n", run.stderr
    )
    assert index.signature == before.signature
    assert index.stats().size < before.size + 1000
    assert index.add("a.txt").updated == 1
    assert index.stats().sentences == 3001


BOOKS = st.dictionaries(
    st.sampled_from(["a.jsonl", "b.jsonl", "sub/a.jsonl"]),
    st.dictionaries(st.sampled_from("12"), st.sampled_from([KUKAI, SAICHO + GANJIN, ""])),
)


@settings(max_examples=12)
@given(st.lists(BOOKS, min_size=2, max_size=3))
def test_any_history_of_a_folder_ends_as_a_fresh_index(history):
    with tempfile.TemporaryDirectory() as root:
        books, updated, fresh = Path(root, "books"), Index(Path(root, "updated")), Index(Path(root, "fresh"))
        for state in history:
            shutil.rmtree(books, ignore_errors=True)
            write(books / ".hidden", "")
            for name, documents in state.items():
                write(books / name, documents)
            updated.add(books)
        fresh.add(books)
        states = []
        for index in (updated, fresh):
            with index.snapshot() as snapshot:
                (hits,) = snapshot.search([Query({"唐": 1})], 40)
                found = sorted((hit.path, hit.document, hit.position) for hit in hits)
                states.append((snapshot.header[:3], snapshot.files(), list(snapshot.contents()), found))
        assert states[0] == states[1]
