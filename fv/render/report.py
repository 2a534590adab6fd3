"""One self-contained HTML page: the text coloured by verdict, each claim opening its reasons and evidence."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from jinja2 import Environment, PackageLoader, StrictUndefined

from fv.corpus.checkable import Skip, spans_within
from fv.render import marks
from fv.render.endings import with_endings
from fv.render.grades import Grade, grade_of
from fv.render.safe import printable
from fv.render.wording import VERDICT_SIGNS, Localized, Wording, sign
from fv.result import Result, Status, Verdict

_GENERATOR = b'<meta name="generator" content="fv report">'
_LABELS = {
    "hint": Localized(
        "Select a claim to see its reasons and evidence. "
        "Clear a box to fade the claims with that verdict, and to print without their evidence.",
        "文を選ぶと理由と根拠が開きます。チェックを外した判定の文は薄く表示され、根拠は印刷されません。",
    ),
    "weak": Localized("A sign in brackets is a weak verdict.", "括弧つきの印は、確信度の低い判定です。"),
    "chosen": Localized("answer", "解答"),
    "unchecked": Localized("not checked", "未検証"),
    "claim": Localized("Claim", "主張"),
    "source": Localized("Source", "資料"),
    "structures": Localized("Predicates and arguments", "述語と項"),
    "caveat": Localized(
        "A verdict says what the sources say, and can be wrong. Read the evidence.",
        "判定は資料の記述との照合結果で、誤ることがあります。根拠を確かめてください。",
    ),
}


@dataclass(frozen=True, slots=True)
class Entry:
    """A sentence of a document or a row of a run. One without a result is shown as plain text."""

    text: str
    result: Result | None = None
    id: str = ""
    context: str = ""  # what supplied an omitted subject or time
    is_heading: bool = False
    paragraph: tuple[int, int] | None = None  # (document, paragraph); None for a row, which has its own line
    label: str = ""
    chosen: bool = False
    problem: str = ""  # why it could not be checked
    skipped: Skip | None = None
    page: int | None = None
    line: int | None = None


def page_environment() -> Environment:
    """The templates, in which users' text stays text."""
    environment = Environment(
        loader=PackageLoader("fv.render"),
        autoescape=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(marks=marks, with_endings=with_endings, grade_of=grade_of, Grade=Grade)
    return environment


def write_report(
    stream: TextIO, title: str, entries: Iterable[Entry], verdicts: Mapping[Verdict, int], signature: str = ""
) -> None:
    wording = Wording()
    page = (
        page_environment()
        .get_template("report.html")
        .generate(
            title=title,
            entries=entries,
            counts={verdict: verdicts.get(verdict, 0) for verdict in Verdict},
            signature=signature,
            wording=wording,
            labels={name: wording.say(phrase) for name, phrase in _LABELS.items()},
            signs=VERDICT_SIGNS,
            statuses=list(Status),
            sign=sign,
            mark_written=_mark_written,
        )
    )
    stream.writelines(page)


def _mark_written(text: str, result: Result) -> list[marks.Piece]:
    """The document's own sentence, with the faults of the claim that was made from it."""
    faults = marks.faults(result)
    return marks.cut(
        text,
        ((place, status) for span, status in faults for place in spans_within(text, result.claim, [span])),
    )


def is_report(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return _GENERATOR in file.read(500)
