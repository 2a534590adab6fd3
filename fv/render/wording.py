"""Verdicts, reasons, relations and citations in words, in Japanese or English."""

import locale
import os
from enum import StrEnum
from typing import NamedTuple

from fv.corpus.document import HEADING_SEPARATOR
from fv.errors import InputError
from fv.render.grades import Grade, grade_of
from fv.result import Decider, Evidence, Link, Reason, ReasonKind, Relation, Result, Status, Verdict
from fv.settings import setting


class Language(StrEnum):
    EN = "en"
    JA = "ja"


class Localized(NamedTuple):
    en: str
    ja: str


VERDICT_SIGNS = {Verdict.SUPPORTED: "○", Verdict.CONTRADICTED: "×", Verdict.UNKNOWN: "?"}

_VERDICTS = {
    Verdict.SUPPORTED: Localized("supported", "支持"),
    Verdict.CONTRADICTED: Localized("contradicted", "矛盾"),
    Verdict.UNKNOWN: Localized("unknown", "不明"),
}
_GRADES = {
    Grade.PLAIN: Localized("{}", "{}"),
    Grade.WEAK: Localized("{} (weak)", "{}（確信度低）"),
    Grade.PARTIAL: Localized("{} (partly supported)", "{}（一部は支持）"),
    Grade.UNDECIDED: Localized("{}", "{}"),
}
# Where there is room for one word only
_BRIEF_GRADES = {
    Grade.PARTIAL: Localized("partly supported", "一部支持"),
    Grade.UNDECIDED: Localized("undecided", "判断保留"),
}
_STATUSES = {
    Status.MATCHED: Localized("matched", "一致"),
    Status.CONFLICTING: Localized("conflicting", "不一致"),
    Status.MISSING: Localized("missing", "対応なし"),
}
_RELATIONS = {
    Relation.SAME: Localized("same", "同一"),
    Relation.SYNONYM: Localized("synonym", "同義"),
    Relation.IS_A: Localized("is-a", "上位・下位"),
    Relation.SIMILAR: Localized("similar", "類似"),
    Relation.NUMBER: Localized("number", "数量"),
    Relation.DATE: Localized("date", "年代"),
    Relation.ANTONYM: Localized("antonym", "反義"),
    Relation.NEGATION: Localized("negation", "否定"),
    Relation.ROLE: Localized("another role", "別の格"),
    Relation.OTHER: Localized("another word", "別の語"),
    Relation.NONE: Localized("none", "なし"),
}
_REASONS = {
    ReasonKind.MATCH: Localized(
        "the source has the claim's predicates and arguments", "主張の述語と項が資料にあります"
    ),
    ReasonKind.WORDING: Localized("the source bears out the claim", "主張の内容が資料から読み取れます"),
    ReasonKind.NAME: Localized("the names differ", "名前が異なります"),
    ReasonKind.TERM: Localized("the source says otherwise here", "資料の記述と異なります"),
    ReasonKind.DATE: Localized("the dates differ", "年代が異なります"),
    ReasonKind.NUMBER: Localized("the numbers differ", "数量が異なります"),
    ReasonKind.ROLE: Localized("who did what to whom differs", "主体や対象が異なります"),
    ReasonKind.ANTONYM: Localized("the meanings are opposite", "意味が反対です"),
    ReasonKind.NEGATION: Localized("one affirms what the other denies", "肯定と否定が逆です"),
    ReasonKind.UNASSERTED: Localized(
        "the source only supposes, wishes or reports this", "資料は仮定・願望・伝聞として述べているだけです"
    ),
    ReasonKind.MISSING: Localized(
        "a part of the claim has no counterpart in the source", "主張の一部が資料に見当たりません"
    ),
    ReasonKind.UNSTATED: Localized(
        "the passage is related, but does not say this", "関連する記述はありますが、そうとは述べていません"
    ),
    ReasonKind.UNDECIDED: Localized(
        "this can be read as for the claim or against it", "この記述は支持とも矛盾とも読めます"
    ),
    ReasonKind.READER: Localized(
        "judged from the passage as a whole; no one word decides it",
        "記述全体からの判断で、決め手の語は特定できません",
    ),
    ReasonKind.DISAGREEMENT: Localized("the sources disagree", "資料の間で記述が食い違っています"),
    ReasonKind.NO_EVIDENCE: Localized("nothing found speaks of this", "関連する記述が見つかりません"),
}
_CONTRAST = Localized(
    "the claim says {claim}, the source says {text}", "主張は「{claim}」、資料は「{text}」です"
)
# For a reason that names a part of the claim. It speaks of one passage: another may have the words.
_OF_A_PART = {
    ReasonKind.MATCH: Localized("the source states 「{}」", "「{}」は資料に述べられています"),
    ReasonKind.WORDING: Localized("the source bears out 「{}」", "「{}」は資料から読み取れます"),
    ReasonKind.MISSING: Localized(
        "the passage has nothing for 「{}」", "「{}」に当たる記述がこの箇所にありません"
    ),
    ReasonKind.UNSTATED: Localized(
        "the passage does not bear out 「{}」", "「{}」はこの箇所からは裏づけられません"
    ),
    ReasonKind.NO_EVIDENCE: Localized("nothing found speaks of 「{}」", "「{}」に関する記述が見つかりません"),
}
# By the values of `Skip`, whose module takes long to import
_SKIPS = {
    "heading": Localized("heading", "見出し"),
    "question": Localized("question", "疑問文"),
    "request": Localized("request", "依頼・指示"),
    "courtesy": Localized("courtesy", "あいさつ"),
    "lead_in": Localized("lead-in", "前置き"),
    "fragment": Localized("fragment", "語句のみ"),
    "markup": Localized("markup", "本文以外"),
    "not_japanese": Localized("not Japanese", "日本語以外"),
}
_BOTH_WAYS = Localized("the evidence points both ways", "根拠が割れています")
_CORRECTION = Localized("corrected claim: ", "修正案：")
_ABOUT = Localized("{reason}: {part}", "{reason}：{part}")
_PAGE = Localized("p. {}", "{}ページ")
_LINE = Localized("line {}", "{}行目")
_CONFIDENCE = Localized("confidence {:.2f}", "確信度 {:.2f}")
_DECIDERS = {  # in the place of the confidence, since a vote has none
    Decider.LLM: Localized("by the language model", "言語モデルの判断"),
    Decider.VETO: Localized("by a rule, against the language model", "言語モデルに反する規則の判断"),
}
_CONTEXT = Localized("context: {}", "文脈：{}")
_SWAPPED_VALUES = (ReasonKind.NAME, ReasonKind.TERM, ReasonKind.DATE, ReasonKind.NUMBER)
_OPPOSED = (ReasonKind.ROLE, ReasonKind.ANTONYM, ReasonKind.NEGATION)


