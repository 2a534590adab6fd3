"""Rows that are the choices of one question: exams pick one, RITE4QA ranks them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from fv.errors import InputError
from fv.exams.answers import chances
from fv.exams.instructions import asks_for_wrong
from fv.exams.paper import one_each
from fv.language.text import normalize
from fv.tasks.labels import Ask
from fv.tasks.rows import Row


@dataclass(frozen=True, slots=True)
class ChoiceGroup:
    id: str
    ask: Ask
    choices: tuple[Row, ...]

    def ranks(self, plausibility: Mapping[str, float]) -> dict[str, int]:
        """Each choice's rank by id, as `fv exam` ranks it. The answer is 1; ties keep the file's order."""
        conditions = one_each(len(self.choices), wrong=self.ask is Ask.WRONG)
        fitness = chances(conditions, [plausibility[choice.id] for choice in self.choices])
        order = sorted(range(len(fitness)), key=lambda at: -fitness[at])
        return {self.choices[at].id: rank for rank, at in enumerate(order, 1)}


def find_questions(path: Path, rows: Iterable[Row]) -> list[ChoiceGroup]:
    """No question if no row names one. An `ask` on one choice holds for the others, and over the stem."""
    groups: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        groups[row.question].append(row)
    loose = groups.pop("", [])
    if loose and groups:
        # Typically merged cells, saved as CSV. Going on would score questions of one choice.
        where = f"{path}:{loose[0].line}: id {loose[0].id}"
        raise InputError(f"{where}: no question, though other rows have one; write it on every row")
    return [ChoiceGroup(name, _ask(path, choices), tuple(choices)) for name, choices in groups.items()]


def share_stems(rows: Iterable[Row], questions: Iterable[ChoiceGroup]) -> list[Row]:
    """Give a question's stem, if it has just one, to the choices that do not repeat it."""
    stems = {one.id: {choice.context for choice in one.choices} - {""} for one in questions}
    shared = {name: found.pop() for name, found in stems.items() if len(found) == 1}
    return [replace(row, context=shared.get(row.question, row.context)) for row in rows]


def _ask(path: Path, choices: list[Row]) -> Ask:
    asks = {choice.ask for choice in choices if choice.ask}
    if len(asks) > 1:
        first = choices[0]
        raise InputError(f"{path}:{first.line}: question {first.question} asks for both right and wrong")
    is_wrong = any(asks_for_wrong(normalize(choice.context)) for choice in choices)
    return asks.pop() if asks else Ask.WRONG if is_wrong else Ask.RIGHT
