"""The reader alone on contrast/dev as pairs, for each adapter that a run kept, or for `none`.

python benchmarks/curve.py DATA ADAPTER... [--rows N]

Each adapter builds a reader of 535 MB in the cache. Run it with the repository on PYTHONPATH.
"""

import argparse
from pathlib import Path

import numpy as np
from sklearn.metrics import roc_auc_score
from tables import print_table

from fv.entailment.reader import Reader
from fv.language.text import normalize
from fv.tasks.metrics import macro_f1
from recipes.examples import contrast_sets
from recipes.rows import balanced_rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("adapters", nargs="+")
    parser.add_argument("--rows", type=int, default=400, help="from the first group of each passage")
    arguments = parser.parse_args()
    sets = (
        one._replace(groups=one.groups[:1])
        for one in contrast_sets(arguments.data / "contrast" / "dev.jsonl.gz")
    )
    rows = list(balanced_rows(sets, as_pairs=True, others="C"))[: arguments.rows]
    pairs = [(normalize(row.t1.removeprefix("# ").replace("\n", ":", 1)), normalize(row.t2)) for row in rows]
    gold = np.array([row.label == "Y" for row in rows])
    table = []
    for name in arguments.adapters:
        readings = Reader(adapter=None if name == "none" else Path(name)).read(pairs)
        support = np.array([reading.probabilities[0] for reading in readings])
        table.append(
            [Path(name).stem, f"{roc_auc_score(gold, support):.3f}", f"{macro_f1(gold, support > 0.5):.3f}"]
        )
    print_table([f"Adapter, on {len(rows)} rows", "AUC", "Y/N macro-F1"], table)


if __name__ == "__main__":
    main()
