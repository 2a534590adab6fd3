"""An answer as styled text. Words and signs carry everything that colour does."""

from collections.abc import Iterator

from rich.text import Text

from fv.exams import wording as words
from fv.exams.vetting import Marked
from fv.render.marks import mark_correction, mark_result
from fv.render.safe import printable
from fv.render.terminal import evidence_text, styled, verdict_text
from fv.render.wording import Wording


def answer_text(marked: Marked, wording: Wording) -> Text:
    answer, question = marked.answer, marked.answer.question
    chosen = "" if answer.choice is None else question.choices[answer.choice].text
    headline = Text(printable(f"{question.number}  {answer.label}".rstrip()), "bold")
    parts = [
        (words.sureness(answer, wording), "yellow" if answer.is_guess or question.obstacle else ""),
        (words.outcome(marked, wording), "green" if marked.is_right else "red"),
    ]
    lines = [Text("  ").join([headline, *(Text(printable(text), style) for text, style in parts if text)])]
    lines += [Text(f"  {printable(line)}", "dim") for line in question.stem.splitlines()]
    if chosen:
        lines.append(Text(printable(f"  → {answer.label} {chosen}")))
    if marked.flaw:
        lines.append(Text(f"  ! {printable(words.note(marked, wording))}", "bold red"))
    for one in words.checked(answer, wording):
        lines += _checked(one, wording)
    return Text("\n").join(lines)


def _checked(one: words.Checked, wording: Wording) -> Iterator[Text]:
    result, evidence = one.result, one.evidence
    finding = (one.date, "bold") if one.date else verdict_text(result, wording)
    claim = printable(result.claim) if one.date else styled(mark_result(result))
    yield Text.assemble(f"  {printable(one.label)} ", finding, "  ", claim)
    if one.reason:
        yield Text(f"      - {printable(one.reason)}")
    if result.correction and not one.date:
        yield Text(f"      {wording.correction_label()}") + styled(mark_correction(result))
    if evidence:
        before, citation = printable(one.before), printable(wording.citation(evidence))
        yield Text.assemble("      ", (before, "dim"), evidence_text(evidence), "  ", (citation, "dim"))
