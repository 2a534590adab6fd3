"""A paper's key, as its author keeps it: lines, a table, or JSON."""

import json
import re
from collections.abc import Iterator, Sequence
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
_NUMERAL = re.compile(r"\d+|[一二三四五六七八九十]+")
_CHOICE = rf"(?:[(\[] ?{LABEL} ?[)\]]|{LABEL}|[○〇◯×✕正誤])"
_NUMBER = rf"[【\[〔(]?(?:第|問題?|設問|[大小]問|Q|No\.)? ?(?:{_NUMERAL.pattern}|[①-⒇])問?[】\]〕)]?"
# 問1 ②, 第2問 問1：ア, 3,2 and 問4 正解 ①
_ENTRY = re.compile(
    rf"(?<![^ ,、;/])(?P<number>(?:{_NUMBER} ?)??{_NUMBER}(?: ?\({LABEL}\))??)"
    rf"(?:[ .,:;=、…→\-]+|(?<=[)\]】])|(?=[{ENCLOSED}ア-ン]))"
    rf"(?:(?:正[解答]|解答|答え?)[ :は]*)?(?P<answer>{_CHOICE}(?:[・と]{_CHOICE})*)"
    rf"(?=$|[ ,、;/(。]|\.(?!\d))(?! +{_CHOICE}$)"
)
_PART = re.compile(rf"{_NUMBER}$")  # 第2問 on a line of its own
_ANSWERS_ONLY = re.compile(rf"(?:{_CHOICE}[ ,、;]*)+")  # ② ③ ① ④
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
        for row in _json_rows(path):
            names = ((name, key) for name, others in _COLUMNS.items() for key in (*others, name))
            yield from _row({name: str(row[key]) for name, key in names if row.get(key) is not None}, paper)
    elif files.suffix(path) not in tables.SUFFIXES:
        yield from _typed(read_lines(path).lines)
    elif rows := tables.named_rows(path, sheets := tables.read_sheets(path, _COLUMNS), _COLUMNS, ["answer"]):
        yield from (entry for row in rows for entry in _row(row.cells, paper))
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
    return [
        one if isinstance(one, dict) else {"answer": one}
        for one in (whole if isinstance(whole, list) else [whole])
    ]


def _row(cells: dict[str, str], paper: str) -> Iterator[_Keyed]:
    is_ours = not cells.get("paper") or cells["paper"] in (paper, Path(paper).stem)
    if is_ours and cells.get("answer"):
        number = f"{cells.get('part', '')} {cells.get('question', '').removesuffix('.0')}"
        yield _Keyed(narrow(number).strip(), cells["answer"].removesuffix(".0"))


def _typed(written: Sequence[str]) -> Iterator[_Keyed]:
    lines = [" ".join(narrow(line).split()) for line in written if line.strip()]
    part = ""
    at = 0
    while at < len(lines):
        line, below = lines[at].split(), "".join(lines[at + 1 : at + 2]).split()
        numbers = [word for word in line if re.fullmatch(_NUMBER, word)]
        counts = [_numerals(number)[-1] for number in numbers]
        if (
            len(counts) > 2
            and counts == list(range(counts[0], counts[0] + len(counts)))
            and len(below) >= len(counts)
        ):
            yield from (
                _Keyed(f"{part} {n}".strip(), a) for n, a in zip(numbers, below[-len(numbers) :], strict=True)
            )
            at += 1  # a row of numbers over a row of answers
        elif _PART.match(lines[at]) and not re.fullmatch(_CHOICE, lines[at]):
            part = lines[at]
        elif (
            _ANSWERS_ONLY.fullmatch(lines[at])
            and (len(line) != 2 or not line[0][-1:].isascii())
            and not _ENTRY.fullmatch(lines[at])
        ):
            yield from (_Keyed("", answer) for answer in re.findall(_CHOICE, lines[at]))
        else:
            for found in _ENTRY.finditer(lines[at]):
                *outer, _ = re.findall(_NUMBER, found["number"])
                part = outer[0] if outer and outer[0].startswith(("第", "大", "【")) else part
                yield _Keyed(
                    found["number"] if outer else f"{part} {found['number']}".strip(), found["answer"]
                )
        at += 1


def _numerals(number: str) -> tuple[int, ...]:
    return tuple(int(value(numeral)) for numeral in _NUMERAL.findall(name_of(number)))


def _positions(path: Path, entries: Sequence[_Keyed], questions: Sequence[ExamQuestion]) -> list[int]:
    """The question of each entry: by its number, or in order if the key only counts the answers."""
    given = [_numerals(entry.number) for entry in entries]
    own = [_numerals(question.number) for question in questions]
    is_serial = [number[-1:] for number in given] == [(at + 1,) for at in range(len(given))]
    if not any(given) or (is_serial and not set(given) <= set(own) and len(given) > max(n[-1] for n in own)):
        answerable = [at for at, question in enumerate(questions) if question.choices]
        for positions in (list(range(len(questions))), answerable):
            if len(positions) == len(entries):
                return positions
        raise InputError(
            f"{path}: {len(entries)} answers for {len(questions)} questions; number them as the paper does"
        )
    positions = []
    for entry, number in zip(entries, given, strict=True):
        # Either side may leave out the part. A number that comes again is the next such question.
        fitting = [
            at
            for at, one in enumerate(own)
            if number and (one[-len(number) :] == number or number[-len(one) :] == one)
        ]
        if not (free := [at for at in fitting if at not in positions]):
            problem = "has two answers" if fitting else "is not in the paper"
            raise InputError(f"{path}: question {entry.number or '?'} {problem}")
        if len(fitting) > 1 and given.count(number) < len(fitting):
            raise InputError(
                f"{path}: several questions are {entry.number}; write {questions[free[0]].number}"
            )
        positions.append(free[0])
    return positions


def _choice(path: Path, answer: str, question: ExamQuestion) -> int | None:
    """By its label, its words or its position. A question that cannot be answered is not scored."""
    name = name_of(answer)
    for spellings in (
        [name_of(one.label) for one in question.choices],
        [name_of(one.text) for one in question.choices],
    ):
        if _MARKS.get(name, name) in spellings:
            return spellings.index(_MARKS.get(name, name))
    if name.isdecimal() and 0 < int(name) <= len(question.choices):
        return int(name) - 1
    if question.obstacle:
        return None
    labels = " ".join(choice.label for choice in question.choices)
    raise InputError(f"{path}: the answer to {question.number} is {answer}, but its choices are {labels}")
