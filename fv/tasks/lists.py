"""A plain list of claims, one a line. On a page of exam questions, each stem stands above its choices."""

import re
from collections.abc import Collection

from fv.corpus.checkable import is_stem
from fv.errors import InputError
from fv.exams.instructions import asks_for_wrong
from fv.language.sentences import LIST_MARKER
from fv.language.text import normalize
from fv.tasks.fields import Fields
from fv.tasks.labels import Ask

_NUMBER = re.compile(r"問\s*\d+|第\d+問|Q\d+")  # 問1
_FURTHER_CHOICE = re.compile(r"[\s。．][①-⑳](?![～〜~\-－]|から)")  # 選べ。① 鑑真は, but not ①～④


class ClaimList:
    """Reads the lines of one file in order. A line that is no claim has no fields."""

    def __init__(self, headers: Collection[str]) -> None:
        self._headers = headers
        self._questions: set[str] = set()
        self._question: Fields = {}
        self._choices_are_marked = False

    def read(self, line: str) -> Fields:
        if line.startswith("#") or line.casefold() in self._headers:
            return {}
        claim = LIST_MARKER.sub("", line)
        if _FURTHER_CHOICE.search(claim):
            raise InputError("this line holds a further choice: put each on a line of its own")
        if is_stem(stem := normalize(claim)):
            self._open_question(stem)
            return {}
        if "\t" in claim:
            raise InputError("this line has several columns: add a header row that names t2 (claim, 主張)")
        if self._question:
            self._check_choice(is_marked=claim != line)
        return {"t2": claim, **self._question}

    def _open_question(self, stem: str) -> None:
        number = _NUMBER.match(stem)
        name = "".join(number[0].split()) if number else ""
        if not name or name in self._questions:  # numbers start again in each part of an exam
            name = f"#{len(self._questions) + 1}"
        self._questions.add(name)
        wrong = asks_for_wrong(stem)
        ask = None if wrong is None else Ask.WRONG if wrong else Ask.RIGHT
        context = stem[number.end() :].strip() if number else stem
        self._question = {"question": name, "context": context, "ask": ask}
        self._choices_are_marked = False

    def _check_choice(self, *, is_marked: bool) -> None:
        """Both faults are what a stem wrapped over lines looks like, and either could change the answer."""
        if not self._question["ask"]:
            raise InputError("its stem asks for neither the right nor the wrong choice: is it on one line?")
        if self._choices_are_marked and not is_marked:
            raise InputError("neither a stem nor a choice with a number: join it to its line, or add #")
        self._choices_are_marked |= is_marked
