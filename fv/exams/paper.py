"""A paper and its questions. Every text is as the paper writes it, but for the claims made from them."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from fv.validation.validator import Claim


class QuestionForm(StrEnum):
    STATEMENT = "statement"  # 正しいもの, 誤っているもの
    TRUE_FALSE = "true-false"  # 正誤の組合せ, ○×
    COMBINATION = "combination"  # 正しいものの組合せ
    MATCHING = "matching"  # 文と語句の組合せ
    ORDER = "order"  # 年代順
    BLANK = "blank"  # 空欄補充
    TERM = "term"  # 誰か, 何というか


class Obstacle(StrEnum):
    """Why a question gets no answer."""

    FIGURE = "figure"
    NO_CHOICES = "no-choices"
    LOST_CHOICES = "lost-choices"  # the stem or the labels name choices that are not there
    SEVERAL_ANSWERS = "several-answers"
    NO_PASSAGE = "no-passage"  # the blank, the sentences or the underlined words are not there
    UNKNOWN_FORM = "unknown-form"
    TOO_LONG = "too-long"
    LLM_FAILED = "llm-failed"  # one of its claims got no answer from the language model


class UnreadableQuestionError(Exception):
    """Raised by a form that knows a question for its own, and cannot read it."""

    def __init__(self, obstacle: Obstacle) -> None:
        self.obstacle = obstacle


class Labelled(NamedTuple):
    """A choice, or a sentence that the choices refer to."""

    label: str  # ②, ア, Ｘ or (1)
    text: str


class Proposition(NamedTuple):
    """What is checked against the books."""

    claim: Claim
    label: str = ""  # of the sentence or the blank that it comes from; empty if it is one choice's own
    is_term: bool = False  # its rivals are the same sentence with another term in it


class Condition(NamedTuple):
    """What holds if a choice is the answer. The numbers are positions in `ExamQuestion.propositions`."""

    true: tuple[int, ...] = ()
    false: tuple[int, ...] = ()
    orders: tuple[tuple[int, ...], ...] = ()  # the events happened in one of these, earliest first


def one_each(count: int, *, wrong: bool) -> tuple[Condition, ...]:
    """The conditions of choices that each make one claim."""
    return tuple(Condition(false=(at,)) if wrong else Condition(true=(at,)) for at in range(count))


class Interpretation(NamedTuple):
    form: QuestionForm
    propositions: tuple[Proposition, ...]
    conditions: tuple[Condition, ...]  # one for each choice


@dataclass(frozen=True, slots=True)
class ExamQuestion:
    number: str  # 問3; 第2問 問3 where numbers start again
    stem: str  # with its own passage, a paragraph a line
    choices: tuple[Labelled, ...] = ()
    items: tuple[Labelled, ...] = ()  # Ｘ and Ｙ, or Ⅰ to Ⅲ
    leads: tuple[str, ...] = ()  # the instructions and passages that it stands under, outermost first
    blank: str = ""  # where the blanks of one stem share its choices, the label of the one that is asked
    form: QuestionForm | None = None
    propositions: tuple[Proposition, ...] = ()
    conditions: tuple[Condition, ...] = ()  # one for each choice
    obstacle: Obstacle | None = None  # then it has no form


@dataclass(frozen=True, slots=True)
class Paper:
    title: str
    questions: tuple[ExamQuestion, ...]
    warnings: tuple[str, ...] = ()  # such as pages without text

    @property
    def claims(self) -> list[Claim]:
        """Each distinct claim once."""
        claims = (one.claim for question in self.questions for one in question.propositions)
        return list(dict.fromkeys(claims))
