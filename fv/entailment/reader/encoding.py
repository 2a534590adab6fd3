"""A pair as the network takes it. Training and reading both encode here."""

from collections.abc import Sequence
from typing import NamedTuple

from fv.entailment.reader.tokenizer import CLS, SEP, Subword
from fv.language.text import KANJI

# How much of a token the other side has: nothing, a kanji, the token, or the token with a neighbour.
_LEVELS = 4
MATCH_KINDS = 1 + 2 * _LEVELS  # control tokens, then the levels for the text and for the claim


class Encoding(NamedTuple):
    """[CLS] [CLS] text [SEP] claim [SEP].

    The first [CLS] gives the verdict, so it must see the claim from the start. The second is the text's own.
    """

    ids: tuple[int, ...]
    matches: tuple[int, ...]
    text: slice  # the positions of the text's tokens
    claim: slice

    @property
    def text_side(self) -> slice:
        """The tokens that the lower layers read without the claim."""
        return slice(self.text.start - 1, self.text.stop + 1)


def encode_pair(text: Sequence[Subword], claim: Sequence[Subword]) -> Encoding:
    ids = (CLS, CLS, *(token.id for token in text), SEP, *(token.id for token in claim), SEP)
    matches = (0, 0, *_matches(text, claim, 1), 0, *_matches(claim, text, 1 + _LEVELS), 0)
    return Encoding(ids, matches, slice(2, 2 + len(text)), slice(3 + len(text), len(ids) - 1))


def _matches(tokens: Sequence[Subword], others: Sequence[Subword], first_kind: int) -> list[int]:
    """By characters, because the two sides may cut one word into different pieces."""
    other = "".join(token.text for token in others)
    pieces = ["", *(token.text for token in tokens), ""]
    kinds = []
    for before, piece, after in zip(pieces, pieces[1:], pieces[2:], strict=False):
        if piece and piece in other:
            level = 3 if (before and before + piece in other) or (after and piece + after in other) else 2
        else:
            level = any(kanji in other for kanji in KANJI.findall(piece))
        kinds.append(first_kind + level)
    return kinds
