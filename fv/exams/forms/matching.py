"""Pairs: descriptions matched with terms (Ｘ－ａ　Ｙ－ｃ), or one pair in each choice (空海－真言宗)."""

import re

from fv.exams.forms.statement import is_sentence, one_claim_each
from fv.exams.forms.term import described
from fv.exams.labels import by_label, name_of, narrow, references
from fv.exams.paper import Condition, ExamQuestion, Interpretation, Proposition, QuestionForm
from fv.exams.stems import Stem
from fv.language.text import normalize
from fv.validation.validator import Claim

_PAIRED = re.compile("組み?合わ?せ")
# A name has ・ and ＝ in it, so those part a pair only where nothing else does.
_DASHES = (" *[-‐−–—―─→:…/]+ *| +ー+ +", " +", "(?<![ァ-ヺー])ー+", "[、,]", "・", "=")
_ATTRIBUTE = re.compile("と、?その([^、。]{1,10}?)と?の組")  # 人物とその著作の組合せ


def interpret(question: ExamQuestion, stem: Stem) -> Interpretation | None:
    if question.items:
        return _descriptions(question)
    texts = [narrow(choice.text) for choice in question.choices]
    if not _PAIRED.search(stem.asking) or not (rows := split_alike(texts)):
        return None
    attribute = _ATTRIBUTE.search(stem.asking)
    claims = (Claim(_pair(row, attribute[1] if attribute else "")) for row in rows)
    return one_claim_each(QuestionForm.MATCHING, claims, stem)


def split_alike(texts: list[str], count: int | None = None) -> list[list[str]]:
    """The parts of each choice, by the first sign that cuts them all into as many. None if no sign does."""
    for dash in _DASHES:
        rows = [re.split(dash, text) for text in texts]
        if all(len(row) == (count or len(rows[0])) > 1 and all(row) for row in rows):
            return rows
    return []


def _pair(parts: list[str], attribute: str) -> str:
    first, *rest = (normalize(part).rstrip("。") for part in parts)
    if is_sentence(first):
        return described(first)(rest[-1])
    if is_sentence(rest[-1]):
        return f"{first}は、{'、'.join(rest)}。"
    if attribute and len(rest) == 1:
        return f"{first}の{attribute}は{rest[0]}である。"
    return f"{first}は、{'、'.join(rest)}と関係がある。"


def _descriptions(question: ExamQuestion) -> Interpretation | None:
    items = {name_of(item.label): item for item in question.items}
    positions: dict[Proposition, int] = {}
    conditions = []
    for choice in question.choices:
        text = narrow(choice.text)
        listed = references(text, items)
        parts = dict(zip(listed[::2], listed[1::2], strict=False)) or by_label(text, items)
        if not parts or len(listed) % 2 or not all(parts.values()):
            return None
        own = []
        for name, part in parts.items():
            one, other = items[name].text, items[part].text if listed else part
            description, term = (other, one) if is_sentence(other) and not is_sentence(one) else (one, other)
            is_pair = not is_sentence(description) and len(description) < 2 * len(term)
            statement = _pair([one, other], "") if is_pair else described(description)(term)
            own.append(
                positions.setdefault(
                    Proposition(Claim(statement), items[name].label, is_term=True), len(positions)
                )
            )
        conditions.append(Condition(true=tuple(own)))
    return Interpretation(QuestionForm.MATCHING, tuple(positions), tuple(conditions))
