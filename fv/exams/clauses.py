"""The part of a passage that says something of a blank, as a sentence of its own. Text is `normalize`d."""

import re
from collections.abc import Sequence
from itertools import pairwise

from fv.language.sentences import split_sentences
from fv.language.subjects import Subjects, with_subject
from fv.language.words import Word, words

# Unicode's noncharacters, which no text has, stand in the blanks that are asked.
SLOTS = "".join(map(chr, range(0xFDD0, 0xFDF0)))
OTHER_BLANK = "〓"  # one that another question asks

_BLANKS = re.compile(f"[{SLOTS}{OTHER_BLANK}]")
_STAND_IN = "某"  # a noun of one character, for the analyser to find in a blank's place
# また、 and the label of a paragraph or a speaker: 先生:
_CONNECTIVE = re.compile(
    "^(?:また|そして|しかし|さらに|ついで|次いで|やがて|一方|いっぽう|なお|その後|この間|こうして)、?"
    "|^(?:[A-Z] |[^ぁ-ん:、]{1,6}: ?)"
)
_PRONOUN = re.compile("彼|同|この|その")  # 彼は, この条約は
# How a verb that runs on ends a sentence, in the present and in the past.
_ENDINGS = {
    "り": ("る", "った"),
    "い": ("う", "った"),
    "ち": ("つ", "った"),
    "し": ("す", "した"),
    "き": ("く", "いた"),
    "ぎ": ("ぐ", "いだ"),
    "み": ("む", "んだ"),
    "び": ("ぶ", "んだ"),
}


def filled(passage: str, fillings: Sequence[str]) -> list[str]:
    """For each blank, one short statement with its words in it."""
    sentences = [_CONNECTIVE.sub("", one) for one in split_sentences(passage)]
    table = str.maketrans(dict(zip(SLOTS, fillings, strict=False)))
    statements = []
    for slot in SLOTS[: len(fillings)]:
        at = next(at for at, sentence in enumerate(sentences) if slot in sentence)
        subjects = Subjects()
        for sentence in sentences[:at]:
            subjects.read(_BLANKS.sub(_STAND_IN, sentence.translate(table)))
        clause = _clause(sentences[at], slot).translate(table)
        subject = subjects.read(_BLANKS.sub(_STAND_IN, clause))
        stands_alone = _STAND_IN in subject or (_subject_end(words(clause)) and not _PRONOUN.match(clause))
        statement = clause if stands_alone else with_subject(clause, subject)
        statements.append(
            re.sub(f"{OTHER_BLANK}(?=[はが])", "ある人物", statement).replace(OTHER_BLANK, "何か")
        )
    return statements


def _clause(sentence: str, slot: str) -> str:
    """The sentence less the clauses that have another subject or another blank."""
    morphemes = words(_BLANKS.sub(_STAND_IN, sentence))
    cuts = [at + 2 for at in range(len(morphemes) - 2) if _ends_clause(morphemes[at], morphemes[at + 1])]
    groups: list[list[Word]] = []
    for start, end in pairwise([0, *cuts, len(morphemes)]):
        clause = morphemes[start:end]
        both_have_blanks = groups and all(
            _BLANKS.search(_text(sentence, one)) for one in (groups[-1], clause)
        )
        if groups and not both_have_blanks and not (_subject_end(clause) and _subject_end(groups[-1])):
            groups[-1] += clause
        else:
            groups.append(list(clause))
    at = next(at for at, group in enumerate(groups) if slot in _text(sentence, group))
    own = groups[at]
    text = _text(sentence, own) if at == len(groups) - 1 else _finished(sentence, own[:-1])
    stated = [group[:end] for group in groups[:at] if (end := _subject_end(group))]
    # 首相は国会が指名し、天皇が任命する: a topic holds over a second subject, where it did over the first.
    is_shared = at and stated and _subject_end(groups[at - 1][len(stated[-1]) :]) and "は" not in text
    subject = _text(sentence, stated[-1]) if stated and (is_shared or not _subject_end(own)) else ""
    return subject + _CONNECTIVE.sub("", text).rstrip("。") + "。"


def _text(sentence: str, morphemes: Sequence[Word]) -> str:
    return sentence[morphemes[0].start : morphemes[-1].end]


def _ends_clause(word: Word, following: Word) -> bool:
    """開き、 and 建てたが、 do; 始めると、 and the に of ために、 lean on what follows."""
    is_joint = word.pos[1] == "接続助詞" and word.surface == "が"
    is_verb = word.pos[0] in ("動詞", "助動詞") and word.surface not in ("に", "ず", "た", "で")
    return following.surface == "、" and (is_joint or (is_verb and not word.surface.endswith("る")))


def _subject_end(clause: Sequence[Word]) -> int:
    """Where the clause's subject ends, with its は or が; 0 if it has none."""
    for at, (before, word) in enumerate(pairwise(clause), 2):
        if word.surface in ("は", "が") and word.pos[1] != "接続助詞" and before.pos[0] != "助詞":
            return at
    return 0


def _finished(sentence: str, clause: Sequence[Word]) -> str:
    """A clause that ran on, in its sentence's tense: 摂政となり gives 摂政となった."""
    text, last = _text(sentence, clause), clause[-1]
    is_past = sentence.rstrip("。").endswith(("た", "んだ", "いだ"))
    if last.surface == "が":
        return text[:-1]
    if last.lemma == "為る":
        return text[:-1] + ("する", "した")[is_past]
    if text[-1] not in _ENDINGS or (last.lemma.endswith("る") and text[-1] != "り"):  # 建て, 用い
        return text + "るた"[is_past]
    return text[:-1] + _ENDINGS[text[-1]][is_past]
