"""The RITE tasks, their labels and the formats of their runs."""

import unicodedata
from enum import StrEnum

from fv.errors import InputError
from fv.result import Verdict


class Task(StrEnum):
    FV = "fv"
    SV = "sv"
    BC = "bc"
    MC = "mc"
    EXAM = "exam"
    RITE4QA = "rite4qa"

    @property
    def has_questions(self) -> bool:
        return self in (Task.EXAM, Task.RITE4QA)


class RunFormat(StrEnum):
    RITE = "rite"
    JSONL = "jsonl"
    CSV = "csv"


class LabelSet(StrEnum):
    """The labels of MC: B, F, R, C and I in RITE-1. RITE-2 counts R as I."""

    RITE1 = "rite1"
    RITE2 = "rite2"


class Ask(StrEnum):
    """Which choice an exam question asks for."""

    RIGHT = "right"
    WRONG = "wrong"


MC_ONLY = frozenset("BFRI")

# What each label says of t1 → t2. N is "not entailed", whichever way.
_VERDICTS = {
    **dict.fromkeys("YBF", Verdict.SUPPORTED),
    **dict.fromkeys("C", Verdict.CONTRADICTED),
    **dict.fromkeys("URI", Verdict.UNKNOWN),
}
_SPELLINGS = {
    "Y": "yes true supported entailment ○ ◯ 〇 ⭕ ◎ 正 正しい 真 はい 支持 含意",
    "N": "no false non-entailment × x ✕ ✖ ✗ ❌ ☓ 誤 誤り 偽 いいえ",
    "C": "contradicted contradiction 矛盾",
    "U": "unknown neutral 不明 中立",
    "B": "bidirectional",
    "F": "forward",
    "R": "reverse",
    "I": "independence",
}
_LABELS = {word: label for label, words in _SPELLINGS.items() for word in [label.lower(), *words.split()]}
_ASKS = {
    **dict.fromkeys(["right", "correct", "正", "正しい", "正しいもの", "正文", "適当", "適切"], Ask.RIGHT),
    **dict.fromkeys(
        ["wrong", "incorrect", "誤", "誤り", "誤っているもの", "誤文", "不適当", "不適切"], Ask.WRONG
    ),
}


def parse_label(written: str) -> str:
    """One of Y, N, C, U, B, F, R and I, from a letter, a verdict's word or ○/×."""
    if label := _LABELS.get(_plain(written)):
        return label
    raise InputError(f"{written[:40]!r} is no label: use Y, N, C, U, ○ or ×, or B, F, R, C, I for MC")


def is_label(written: str) -> bool:
    return _plain(written) in _LABELS


def parse_ask(written: str) -> Ask:
    if ask := _ASKS.get(_plain(written)):
        return ask
    raise InputError(f"ask is {written[:40]!r}: use right or wrong")


def verdict_of(label: str) -> Verdict | None:
    """The verdict for t1 → t2 that a label stands for. None for N, which is contradicted or unknown."""
    return _VERDICTS.get(label)


def yes_or_no(verdict: Verdict | None) -> str:
    return "Y" if verdict is Verdict.SUPPORTED else "N"


def mc_label(forward: Verdict, backward: Verdict, labels: LabelSet = LabelSet.RITE1) -> str:
    """The MC label for the verdicts on t1 → t2 and t2 → t1."""
    if forward is Verdict.SUPPORTED:
        return "B" if backward is Verdict.SUPPORTED else "F"
    if Verdict.CONTRADICTED in (forward, backward):
        return "C"
    return "R" if backward is Verdict.SUPPORTED and labels is LabelSet.RITE1 else "I"


def _plain(written: str) -> str:
    # The two variation selectors turn ⭕ and ✖ into emoji and back.
    return unicodedata.normalize("NFKC", written).strip().rstrip("\ufe0e\ufe0f.。").lower()
