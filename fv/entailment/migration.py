"""Opens a model of format 1, most of whose features no longer exist.

A shipped table gives each of them as a linear function of today's features, so its weight can be handed on.
`recipes/format1.py` fits the table.
"""

import json
from pathlib import Path
from typing import Any

import numpy as np

TABLE = Path(__file__).parent / "data" / "format1.json"
# Format 1 ran under rules that overrode its weights. These findings took their place, and get more margin.
_RULES = ("term_negated", "term_antonym", "term_displaced", "pa_contradicts", "pa_one_value")
_RULE_WEIGHTS = np.array([-1.0, 0.5, 0.0])
READER = "mdeberta-untuned"


def from_format_1(stored: dict[str, Any]) -> dict[str, Any]:
    migrated = {"format": 2, "reader": READER, "ranker": {"name": "linear", "weights": stored["ranking"]}}
    for scope, table in json.loads(TABLE.read_bytes()).items():
        # The papers' features and threshold are as they were.
        weights = {"subsumption": stored[scope]["subsumption"]}
        for name in ("kyoto", *(table.keys() & stored[scope].keys())):
            svm = stored[scope][name]["svm"]
            svm = _converted(svm, table[name]) if name in table else svm
            weights[name] = stored[scope][name] | {"svm": svm, "contradicts_from": 0.5}
        migrated[scope] = weights
    return migrated


def _converted(svm: dict[str, Any], table: dict[str, Any]) -> dict[str, Any]:
    """A row of `svm` is three weights and a mean. A row of `table` ends with its constant."""
    old = np.array([row[:3] for row in svm["weights"].values()], dtype=float)
    *new, constant = np.array([table["retired"][name] for name in svm["weights"]]).T @ old
    rows = {
        name: [*(row + _RULE_WEIGHTS * (name in _RULES)), mean]
        for (name, mean), row in zip(table["means"].items(), new, strict=True)
    }
    return {"bias": constant + svm["bias"], "weights": rows}
