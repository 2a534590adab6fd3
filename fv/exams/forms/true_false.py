"""正誤の組合せ: each choice calls every sentence true or false."""

import re
from collections.abc import Sequence

from fv.exams.forms.statement import item_propositions
from fv.exams.labels import JOINERS, LABEL, name_of, narrow
from fv.exams.paper import Condition, ExamQuestion, Interpretation, QuestionForm
from fv.exams.stems import Stem

_TOKEN = re.compile(
    rf"""(?P<false>正しくない|誤(?:っている|りである|り|文)?|間違(?:っている|い)|[×✕✖☓])
       | (?P<true>正(?:しい|しく|文)?|[○〇◯])
       | (?P<only>のみ|だけ)
       | (?P<filler>両方|どちら|いずれ|すべて|全て|ともに|共に|[2-4二三四]つ|である
                  |[ともはがで文{JOINERS}()。.])
       | (?P<label>{LABEL}) | .""",
    re.VERBOSE,
)


def interpret(question: ExamQuestion, stem: Stem) -> Interpretation | None:
    names = [name_of(item.label) for item in question.items]
    conditions = [_condition(narrow(choice.text), names) for choice in question.choices]
    if not names or not all(conditions):
        return None
    propositions = item_propositions(question, stem)
    return Interpretation(QuestionForm.TRUE_FALSE, propositions, tuple(filter(None, conditions)))


def _condition(text: str, names: Sequence[str]) -> Condition | None:
    """From Ｘ－正　Ｙ－誤, 正　誤, ａのみ正しい or 両方とも誤り."""
    called: dict[str, bool] = {}
    waiting: list[str] = []
    unnamed: list[bool] = []
    for token in _TOKEN.finditer(text):
        if token["true"] or token["false"]:
            called |= dict.fromkeys(waiting, bool(token["true"]))
            unnamed += [] if waiting else [bool(token["true"])]
            waiting = []
        elif token["label"] and name_of(token[0]) in names:
            waiting.append(name_of(token[0]))
        elif not (token["only"] or token["filler"]):
            return None
    if unnamed and not called and len(unnamed) in (1, len(names)):
        called = dict(zip(names, unnamed * len(names), strict=False))
    if waiting or not called or (len(called) < len(names) and len(set(called.values())) > 1):
        return None
    rest = not any(called.values())
    values = list(enumerate(called.get(name, rest) for name in names))
    return Condition(tuple(at for at, true in values if true), tuple(at for at, true in values if not true))
