"""From rows to judgements: the task's label and the result behind it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import TypeVar

from fv.errors import InputError
from fv.result import Result
from fv.tasks.rows import Row
from fv.validation.limits import check_claim, check_text
from fv.validation.validator import Claim, Validator

CHUNK = 64  # enough for the validator to keep every core busy

T = TypeVar("T")


class Method(Enum):
    SEARCH = auto()  # t2 against the index
    PAIR = auto()  # t1 → t2
    BOTH_WAYS = auto()  # t1 → t2 and t2 → t1


@dataclass(frozen=True, slots=True)
class Outcome:
    result: Result
    reverse: Result | None = None  # t2 → t1

    @property
    def error(self) -> str:
        return self.result.error or (self.reverse.error if self.reverse else "")

    @property
    def was_sent(self) -> bool:
        return any(one and one.sent for one in (self.result, self.reverse))


def chunks(items: Sequence[T]) -> Iterator[Sequence[T]]:
    return (items[start : start + CHUNK] for start in range(0, len(items), CHUNK))


@contextmanager
def one_commit(validator: Validator, without: Path | None = None) -> Iterator[None]:
    """Within it the validator sees its index as it is now, less the file that is being checked."""
    whole = validator.index
    with whole.without(without or ()).pinned() as index:
        validator.index = index  # a second validator would load the models again
        try:
            yield
        finally:
            validator.index = whole


def check_row(row: Row, method: Method) -> None:
    """Raise InputError for a row that would make the validator refuse its whole chunk."""
    check_claim(row.t2)
    if method is Method.SEARCH:
        return
    if not row.t1:
        raise InputError("t1 is missing or empty")
    check_text(row.t1)
    if method is Method.BOTH_WAYS:
        try:
            check_claim(row.t1)
        except InputError as error:
            raise InputError(f"MC also takes t1 as a claim, and {error}") from None


def judge_chunk(rows: Sequence[Row], method: Method, validator: Validator) -> list[Outcome]:
    claims = [Claim(row.t2, row.context) for row in rows]
    if method is Method.SEARCH:
        return [Outcome(result) for result in validator.check_many(claims)]
    forward = validator.judge_many([(row.t1, claim) for row, claim in zip(rows, claims, strict=True)])
    if method is Method.PAIR:
        return [Outcome(result) for result in forward]
    backward = validator.judge_many([(row.t2, Claim(row.t1, row.context)) for row in rows])
    return [Outcome(*results) for results in zip(forward, backward, strict=True)]
