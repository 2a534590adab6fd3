"""How much of a claim a piece of evidence mentions, with rare words counting most."""

from collections.abc import Mapping

from fv.language.rarity import rarity
from fv.language.text import normalize
from fv.language.words import terms
from fv.result import Result


def share_of(claim: str, credit: Mapping[str, float]) -> float:
    """The mean credit of the words of a `normalize`d claim. A word that `credit` lacks has none."""
    weights = {term: rarity(term) for term in terms(claim)}
    return sum(weight * credit.get(term, 0) for term, weight in weights.items()) / (
        sum(weights.values()) or 1
    )


def best_overlap(result: Result) -> float:
    """The largest share of the claim that stands in one sentence, the one before it, and their headings."""
    places = (
        " ".join([one.title, one.heading, one.lead, *one.before[-1:], one.text]) for one in result.evidence
    )
    credits = (dict.fromkeys(terms(normalize(place)), 1.0) for place in places)
    return max((share_of(normalize(result.claim), credit) for credit in credits), default=0.0)
