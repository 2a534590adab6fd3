"""Indexes of other versions of fv, and those that we may not write to.

Format 1 was written by commit 025dce1: `fv index books`, then `fv index --remove --id 2`. format-1.tar.gz has
the books and the folder; format-1.json is what the same commands left on a server.
"""

import json
import os
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from fv.language.words import ANALYSER_VERSION
from fv.validation.index import Index, Query

KUKAI, GANJIN = "空海は唐に渡った。", "鑑真は唐から来た。"


@pytest.fixture
def old_folder(tmp_path):
    with tarfile.open(Path(__file__).with_name("format-1.tar.gz")) as archive:
        archive.extractall(tmp_path, filter="tar")
    return tmp_path / "index"


@pytest.fixture(params=["folder", "server"])
def old(request, old_folder):
    if request.param == "folder":
        return Index(old_folder)
    server = request.getfixturevalue("server")
    stored = json.loads(Path(__file__).with_name("format-1.json").read_text(encoding="utf-8"))
    name = f"{server.name}.fv-0123456789ab"
    stored["index"]["mappings"]["_meta"]["fv"]["alias"] = server.name
    server.request("PUT", f"/{name}", stored["index"] | {"aliases": {server.name: {}}})
    for record in stored["records"]:
        server.request("POST", f"/{name}/_doc?refresh=true", record)
    server.request("PUT", f"/{name}/_settings", {"blocks.write": True})
    return Index(server.url)


def texts(index):
    with index.snapshot() as snapshot:
        return sorted(hit.text for hit in snapshot.search([Query({"唐": 1})], 40)[0])


def test_the_first_check_upgrades_it_with_nothing_lost(old):
    documents = list(old.documents())
    assert (old.stats().format, [one.id for one in documents]) == (1, ["asuka.md", "1", "3"])
    with old.snapshot() as snapshot:
        ((hit,),) = snapshot.search([Query({"隋": 1})], 5)
        assert (hit.text, hit.heading, hit.line) == ("607年、隋に使いを送った。", "古代 > 飛鳥", 7)
        assert snapshot.facts(["厩戸王"])
    assert (old.stats().format, old.stats().analyser) == (2, ANALYSER_VERSION)
    assert (list(old.documents()), texts(old)) == (documents, [KUKAI, GANJIN])


def test_what_was_removed_from_it_stays_removed(old, tmp_path):
    assert len(old.add(tmp_path / "books").moved) == 2
    assert (old.add(tmp_path / "books").unchanged, texts(old)) == (3, [KUKAI, GANJIN])


def test_a_removal_upgrades_it_too(old):
    old.remove(ids="1")
    assert (old.stats().format, texts(old)) == (2, [GANJIN])


@pytest.mark.parametrize("was_shared", [False, True])
def test_an_upgrade_makes_it_private_unless_it_was_shared(old_folder, was_shared):
    if was_shared:
        (old_folder / "tantivy/meta.json").chmod(0o644)
    texts(Index(old_folder))
    paths = [old_folder, *old_folder.rglob("*")]
    assert {bool(path.stat().st_mode & 0o004) for path in paths} == {was_shared}


def test_an_index_of_a_later_fv_is_read_through_a_copy(location, write, analyser):
    analyser(ANALYSER_VERSION + 1)
    Index(location).add(write("a.txt", KUKAI))
    analyser(ANALYSER_VERSION)
    assert texts(Index(location)) == [KUKAI]
    assert Index(location).stats().analyser == ANALYSER_VERSION + 1


def test_an_account_that_may_only_read_gets_a_copy(proxy, write, analyser):
    Index(proxy.url).add(write("a.txt", KUKAI))
    analyser(ANALYSER_VERSION + 1)
    proxy.fault = lambda request: (403, {}) if "fv-lock" in request.path else None
    assert texts(Index(proxy.url)) == [KUKAI]
    assert Index(proxy.url).stats().analyser == ANALYSER_VERSION


READER = """
import sys
from fv.validation.index import Index, Query

index = Index(sys.argv[1])
for _ in range(2):
    with index.snapshot() as snapshot:
        print(len(snapshot.search([Query({"唐": 1})], 5)[0]))
index.remove(ids="1")
"""


@pytest.mark.parametrize("is_current", [False, True])
def test_a_read_only_folder_can_be_read(old_folder, is_current):
    if is_current:
        Index(old_folder).rebuild()
    paths = [old_folder, *old_folder.rglob("*")]
    for path in paths:
        path.chmod(path.stat().st_mode & 0o555)
    as_any_user = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    command = [*as_any_user, sys.executable, "-B", "-c", READER, old_folder]
    run = subprocess.run(command, capture_output=True, text=True)
    assert (run.stdout, run.stderr.count("Analysing")) == ("2\n2\n", 0 if is_current else 1)
    assert run.stderr.endswith(f"cannot write the index at {old_folder}: Permission denied\n")
    assert Index(old_folder).stats().format == (2 if is_current else 1)
