import json

import pytest

import fv
from fv.entailment.model import SHIPPED, Model
from fv.entailment.svm import decide
from fv.result import Verdict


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


def test_a_model_with_an_unknown_feature_is_refused(tmp_path):
    (tmp_path / "model.json").write_text(SHIPPED.read_text().replace("pa_entails", "pa_unheard_of"))
    with pytest.raises(fv.ModelError, match="pa_unheard_of"):
        fv.Validator(engine="symbolic", model=tmp_path / "model.json").judge("犬が走る。", "犬が走る。")


@pytest.mark.parametrize(
    ("chances", "verdict"),
    [((0.6, 0.3, 0.1), "supported"), ((0.1, 0.7, 0.2), "contradicted"), ((0.45, 0.35, 0.2), "unknown")],
)
def test_a_claim_is_called_true_or_false_only_if_that_is_likelier_than_not(chances, verdict):
    assert decide(dict(zip(Verdict, chances, strict=True))) == verdict
