"""What always or never happens, against a claim about one occasion."""

import re

from fv.entailment.temporal.events import Passage
from fv.entailment.temporal.findings import Finding
from fv.language.text import Span

FEATURES = ("date_habit_conflict",)

_ALWAYS = re.compile("いつも|いつでも|常に|つねに|必ず(?!しも)|かならず(?!しも)|毎回")  # いつも
_NEVER = re.compile("(?:決して|けっして|一度も|絶対に|二度と)[^。]*(?:な[いかく]|ません)")  # 決して来ない
_NEGATIONS = {"ない", "ず", "無い"}


def match_habits(text: Passage, claim: Passage) -> list[Finding]:
    """A universal over times covers every occasion, whether or not the text names its date."""
    for pattern in (_ALWAYS, _NEVER):
        for adverb in pattern.finditer(text.text):
            rule = _polarities(text, text.sentence(adverb.start()))
            occasion = _polarities(claim, (0, len(claim.text)))
            if len(rule) < 2 or not rule.keys() <= occasion.keys():
                continue
            if pattern is _NEVER:
                # Its final negation denies the whole, which is what the claim must not affirm.
                rule[next(reversed(rule))] = True
            agrees = all(occasion[term] == affirmed for term, affirmed in rule.items())
            if agrees == (pattern is _NEVER):
                return [Finding("date_habit_conflict")]
    return []


def _polarities(passage: Passage, span: Span) -> dict[str, bool]:
    """Each content word other than an adverb of time, and whether it is affirmed: 遅れずに is not."""
    polarities: dict[str, bool] = {}
    for word in passage.words_in(span):
        if word.lemma in _NEGATIONS and polarities:
            polarities[next(reversed(polarities))] = False
        elif word.term and word.pos[0] != "副詞" and not _is_time_adverb(passage.text, word.start):
            polarities[word.term] = True
    return polarities


def _is_time_adverb(text: str, position: int) -> bool:
    return any(
        pattern.match(text, start) for pattern in (_ALWAYS, _NEVER) for start in (position, position - 1)
    )
