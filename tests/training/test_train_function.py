import fv
from fv.entailment.model import Model


def test_a_model_is_trained_scored_saved_and_used(tmp_path):
    examples, output = fv.example_dir(), tmp_path / "mine.json"
    index = fv.Index.cached(examples / "textbook.md")
    scores = {score.engine: score for score in fv.train([examples / "claims.xml"], output, index)}
    assert scores["full"].rows == 60
    assert scores["full"].macro_f1 > max(0.85, scores["pa"].macro_f1)
    assert Model.load(output).signature != Model.load().signature
    assert fv.Validator(index, model=output).check("金閣を建てたのは足利義満である。").verdict == "supported"
