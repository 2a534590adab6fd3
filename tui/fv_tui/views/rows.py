"""A claim as a row of a list, and the names of the list's filters."""

from textual.content import Content

from fv.render.endings import with_endings
from fv.render.grades import Grade
from fv.render.marks import cut, faults
from fv.render.wording import VERDICT_SIGNS, Wording
from fv.result import Decider, Verdict
from fv_tui import phrases
from fv_tui.core.cases import LABELS, ClaimCase
from fv_tui.core.filters import Filter
from fv_tui.views.flow import MUTED, NOTHING, fit, plain
from fv_tui.views.styles import marked, verdict_word

_FILTERS = {
    Filter.ALL: phrases.ALL,
    Filter.NO: phrases.BARE_N,
    Filter.ANSWERED: phrases.ANSWERED,
    Filter.GUESSED: phrases.GUESSED,
    Filter.UNREAD: phrases.UNREAD,
    Filter.UNCHECKED: phrases.UNCHECKED,
    Filter.DISAGREEING: phrases.DISAGREEING,
    Filter.FLAWED: phrases.FLAWED,
}


def filter_names(one: Filter, count: int, wording: Wording) -> tuple[str, str]:
    """In full, and for a narrow screen."""
    if one in _FILTERS:
        name = f"{wording.say(_FILTERS[one])} {count:,}"
        return name, name
    return f"{wording.brief(Verdict(one))} {count:,}", f"{VERDICT_SIGNS[Verdict(one)]} {count:,}"


def columns(id: Content, answer: Content, figure: float | None, wording: Wording, id_width: int) -> Content:
    """How every row starts."""
    widest = max(verdict_word(verdict, wording, grade).cell_length for verdict in Verdict for grade in Grade)
    shown = "" if figure is None else f"{figure:.2f}"
    start = fit(answer, widest) + plain(f" {shown:5}", MUTED)
    return fit(id, id_width) + " " + start if id_width else start


def claim_row(
    case: ClaimCase, correction: Verdict | None, wording: Wording, id_width: int, width: int
) -> Content:
    is_vote = case.result and case.result.decided_by is not Decider.LOCAL
    confidence = None if is_vote or case.grade is Grade.UNDECIDED else case.confidence
    start = columns(plain(case.id, MUTED), _answer(case, wording), confidence, wording, id_width)
    end = NOTHING
    if case.gold:
        end += (
            plain(f" ≠{case.gold}", "bold $text-error") if case.disagrees else plain(f" ={case.gold}", MUTED)
        )
    if correction:
        end += plain(f" →{LABELS[correction]}", "bold $text-accent")
    text = plain(case.claim or case.problem, MUTED if case.skipped or case.problem else "")
    if case.result and case.result.verdict is case.verdict:
        text = marked(cut(case.claim, faults(with_endings(case.result))))
    return start + fit(text, width - start.cell_length - end.cell_length) + end


def _answer(case: ClaimCase, wording: Wording) -> Content:
    if case.verdict:
        return verdict_word(case.verdict, wording, case.grade)
    if case.label:
        return plain(case.label, "$text-warning")
    if case.problem:
        return plain(f"! {wording.say(phrases.ERROR)}", "$text-error")
    return plain(f"- {wording.skip(case.skipped)}" if case.skipped else "…", MUTED)
