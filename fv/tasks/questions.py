"""Rows that are the choices of one question: exams pick one, RITE4QA ranks them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from fv.errors import InputError
from fv.tasks.labels import Ask
from fv.tasks.rows import Row


@dataclass(frozen=True, slots=True)
class Question:
    id: str
    ask: Ask
    choices: tuple[Row, ...]

    def fitness(self, support: Mapping[str, float]) -> list[float]:
        """How well each choice answers the question, given how well each row is supported."""
        sign = -1 if self.ask is Ask.WRONG else 1
        return [sign * support[choice.id] for choice in self.choices]

    def ranks(self, support: Mapping[str, float]) -> dict[str, int]:
        """Each choice's rank by id. The answer is 1; ties keep the file's order."""
        fitness = self.fitness(support)
        order = sorted(range(len(fitness)), key=lambda at: -fitness[at])
        return {self.choices[at].id: rank for rank, at in enumerate(order, 1)}


def find_questions(path: Path, rows: Iterable[Row]) -> list[Question]:
    """No question if no row names one. An `ask` on one choice holds for the others."""
    groups: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        groups[row.question].append(row)
    loose = groups.pop("", [])
    if loose and groups:
        # Typically merged cells, saved as CSV. Going on would score questions of one choice.
        where = f"{path}:{loose[0].line}: id {loose[0].id}"
        raise InputError(f"{where}: no question, though other rows have one; write it on every row")
    return [Question(name, _ask(path, choices), tuple(choices)) for name, choices in groups.items()]


def share_stems(rows: Iterable[Row], questions: Iterable[Question]) -> list[Row]:
    """Give a question's stem, if it has just one, to the choices that do not repeat it."""
    stems = {one.id: {choice.context for choice in one.choices} - {""} for one in questions}
    shared = {name: found.pop() for name, found in stems.items() if len(found) == 1}
    return [replace(row, context=shared.get(row.question, row.context)) for row in rows]


def _ask(path: Path, choices: list[Row]) -> Ask:
    asks = {choice.ask for choice in choices if choice.ask}
    if len(asks) > 1:
        first = choices[0]
        raise InputError(f"{path}:{first.line}: question {first.question} asks for both right and wrong")
    return asks.pop() if asks else Ask.RIGHT
