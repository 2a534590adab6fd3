"""An answer as styled text. Words and signs carry everything that colour does."""

from collections.abc import Iterator

from rich.text import Text

from fv.exams import wording as words
from fv.exams.vetting import Marked
from fv.render.marks import mark_claim, mark_evidence
from fv.render.safe import printable
from fv.render.terminal import VERDICT_STYLES, styled
from fv.render.wording import VERDICT_SIGNS, Wording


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
    sign = f"{VERDICT_SIGNS[result.verdict]} {wording.verdict(result.verdict)}"
    finding = (one.date, "bold") if one.date else (sign, VERDICT_STYLES[result.verdict])
    claim = styled(mark_claim(result.claim, None if one.date else evidence))
    yield Text.assemble(f"  {printable(one.label)} ", finding, "  ", claim)
    if one.reason:
        yield Text(f"      - {printable(one.reason)}")
    if evidence:
        before, citation = printable(one.before), printable(wording.citation(evidence))
        yield Text.assemble(
            "      ", (before, "dim"), styled(mark_evidence(evidence)), "  ", (citation, "dim")
        )
