"""The right or the wrong statement: 宋代の中国について述べた文として正しいものを選べ."""

import re
from collections.abc import Iterable

from fv.exams.labels import narrow
from fv.exams.paper import (
    ExamQuestion,
    Interpretation,
    Obstacle,
    Proposition,
    QuestionForm,
    UnreadableQuestionError,
    one_each,
)
from fv.exams.stems import Stem
from fv.language.stems import scope_of
from fv.language.text import normalize
from fv.language.words import words
from fv.validation.validator import Claim

_REASON = re.compile("(から|ため)(?:である|だ)?[。．.]?$")  # 財政が苦しくなったから。


def interpret(question: ExamQuestion, stem: Stem) -> Interpretation | None:
    texts = [choice.text for choice in question.choices]
    if question.items or sum(map(is_sentence, texts)) * 2 < len(texts):
        return None
    if "下線部" in stem.asking and not any(re.search("[はが]", text) for text in texts):
        raise UnreadableQuestionError(Obstacle.NO_PASSAGE)  # they leave their subject to it
    claims = (_claim(text, stem.context) for text in texts)
    return one_claim_each(QuestionForm.STATEMENT, claims, stem)


def _claim(text: str, context: str) -> Claim:
    reason, scope = _REASON.search(text), scope_of(context)
    if reason and scope:
        return Claim(f"{scope}は、{text[: reason.end(1)]}である。")
    return Claim(text, context)


def is_sentence(text: str) -> bool:
    morphemes = words(normalize(text).rstrip("。"))
    if not any(word.pos[0] == "助詞" for word in morphemes):
        return False
    return narrow(text).endswith(("。", ".")) or morphemes[-1].pos[0] in ("動詞", "形容詞", "助動詞")


def one_claim_each(form: QuestionForm, claims: Iterable[Claim], stem: Stem) -> Interpretation:
    propositions = tuple(Proposition(claim, is_term=form is QuestionForm.TERM) for claim in claims)
    return Interpretation(form, propositions, one_each(len(propositions), wrong=stem.wrong))


def item_propositions(question: ExamQuestion, stem: Stem) -> tuple[Proposition, ...]:
    return tuple(Proposition(Claim(item.text, stem.context), item.label) for item in question.items)
