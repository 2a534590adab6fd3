"""Findings that rule out support whatever the weights say. Each is arithmetic or certain."""

from collections.abc import Iterable

from fv.entailment.svm import Probabilities
from fv.matching.findings import Finding, Kind

# These rule out `unknown` too. Swapped roles were found in 183 training claims, of which 3 were true.
_REFUTATIONS = (Kind.COMPARISON_CONFLICT, Kind.PA_ROLE_SWAP)
# These do not, as an event may recur.
CONFLICTS = (Kind.DATE_CONFLICT, Kind.NUMBER_CONFLICT, *_REFUTATIONS)
GAPS = (Kind.NAME_MISSING, Kind.CLAUSE_MISSING, Kind.DATE_MISSING, Kind.NUMBER_OUTSIDE)
_RULED_OUT = 0.05  # the most that support can have against a veto
# Below this affinity, half of the conflicting numbers in training claims were of another thing.
_SAME_THING = 0.4


def is_certain(finding: Finding) -> bool:
    return finding.kind in GAPS or (finding.kind in CONFLICTS and finding.strength >= _SAME_THING)


def vetoed(probabilities: Probabilities, findings: Iterable[Finding]) -> Probabilities:
    kinds = {finding.kind for finding in findings if is_certain(finding)}
    supported, contradicted, unknown = probabilities.values()
    excess = max(0.0, supported - _RULED_OUT)
    if kinds.intersection(_REFUTATIONS):
        excess += max(0.0, unknown - _RULED_OUT)
        supported, contradicted, unknown = (
            min(supported, _RULED_OUT),
            contradicted + excess,
            min(unknown, _RULED_OUT),
        )
    elif kinds.intersection(CONFLICTS):
        supported, contradicted = supported - excess, contradicted + excess
    elif kinds.intersection(GAPS):
        supported, unknown = supported - excess, unknown + excess
    return dict(zip(probabilities, (supported, contradicted, unknown), strict=True))