def choose_language(name: str | None = None) -> Language:
    """`name`, else the `language` setting, else the locale's language if that is Japanese, else English."""
    if name := name or setting("language"):
        try:
            return Language(name.lower())
        except ValueError:
            raise InputError(f"no language is called {name!r}: choose from {', '.join(Language)}") from None
    # Windows sets none of the variables, and calls its locale Japanese_Japan.
    variables = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    current = next(variables, None) or locale.getlocale()[0] or ""
    return Language.JA if current.lower().startswith("ja") else Language.EN


def sign(verdict: Verdict, grade: Grade) -> str:
    """For where no word says that a verdict is weak."""
    return f"({VERDICT_SIGNS[verdict]})" if grade is Grade.WEAK else VERDICT_SIGNS[verdict]


class Wording:
    """Plain strings with users' text in them as written: whoever shows one makes it `printable`."""

    def __init__(self, language: str | None = None) -> None:
        self.language = choose_language(language)

    def say(self, phrase: Localized) -> str:
        return phrase.ja if self.language is Language.JA else phrase.en

    def verdict(self, verdict: Verdict) -> str:
        return self.say(_VERDICTS[verdict])

    def headline(self, result: Result) -> str:
        """The verdict in full, as in "× contradicted (weak)" and "? unknown (partly supported)"."""
        graded = self.say(_GRADES[grade_of(result)]).format(self.verdict(result.verdict))
        return f"{VERDICT_SIGNS[result.verdict]} {graded}"

    def brief(self, verdict: Verdict, grade: Grade = Grade.PLAIN) -> str:
        """The verdict in a list, as in "(×) contradicted" and "? partly supported"."""
        return f"{sign(verdict, grade)} {self.say(_BRIEF_GRADES.get(grade, _VERDICTS[verdict]))}"

    def sureness(self, result: Result) -> str:
        """Evidence that points both ways leaves `unknown` a low confidence, which would only puzzle."""
        if result.decided_by in _DECIDERS:
            return self.say(_DECIDERS[result.decided_by])
        is_undecided = grade_of(result) is Grade.UNDECIDED
        return self.say(_BOTH_WAYS) if is_undecided else self.confidence(result.confidence)

    def correction_label(self) -> str:
        return self.say(_CORRECTION)

    def skip(self, skip: str) -> str:
        return self.say(_SKIPS[skip])

    def status(self, status: Status) -> str:
        return self.say(_STATUSES[status])

    def relation(self, relation: Relation) -> str:
        return self.say(_RELATIONS[relation])

    def confidence(self, confidence: float) -> str:
        return self.say(_CONFIDENCE).format(confidence)

    def context(self, context: str) -> str:
        return self.say(_CONTEXT).format(context)

    def link(self, link: Link) -> str:
        """How a link stands: "matched (synonym)", "conflicting (date)", "missing"."""
        if link.relation in (Relation.SAME, Relation.NONE):
            return self.status(link.status)
        return f"{self.status(link.status)} ({self.relation(link.relation)})"

    def reason(self, reason: Reason) -> str:
        general = self.say(_REASONS[reason.kind])
        if reason.kind in _OF_A_PART and reason.claim:
            return self.say(_OF_A_PART[reason.kind]).format(reason.claim)
        part = reason.claim or reason.text
        if reason.claim and reason.text and reason.claim != reason.text:
            contrast = self.say(_CONTRAST).format(claim=reason.claim, text=reason.text)
            if reason.kind in _SWAPPED_VALUES:
                return contrast
            if reason.kind in (*_OPPOSED, ReasonKind.DISAGREEMENT):
                part = contrast
        return self.say(_ABOUT).format(reason=general, part=part) if part else general

    def place(self, page: int | None, line: int | None) -> str:
        if page is not None:
            return self.say(_PAGE).format(page)
        return "" if line is None else self.say(_LINE).format(line)

    def citation(self, evidence: Evidence) -> str:
        """Where evidence stands: "日本史 > 鎌倉幕府 (history.pdf, p. 12)". Empty for a text judged alone."""
        path = dict.fromkeys([evidence.title, *evidence.heading.split(HEADING_SEPARATOR)])
        names = HEADING_SEPARATOR.join(filter(None, path))
        place = [evidence.source]
        if evidence.document != evidence.title and not evidence.source.endswith(evidence.document):
            place.append(evidence.document)
        place.append(self.place(evidence.page, evidence.line))
        where = ", ".join(filter(None, place))
        return f"{names} ({where})" if names and where else names or where
