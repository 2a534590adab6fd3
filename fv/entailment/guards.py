"""Rules that hold whatever the weights say. What they cover is too rare in training data to be learned."""

import re

from fv.entailment.comparison import Comparison
from fv.entailment.svm import Probabilities
from fv.result import Link, Relation, Status, Verdict

_RULED_OUT = 0.05  # the most that support can have against a rule
_REFUTED = 0.8  # the least that contradiction has when a rule finds one
_OPEN_SLOT = 0.25  # the most that contradiction can have where the slot can hold both fillers
_BARE_CLAUSE = 0.2  # a clause with less of its words in the text has no support there
_DISPLACED = 0.8  # another name fits the slot this much better than the claim's own
_ALL_THE_REST = 0.9
_CLEFT = re.compile("[ただ](?:の|人物?|者|[一-鿿]{2})は、?$")  # 建てたのは, おこなった老中は
_SAME_EVENT = 0.7  # the share of the claim's words at which the text speaks of the same thing


def guarded(probabilities: Probabilities, comparison: Comparison) -> Probabilities:
    supported, contradicted, unknown = probabilities.values()
    excess = max(0.0, supported - _RULED_OUT)
    if ruled_conflicts(comparison):
        supported, contradicted = supported - excess, contradicted + excess
    elif has_gap(comparison):
        supported, unknown = supported - excess, unknown + excess
    if is_refuted(comparison):
        moved = max(0.0, _REFUTED - contradicted)
    else:
        moved = min(0.0, _OPEN_SLOT - contradicted) if comparison.features["pa_open_slot"] else 0.0
    return dict(zip(probabilities, (supported, contradicted + moved, unknown - moved), strict=True))


def has_gap(comparison: Comparison) -> bool:
    """A name, date, number or whole clause of the claim has no counterpart."""
    features = comparison.features
    # The context may supply one omitted name, but a text that lacks two is about something else.
    lacks_names = comparison.unaccounted or features["name_several_missing"]
    return bool(lacks_names) or features["words_weakest_clause"] < _BARE_CLAUSE


def ruled_conflicts(comparison: Comparison) -> list[Link]:
    """The conflicts that rule out support."""
    features = comparison.features
    is_negated = features["words_main_negated"] and features["pa_negation"] and not features["words_antonym"]
    is_opposite = (is_negated or features["words_main_antonym"]) and features["words_covered"] >= _SAME_EVENT
    rules = (
        (_is_refuted_by_structure(comparison), comparison.pa),
        (_has_another_focus(comparison), comparison.names),
        (features["date_conflict"], comparison.times),
        (features["name_displaced"] >= _DISPLACED, comparison.binding),
        (is_opposite, comparison.words),
    )
    return [
        link for holds, match in rules if holds for link in match.links if link.status is Status.CONFLICTING
    ]


def is_refuted(comparison: Comparison) -> bool:
    return _has_another_focus(comparison) or _is_refuted_by_structure(comparison)


def _has_another_focus(comparison: Comparison) -> bool:
    """〜したのはAである rules out everyone but A, and the text says all the rest of someone else."""
    if len(comparison.unaccounted) != 1 or comparison.features["words_plain_covered"] < _ALL_THE_REST:
        return False
    (link,) = comparison.unaccounted
    is_focus = _CLEFT.search(comparison.claim, 0, link.claim_span[0]) is not None
    return is_focus and link.status is Status.CONFLICTING and link.relation is Relation.OTHER


def _is_refuted_by_structure(comparison: Comparison) -> bool:
    """By PA matching. A date or number must also fail the interval logic, which knows spans and states."""
    if comparison.pa.verdict is not Verdict.CONTRADICTED:
        return False
    relations = {link.relation for link in comparison.pa.links if link.status is Status.CONFLICTING}
    is_measure = relations <= {Relation.DATE, Relation.NUMBER}
    return bool(relations) and (not is_measure or bool(comparison.unaccounted))
