"""Checking a whole document, or a few claims, sentence by sentence."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from fv.corpus import files, read_documents, tables
from fv.errors import InputError
from fv.render.records import Record, to_record
from fv.render.report import Entry, write_report
from fv.result import Result
from fv.tasks.checkable import Skip, document_claims
from fv.tasks.judging import chunks
from fv.tasks.labels import Task, yes_or_no
from fv.tasks.outputs import writing
from fv.tasks.plans import plan_run
from fv.tasks.rows import COLUMNS
from fv.validation.limits import check_claim
from fv.validation.validator import Claim, Validator


@dataclass(frozen=True, slots=True)
class Item:
    """A sentence: a claim, one that claims nothing (`skipped`), or one that cannot be checked (`problem`)."""

    id: str
    text: str
    context: str = ""
    paragraph: tuple[int, int] | None = None  # (document, paragraph); None in a list of claims
    page: int | None = None
    line: int | None = None
    skipped: Skip | None = None
    problem: str = ""
    result: Result | None = None

    @property
    def is_claim(self) -> bool:
        return not (self.skipped or self.problem)

    def record(self, result: Result) -> Record:
        place = {"context": self.context, "page": self.page, "line": self.line}
        known = {name: value for name, value in place.items() if value}
        return {"id": self.id, "label": yes_or_no(result.verdict), **to_record(result), **known}


@dataclass(frozen=True, slots=True)
class Manuscript:
    """What is to be checked, in reading order."""

    title: str
    items: list[Item]
    warnings: tuple[str, ...] = ()  # such as pages without text

    def checked(
        self, validator: Validator, progress: Callable[[int, int], None] = lambda done, total: None
    ) -> "Manuscript":
        """A copy in which every claim has its result."""
        claims = [Claim(item.text, item.context) for item in self.items if item.is_claim]
        # It should not take a download to learn that there is no index.
        if len(claims) > 1 and validator.index.exists():
            validator.load(len(claims))
            progress(0, len(claims))
        results: list[Result] = []
        for chunk in chunks(claims):
            results += validator.check_many(chunk)
            progress(len(results), len(claims))
        found = iter(results)
        items = [replace(item, result=next(found)) if item.is_claim else item for item in self.items]
        return replace(self, items=items)

    def results(self) -> list[tuple[Item, Result]]:
        return [(item, item.result) for item in self.items if item.result]

    def save_report(self, path: Path, signature: str = "") -> None:
        entries = (
            Entry(
                item.text,
                item.result,
                id="" if item.paragraph else item.id,
                context=item.context,
                is_heading=item.skipped is Skip.HEADING,
                paragraph=item.paragraph,
                problem=item.problem,
            )
            for item in self.items
            if not (item.skipped and item.text == self.title)
        )
        verdicts = Counter(result.verdict for _, result in self.results())
        with writing(path) as stream:
            write_report(stream, self.title, entries, verdicts, signature)


def from_claims(claims: Sequence[str]) -> Manuscript:
    for number, claim in enumerate(claims, 1):
        if problem := _problem(claim):
            raise InputError(f"claim {number}: {problem}" if len(claims) > 1 else problem)
    return Manuscript("fv check", [Item(str(number), text) for number, text in enumerate(claims, 1)])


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
    items = []
    numbers = count(1)
    for position, document in enumerate(documents):
        for sentence, context, skipped in document_claims(document):
            item = Item(
                "" if skipped else str(next(numbers)),
                sentence.text,
                context,
                (position, sentence.paragraph),
                sentence.page,
                sentence.line,
                skipped=skipped,
                problem="" if skipped else _problem(sentence.text),
            )
            items.append(item)
    if all(item.skipped for item in items):
        raise InputError(f"{path}: no Japanese statement to check")
    title = documents[0].title if len(documents) == 1 else ""
    return Manuscript(title or path.name, items, tuple(line for one in documents for line in one.warnings))


def _claim_file(path: Path) -> Manuscript:
    plan = plan_run(Task.FV, path)
    items = [Item(row.id, row.t2, row.context, line=row.line) for row in plan.rows]
    items += [Item(bad.id, "", line=bad.line, problem=bad.problem) for bad in plan.bad_rows]
    return Manuscript(path.name, sorted(items, key=lambda item: item.line or 0))


def _has_claim_column(path: Path) -> bool:
    sheets = tables.read_sheets(path, COLUMNS) if files.suffix(path) in tables.SUFFIXES else []
    return any(tables.has_header(sheet, COLUMNS, ["t2"]) for sheet in sheets)


def _problem(claim: str) -> str:
    try:
        check_claim(claim)
    except InputError as error:
        return str(error)
    return ""
