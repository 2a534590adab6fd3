"""Checking a whole text, sentence by sentence."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from fv.corpus import document_of_text
from fv.corpus.checkable import (
    Checkable,
    Skip,
    Sources,
    document_claims,
    located,
    source_documents,
    spans_within,
)
from fv.errors import InputError
from fv.language.text import Span
from fv.result import Result, Verdict
from fv.validation.claims import Claim
from fv.validation.limits import MAX_CLAIM, MAX_TEXT, check_claim

if TYPE_CHECKING:
    from fv.validation.validator import Validator


@dataclass(frozen=True, slots=True)
class ReviewedSentence:
    """It has a `result`, or states nothing (`skipped`), or could not be checked (`problem`)."""

    text: str
    claim: str = ""  # what is checked: a cell with its headers, the fact inside a request
    context: str = ""
    id: str = ""
    start: int = 0  # in the text given to `review`
    page: int | None = None
    line: int | None = None
    paragraph: tuple[int, int] | None = None  # (document, paragraph); None in a list of claims
    is_heading: bool = False
    skipped: Skip | None = None
    problem: str = ""
    result: Result | None = None

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def verdict(self) -> Verdict | None:
        return self.result.verdict if self.result else None

    @property
    def is_unchecked(self) -> bool:
        """Whether it may state a fact, and yet has no verdict."""
        return not self.result and self.skipped in (None, Skip.NOT_JAPANESE)

    @property
    def source(self) -> str | None:
        """The id of the document that the best evidence is from."""
        return self.result.evidence[0].document if self.result and self.result.evidence else None

    @property
    def unsupported(self) -> tuple[Span, ...]:
        """The parts that the sources deny or lack, counted as `start` is; all, if no reason names one."""
        if not self.result or self.verdict is Verdict.SUPPORTED:
            return ()
        named = [reason.claim_span for reason in self.result.reasons if reason.claim_span]
        at = self.text.find(self.claim)
        whole = (0, len(self.text)) if at < 0 else (at, at + len(self.claim))
        spans = spans_within(self.text, self.claim, named) or [whole]
        return tuple((self.start + start, self.start + end) for start, end in spans)


@dataclass(frozen=True, slots=True)
class Review:
    sentences: tuple[ReviewedSentence, ...]

    @property
    def verdict(self) -> Verdict | None:
        """The worst sentence's, an unchecked one being unknown. None if the text states nothing."""
        found = {Verdict.UNKNOWN if one.is_unchecked else one.verdict for one in self.sentences}
        return next(
            filter(found.__contains__, (Verdict.CONTRADICTED, Verdict.UNKNOWN, Verdict.SUPPORTED)), None
        )

    @property
    def score(self) -> float:
        """The least probability of support among the sentences, so that no length dilutes one invention."""
        if any(one.is_unchecked for one in self.sentences):
            return 0.0
        results = (one.result for one in self.sentences if one.result)
        return min((result.probabilities[Verdict.SUPPORTED] for result in results), default=1.0)


def review_text(validator: "Validator", text: str, sources: Sources | None, question: str | None) -> Review:
    question = "" if question is None else question
    for name, value, limit in (("text", text, MAX_TEXT), ("question", question, 10 * MAX_CLAIM)):
        if not isinstance(value, str) or len(value) > limit:
            raise InputError(f"the {name} must be a string of at most {limit:,} characters")
    documents = None if sources is None else source_documents(sources)
    found = located(list(document_claims(document_of_text(text), question)), text)
    sentences = (replace(unreviewed(one), text=text[start:end], start=start) for one, (start, end) in found)
    if documents is None:
        return Review(reviewed(sentences, validator.check_many))
    return Review(reviewed(sentences, lambda claims: validator.check_in(documents, claims)))


def unreviewed(found: Checkable, document: int = 0) -> ReviewedSentence:
    sentence = found.sentence
    return ReviewedSentence(
        sentence.text,
        found.claim,
        found.context,
        page=sentence.page,
        line=sentence.line,
        paragraph=(document, sentence.paragraph),
        is_heading=found.is_heading,
        skipped=found.skipped,
        problem="" if found.skipped else claim_problem(found.claim),
    )


def reviewed(
    sentences: Iterable[ReviewedSentence], check: Callable[[Sequence[Claim]], Iterable[Result]]
) -> tuple[ReviewedSentence, ...]:
    done = list(sentences)
    places = [at for at, one in enumerate(done) if not (one.skipped or one.problem)]
    for at, result in zip(
        places, check([Claim(done[at].claim, done[at].context) for at in places]), strict=True
    ):
        done[at] = replace(done[at], result=None if result.error else result, problem=result.error)
    return tuple(done)


def claim_problem(claim: str) -> str:
    """Why the claim would be refused, and with it all that are checked together; empty if it would not."""
    try:
        check_claim(claim)
    except InputError as error:
        return str(error)
    return ""
