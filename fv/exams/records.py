"""An answer as JSON."""

from fv.exams.dating import Dating
from fv.exams.vetting import Marked
from fv.render.records import Record, to_record


def answer_record(marked: Marked) -> Record:
    """Choices are counted from 1, as on the paper."""
    answer, question = marked.answer, marked.answer.question
    record: Record = {
        "question": question.number,
        "answer": None if answer.choice is None else answer.choice + 1,
        "label": answer.label or None,
        "confidence": answer.confidence,
        "guess": answer.is_guess,
        "form": question.form,
        "obstacle": question.obstacle,
    }
    if marked.key is not None:
        record |= {"key": marked.key + 1, "right": marked.is_right, "flaw": marked.flaw}
    chances = answer.chances or [None] * len(question.choices)
    choices = [
        one._asdict() | {"chance": chance} for one, chance in zip(question.choices, chances, strict=True)
    ]
    claims = [
        {"label": proposition.label, "context": proposition.claim.context, **to_record(result)}
        for proposition, result in zip(question.propositions, answer.results, strict=True)
    ]
    for claim, date in zip(claims, answer.dates, strict=False):
        claim["date"] = _date(date)
    return record | {"stem": question.stem, "choices": choices, "claims": claims}


def _date(date: Dating | None) -> Record | None:
    return {"text": date.text, "chance": date.chance, "evidence": date.evidence} if date else None
