"""`fv exam`: answer a paper from your books, and vet it against its key."""

from pathlib import Path
from typing import Annotated

import typer

from fv.cli import console, options
from fv.cli.shared import choose_index, note_evidence, note_sent


def exam(
    file: Annotated[
        Path, typer.Argument(metavar="PAPER", help="The questions as typed, in any corpus format.")
    ],
    key: Annotated[
        Path | None,
        typer.Option("--key", metavar="FILE", help="The right answers: score, and vet the paper."),
    ] = None,
    index: options.IndexOption = None,
    corpus: options.CorpusOption = None,
    engine: options.EngineOption = None,
    model: options.ModelOption = None,
    reader: options.ReaderOption = None,
    as_json: options.JsonOption = False,
    report: options.ReportOption = None,
    overwrite: options.OverwriteOption = False,
) -> None:
    """Answer an exam paper from your books."""
    from fv.exams import wording as words
    from fv.exams.answers import answer_paper
    from fv.exams.keys import read_key
    from fv.exams.reading import read_paper
    from fv.exams.records import answer_record
    from fv.exams.report import write_exam_report
    from fv.exams.terminal import answer_text
    from fv.exams.vetting import mark
    from fv.render.wording import Wording
    from fv.tasks.outputs import check_report, model_files, writing
    from fv.validation.index import Index
    from fv.validation.validator import Validator

    wording = Wording()
    paper = read_paper(file)
    right = read_key(key, paper.questions, file.name) if key else None
    inputs = [file, *filter(None, [key])]
    chosen = choose_index(index, corpus, *inputs)
    books = (chosen if isinstance(chosen, Index) else Index(chosen)).without(inputs)
    if report:
        used = [*inputs, *(corpus or []), *model_files(model, reader)]
        check_report(report, used, overwrite=overwrite, index=books)
    validator = Validator(books, engine, model=model, reader=reader)
    with books.pinned():
        note_evidence(books)
        with console.progress_bar("Answering") as progress:
            marked = mark(answer_paper(paper, validator, progress), right)
        if report:
            with writing(report) as stream:
                write_exam_report(stream, paper.title, marked, validator.signature)
    for one in marked:
        if as_json:
            console.echo_json(answer_record(one))
        else:
            console.show(answer_text(one, wording))
            console.echo()
    for warning in paper.warnings:
        console.message(warning)
    conclude = console.message if as_json else console.echo
    for one in marked:
        if note := words.note(one, wording):
            conclude(f"{one.answer.question.number}: {note}")
    for line in words.summary(marked, wording):
        conclude(line)
    results = [result for one in marked for result in one.answer.results]
    note_sent(validator.engine, sum(bool(result.sent) for result in results), len(results))
    if errors := dict.fromkeys(result.error for result in results if result.error):
        console.message("fv: " + "; ".join(errors))
        raise typer.Exit(console.ExitStatus.BAD_ROWS)
