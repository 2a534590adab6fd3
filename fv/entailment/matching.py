"""What a matcher finds when it compares a claim with a text."""

from collections.abc import Mapping
from dataclasses import dataclass

from fv.result import Link, StructureMatch, TripleMatch, Verdict


@dataclass(frozen=True, slots=True)
class Match:
    # For the SVM: always the same keys, values from 0 to 1, each a comparison of the claim with the text.
    features: Mapping[str, float]
    verdict: Verdict = Verdict.UNKNOWN  # by this matcher's own rules
    links: tuple[Link, ...] = ()
    structures: tuple[StructureMatch, ...] = ()
    triples: tuple[TripleMatch, ...] = ()
