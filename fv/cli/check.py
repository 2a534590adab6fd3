"""`fv check` and `fv judge`: verdicts for claims on the command line, in a document or on standard input."""

import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fv.cli import console, options, stdin
from fv.cli.shared import choose_index, finish, note_evidence, note_sent, tally
from fv.errors import InputError
from fv.render.safe import printable
from fv.result import Verdict

if TYPE_CHECKING:
    from fv.validation.review import ReviewedSentence
    from fv.validation.validator import Validator

CompactOption = Annotated[
    bool, typer.Option("--compact", help="Print one short JSON object a sentence, skipped ones included.")
]


class _Style(Enum):
    WORDS = auto()
    JSON = auto()
    COMPACT = auto()

    @classmethod
    def of(cls, *, as_json: bool, compact: bool) -> "_Style":
        return cls.COMPACT if compact else cls.JSON if as_json else cls.WORDS


def check(
    claims: Annotated[
        list[str] | None,
        typer.Argument(metavar="CLAIM...", help="Japanese statements, or - to answer stdin line by line."),
    ] = None,
    file: Annotated[
        Path | None,
        typer.Option("--file", metavar="PATH", help="Check every statement of this document; - is stdin."),
    ] = None,
    index: options.IndexOption = None,
    corpus: options.CorpusOption = None,
    engine: options.EngineOption = None,
    model: options.ModelOption = None,
    reader: options.ReaderOption = None,
    as_json: options.JsonOption = False,
    compact: CompactOption = False,
    report: options.ReportOption = None,
    overwrite: options.OverwriteOption = False,
    fail_on_contradicted: options.FailOption = False,
    fail_on_unknown: options.FailOnUnknownOption = False,
) -> None:
    """Check claims, or a whole document, against your books."""
    if bool(claims) == bool(file):
        raise typer.BadParameter("give either claims or --file")
    if named := next(filter(_is_file_name, claims or []), None):
        raise typer.BadParameter(f"{printable(named)} names a file: check it with --file")
    is_resident = "-" in (claims or [])
    if is_resident and (claims != ["-"] or report):
        raise typer.BadParameter("- takes no other claims, and no --report; for a document, give --file -")
    from fv.tasks.documents import from_claims, read_manuscript
    from fv.tasks.judging import one_commit
    from fv.tasks.outputs import check_report, model_files
    from fv.validation.validator import Validator

    style = _Style.of(as_json=as_json, compact=compact)
    name = stdin.NAME if is_resident or file == stdin.DASH else file
    with stdin.as_file(file or Path(), ".md") as path:
        manuscript = read_manuscript(path) if file else from_claims([] if is_resident else claims or [])
        validator = Validator(choose_index(index, corpus, path), engine, model=model, reader=reader)
        if report:
            inputs = [*filter(None, [file]), *(corpus or []), *model_files(model, reader)]
            check_report(report, inputs, overwrite=overwrite, index=validator.index)
        with one_commit(validator, without=manuscript.path):
            note_evidence(validator.index)
            if is_resident:
                verdicts, bad_rows = _show(_answers(validator), style, name, answers_all=True)
            else:
                with console.progress_bar("Checking") as progress:
                    manuscript = manuscript.checked(validator, progress)
                if report:
                    manuscript.save_report(report)
                verdicts, bad_rows = _show(manuscript.items, style, name)
    if file:
        sent = sum(bool(item.result.sent) for item in manuscript.items if item.result)
        note_sent(validator.engine, sent, verdicts.total())
        _conclude(manuscript.warnings, manuscript.items, verdicts)
    verdicts[Verdict.UNKNOWN] += sum(item.is_unchecked for item in manuscript.items if item.skipped)
    finish(verdicts, bad_rows=bad_rows, on_contradicted=fail_on_contradicted, on_unknown=fail_on_unknown)


