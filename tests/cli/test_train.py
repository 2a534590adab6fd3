import json

import pytest

from fv import InputError, Validator, example_dir, train

THINGS = ["米", "麦", "塩", "茶", "絹", "紙", "酒", "油", "炭", "鉄", "銅", "綿", "魚", "薬", "糸"]


@pytest.fixture
def house_rules(tmp_path):
    """Labels under which a claim may not leave anything out, which the shipped weights allow."""
    rows = []
    for thing in THINGS:
        whole = f"商人は港で{thing}を売った。"
        rows += [
            {"t1": whole, "t2": whole, "label": "Y"},
            {"t1": whole, "t2": f"{thing}を売った。", "label": "N"},
        ]
    path = tmp_path / "rules.jsonl"
    path.write_text("".join(json.dumps(row | {"id": str(i)}) + "\n" for i, row in enumerate(rows)))
    return path


def test_the_fitted_model_follows_the_users_labels(fv, house_rules):
    ran = fv("train", house_rules, "--fresh", "-o", "mine.json")
    assert ran.status == 0
    pair = "商人は港で布を売った。", "布を売った。"
    assert Validator(engine="symbolic").judge(*pair).verdict == "supported"
    assert Validator(engine="symbolic", model="mine.json").judge(*pair).verdict == "unknown"
    assert "--engine symbolic" in fv("judge", *pair, "--model", "mine.json", "--engine", "full").err


def test_adapting_keeps_what_the_files_do_not_speak_of(fv):
    examples = example_dir()
    ran = fv("train", examples / "claims.xml", "--corpus", examples / "textbook.md", "-o", "mine.json")
    assert [line.split()[0] for line in ran.out.splitlines()[1:]] == [
        "pa",
        "svm",
        "two-stage",
        "triples",
        "symbolic",
    ]
    pair = "農民は米を作った。", "農民は米を作らなかった。"
    assert Validator(engine="symbolic", model="mine.json").judge(*pair) == Validator(engine="symbolic").judge(
        *pair
    )


def test_ablations_are_one_command(fv, house_rules):
    headings = [
        line for line in fv("train", house_rules, "--ablate").out.splitlines() if line.startswith("With")
    ]
    assert {"Without PA matching", "Without SynGraph", "Without distributional similarity"} < set(headings)


def test_too_few_rows_are_refused(fv, house_rules):
    house_rules.write_text("".join(house_rules.read_text().splitlines(keepends=True)[:6]))
    ran = fv("train", house_rules, "-o", "mine.json")
    assert (ran.status, "too few rows" in ran.err) == (1, True)


def test_a_row_without_a_label_is_named(fv, house_rules):
    house_rules.write_text('{"id": "a7", "t1": "犬が走る。", "t2": "犬が走る。"}\n')
    assert "rules.jsonl:1: row a7: it has no label" in fv("train", house_rules).err


def test_an_existing_file_is_kept(fv, house_rules):
    before = house_rules.read_text()
    assert "already uses" in fv("train", house_rules, "-o", house_rules, "--overwrite").err
    with pytest.raises(InputError, match="already uses"):
        train([house_rules], house_rules)
    assert house_rules.read_text() == before


@pytest.mark.parametrize("flag", ["--corpus", "--model"])
def test_no_input_is_replaced(fv, house_rules, tmp_path, flag):
    (tmp_path / "mine.txt").write_text("商人は米を売った。", encoding="utf-8")
    assert "already uses" in fv("train", house_rules, flag, "mine.txt", "-o", "mine.txt", "--overwrite").err
