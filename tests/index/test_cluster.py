"""A node dies: the same verdicts as from a folder, or an error. For `.ci/opensearch` with three nodes."""

import os
import subprocess
from pathlib import Path

import pytest

from fv import Index, IndexAccessError, Validator, settings

pytestmark = pytest.mark.skipif(os.environ.get("FV_OPENSEARCH_NODES") != "3", reason="it needs a cluster")

SCRIPT = Path(__file__).parents[2] / ".ci" / "opensearch"
BOOK = settings.example_dir() / "textbook.md"
CLAIMS = [
    "北条泰時は1232年に御成敗式目を制定した。",
    "北条泰時は1332年に御成敗式目を制定した。",
    "空海は唐に渡り、真言宗を開いた。",
    "足利義満は勘合貿易を始めた。",
    "寺の鐘は1500年に鋳造された。",
]


@pytest.fixture
def kill(server):
    """Ends a node that has a primary shard of the indexes, but not the first node, to which fv speaks."""

    def kill(indexes):
        shards = server.request("GET", f"/_cat/shards/{indexes}?format=json")
        node = max(shard["node"] for shard in shards if shard["prirep"] == "p")
        assert node != "1"
        subprocess.run([SCRIPT, "kill", node], check=True)

    yield kill
    subprocess.run([SCRIPT, "start"], check=True)


def check(index):
    results = Validator(index, "symbolic").check_many(CLAIMS)
    return [(result.verdict, [one.text for one in result.evidence]) for result in results]


def attempts(action):
    """The first outcome that is no error. A cluster needs a moment to notice its loss."""
    for _ in range(5):
        try:
            return action()
        except IndexAccessError as error:
            print(error)
    return action()


def test_a_node_dies_during_a_run(server, kill, tmp_path):
    index, folder = Index(server.url, shards=6, replicas=1), Index(tmp_path / "index")
    for one in (index, folder):
        one.add(BOOK)
    expected = check(folder)
    assert len({verdict for verdict, _ in expected}) > 1
    with index.pinned():
        assert check(index) == expected
        kill(server.name)
        assert attempts(lambda: check(index)) == expected


def test_a_node_dies_during_a_write(server, kill, tmp_path, write):
    index, folder = Index(server.url, shards=6, replicas=1), Index(tmp_path / "index")
    for one in (index, folder):
        one.add(BOOK)
    more = write("more.txt", "".join(f"寺の鐘は{year}年に鋳造された。\n\n" for year in range(1, 2500)))
    before = check(folder)
    folder.add(more)
    after, killed = check(folder), []
    assert before != after

    def once_there_is_a_draft(done, total):
        if not killed and len(server.commits()) > 1:
            killed.append(kill(f"{server.name}.fv-*-draft"))

    try:
        index.add(more, once_there_is_a_draft)
    except IndexAccessError as error:
        print(error)
        assert attempts(lambda: check(index)) in (before, after)
        attempts(lambda: index.add(more))
    assert killed
    assert (attempts(lambda: check(index)), index.signature) == (after, folder.signature)
