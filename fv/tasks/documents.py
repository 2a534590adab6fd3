"""Checking a whole file, or a few claims, sentence by sentence."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from fv.corpus import files, read_documents, tables
from fv.corpus.checkable import document_claims
from fv.errors import InputError
from fv.render.records import Record, filled, to_record
from fv.render.report import Entry, write_report
from fv.result import Result, Verdict
from fv.tasks.fields import Fields, text_field
from fv.tasks.judging import chunks, one_commit
from fv.tasks.labels import Task, yes_or_no
from fv.tasks.outputs import writing
from fv.tasks.plans import plan_run
from fv.tasks.rows import COLUMNS
from fv.validation.review import ReviewedSentence, claim_problem, reviewed, unreviewed
from fv.validation.validator import Claim, Validator


@dataclass(frozen=True, slots=True)
class Manuscript:
    """What is to be checked, in reading order."""

    title: str
    items: Sequence[ReviewedSentence]
    warnings: tuple[str, ...] = ()  # such as pages without text
    path: Path | None = None  # its file, which is no evidence for it
    signature: str = ""  # of what checked it

    def checked(
        self, validator: Validator, progress: Callable[[int, int], None] = lambda done, total: None
    ) -> "Manuscript":
        """A copy in which every claim has its result, all from one commit of the index."""

        def check(claims: Sequence[Claim]) -> Iterator[Result]:
            if len(claims) > 1:
                validator.load(len(claims))
                progress(0, len(claims))
            done = 0
            for chunk in chunks(claims):
                yield from validator.check_many(chunk)
                done += len(chunk)
                progress(done, len(claims))

        with one_commit(validator, without=self.path):
            return replace(self, items=reviewed(self.items, check), signature=validator.signature)

    def results(self) -> list[tuple[ReviewedSentence, Result]]:
        return [(item, item.result) for item in self.items if item.result]

    def verdicts(self) -> Counter[Verdict]:
        return Counter(result.verdict for _, result in self.results())

    def save_report(self, path: Path) -> None:
        entries = (
            Entry(
                item.text,
                item.result,
                id="" if item.paragraph else item.id,
                context=item.context,
                is_heading=item.is_heading,
                paragraph=item.paragraph,
                problem=item.problem,
                skipped=item.skipped,
                page=item.page,
                line=item.line,
            )
            for item in self.items
            if not (item.skipped and item.text == self.title)
        )
        with writing(path) as stream:
            write_report(stream, self.title, entries, self.verdicts(), self.signature)


def full_record(item: ReviewedSentence, result: Result) -> Record:
    text = "" if item.text == item.claim else item.text
    known = filled({"text": text, "context": item.context, "page": item.page, "line": item.line})
    return {"id": item.id, "label": yes_or_no(result.verdict), **to_record(result), **known}


def lone_claim(id: str, text: str, context: str = "") -> ReviewedSentence:
    return ReviewedSentence(text, text, context, id, problem=claim_problem(text))


def claim_of_record(fields: Fields, number: int) -> ReviewedSentence:
    """From one object of a claim file, which without an `id` has its `number`."""
    names = {alias: name for name, aliases in COLUMNS.items() for alias in aliases}
    fields = {names.get(key, key): value for key, value in fields.items()}
    id = text_field(fields, "id") or str(number)
    try:
        if "t2" not in fields:
            raise InputError('no "claim" field; to check a text against its sources, use `fv review`')
        return lone_claim(id, text_field(fields, "t2"), text_field(fields, "context"))
    except InputError as error:
        return ReviewedSentence("", id=id, problem=str(error))


def from_claims(claims: Sequence[str]) -> Manuscript:
    """A claim that cannot be checked keeps its place, with its `problem`, unless none can be."""
    items = [lone_claim(str(number), text) for number, text in enumerate(claims, 1)]
    if items and all(item.problem for item in items):
        raise InputError(f"claim 1: {items[0].problem}" if len(items) > 1 else items[0].problem)
    return Manuscript("fv check", items)


def read_manuscript(path: Path | str) -> Manuscript:
    """A document in any corpus format. A table, JSONL or XML file of claims is read row by row."""
    path = Path(path)
    if files.suffix(path) in (*tables.SUFFIXES, ".jsonl", ".xml"):
        try:
            return _claim_file(path)
        except InputError:  # a corpus, then, whose reader has the last word on any fault
            if _has_claim_column(path):
                raise
    documents = list(read_documents(path))
    numbers = count(1)
    items = [
        replace(unreviewed(found, position), id="" if found.skipped else str(next(numbers)))
        for position, document in enumerate(documents)
        for found in document_claims(document)
    ]
    if all(item.skipped for item in items):
        raise InputError(f"{path}: no Japanese statement to check")
    title = documents[0].title if len(documents) == 1 else ""
    warnings = tuple(line for one in documents for line in one.warnings)
    return Manuscript(title or path.name, items, warnings, path)


def _claim_file(path: Path) -> Manuscript:
    plan = plan_run(Task.FV, path)
    items = [ReviewedSentence(row.t2, row.t2, row.context, row.id, line=row.line) for row in plan.rows]
    items += [ReviewedSentence("", id=bad.id, line=bad.line, problem=bad.problem) for bad in plan.bad_rows]
    return Manuscript(path.name, sorted(items, key=lambda item: item.line or 0), path=path)


def _has_claim_column(path: Path) -> bool:
    sheets = tables.read_sheets(path, COLUMNS) if files.suffix(path) in tables.SUFFIXES else []
    return any(tables.has_header(sheet, COLUMNS, ["t2"]) for sheet in sheets)
