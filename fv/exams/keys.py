"""A paper's key, as its author keeps it: typed lines, a table, or JSON."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from fv.corpus import files, tables
from fv.errors import InputError
from fv.exams.labels import ENCLOSED, LABEL, name_of, narrow
from fv.exams.lines import read_lines
from fv.exams.paper import ExamQuestion
from fv.language.numeric.numerals import value

_COLUMNS = {
    "question": (
        "number",
        "id",
        "no",
        "問",
        "問題",
        "設問",
        "小問",
        "番号",
        "問題番号",
        "設問番号",
        "解答番号",
    ),
    "answer": ("key", "正解", "正答", "解答", "答", "答え"),
    "part": ("大問",),
    "paper": (),
}
_NUMERAL = re.compile(r"\d{1,4}|[一二三四五六七八九十]{1,3}")
_CHOICE = rf"(?:[(\[] ?{LABEL} ?[)\]]|{LABEL}|[○〇◯×✕正誤])"
_NUMBER = rf"[【\[〔(#]?(?:第|問題?|設問|[大小]問|Q|No\.)? ?(?:{_NUMERAL.pattern}|[①-⒇])問?[】\]〕)]?"
_PART = re.compile(rf"(?=第|大問|【){_NUMBER}")  # 第2問
# 問1 ②, 3,2, 問4 正解 ① and 問5 (1) ア
_ENTRY = re.compile(
    rf"(?<![^ ,、;/])(?P<number>{_NUMBER}(?:(?<![)\]]) ?\({LABEL}\)(?=[ :]*{_CHOICE}(?: |$)))?)"
    rf"(?:[ .,:;=、…→\-]+|(?<=[)\]】])|(?=[{ENCLOSED}ア-ン]))(?:(?:正[解答]|解答|答え?)[ :は]*)?"
    rf"(?P<answer>{_CHOICE}(?:[・と]{_CHOICE})*)(?=$|[ ,、;/(。]|\.(?!\d))"
)
_ANSWERS_ONLY = re.compile(rf"(?:{_CHOICE}[ ,、;]*)++")  # ② ③ ① ④
_MARKS = {**dict.fromkeys("○〇◯正", "○"), **dict.fromkeys("×✕誤", "×")}


class _Keyed(NamedTuple):
    number: str  # empty in a key that only lists the answers
    answer: str


def read_key(path: Path | str, questions: Sequence[ExamQuestion], paper: str = "") -> list[int | None]:
    """For each question, the position of its right choice from 0; None where the key gives none.

    Rows that name a `paper` count only if that is this paper's file name.
    """
    path = Path(path)
    entries = list(_entries(path, paper))
    if not entries:
        raise InputError(f"{path}: no answers found; write a question and its answer on each line, as 問1 ②")
    key: list[int | None] = [None] * len(questions)
    for at, entry in zip(_positions(path, entries, questions), entries, strict=True):
        key[at] = _choice(path, entry.answer, questions[at])
    return key


def _entries(path: Path, paper: str) -> Iterator[_Keyed]:
    if files.suffix(path) in (".json", ".jsonl", ".ndjson"):
        yield from _rows(map(_named, _json_rows(path)), paper)
    elif files.suffix(path) not in tables.SUFFIXES:
        yield from _typed(read_lines(path).lines)
    else:
        sheets = tables.read_sheets(path, _COLUMNS)
        if rows := tables.named_rows(path, sheets, _COLUMNS, ["answer"]):
            yield from _rows((row.cells for row in rows), paper)
        else:
            yield from _typed([" ".join(cells) for sheet in sheets for _, cells in sheet.rows])


def _json_rows(path: Path) -> list[dict[str, Any]]:
    """From an object on each line, a list of objects or of answers, or one object of answers by question."""
    try:
        whole = json.loads(files.read_text(path))
    except (ValueError, RecursionError):
        return [row for _, row in files.read_jsonl(path)]
    if isinstance(whole, dict) and "answer" not in whole:
        return [{"question": number, "answer": answer} for number, answer in whole.items()]
    listed = whole if isinstance(whole, list) else [whole]
    return [one if isinstance(one, dict) else {"answer": one} for one in listed]


def _rows(rows: Iterable[dict[str, str]], paper: str) -> Iterator[_Keyed]:
    part = ""
    for row in rows:
        cells = {name: cell.removesuffix(".0") for name, cell in row.items()}
        part = cells.get("part") or part  # merged cells, saved as CSV
        if cells.get("answer") and cells.get("paper", "") in ("", paper, Path(paper).stem):
            yield _Keyed(narrow(f"{part} {cells.get('question', '')}").strip(), cells["answer"])


def _named(row: dict[str, Any]) -> dict[str, str]:
    cells = {key.strip().lower(): str(cell).strip() for key, cell in row.items() if cell is not None}
    return {name: cells[key] for name, others in _COLUMNS.items() for key in (*others, name) if key in cells}


def _typed(written: Sequence[str]) -> Iterator[_Keyed]:
    lines = iter([" ".join(narrow(line).split()) for line in written if line.strip()])
    part = ""
    for line in lines:
        if (opening := _PART.match(line)) and not _ENTRY.fullmatch(line):
            part, line = opening[0], line[opening.end() :].strip()
        numbers = [word for word in line.split() if re.fullmatch(_NUMBER, word)]
        entries = [_Keyed(one["number"], one["answer"]) for one in _ENTRY.finditer(line)]
        if len(numbers) > 2 and _is_counting(numbers) and len(numbers) >= len(line.split()) - 1:
            below = next(lines, "").split()[-len(numbers) :]  # a row of numbers over a row of answers
            if len(below) == len(numbers):
                entries = list(map(_Keyed, numbers, below))
            else:
                entries = [_Keyed("", answer) for answer in (*numbers, *below)]
        elif _ANSWERS_ONLY.fullmatch(line) and not _is_all_pairs(line, entries):
            entries = [_Keyed("", answer) for answer in re.findall(_CHOICE, line)]
        yield from (
            one._replace(number=f"{part} {one.number}".strip()) if one.number else one for one in entries
        )


def _is_all_pairs(line: str, entries: Sequence[_Keyed]) -> bool:
    return not _ENTRY.sub("", line).strip(" ,、;") and _is_counting([entry.number for entry in entries])


def _is_counting(numbers: Sequence[str]) -> bool:
    counts = [numeral for number in numbers for numeral in _numerals(number)[-1:]]
    return len(counts) == len(numbers) and counts == [counts[0] + at for at in range(len(counts))]


def _numerals(number: str) -> tuple[int, ...]:
    """(2, 1) for 第２問 問１. A letter counts too, as the ア of 問3 (ア) does."""
    letters = map(ord, re.findall(r"[( ]([A-Za-zア-ン])\)?$", name_of(number)))
    return (*(int(value(numeral)) for numeral in _NUMERAL.findall(name_of(number))), *letters)


def _positions(path: Path, entries: Sequence[_Keyed], questions: Sequence[ExamQuestion]) -> list[int]:
    """The question of each entry: by its number, or in order if the key only counts the answers."""
    given = [_numerals(entry.number) for entry in entries]
    own = [_numerals(question.number) for question in questions]
    is_serial = [number[-1:] for number in given] == [(at + 1,) for at in range(len(given))]
    if not any(given) or (is_serial and len(given) > max(number[-1:] for number in (*own, (0,)))[0]):
        answerable = [at for at, question in enumerate(questions) if question.choices]
        for positions in (list(range(len(questions))), answerable):
            if len(positions) == len(entries):
                return positions
        counts = f"{len(entries)} answers for {len(questions)} questions"
        raise InputError(f"{path}: {counts}; number them as the paper does")
    positions = []
    for entry, number in zip(entries, given, strict=True):
        # Either side may leave out the part. A number that comes again is the next such question.
        fitting = [at for at, one in enumerate(own) if _ends_alike(one, number)]
        if not (free := [at for at in fitting if at not in positions]):
            problem = "has two answers" if fitting else "is not in the paper"
            raise InputError(f"{path}: question {entry.number or '?'} {problem}")
        if given.count(number) < len(fitting):
            raise InputError(
                f"{path}: several questions are {entry.number}; write {questions[free[0]].number}"
            )
        positions.append(free[0])
    return positions


def _ends_alike(one: tuple[int, ...], other: tuple[int, ...]) -> bool:
    shared = min(len(one), len(other))
    return shared > 0 and one[-shared:] == other[-shared:]


def _choice(path: Path, answer: str, question: ExamQuestion) -> int | None:
    """By its label, its words or its position. A question without such a choice may go unscored."""
    name = _MARKS.get(name_of(answer), name_of(answer))
    for spellings in zip(*question.choices, strict=True):
        if name in (names := list(map(name_of, spellings))):
            return names.index(name)
    if name.isdecimal() and len(name) < 3 and 0 < int(name) <= len(question.choices):
        return int(name) - 1
    if question.obstacle:
        return None
    labels = " ".join(choice.label for choice in question.choices)
    raise InputError(f"{path}: the answer to {question.number} is {answer}, but its choices are {labels}")
