"""The text that a claim is compared with."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Premise:
    """Every field is normalized. Only `text` asserts anything: the rest supplies what it omits."""

    text: str
    headings: str = ""  # the title and the innermost headings
    subject: str = ""  # of the sentences before, or of the whole section
    before: str = ""  # the preceding sentences, which 同年 and 翌年 count from

    @property
    def label(self) -> str:
        """What the text stands under."""
        return self.headings if self.subject in self.headings else f"{self.headings} {self.subject}".lstrip()
