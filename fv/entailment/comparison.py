"""Every symbolic matcher, run on one claim and one text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from fv.entailment.alignment import align_triples
from fv.entailment.binding import match_binding
from fv.entailment.counterparts import match_names
from fv.entailment.coverage import match_words
from fv.entailment.matching import Match
from fv.entailment.model import Scope
from fv.entailment.overlap import overlap
from fv.entailment.pa.matching import match_structures
from fv.entailment.premise import Premise
from fv.entailment.temporal.matching import match_times
from fv.language.parse import Parse
from fv.language.parser import Parser
from fv.lexicon import Lexicon
from fv.result import Link, Relation, Status

_PLAIN_DATE = re.compile("[^ぁ-ゖ以~〜-]*[年月日]\\)?")  # 710(和銅3)年, but no range
_DATE_END = re.compile("(?:[年月日]|世紀.{0,3}|年代.{0,3}|時代|年間)$")  # 8世紀前半, but not 1600年より前


class Question(NamedTuple):
    """A normalized claim, the texts that may decide it, best first, and the lexicon to read them with."""

    claim: str
    premises: Sequence[Premise]
    lexicon: Lexicon
    scope: Scope


@dataclass(frozen=True, slots=True)
class Comparison:
    claim: str
    premise: Premise
    features: dict[str, float]
    pa: Match
    triples: Match
    times: Match
    names: Match
    binding: Match
    words: Match

    @property
    def unaccounted(self) -> list[Link]:
        """The claim's names, dates and numbers that have no counterpart."""
        return [link for link in (*self.names.links, *self.times.links) if link.status is not Status.MATCHED]

    @property
    def reworded(self) -> str:
        """The claim with the text's own wording for each alias and date that was matched.

        The reader does not know that 厩戸王 is 聖徳太子, or that 710年 lies in 8世紀前半.
        """
        claim = self.claim
        aliases = [link for link in self.names.links if link.relation is Relation.SYNONYM]
        dates = [
            link
            for link in self.times.links
            if _PLAIN_DATE.fullmatch(link.text) and _DATE_END.search(link.claim)
        ]
        for link in sorted([*aliases, *dates], key=lambda link: link.claim_span, reverse=True):
            if link.status is Status.MATCHED and link.text_span:
                claim = claim[: link.claim_span[0]] + link.text + claim[link.claim_span[1] :]
        return claim


def compare_all(questions: Sequence[Question], parser: Parser) -> list[list[Comparison]]:
    """The parser is given all the sentences at once, since it is quicker in batches."""
    texts = [
        text for claim, premises, *_ in questions for one in premises for text in (claim, one.text, one.topic)
    ]
    texts = list(dict.fromkeys(filter(None, texts)))
    parses = dict(zip(texts, parser.parse(texts), strict=True))
    return [
        [_compare(premise, claim, lexicon, parses) for premise in premises]
        for claim, premises, lexicon, _ in questions
    ]


def _compare(premise: Premise, claim: str, lexicon: Lexicon, parses: dict[str, Parse]) -> Comparison:
    topic = [parses[premise.topic]] if premise.topic else []
    pa = match_structures(parses[premise.text], parses[claim], lexicon, topic)
    triples = align_triples(parses[premise.text], parses[claim], lexicon)
    times = match_times(premise.text, claim, premise.before)
    names = match_names(premise, claim, lexicon)
    binding = match_binding(premise, claim)
    words = match_words(premise, claim, lexicon, names.links + times.links)
    features = overlap(premise.stated, claim) | {"candidate_lag": premise.lag}
    for match in (pa, triples, times, names, binding, words):
        features |= match.features
    comparison = Comparison(claim, premise, features, pa, triples, times, names, binding, words)
    features["name_or_number_unaccounted"] = float(bool(comparison.unaccounted))
    return comparison
