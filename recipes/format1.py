"""Fits the table by which `fv.entailment.migration` opens a model of format 1.

python -m recipes.format1 DATA CHECKOUT

CHECKOUT holds the last commit that wrote format 1, 025dce1. Both versions compare the same training pairs,
and each of the old features is regressed on the new. Run it again when a feature changes.
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
from sklearn.linear_model import Ridge

from fv.entailment.engines import MATCHERS
from fv.entailment.migration import TABLE
from fv.entailment.model import Scope
from fv.entailment.reader import Reader
from fv.entailment.reader_matcher import match_by_reading
from fv.language.text import normalize
from fv.lexicon import Lexicon
from fv.matching.alignment import Alignment
from fv.matching.findings import features_of
from fv.matching.premise import Premise
from fv.settings import Engine
from recipes.examples import contrast_sets, pair_sets
from recipes.rows import balanced_rows
from recipes.templates import written_sets

_PAIRS = 500  # for each scope: ten for each new feature

# Run by the old version. The head's margins are those of its shipped head, which `fv train` kept by default.
_OLD_FEATURES = """
import json, sys
from fv.entailment.comparison import Question, compare_all
from fv.entailment.engines import Judge
from fv.entailment.model import SHIPPED, Model, Scope
from fv.entailment.premise import Premise
from fv.entailment.reading import head_margins, reader_features
from fv.lexicon import Lexicon
scope, pairs = json.load(sys.stdin)
judge, lexicon = Judge("full", Model.load(SHIPPED)), Lexicon.open()
questions = [Question(claim, [Premise(text)], lexicon, scope) for text, claim in pairs]
comparisons = [one for (one,) in compare_all(questions, judge.parser)]
head = judge.model.scopes[Scope(scope)].head
readings = (reader_features(one, head_margins(head, one)) for one in judge.read(comparisons))
json.dump([one.features | reading for one, reading in zip(comparisons, readings)], sys.stdout)
"""


def training_pairs(data: Path, scope: Scope) -> list[tuple[str, str]]:
    written = list(written_sets())
    if scope is Scope.PAIRS:
        sets = [one for one in written if one.source == "logic"][::3]
        sets += [
            one for name in ("jsick", "janli") for one in pair_sets(data / "pairs" / f"{name}.train.jsonl")
        ][::30]
    else:
        sets = [one for one in written if one.source != "logic"][::5]
        sets += list(contrast_sets(data / "contrast" / "train.jsonl.gz"))[::20]
    rows = list(balanced_rows((one._replace(title="") for one in sets), as_pairs=True))
    return [(normalize(row.t1), normalize(row.t2)) for row in rows[:: len(rows) // _PAIRS | 1]]


def regression(
    old: list[dict[str, float]], new: list[dict[str, float]], *, with_reader: bool
) -> dict[str, object]:
    def names(row: dict[str, float]) -> list[str]:
        return [name for name in row if with_reader or not name.startswith("reader_")]

    retired, present = names(old[0]), [name for name in names(new[0]) if any(row[name] for row in new)]
    inputs = np.array([[row[name] for name in present] for row in new])
    fitted = Ridge(alpha=0.3).fit(inputs, [[row[name] for name in retired] for row in old])
    rows = np.column_stack([fitted.coef_, fitted.intercept_]).round(3).tolist()
    means = inputs.mean(axis=0).round(3).tolist()
    return {"means": dict(zip(present, means, strict=True)), "retired": dict(zip(retired, rows, strict=True))}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("checkout", type=Path)
    arguments = parser.parse_args()
    reader, lexicon = Reader(adapter=None), Lexicon.open()
    path = os.pathsep.join(str(arguments.checkout.resolve() / folder) for folder in ("", "index"))
    table = {}
    for scope in Scope:
        pairs = training_pairs(arguments.data, scope)
        command, request = [sys.executable, "-P", "-c", _OLD_FEATURES], json.dumps([scope, pairs])
        old = json.loads(
            subprocess.check_output(command, input=request, env=os.environ | {"PYTHONPATH": path}, text=True)
        )
        new = []
        for alignment in (Alignment(Premise(text), claim, lexicon) for text, claim in pairs):
            findings = [finding for matcher in MATCHERS[Engine.FULL] for finding in matcher(alignment)]
            new.append(features_of([*findings, *match_by_reading(alignment, reader)]))
        table[scope] = {
            name: regression(old, new, with_reader=name == "full") for name in ("symbolic", "full")
        }
    TABLE.write_text(json.dumps(table, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
