"""What any reader offers, and what it makes of a pair of text and claim."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from fv.language.text import Span


class Mark(NamedTuple):
    """How likely it is that the text says otherwise of these characters of the claim, or says nothing.

    In the text, `wrong` marks what stands in the place of the claim's wrong words.
    """

    span: Span
    wrong: float
    unstated: float = 0.0


@dataclass(frozen=True, eq=False)
class Reading:
    logits: tuple[float, float, float]  # entailment, neutral, contradiction
    pooled: NDArray[np.float32] = field(
        default_factory=lambda: np.zeros(0, np.float32)
    )  # the classifier's input
    claim_marks: tuple[Mark, ...] = ()
    text_marks: tuple[Mark, ...] = ()
    cited: tuple[Span, ...] = ()  # the text's sentences that decide it, if the reader can tell

    @property
    def probabilities(self) -> list[float]:
        odds = np.exp(np.array(self.logits) - max(self.logits))
        return list(map(float, odds / odds.sum()))


class PairReader(Protocol):
    @property
    def signature(self) -> str:
        """Names all that its readings depend on."""

    def fits(self, text: str, claim: str) -> bool:
        """Whether it can read the pair at once."""

    def read(self, pairs: Iterable[tuple[str, str]]) -> list[Reading]:
        """A reading for each normalized (text, claim), in order."""
