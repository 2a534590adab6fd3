"""Names that the dictionary takes for common nouns, where the text has one that differs in one kanji."""

import re
from collections.abc import Iterator, Sequence

from fv.entailment.premise import Premise
from fv.language.text import Span, overlaps
from fv.result import Link, Relation, Status

_KANJI_RUN = re.compile("[一-鿿]{2,}")  # 遣唐使
# Kanji that tell the members of a set apart: 遣隋使 and 遣唐使, 金閣 and 銀閣.
_SERIES = ("秦漢魏呉蜀晋隋唐宋元明清", "日米英仏独露蘭伊中韓", "金銀銅", "東西南北", "左右", "陸海空")


def find_lookalikes(premise: Premise, claim: str, named: Sequence[Span]) -> Iterator[Link]:
    """`named` are the spans of the claim that are checked as names already."""
    theirs = [found for found in _KANJI_RUN.finditer(premise.text) if found[0] not in claim]
    for ours in _KANJI_RUN.finditer(claim):
        if ours[0] in premise.stated or overlaps(ours.span(), named):
            continue
        if other := next((one for one in theirs if _are_lookalikes(ours[0], one[0])), None):
            yield Link(Status.CONFLICTING, Relation.OTHER, ours[0], ours.span(), other[0], other.span())


def _are_lookalikes(ours: str, theirs: str) -> bool:
    if len(ours) != len(theirs):
        return False
    changed = [{a, b} for a, b in zip(ours, theirs, strict=True) if a != b]
    return len(changed) == 1 and any(changed[0] <= set(series) for series in _SERIES)
