"""A question of an exam paper: as a row of the list, and in full. Imported only once a paper is open."""

from collections.abc import Iterator, Sequence

from textual.content import Content

from fv.exams import wording as words
from fv.exams.vetting import Marked
from fv.render.grades import grade_of
from fv.render.marks import mark_result
from fv.render.wording import Wording
from fv_tui import phrases
from fv_tui.core.questions import QuestionCase
from fv_tui.views.flow import MUTED, NOTHING, fit, plain, wrap
from fv_tui.views.rows import columns
from fv_tui.views.styles import marked, sentence, verdict_word

_INDENT = Content("    ")


def question_row(case: QuestionCase, wording: Wording, id_width: int, width: int) -> Content:
    done = case.marked
    confidence = done.answer.confidence if done and done.answer.chances else None
    start = columns(plain(case.id, "bold"), _answer(case, wording), confidence, wording, id_width)
    end = NOTHING
    if done and done.key is not None:
        key = case.question.choices[done.key].label
        end = plain(f" ={key}", MUTED) if done.is_right else plain(f" ≠{key}", "bold $text-error")
        end += plain(" !" if done.flaw else "", "bold $text-error")
    return start + fit(plain(case.question.stem, "bold"), width - start.cell_length - end.cell_length) + end


def paper_note(questions: Sequence[QuestionCase], wording: Wording) -> Content:
    """With a key, the score, once every question has its answer."""
    done = [case.marked for case in questions if case.marked]
    score = words.summary(done, wording)[1:2] if len(done) == len(questions) else []
    return plain(" · ".join([*score, wording.say(phrases.AS_PAPER)]))


def question_lines(case: QuestionCase, wording: Wording, width: int) -> Iterator[Content]:
    """The paper's own words come first, then what was checked, then the passages that it stands under."""
    question, done = case.question, case.marked
    yield from wrap(_headline(case, wording), width)
    if done and done.flaw:
        yield from wrap(plain(f"! {words.note(done, wording)}", "bold $text-error"), width)
    for line in question.stem.splitlines():
        yield from wrap(plain(line), width)
    for item in question.items:
        yield from wrap(plain(item.text), width, plain(f"  {item.label} "))
    for at, choice in enumerate(question.choices):
        arrow, style = ("→", "bold $text-primary") if done and at == done.answer.choice else (" ", "")
        yield from wrap(plain(choice.text, style), width, plain(f"{arrow} {choice.label} ", style))
    if done and done.answer.results:
        yield NOTHING
        yield from _checked(done, wording, width)
    for lead in question.leads:
        yield NOTHING
        for line in lead.splitlines():
            yield from wrap(plain(line, MUTED), width)


def _headline(case: QuestionCase, wording: Wording) -> Content:
    parts = [plain(f" {case.id} ", "bold reverse $text-primary")]
    if done := case.marked:
        parts += [
            plain(done.answer.label and f"→ {done.answer.label}", "bold"),
            plain(words.sureness(done.answer, wording), "" if _is_sure(done) else "$text-warning"),
            plain(words.outcome(done, wording), MUTED if done.is_right else "bold $text-error"),
        ]
    elif case.problem:
        parts.append(plain(f"! {case.problem}", "bold $text-error"))
    else:
        parts.append(plain(wording.say(phrases.NOT_CHECKED), MUTED))
    return Content("  ").join(filter(None, parts))


def _checked(done: Marked, wording: Wording, width: int) -> Iterator[Content]:
    for one in words.checked(done.answer, wording):
        result = one.result
        if one.date:
            finding, claim = plain(one.date, "bold"), plain(result.claim)
        else:
            finding = verdict_word(result.verdict, wording, grade_of(result))
            claim = marked(mark_result(result))
        yield from wrap(Content(" ").join(filter(None, [plain(one.label), finding, claim])), width)
        if one.reason:
            yield from wrap(plain(one.reason), width, _INDENT + plain("- ", MUTED))
        if one.evidence:
            yield from wrap(plain(one.before, MUTED) + sentence(one.evidence), width, _INDENT)


def _answer(case: QuestionCase, wording: Wording) -> Content:
    if not (done := case.marked):
        return plain(f"! {wording.say(phrases.ERROR)}", "$text-error") if case.problem else plain("…", MUTED)
    if done.answer.choice is None:
        return plain(f"- {wording.say(phrases.UNREAD)}", MUTED)
    if done.answer.is_guess:
        return plain(f"→ {done.answer.label} ({wording.say(phrases.GUESSED)})", "$text-warning")
    return plain(f"→ {done.answer.label}", "bold $text-primary")


def _is_sure(done: Marked) -> bool:
    return done.answer.choice is not None and not done.answer.is_guess
