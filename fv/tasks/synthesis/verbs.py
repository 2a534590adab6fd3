"""Just enough conjugation to move a verb between clauses, voices and polarities."""

import re
from typing import NamedTuple, Self

from fv.language.words import Word

# A consonant-stem verb's last kana: its forms before ない, before a comma, and in the past.
_CONSONANT_ENDINGS = {
    "う": ("わ", "い", "った"),
    "く": ("か", "き", "いた"),
    "ぐ": ("が", "ぎ", "いだ"),
    "す": ("さ", "し", "した"),
    "つ": ("た", "ち", "った"),
    "ぬ": ("な", "に", "んだ"),
    "ぶ": ("ば", "び", "んだ"),
    "む": ("ま", "み", "んだ"),
    "る": ("ら", "り", "った"),
}
_SURU = re.compile("(.*?)(?:する|[しさせ])")  # 称さ
_ZURU = re.compile("(.+?)(?:[じず]る|[じぜ])")  # 任ぜ
_IRREGULAR_PAST = {"行く": "行った", "いく": "いった", "問う": "問うた", "請う": "請うた", "乞う": "乞うた"}


class Verb(NamedTuple):
    stem: str  # 滅ぼ, 建て, 建立
    ending: str  # す; empty for a vowel stem; する

    @classmethod
    def of(cls, word: Word) -> Self | None:
        """The verb of which `word` is a form, spelt as `word` is; None for a form not handled here."""
        surface, lemma = word.surface, word.lemma
        if lemma == "為る" or lemma.endswith("する"):
            form = _SURU.fullmatch(surface)
            return cls(form[1], "する") if form else None
        if lemma.endswith("ずる"):
            form = _ZURU.fullmatch(surface)
            return cls(form[1] + "じ", "") if form else None
        ending = lemma[-1]
        if surface == lemma and ending != "る":  # る alone does not show the kind of stem
            return cls(surface[:-1], ending)
        if ending == "る" and lemma[:-1].endswith(surface[-1]):
            return cls(surface, "")
        if ending in _CONSONANT_ENDINGS and any(
            surface[-1] == form[0] for form in _CONSONANT_ENDINGS[ending]
        ):
            return cls(surface[:-1], ending)
        return None

    @classmethod
    def written(cls, entry: str) -> Self:
        """From a table's entry, which marks a vowel stem with a hyphen: 滅ぼす, 建て-る, 建立する."""
        if entry.endswith("する"):
            return cls(entry[:-2], "する")
        return cls(entry[:-2], "") if entry.endswith("-る") else cls(entry[:-1], entry[-1])

    @property
    def plain(self) -> str:
        return self.stem + (self.ending or "る")

    @property
    def continuative(self) -> str:
        return self.stem + self._forms[1]

    @property
    def past(self) -> str:
        return _IRREGULAR_PAST.get(self.plain, self.stem + self._forms[2])

    @property
    def negative_past(self) -> str:
        return self.stem + self._forms[0] + "なかった"

    @property
    def passive(self) -> "Verb":
        before = {"する": "さ", "": "ら"}.get(self.ending, self._forms[0])
        return Verb(self.stem + before + "れ", "")

    @property
    def _forms(self) -> tuple[str, str, str]:
        if self.ending == "する":
            return "し", "し", "した"
        return _CONSONANT_ENDINGS.get(self.ending, ("", "", "た"))
