"""What the generators yield."""

from typing import NamedTuple

from fv.result import Verdict


class SyntheticClaim(NamedTuple):
    text: str
    verdict: Verdict
    kind: str  # what was done to the source: "voice", "date", "added-clause" …
    document: str
    evidence: tuple[str, ...]  # the document's sentences as written; none for an unknown claim
