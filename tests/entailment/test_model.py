import json
import re
from pathlib import Path

import pytest

import fv
from fv.entailment.model import SHIPPED, Model
from fv.entailment.reader import Reader
from fv.entailment.svm import decide
from fv.result import Verdict
from fv.tasks.rows import read_rows


def test_a_saved_model_loads_the_same(tmp_path):
    Model.load().save(tmp_path / "model.json")
    assert json.loads((tmp_path / "model.json").read_text()) == json.loads(SHIPPED.read_text())


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"format": 99}', "has format 99"),
        ("[]", "not a model"),
        ("\x00", "not a model"),
        (None, "No such file"),
    ],
)
def test_another_file_is_refused(tmp_path, content, message):
    if content:
        (tmp_path / "model.json").write_text(content)
    with pytest.raises(fv.ModelError, match=message):
        Model.load(tmp_path / "model.json")


def test_the_shipped_weights_were_fitted_with_the_shipped_reader():
    assert Model.load().reader == Reader.signature


@pytest.mark.parametrize("number", ["NaN", "Infinity", "1e999"])
@pytest.mark.parametrize("place", ['"subsumption": ', r'"bias": \[', '"own": ', r'"calibration": \[\['])
def test_a_number_that_is_none_is_refused(tmp_path, place, number):
    (tmp_path / "model.json").write_text(
        re.sub(f"({place})[-.\\d]+", rf"\g<1>{number}", SHIPPED.read_text(), count=1)
    )
    with pytest.raises(fv.ModelError, match="damaged"):
        Model.load(tmp_path / "model.json")


def test_a_model_may_lack_a_feature(tmp_path):
    stored = json.loads(SHIPPED.read_text())
    del stored["pairs"]["symbolic"]["svm"]["weights"]["term_narrower"]
    (tmp_path / "model.json").write_text(json.dumps(stored))
    validator = fv.Validator(engine="symbolic", model=tmp_path / "model.json")
    assert validator.judge("犬が走る。", "犬が走る。").verdict is Verdict.SUPPORTED


@pytest.mark.parametrize("engine", ["symbolic", "full"])
def test_a_model_of_format_1_gives_the_verdicts_that_it_gave(engine):
    """The first release trained it on the example claims, and wrote down its verdicts on them."""
    folder, examples = Path(__file__).with_name("format1"), fv.example_dir()
    before = json.loads((folder / "verdicts.json").read_text())[engine]
    validator = fv.Validator(fv.Index.cached(examples / "textbook.md"), engine, model=folder / "model.json")
    now = validator.check_many(row.t2 for row in read_rows(examples / "claims.xml"))
    assert sum(one.verdict == verdict for one, verdict in zip(now, before, strict=True)) >= 0.9 * len(before)


def test_a_model_with_an_unknown_feature_is_refused(tmp_path):
    (tmp_path / "model.json").write_text(SHIPPED.read_text().replace("pa_entails", "pa_unheard_of"))
    with pytest.raises(fv.ModelError, match="pa_unheard_of"):
        fv.Validator(engine="symbolic", model=tmp_path / "model.json").judge("犬が走る。", "犬が走る。")


@pytest.mark.parametrize(
    ("chances", "verdict"),
    [
        ((0.6, 0.3, 0.1), "supported"),
        ((0.1, 0.7, 0.2), "contradicted"),
        ((0.45, 0.35, 0.2), "unknown"),
        ((0.1, 0.6, 0.3), "unknown"),
    ],
)
def test_a_claim_is_called_true_or_false_only_if_that_is_likely_enough(chances, verdict):
    assert decide(dict(zip(Verdict, chances, strict=True)), 0.65) == verdict
