"""正しいものの組合せ: each choice lists the sentences or terms that are right."""

import re

from fv.exams.forms import term
from fv.exams.forms.statement import is_sentence, item_propositions
from fv.exams.labels import name_of, narrow, references
from fv.exams.paper import Condition, ExamQuestion, Interpretation, Proposition, QuestionForm
from fv.exams.passages import BLANK
from fv.exams.stems import Stem
from fv.validation.validator import Claim

_NONE = re.compile("(?:.*(?:もの|記述|文)は(?:一つも)?|該当)?な[いし]。?")  # 正しいものはない
_ALL = re.compile("(?:すべて|全て|全部)(?:正しい|誤り)?。?")
_PAIRS = re.compile("該当する|対応する|最も関[係連]の深い")  # 文Ｘ・Ｙと、それに該当する語句ａ～ｄ


def interpret(question: ExamQuestion, stem: Stem) -> Interpretation | None:
    names = [name_of(item.label) for item in question.items]
    texts = [narrow(choice.text) for choice in question.choices]
    listed = [names if _ALL.fullmatch(text) else references(text, names) for text in texts]
    if not any(listed) or not all(
        one or _NONE.fullmatch(text) for one, text in zip(listed, texts, strict=True)
    ):
        return None
    sentences = [is_sentence(item.text) for item in question.items]
    # In Ｘ－ａ　Ｙ－ｃ, every choice names Ｘ: those are pairs.
    if set.intersection(*map(set, listed)) and (_PAIRS.search(stem.asking) or len(set(sentences)) > 1):
        return None
    if BLANK.search(stem.told):
        return None
    propositions = item_propositions(question, stem)
    if not any(sentences):
        template = term.template(stem)
        propositions = tuple(Proposition(Claim(template(item.text)), item.label) for item in question.items)
    conditions = []
    for one in listed:
        named = tuple(at for at, name in enumerate(names) if name in one)
        others = tuple(at for at, name in enumerate(names) if name not in one)
        conditions.append(Condition(others, named) if stem.wrong else Condition(named, others))
    return Interpretation(QuestionForm.COMBINATION, propositions, tuple(conditions))
