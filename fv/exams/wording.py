"""Answers, obstacles and flaws in words, and the order in which every interface shows a question."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from fv.exams.answers import Answer
from fv.exams.dating import Dating
from fv.exams.paper import ExamQuestion, Obstacle, QuestionForm
from fv.exams.vetting import Flaw, Marked, holding
from fv.render.endings import with_endings
from fv.render.wording import Localized, Wording
from fv.result import Evidence, Result, Verdict

_OBSTACLES = {
    Obstacle.FIGURE: Localized("it needs a figure, a table or a source", "図表や資料の読み取りが必要です"),
    Obstacle.NO_CHOICES: Localized("it has no choices", "選択肢がありません"),
    Obstacle.LOST_CHOICES: Localized("some of its choices cannot be found", "選択肢の一部が見つかりません"),
    Obstacle.SEVERAL_ANSWERS: Localized("it asks for several answers", "複数の解答を求める問題です"),
    Obstacle.NO_PASSAGE: Localized(
        "the blank, sentences or words that it points at cannot be found",
        "設問の指す空欄・文・語句が見つかりません",
    ),
    Obstacle.UNKNOWN_FORM: Localized("fv does not know its form", "読み取れない形式です"),
    Obstacle.TOO_LONG: Localized("a choice or a passage is too long", "選択肢か本文が長すぎます"),
    Obstacle.LLM_FAILED: Localized("the language model failed", "言語モデルから回答が得られませんでした"),
}
_FLAWS = {
    Flaw.DISAGREES: Localized(
        "the books give {answer}, the key {key}", "資料からは{answer}、正解は{key}です"
    ),
    Flaw.SEVERAL_HOLD: Localized("several choices hold: {holding}", "複数の選択肢が成り立ちます：{holding}"),
    Flaw.NOT_COVERED: Localized("the books do not settle this question", "資料からは正解を決められません"),
}
_NO_ANSWER = Localized("no answer: {}", "解答なし：{}")
_GUESS = Localized("a guess", "推測")
_RIGHT, _WRONG = Localized("right", "正解と一致"), Localized("wrong; the key has {}", "不一致（正解は{}）")
_KEY = Localized("the key has {}", "正解は{}")
_UNDATED = Localized("no date found", "年代不明")
_COUNTS = Localized(
    "questions: {questions}; answered {answered}, guessed {guessed}, no answer {unread}",
    "全{questions}問：解答 {answered}、推測 {guessed}、解答なし {unread}",
)
_SCORE = Localized("score: {right} of {keyed} ({share:.0%})", "得点：{keyed}問中{right}問（{share:.0%}）")
_UNKEYED = Localized(
    "not scored, as the key has no choice for them: {}", "正解の指定がなく採点しない問題：{}"
)


class Checked(NamedTuple):
    """A proposition, as it is shown."""

    label: str  # of its choice, sentence or blank
    result: Result
    evidence: Evidence | None
    reason: str = ""  # why it is not supported
    date: str = ""  # for an event, in place of the verdict
    before: str = ""  # an earlier sentence, if that has the date or the words that the reason quotes


def checked(answer: Answer, wording: Wording) -> list[Checked]:
    """What was checked for a question, in order, each with the one sentence that bears most on it."""
    if answer.question.obstacle:
        return []
    labels = [label_of(answer.question, at) for at in range(len(answer.results))]
    if answer.dates:
        return [_event(*one, wording) for one in zip(labels, answer.results, answer.dates, strict=True)]
    return [_statement(*one, wording) for one in zip(labels, map(with_endings, answer.results), strict=True)]


def label_of(question: ExamQuestion, at: int) -> str:
    proposition = question.propositions[at]
    if question.form in (QuestionForm.TRUE_FALSE, QuestionForm.COMBINATION, QuestionForm.ORDER):
        return "" if proposition.label == proposition.claim.text else proposition.label
    pairs = zip(question.choices, question.conditions, strict=True)
    owners = "".join(choice.label for choice, condition in pairs if at in condition.true + condition.false)
    return f"{owners} [{proposition.label}]" if proposition.label else owners


def _statement(label: str, result: Result, wording: Wording) -> Checked:
    reason = result.reasons[0] if result.reasons and result.verdict is not Verdict.SUPPORTED else None
    cited = reason.evidence or 0 if reason else 0
    why = wording.reason(reason) if reason else ""
    evidence = result.evidence[cited] if result.evidence else None
    # The words that the reason quotes may be the subject that the sentence leaves to an earlier one.
    quoted = reason.text if reason and evidence and reason.text not in evidence.text else ""
    before = (
        next((one for one in reversed(evidence.before) if quoted in one), "") if evidence and quoted else ""
    )
    return Checked(label, result, evidence, why, before=before)


def _event(label: str, result: Result, date: Dating | None, wording: Wording) -> Checked:
    if date is None or date.evidence is None:
        return Checked(label, result, None, date=date.text if date else wording.say(_UNDATED))
    return Checked(label, result, result.evidence[date.evidence], date=date.text, before=date.before)


def why_unread(obstacle: Obstacle, wording: Wording) -> str:
    return wording.say(_OBSTACLES[obstacle])


def sureness(answer: Answer, wording: Wording) -> str:
    """How sure the answer is, or why there is none."""
    if answer.question.obstacle:
        return wording.say(_NO_ANSWER).format(why_unread(answer.question.obstacle, wording))
    confidence = wording.confidence(answer.confidence)
    return f"{wording.say(_GUESS)} ({confidence})" if answer.is_guess else confidence


def outcome(marked: Marked, wording: Wording) -> str:
    if marked.key is None:
        return ""
    phrase = _KEY if marked.answer.choice is None else _RIGHT if marked.is_right else _WRONG
    return wording.say(phrase).format(marked.answer.question.choices[marked.key].label)


def note(marked: Marked, wording: Wording) -> str:
    """What the paper's author should know of a question: its obstacle or its flaw, if it has one."""
    if marked.answer.question.obstacle:
        return sureness(marked.answer, wording)
    if marked.flaw is None or marked.key is None:
        return ""
    labels = [choice.label for choice in marked.answer.question.choices]
    several = " ".join(labels[at] for at in holding(marked.answer))
    return wording.say(_FLAWS[marked.flaw]).format(
        answer=marked.answer.label, key=labels[marked.key], holding=several
    )


def summary(paper: Sequence[Marked], wording: Wording) -> list[str]:
    """The counts, and the score if there is a key."""
    kinds = Counter(
        "unread" if a.choice is None else "guessed" if a.is_guess else "answered" for a, _, _ in paper
    )
    counts = {kind: kinds[kind] for kind in ("answered", "guessed", "unread")}
    lines = [wording.say(_COUNTS).format(questions=len(paper), **counts)]
    if marks := [one.is_right for one in paper if one.is_right is not None]:
        lines.append(
            wording.say(_SCORE).format(right=sum(marks), keyed=len(marks), share=sum(marks) / len(marks))
        )
        if unkeyed := [one.answer.question.number for one in paper if one.key is None]:
            lines.append(wording.say(_UNKEYED).format(", ".join(unkeyed)))
    return lines
