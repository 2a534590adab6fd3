"""What comes first: the verdict with its reasons, and the ranked evidence."""

from collections.abc import Iterator

from textual.content import Content

from fv.render.endings import with_endings
from fv.render.grades import Grade, grade_of
from fv.render.marks import mark_claim, mark_correction, mark_result
from fv.render.wording import Wording
from fv.result import Decider, Result, Verdict
from fv_tui import phrases
from fv_tui.core.cases import ClaimCase
from fv_tui.views.flow import MUTED, NOTHING, fit, pad, plain, wrap
from fv_tui.views.styles import COLOURS, bar, marked, sentence, verdict_word

_GAP = Content("  ")
_KEPT = 10  # characters on each side of a correction's new words, where the whole would not fit two lines


def summary(
    case: ClaimCase, selected: int, correction: Verdict | None, wording: Wording, width: int
) -> Iterator[Content]:
    """The claim is marked against all the evidence, or against the `selected` if that is not the best."""
    result = with_endings(case.result) if case.result and not case.is_waiting else None
    if result:
        yield _headline(result, case.index, wording, width)
        pieces = mark_claim(case.claim, result.evidence[selected]) if selected else mark_result(result)
        yield from wrap(marked(pieces).stylize("bold"), width)
    else:
        yield from wrap(_state(case, wording), width)
        yield from wrap(plain(case.claim, "bold"), width) if case.claim else ()
    if case.context:  # a question's stem may be a page long
        yield fit(plain(wording.context(case.context), MUTED), width)
    for reason in result.reasons if result else ():
        cited = "" if reason.evidence is None else f" [{reason.evidence + 1}]"
        yield from wrap(plain(wording.reason(reason)) + plain(cited, MUTED), width, plain("- ", MUTED))
    if result and result.correction:
        label = plain(wording.correction_label(), MUTED)
        yield from wrap(_corrected(result, width - label.cell_length), width, label)
    if notes := _GAP.join(_notes(case, correction, wording)):
        yield from wrap(notes, width)


def evidence_lines(
    result: Result, position: int, is_selected: bool, wording: Wording, width: int
) -> Iterator[Content]:
    """Whole if it is selected or a reason cites it, and otherwise cut to a line."""
    evidence, label = result.evidence[position], plain(f"[{position + 1}] ", MUTED)
    is_cited = any(reason.evidence == position for reason in result.reasons)
    if not (is_selected or is_cited):
        yield fit(label + sentence(evidence), width)
        return
    yield from wrap(sentence(evidence), width, label)
    source = plain(wording.citation(evidence), MUTED)
    if is_cited and evidence.verdict is not result.verdict:
        source = verdict_word(evidence.verdict, wording) + _GAP + source
    if source:
        yield fit(pad(NOTHING, label.cell_length) + source, width)


def _headline(result: Result, index: str, wording: Wording, width: int) -> Content:
    colour, grade = f"$text-{COLOURS[result.verdict]}", grade_of(result)
    style = colour if grade is Grade.WEAK else f"bold reverse {colour}"
    line = Content.assemble((f" {wording.headline(result).upper()} ", style), _GAP, wording.sureness(result))
    if grade is not Grade.UNDECIDED and result.decided_by is Decider.LOCAL:
        line += Content(" ") + bar(result.confidence, 10, colour)
    origin = plain(" · ".join(filter(None, (result.engine, index))), MUTED)
    room = width - line.cell_length - origin.cell_length
    return line + " " * room + origin if room >= _GAP.cell_length else fit(line, width)


def _corrected(result: Result, width: int) -> Content:
    """What is left out is as in the claim above it."""
    line = marked(mark_correction(result))
    if line.cell_length <= 2 * width or not line.spans:
        return line
    start, end = max(0, line.spans[0].start - _KEPT), line.spans[-1].end + _KEPT
    return Content("…" if start else "") + line[start:end] + ("…" if end < len(line) else "")


def _state(case: ClaimCase, wording: Wording) -> Content:
    if case.is_waiting:
        return plain(wording.say(phrases.CHECKING) + "…", MUTED)
    if case.problem:
        return plain(f"! {case.problem}", "bold $text-error")
    if case.skipped:
        return plain(wording.say(phrases.SKIPPED).format(wording.skip(case.skipped)), MUTED)
    return plain(wording.say(phrases.ONLY_LABEL if case.run_label else phrases.NOT_CHECKED), MUTED)


def _notes(case: ClaimCase, correction: Verdict | None, wording: Wording) -> Iterator[Content]:
    if case.run_label:
        yield plain(wording.say(phrases.RUN_LABEL).format(case.run_label), MUTED)
    if case.gold:
        gold = wording.say(phrases.GOLD_DIFFERS if case.disagrees else phrases.GOLD).format(case.gold)
        yield plain(gold, "bold $text-error" if case.disagrees else MUTED)
    if correction:
        yield plain(wording.say(phrases.CORRECTED).format(wording.brief(correction)), "bold $text-accent")
