from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def files(fv):
    Path("gold.csv").write_text("id,label,kind\n1,Y,年代\n2,Y,[/b]\n3,N,年代\n4,N,年代", encoding="utf-8")
    Path("run.txt").write_text("1 Y 0.9\n2 N 0.6\n3 N 0.7\n4 N 0.8\n")


def test_tables(fv):
    ran = fv("eval", "gold.csv", "run.txt")
    lines = [" ".join(line.split()) for line in ran.out.splitlines()]
    assert lines[:2] == ["run.txt: 4 rows", "signature: not recorded"]
    assert any(line.startswith("macro-F1 0.733 [") for line in lines)
    assert {"Y 2 1.000 0.500 0.667", "Y 1 1", "N 0 2", "年代 3 1.000", "[/b] 1 0.000"} <= set(lines)


def test_two_runs_as_json(fv):
    first, second, compared = fv("eval", "gold.csv", "run.txt", "gold.csv", "--json").records
    assert [one["labels"]["accuracy"]["value"] for one in (first, second)] == [0.75, 1]
    assert compared["difference"]["accuracy"]["estimate"]["value"] == 0.25
    assert compared["difference"]["accuracy"]["p_value"] == 1
