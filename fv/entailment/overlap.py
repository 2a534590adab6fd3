"""The Kyoto paper's shallow features: how much of the claim's morphemes and characters the text has."""

from collections.abc import Set

from fv.language.words import words

ORDERS = (1, 2, 3, 4)
FEATURES = ("overlap_morphemes", *(f"overlap_{order}grams" for order in ORDERS))


def overlap(text: str, claim: str) -> dict[str, float]:
    shares = [_share(_morphemes(claim), _morphemes(text))]
    shares += [_share(_ngrams(claim, order), _ngrams(text, order)) for order in ORDERS]
    return dict(zip(FEATURES, shares, strict=True))


def _morphemes(text: str) -> set[str]:
    return {word.lemma for word in words(text) if word.pos[0] != "補助記号"}


def _ngrams(text: str, order: int) -> set[str]:
    text = text.rstrip("。")
    return {text[start : start + order] for start in range(max(1, len(text) - order + 1))}


def _share(wanted: Set[str], present: Set[str]) -> float:
    return len(wanted & present) / len(wanted) if wanted else 0.0
