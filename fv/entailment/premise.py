"""The text that a claim is compared with."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Premise:
    """Every field is normalized. Only `text` asserts anything: the rest supplies what it omits."""

    text: str
    topic: str = ""  # a title, or the subject of the sentences before
    before: str = ""  # the preceding sentences, which 同年 and 翌年 count from
    around: str = ""  # the headings and nearby sentences, where a short name may be spelled out
    lag: float = 0.0  # how far the reranker put it behind the best candidate, from 0 to 1

    @property
    def stated(self) -> str:
        return f"{self.topic}:{self.text}" if self.topic else self.text
