"""What a command reads: one commit, less the files that it leaves out."""

import os
import pickle
import shutil
import time

import pytest

from fv.validation.index import Index, Query

KUKAI, SAICHO, GANJIN = "空海は唐に渡った。", "最澄は唐で学んだ。", "鑑真は唐から来た。"


def found(index, k=10):
    with index.snapshot() as snapshot:
        return [hit.text for hit in snapshot.search([Query({"唐": 1, "空海": 1})], k)[0]]


def test_a_pin_keeps_one_commit_until_its_last_holder_leaves(location, write):
    index = Index(location)
    index.add(write("a.txt", KUKAI))
    signature = index.signature
    with index.pinned():
        with index.pinned():
            Index(location).add(write("a.txt", SAICHO + GANJIN))
        Index(location).rebuild()
        assert (found(index), index.signature, index.stats().sentences) == ([KUKAI], signature, 1)
        assert found(index.without([])) == [KUKAI]
    assert sorted(found(index)) == sorted([SAICHO, GANJIN])


def test_a_pin_on_a_server_is_renewed(proxy, server, write, monkeypatch):
    def lose_the_first(request):
        if "scroll=" not in request.path:
            return None
        proxy.fault = lambda request: None
        status, answer = request.forward()
        server.request("DELETE", "/_search/scroll", {"scroll_id": answer["_scroll_id"]})  # as if it ran out
        return status, answer

    monkeypatch.setattr("fv_index.server_view.RENEWAL", 0.2)
    index = Index(proxy.url)
    index.add(write("a.txt", KUKAI))
    proxy.fault = lose_the_first
    with index.pinned():
        time.sleep(1)
        Index(server.url).add(write("a.txt", SAICHO))
        assert found(index) == [KUKAI]
    index.add(write("b.txt", GANJIN))
    assert len(server.commits()) == 1


@pytest.mark.parametrize("alias", ["itself", "edited", "link", "copy"])
def test_a_file_is_left_out_under_any_name(location, write, tmp_path, alias):
    essay = write("essay.txt", KUKAI * 20 + "弘法大師（空海）は僧である。")
    book = write("book.txt", SAICHO + GANJIN)
    index, fresh = Index(location), Index(tmp_path / "fresh")
    index.add([essay, book])
    fresh.add(book)
    name = essay if alias in ("itself", "edited") else tmp_path / "other.txt"
    if name != essay:
        (os.link if alias == "link" else shutil.copy)(essay, name)
    if alias in ("edited", "link"):
        essay.write_text(GANJIN, encoding="utf-8")
    for rest in (index.without(name), pickle.loads(pickle.dumps(index.without(name)))):
        assert (found(rest, 2), rest.signature) == (found(fresh, 2), fresh.signature)
        with rest.snapshot() as snapshot:
            assert snapshot.facts(["空海"]) == []
            assert [file.path for file in snapshot.left_out] == [str(essay)]
    assert found(index, 2) == [KUKAI] * 2
    with index.snapshot() as snapshot:
        assert snapshot.facts(["空海"])


def test_leaving_out_a_pipe_does_not_read_it(write, tmp_path):
    index = Index(tmp_path / "index")
    index.add(write("a.txt", KUKAI))
    os.mkfifo(tmp_path / "pipe")
    assert found(index.without([tmp_path / "pipe", tmp_path / "missing.txt"])) == [KUKAI]
