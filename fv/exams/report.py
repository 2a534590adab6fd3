"""One self-contained HTML page: the paper in its own words, with each answer and its evidence."""

from collections.abc import Sequence
from typing import TextIO

from fv.exams import wording as words
from fv.exams.vetting import Marked
from fv.render.report import page_environment
from fv.render.wording import Localized, Wording

_LABELS = {
    "answer": Localized("answer", "解答"),
    "guess": Localized("guess", "推測"),
    "key": Localized("key", "正解"),
    "caveat": Localized(
        "An answer rests on the sentences shown, and can be wrong. Read the evidence.",
        "解答は示した資料の記述にもとづくもので、誤ることがあります。根拠を確かめてください。",
    ),
}


def write_exam_report(stream: TextIO, title: str, paper: Sequence[Marked], signature: str = "") -> None:
    wording = Wording()
    template = page_environment().get_template("exam.html")
    page = template.generate(
        title=title,
        paper=paper,
        signature=signature,
        wording=wording,
        words=words,
        labels={name: wording.say(phrase) for name, phrase in _LABELS.items()},
    )
    stream.writelines(page)
