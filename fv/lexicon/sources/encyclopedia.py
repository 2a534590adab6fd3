"""Definitions and aliases from the lead sentences of encyclopedia articles."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from fv.corpus import Document
from fv.language.text import normalize
from fv.lexicon.acquisition import corpus_facts
from fv.lexicon.definitions import definition_facts, without_brackets
from fv.lexicon.relations import Fact, Relation


def lead_facts(article: Document) -> list[Fact]:
    """Nothing unless the first sentence defines the title, and the title has no disambiguator."""
    title = normalize(article.title).replace(" ", "")
    if not article.sentences or not title or "(" in title:
        return []
    lead = normalize(article.sentences[0].text)
    plain = without_brackets(lead).replace(" ", "")
    opening = re.match(f"[「『]?{re.escape(title)}[」』]?と?は、?", plain)  # 『方丈記』は、
    if opening is None:
        return []
    aliases = [fact for fact in corpus_facts(lead) if fact.word == title]
    return list(dict.fromkeys(definition_facts(title, plain[opening.end() :]) + aliases))


def without_shared_aliases(facts: Iterable[Fact], leads: Sequence[Fact]) -> list[Fact]:
    """Two articles are about two things: drop an alias that is another's title, or that two of them claim."""
    claims = Counter(fact.other for fact in set(leads) if fact.relation == Relation.SYNONYM)
    titles = {fact.word for fact in leads}
    return [
        fact
        for fact in facts
        if fact.relation != Relation.SYNONYM or (claims[fact.other] < 2 and not {*fact[1:]} <= titles)
    ]
