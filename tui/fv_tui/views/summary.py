"""What comes first: the verdict with its reasons, the ranked evidence, and a case as a row of a list."""

from collections.abc import Iterator

from textual.content import Content

from fv.render.endings import with_endings
from fv.render.marks import mark_claim, mark_evidence
from fv.render.wording import Wording
from fv.result import Evidence, Result, Status, Verdict
from fv_tui import phrases
from fv_tui.core.cases import LABELS, ClaimCase
from fv_tui.views.flow import MUTED, NOTHING, fit, pad, plain, wrap
from fv_tui.views.styles import COLOURS, bar, marked, verdict_text, verdict_word

_GAP = Content("  ")


def summary(
    case: ClaimCase, evidence: Evidence | None, correction: Verdict | None, wording: Wording, width: int
) -> Iterator[Content]:
    """The claim is marked against `evidence`."""
    notes = _GAP.join(_notes(case, correction, wording))
    if case.result and not case.is_waiting:
        yield _headline(case.result, case.index, wording, width)
    else:
        yield from wrap(_state(case, wording), width)
    if case.claim:
        yield from wrap(marked(mark_claim(case.claim, evidence)).stylize("bold"), width)
    if case.context:
        yield from wrap(plain(wording.say(phrases.CONTEXT).format(case.context), MUTED), width)
    for reason in with_endings(case.result).reasons if case.result and not case.is_waiting else ():
        cited = "" if reason.evidence is None else f" [{reason.evidence + 1}]"
        yield from wrap(plain(wording.reason(reason)) + plain(cited, MUTED), width, plain("- ", MUTED))
    if notes:
        yield from wrap(notes, width)


def evidence_lines(number: int, evidence: Evidence, wording: Wording, width: int) -> Iterator[Content]:
    """Cut to a line each: the passage view has the whole of both."""
    label = plain(f"[{number}] ", MUTED)
    yield fit(label + marked(mark_evidence(evidence)), width)
    source = plain(wording.citation(evidence), MUTED)
    if _is_judged(evidence):
        source = verdict_word(evidence.verdict, wording) + _GAP + source
    yield fit(pad(NOTHING, label.cell_length) + source, width)


def _is_judged(evidence: Evidence) -> bool:
    """The rest is only what the search also found."""
    return bool(evidence.links or evidence.structures or evidence.triples or evidence.contributions)


def row(case: ClaimCase, correction: Verdict | None, wording: Wording, id_width: int, width: int) -> Content:
    column = 1 + max(verdict_word(verdict, wording).cell_length for verdict in Verdict)
    confidence = "" if case.confidence is None else f"{case.confidence:.2f}"
    start = pad(_answer(case, wording), column) + plain(f"{confidence:5}", MUTED)
    if id_width:
        start = fit(plain(case.id, MUTED), id_width) + " " + start
    end = NOTHING
    if case.gold:
        end += (
            plain(f" ≠{case.gold}", "bold $text-error") if case.disagrees else plain(f" ={case.gold}", MUTED)
        )
    if correction:
        end += plain(f" →{LABELS[correction]}", "bold $text-accent")
    best = case.result.evidence[0] if case.result and case.result.evidence else None
    text = plain(case.claim or case.problem, MUTED if case.is_skipped or case.problem else "")
    if best and Verdict.CONTRADICTED in case.verdicts:
        pieces = mark_claim(case.claim, best)
        text = marked((piece, status if status is Status.CONFLICTING else None) for piece, status in pieces)
    return start + fit(text, width - start.cell_length - end.cell_length) + end


def _headline(result: Result, index: str, wording: Wording, width: int) -> Content:
    colour = COLOURS[result.verdict]
    line = Content.assemble(
        (f" {verdict_text(result.verdict, wording).upper()} ", f"bold reverse $text-{colour}"),
        _GAP,
        (wording.confidence(result.confidence), "bold"),
        " ",
        bar(result.confidence, 10, f"$text-{colour}"),
    )
    shares = "  ".join(f"{wording.verdict(one)} {result.probabilities[one]:.2f}" for one in Verdict)
    origin = " · ".join(filter(None, (result.engine, index)))
    for extra in (f"{shares}   {origin}", origin):
        if (room := width - line.cell_length - plain(extra).cell_length) >= _GAP.cell_length:
            return line + " " * room + plain(extra, MUTED)
    return fit(line, width)


def _state(case: ClaimCase, wording: Wording) -> Content:
    if case.is_waiting:
        return plain(wording.say(phrases.CHECKING) + "…", MUTED)
    if case.problem:
        return plain(f"! {case.problem}", "bold $text-error")
    if case.is_skipped:
        return plain(wording.say(phrases.NOT_A_CLAIM), MUTED)
    return plain(wording.say(phrases.ONLY_LABEL if case.run_label else phrases.NOT_CHECKED), MUTED)


def _notes(case: ClaimCase, correction: Verdict | None, wording: Wording) -> Iterator[Content]:
    if case.run_label:
        yield plain(wording.say(phrases.RUN_LABEL).format(case.run_label), MUTED)
    if case.gold:
        gold = wording.say(phrases.GOLD_DIFFERS if case.disagrees else phrases.GOLD).format(case.gold)
        yield plain(gold, "bold $text-error" if case.disagrees else MUTED)
    if correction:
        yield plain(
            wording.say(phrases.CORRECTED).format(verdict_text(correction, wording)), "bold $text-accent"
        )


def _answer(case: ClaimCase, wording: Wording) -> Content:
    if len(case.verdicts) == 1:
        return verdict_word(case.verdicts.pop(), wording)
    if case.label:
        return plain(case.label, "$text-warning")
    if case.problem:
        return plain(f"! {wording.say(phrases.ERROR)}", "$text-error")
    return plain("" if case.is_skipped else "…", MUTED)
