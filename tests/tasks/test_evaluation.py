import json

import pytest

from fv.errors import InputError
from fv.render.records import write_json
from fv.result import Evidence, Result, Verdict
from fv.tasks.evaluation import compare, evaluate, has_gold_evidence
from fv.tasks.labels import RunFormat, Task, yes_or_no
from fv.tasks.run_files import JudgedRow, sidecar, sidecar_record, write_run

GOLD = [
    {"id": "-1", "label": "Y", "kind": "a", "question": "1", "evidence": ["金閣は，義満が建てた。"]},
    {"id": "問 2", "label": "C", "kind": "a", "question": "1", "evidence": ["銀閣は義政が建てた。"]},
    {"id": "3", "label": "Y", "kind": "b", "question": "2", "ask": "wrong"},
    {"id": "4", "label": "U", "kind": "b", "question": "2"},
]
PROBABILITIES = [(0.8, 0.1, 0.1), (0.1, 0.7, 0.2), (0.3, 0.6, 0.1), (0.1, 0.4, 0.5)]


@pytest.fixture
def save(tmp_path):
    def save(name, content):
        text = content if isinstance(content, str) else "\n".join(map(json.dumps, content))
        (tmp_path / name).write_text(text, encoding="utf-8")
        return tmp_path / name

    return save


@pytest.fixture
def own_run(tmp_path):
    def own_run(run_format):
        judgements = []
        for row, chances in zip(GOLD, PROBABILITIES, strict=True):
            chances = dict(zip(Verdict, chances, strict=True))
            verdict = max(chances, key=chances.get)
            evidence = (Evidence("金閣は、義満が建てた。"), Evidence("銀閣は義政が建てた。"))
            result = Result("主張", verdict, chances[verdict], chances, evidence, engine="full")
            judgements.append(JudgedRow(row["id"], yes_or_no(verdict), result))
        path = tmp_path / "run"
        with path.open("w", encoding="utf-8") as stream:
            write_run(reversed(judgements), stream, run_format, Task.EXAM, "engine:full")
        if run_format is RunFormat.RITE:
            with sidecar(path).open("w") as stream:
                write_json(sidecar_record(path, Task.EXAM, "full", "engine:full"), stream)
        return path

    return own_run


@pytest.mark.parametrize("run_format", RunFormat)
def test_every_run_format_gets_the_same_scores(save, own_run, run_format):
    scored = evaluate(save("gold.jsonl", GOLD), own_run(run_format))
    assert scored.signature == "engine:full"
    assert scored.labels.accuracy.value == 0.75
    assert scored.labels.macro_f1.value == pytest.approx((2 / 3 + 4 / 5) / 2)
    assert scored.labels.confusion == {"Y": {"Y": 1, "N": 1}, "N": {"Y": 0, "N": 2}}
    assert {kind: score.accuracy for kind, score in scored.kinds.items()} == {"a": 1, "b": 0.5}
    assert scored.calibration_error == pytest.approx((0.2 + 0.1 + 0.7 + 0.1) / 4)
    scores = {name: estimate.value for name, estimate in scored.scores.items()}
    if run_format is RunFormat.RITE:  # which holds neither verdicts nor evidence
        assert (scores, scored.verdicts) == ({"exam_score": 1}, None)
    else:
        assert scores == {"exam_score": 1, "evidence_recall_at_1": 0.5, "evidence_recall_at_3": 1}
        assert scored.verdicts.confusion["supported"] == {"supported": 1, "contradicted": 1, "unknown": 0}


def test_a_signature_of_another_run_is_not_believed(save, own_run):
    run = own_run(RunFormat.RITE)
    run.write_text(run.read_text(encoding="utf-8").replace("Y", "N"), encoding="utf-8")
    assert evaluate(save("gold.jsonl", GOLD), run).signature == ""
    sidecar(run).write_text('{"format": 2}')
    with pytest.raises(InputError, match="format 2 is unknown"):
        evaluate(save("gold.jsonl", GOLD), run)


def test_another_systems_ranking(save):
    gold = save("gold.csv", "id,question,label\n1,a,N\n２,ａ,Y\n3.0,a,N.\n4,b,N\n5,b,Y\n6,c,N")
    run = save("run.txt", "1 Y 0.1\n2\tN\t0.2\n3 N ０．９\n4 N 0.8\n5 N 0,6\n6 Y 1")
    scores = evaluate(gold, run, Task.RITE4QA).scores
    assert {name: one.value for name, one in scores.items()} == {"top_1": 1 / 3, "mrr": (1 / 2 + 1 + 0) / 3}


def test_mc(save):
    scored = evaluate(save("gold", "1 B\n2 C\n3 I\n4 F"), save("run", "1 B 1\n2 C 1\n3 R 1\n4 B 1"))
    assert (scored.labels.accuracy.value, list(scored.labels.labels)) == (0.5, list("BFRCI"))
    assert "--labels rite2" in scored.notes[0]


def test_without_questions_the_group_scores_are_left_out(save):
    scored = evaluate(save("gold", "1 Y"), save("run", "1 Y"), Task.EXAM)
    assert scored.scores == {}
    assert "no `question`" in scored.notes[0]


@pytest.mark.parametrize(
    ("gold", "run", "problem"),
    [
        ("1 Y\n2 N", "1 Y\n3 N", r"1 missing \(2\) and 1 extra \(3\)"),
        ("1 Y", "1 Y\n1 N", "run:2: id 1: line 1 has the same id"),
        ("1 Y", "1 Y 7", "run:1: id 1: confidence is '7'"),
        ("1 Y\n2 N", "id,label,supported\n1,Y,1\n2,N,", "id 2: no probability"),
        ("1 Y", "1", "run:1: expected ID LABEL CONFIDENCE"),
        ("1 Y", "1 B", "run: has the label B"),
        ("1 F", "1 Y", "run: has the label Y"),
        ('{"id": 1, "t2": "あ"}', "1 Y", "gold:1: id 1: label is missing"),
        ("id,question,label\n1,a,Y\n2,,N", "1 Y\n2 N", "gold:3: id 2: no question"),
        ("id,question,ask,label\n1,a,right,Y\n2,a,wrong,N", "1 Y\n2 N", "both right and wrong"),
    ],
)
def test_errors(save, gold, run, problem):
    with pytest.raises(InputError, match=problem):
        evaluate(save("gold", gold), save("run", run))


def test_two_runs(save):
    gold = save("gold", "\n".join(f"{n} {'YN'[n % 2]}" for n in range(40)))
    always_yes = save("run", "\n".join(f"{n} Y" for n in range(40)))
    gap = compare(gold, always_yes, gold)["accuracy"]
    assert gap.estimate.low < gap.estimate.value == 0.5 < gap.estimate.high
    assert gap.p_value < 0.01


def test_a_scrap_of_a_gold_sentence_is_not_that_sentence():
    assert not has_gold_evidence(["金閣は足利義満が建てた。"], ["金閣", ""])
