"""Cases as they would be without one of the matchers: without its features, and the rules that rest on it."""

from dataclasses import replace
from typing import Any

from fv.entailment.comparison import Comparison
from fv.entailment.matching import Match
from fv.training.cases import Case

# The fields of a `Comparison` that each part fills.
MATCHERS = {
    "PA matching": ("pa",),
    "triples": ("triples",),
    "dates and numbers": ("times",),
    "names and counter-evidence": ("names", "binding"),
    "word alignment": ("words",),
}
RESOURCES = {"SynGraph": "syngraph", "distributional similarity": "similarity"}


def without(case: Case, fields: tuple[str, ...]) -> Case:
    return replace(case, comparisons=[_blinded(comparison, fields) for comparison in case.comparisons])


def _blinded(comparison: Comparison, fields: tuple[str, ...]) -> Comparison:
    features = dict(comparison.features)
    for field in fields:
        features |= dict.fromkeys(getattr(comparison, field).features, 0.0)
    if "words" in fields:
        features["words_weakest_clause"] = 1.0  # at 0, a rule would take every clause for unsupported
    blank: dict[str, Any] = dict.fromkeys(fields, Match({}))
    blinded = replace(comparison, features=features, **blank)
    features["name_or_number_unaccounted"] = float(bool(blinded.unaccounted))
    return blinded
