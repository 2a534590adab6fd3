"""空欄補充: each choice fills one or several blanks of a passage."""

import re
from collections.abc import Sequence

from fv.exams import instructions
from fv.exams.clauses import OTHER_BLANK, SLOTS, filled
from fv.exams.forms.matching import split_alike
from fv.exams.forms.statement import is_sentence
from fv.exams.labels import LABEL, by_label, name_of, narrow, references
from fv.exams.paper import (
    Condition,
    ExamQuestion,
    Interpretation,
    Obstacle,
    Proposition,
    QuestionForm,
    UnreadableQuestionError,
)
from fv.exams.passages import BLANK, POINTING, named_blanks, without_marks
from fv.exams.stems import Stem
from fv.language.sentences import split_sentences
from fv.language.text import normalize
from fv.validation.validator import Claim

_NAMES_BLANK = re.compile("空[欄所]|空らん")
_TIGHT = re.compile(r"\(\S+\)")  # (1), unlike ( 1 )


def interpret(question: ExamQuestion, stem: Stem) -> Interpretation | None:
    names = [question.blank] if question.blank else asked_blanks(question, stem)
    if not names:
        return None
    rows = _fillings(question, names)
    if not rows or len(names) > len(SLOTS):
        raise UnreadableQuestionError(Obstacle.UNKNOWN_FORM)
    passage = _with_slots(question, stem, names)
    of_terms = not any(is_sentence(part) for row in rows for part in row)
    positions: dict[Proposition, int] = {}
    conditions = []
    for row in rows:
        statements = filled(passage, [normalize(part).rstrip("。") for part in row])
        labels: dict[str, list[str]] = {}  # two blanks may share a clause
        for name, text in zip(names, statements, strict=True):
            labels.setdefault(text, []).append(name)
        own = (
            Proposition(Claim(text), "・".join(blanks) * (len(names) > 1), of_terms)
            for text, blanks in labels.items()
        )
        at = tuple(positions.setdefault(one, len(positions)) for one in own)
        conditions.append(Condition(false=at) if stem.wrong else Condition(true=at))
    if stem.wrong and len(names) > 1:
        raise UnreadableQuestionError(Obstacle.UNKNOWN_FORM)
    return Interpretation(QuestionForm.BLANK, tuple(positions), tuple(conditions))


def asked_blanks(question: ExamQuestion, stem: Stem) -> list[str]:
    """The labels of the blanks to fill, with "" for one that has none."""
    pointing = POINTING.search(stem.asking)
    if named := named_blanks(stem.asking):
        return named
    own = [
        name_of(one["label"] or one["ruled"] or "") for one in BLANK.finditer(_own_passage(question, stem))
    ]
    if pointing or _NAMES_BLANK.search(stem.asking):
        return list(dict.fromkeys(own)) if any(own) else own or [""]
    # Without an instruction, (a) may as well mark an underline.
    is_plain = not instructions.asks(stem.asking) or "" in own
    return own if is_plain else []


def is_word_bank(question: ExamQuestion, names: Sequence[str]) -> bool:
    """Whether each of several blanks takes one of the same choices."""
    return len(names) > 1 and all(names) and not _fillings(question, names) and "組" not in question.stem


def _own_passage(question: ExamQuestion, stem: Stem) -> str:
    """The stem's other sentences, its list, and what the instruction itself quotes."""
    pointing = POINTING.search(stem.asking) if instructions.asks(stem.asking) else None
    inline = "".join(re.findall("「(.+)」", stem.asking[: pointing.start()])) if pointing else stem.asking
    items = (narrow(item.text) for item in question.items)
    return "\n".join([re.sub("^「([^「」]*)」$", r"\1", stem.told), *items, inline])


def _fillings(question: ExamQuestion, names: Sequence[str]) -> list[list[str]]:
    """For each choice, its words for each blank."""
    texts = [narrow(choice.text) for choice in question.choices]
    parts = [by_label(text, names) for text in texts]
    items = {name_of(item.label): item.text for item in question.items}
    if all(len(one) == len(names) and all(one.values()) for one in parts) and len(names) > 1:
        rows = [[one[name] for name in names] for one in parts]
    elif all(len(references(text, items)) == len(names) for text in texts):
        rows = [references(text, items) for text in texts]
    else:
        rows = split_alike(texts, len(names)) if len(names) > 1 else [[text] for text in texts]
    return [[items.get(name_of(part), part) for part in row] for row in rows]


def _with_slots(question: ExamQuestion, stem: Stem, names: Sequence[str]) -> str:
    """The nearest passage that has the blanks, normalized, with one of `SLOTS` in each."""
    leads = (split_sentences(narrow(lead)) for lead in reversed(question.leads))
    passages = [
        _own_passage(question, stem),
        *("\n".join(s for s in one if not instructions.asks(s)) for one in leads),
    ]
    for depth in range(1, len(passages) + 1):
        passage = "\n".join(reversed(passages[:depth]))
        for slot, name in zip(SLOTS, names, strict=False):
            passage = _mark(passage, name, slot)
        if all(slot in passage for slot in SLOTS[: len(names)]):
            passage = without_marks(BLANK.sub(_other_blank, passage))
            return "\n".join(map(normalize, passage.splitlines()))
    raise UnreadableQuestionError(Obstacle.NO_PASSAGE)


def _other_blank(found: re.Match[str]) -> str:
    """The (a) of (a)摂関政治 marks an underline; that of (a)は is a blank."""
    is_mark = _TIGHT.fullmatch(found[0]) and not re.match("[ぁ-ん、。]", found.string[found.end() :])
    return found[0] if is_mark else OTHER_BLANK


def _mark(passage: str, name: str, slot: str) -> str:
    blanks = [one for one in BLANK.finditer(passage) if name_of(one["label"] or one["ruled"] or "") == name]
    # (1) may mark an underline in the passage that has ( 1 ) or [1] for a blank.
    blanks = [one for one in blanks if not _TIGHT.fullmatch(one[0])] or blanks
    if name and not blanks:  # a box around the label is lost in plain text
        alone = re.finditer(rf" *(?<![\dA-Za-zァ-ヺー]){LABEL}(?![\dA-Za-zァ-ヺー世年]) *", passage)
        blanks = [one for one in alone if name_of(one[0]) == name]
    for one in reversed(blanks if name else blanks[:1]):
        passage = passage[: one.start()] + slot + passage[one.end() :]
    return passage
