"""A question of an exam paper, which has its answer once all of its claims have their results."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from fv.result import Result
from fv_tui.core.cases import ClaimCase

if TYPE_CHECKING:  # these import the analysers, which the first drawing should not wait for
    from fv.exams.paper import ExamQuestion
    from fv.exams.vetting import Marked


@dataclass(eq=False, slots=True)
class QuestionCase:
    question: "ExamQuestion"
    cases: list[ClaimCase]  # one for each proposition
    key: int | None = None  # the position of the key's choice
    _marked: "Marked | None" = field(default=None, init=False)

    @property
    def id(self) -> str:
        return self.question.number

    @property
    def problem(self) -> str:
        return next((case.problem for case in self.cases if case.problem), "")

    @property
    def marked(self) -> "Marked | None":
        results = tuple(case.result for case in self.cases if case.result)
        if len(results) < len(self.cases):
            return None
        if self._marked is None or self._marked.answer.results != results:
            self._marked = self._mark(results)
        return self._marked

    def _mark(self, results: tuple[Result, ...]) -> "Marked":
        from fv.exams.answers import answer_question
        from fv.exams.vetting import mark

        judged = dict(zip((one.claim for one in self.question.propositions), results, strict=True))
        return mark([answer_question(self.question, judged)], [self.key])[0]


AnyCase = ClaimCase | QuestionCase