def judge(
    text: Annotated[str, typer.Argument(metavar="T1", help="The text, or - for stdin.")],
    claim: Annotated[str, typer.Argument(metavar="T2", help="The claim.")],
    engine: options.EngineOption = None,
    model: options.ModelOption = None,
    reader: options.ReaderOption = None,
    as_json: options.JsonOption = False,
    compact: CompactOption = False,
) -> None:
    """Judge whether one text supports one claim. Needs no index."""
    from fv.corpus.files import decode
    from fv.tasks.documents import lone_claim
    from fv.validation.validator import Validator

    text = decode(stdin.read_bytes(), stdin.NAME) if text == "-" else text
    result = Validator(None, engine, model=model, reader=reader).judge(text, claim)
    _show([replace(lone_claim("1", claim), result=result)], _Style.of(as_json=as_json, compact=compact), None)


def _is_file_name(claim: str) -> bool:
    """A mistyped name counts too: 作文.docx is Japanese enough to get a verdict."""
    from fv.corpus.formats import SUFFIXES

    # Path.is_file raises on a claim that is too long for a file name.
    return os.path.isfile(claim) or claim.lower().endswith(SUFFIXES)  # noqa: PTH113


def _answers(validator: "Validator") -> "Iterator[ReviewedSentence]":
    """Each line of standard input, checked before the next is read: a claim, or an object with one."""
    from fv.tasks.documents import claim_of_record, lone_claim
    from fv.validation.review import ReviewedSentence, reviewed

    validator.load()
    for number, line in stdin.lines(sys.stdin.buffer):
        try:
            text = stdin.text_of(line)
            is_record = text.startswith("{")
            item = (
                claim_of_record(stdin.object_of(text), number) if is_record else lone_claim(str(number), text)
            )
        except InputError as error:
            item = ReviewedSentence("", id=str(number), problem=str(error))
        yield from reviewed([replace(item, line=number)], validator.check_many)


def _show(
    items: "Iterable[ReviewedSentence]", style: _Style, name: Path | None, *, answers_all: bool = False
) -> tuple[Counter[Verdict], bool]:
    """Counts the verdicts, and tells whether any row was bad. `answers_all` gives a bad row its JSON line."""
    from fv.render.records import sentence_record
    from fv.render.terminal import result_text
    from fv.render.wording import Wording
    from fv.tasks.documents import full_record

    wording = Wording()
    verdicts: Counter[Verdict] = Counter()
    bad_rows = False
    for item in items:
        bad_rows |= bool(item.problem)
        if not item.result:
            console.message(_why_left_out(item, name))
        if style is _Style.COMPACT or (style is _Style.JSON and answers_all and not item.result):
            console.echo_json(sentence_record(item))
        elif item.result and style is _Style.JSON:
            console.echo_json(full_record(item, item.result))
        elif item.result:
            if verdicts:
                console.echo()
            notes = wording.place(item.page, item.line), item.context and wording.context(item.context)
            console.show(result_text(item.result, wording, "  ".join(filter(None, notes))))
        verdicts.update([item.verdict] if item.verdict else [])
    return verdicts, bad_rows


def _why_left_out(item: "ReviewedSentence", name: Path | None) -> str:
    if name is None:
        return f"fv: claim {item.id}: {item.problem}"
    where = f"{name}: p. {item.page}" if item.page else f"{name}:{item.line}" if item.line else name
    if item.skipped:
        return f"{where}: skipped ({item.skipped.replace('_', ' ')}): {item.text}"
    return f"fv: {where}: " + (f"id {item.id}: " if item.id else "") + item.problem


def _conclude(
    warnings: Iterable[str], items: "Iterable[ReviewedSentence]", verdicts: Counter[Verdict]
) -> None:
    for warning in warnings:
        console.message(warning)
    if skipped := Counter(item.skipped for item in items if item.skipped):
        counts = ", ".join(f"{why.replace('_', ' ')} {count:,}" for why, count in skipped.items())
        console.message(f"skipped: {counts}")
    console.message(tally(verdicts))
