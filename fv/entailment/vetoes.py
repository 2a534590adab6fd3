"""Findings that rule out support whatever the weights say."""

from collections.abc import Sequence

from fv.entailment.svm import Probabilities
from fv.matching.findings import Finding, Kind, features_of
from fv.matching.measures import SURELY_SAME_THING

_MEASURES = (Kind.DATE_CONFLICT, Kind.NUMBER_CONFLICT)
# Swapped roles were found in 183 training claims, of which 3 were true.
_REFUTATIONS = (Kind.COMPARISON_CONFLICT, Kind.PA_ROLE_SWAP)
CONFLICTS = (*_MEASURES, *_REFUTATIONS)
OTHER_FILLERS = (Kind.PA_OTHER_FILLER, Kind.PA_ONE_VALUE)
GAPS = (
    Kind.NAME_MISSING,
    Kind.CLAUSE_MISSING,
    Kind.DATE_MISSING,
    Kind.NUMBER_OUTSIDE,
    Kind.COMPARISON_MISSING,
)

_RULED_OUT = 0.05  # the most that a verdict can have against a veto
_SAME_THING = 0.4  # below this affinity, half of the conflicting numbers in training were of another thing
_SILENT = 0.9  # how sure the reader must be that a conflicting date is of another occasion: an election
_DENIED = 0.65  # how sure it must be that another name rules the claim's out


def is_certain(finding: Finding) -> bool:
    return finding.kind in GAPS or (finding.kind in CONFLICTS and finding.strength >= _SAME_THING)


def vetoed(probabilities: Probabilities, findings: Sequence[Finding]) -> Probabilities:
    kinds = {finding.kind for finding in findings if is_certain(finding)}
    features = features_of(findings)
    supported, contradicted, unknown = probabilities.values()
    if _is_refuted(findings, features):
        supported, unknown = min(supported, _RULED_OUT), min(unknown, _RULED_OUT)
        contradicted = 1 - supported - unknown
    elif kinds.intersection(CONFLICTS):
        supported = min(supported, _RULED_OUT)
        contradicted = 1 - supported - unknown
    elif kinds or _is_doubted(features):
        supported = min(supported, _RULED_OUT if kinds else features[Kind.READER_ENTAILMENT])
        unknown = 1 - supported - contradicted
    return dict(zip(probabilities, (supported, contradicted, unknown), strict=True))


def _is_refuted(findings: Sequence[Finding], features: dict[str, float]) -> bool:
    """Whether `unknown` is ruled out too."""
    neutral = 1 - features[Kind.READER_ENTAILMENT] - features[Kind.READER_CONTRADICTION]
    may_recur = 1 > neutral >= _SILENT  # it is 1 without a reader
    differs = any(one.kind in _MEASURES and one.strength >= SURELY_SAME_THING for one in findings)
    is_other_name = features[Kind.NAME_RIVAL] and _has_other_filler(features)
    is_denied = bool(is_other_name) and features[Kind.READER_CONTRADICTION] >= _DENIED
    return any(features[kind] for kind in _REFUTATIONS) or (differs and not may_recur) or is_denied


def _is_doubted(features: dict[str, float]) -> bool:
    """The weights may support what the reader doubts, but not if the passage lacks a term or has another.

    Half of such training claims were false, like 年会費は4,900円で、初年度は無料だ where nothing says 初年度.
    """
    differs = features[Kind.TERM_MISSING] > 0 or _has_other_filler(features)
    return 0 < features[Kind.READER_ENTAILMENT] < 0.5 and differs


def _has_other_filler(features: dict[str, float]) -> bool:
    return any(features[kind] for kind in OTHER_FILLERS)
