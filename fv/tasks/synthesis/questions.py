"""Claims from reading-comprehension questions, whose wording is people's own and not the source's."""

import random
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from fv.corpus import Document
from fv.language.names import find_names
from fv.language.text import fold, normalize
from fv.language.words import terms
from fv.result import Verdict
from fv.tasks.synthesis.answers import answer_type
from fv.tasks.synthesis.claim import SyntheticClaim
from fv.tasks.synthesis.statements import Statement, to_statement

# Words that point into the passage, or that ask for a choice, a comparison or a sum: この時, AとBのうち.
_NEEDS_PASSAGE = re.compile(
    "[こそ][のれこ]|当時|本[作書項]|同[年社国]|現在|今年|以外|他に|ほかに|うち|[中か]で、?(?:最も|一番)|先に|番目|西暦"
)
_COVERED = 0.7  # the share of a question's words that its evidence and title must hold
_DRAWS = 20


class Question(NamedTuple):
    text: str
    answer: str
    document: str  # the id of the passage that answers it


class _Answered(NamedTuple):
    statement: Statement
    answer: str
    type: str
    document: Document


def from_questions(
    questions: Iterable[Question], documents: Iterable[Document], count: int, seed: int
) -> Iterator[SyntheticClaim]:
    """Up to `count` claims, one a question at most: half with the right answer and half with a wrong one.

    Passages with one title are one article. Questions on passages that are not given are left out.
    """
    by_id = {document.id: document for document in documents}
    converted = (_convert(one, by_id[one.document]) for one in questions if one.document in by_id)
    return islice(_claims([one for one in converted if one], random.Random(seed)), count)


def _convert(question: Question, document: Document) -> _Answered | None:
    text, answer = normalize(question.text), normalize(question.answer)
    statement = None if _NEEDS_PASSAGE.search(text) else to_statement(text)
    if statement is None or answer in text:
        return None
    type_ = answer_type(answer, statement.asked)
    return _Answered(statement, answer, type_, document) if type_ else None


def _claims(answered: list[_Answered], rng: random.Random) -> Iterator[SyntheticClaim]:
    by_type: dict[str, list[_Answered]] = defaultdict(list)
    for one in answered:
        by_type[one.type].append(one)
    rng.shuffle(answered)
    made = near = 0
    for one in answered:
        evidence = _evidence(one)
        if not evidence or not _stands_alone(one) or not _has_one_answer(one):
            continue
        answer, kind = one.answer, "answer"
        if made % 2:
            # Many articles have no second answer of the type, so those that do make up the shortfall.
            wrong = _wrong_answer(one, by_type[one.type], evidence, near <= made // 4, rng)
            if wrong is None:
                continue
            is_near = wrong.document.title == one.document.title
            near += is_near
            answer, kind = wrong.answer, one.type.split()[0] + ("-same-article" if is_near else "-elsewhere")
        verdict = Verdict.CONTRADICTED if made % 2 else Verdict.SUPPORTED
        made += 1
        yield SyntheticClaim(one.statement.fill(answer), verdict, kind, one.document.id, evidence)


def _stands_alone(one: _Answered) -> bool:
    """Whether the question itself names what it is about: a given name or a common noun does not."""
    question = one.statement.fill("")
    if fold(normalize(one.document.title)) in fold(question):
        return True
    names = find_names(question)
    return len(names) > 1 or any(len(name.text) >= 4 for name in names)


def _has_one_answer(one: _Answered) -> bool:
    """That A met B says nothing of C, so another name there would be no contradiction."""
    if not one.type.startswith("name") or one.statement.is_cleft:
        return True
    return one.statement.after.startswith(("が", "によ", "で"))


def _evidence(one: _Answered) -> tuple[str, ...]:
    """The sentence with the answer, and a neighbour that holds more of the question; or nothing."""
    wanted = set(terms(one.statement.fill("")))
    missing = wanted - set(terms(normalize(one.document.title)))
    texts = [sentence.text for sentence in one.document.sentences]
    normalized = [normalize(text) for text in texts]
    holding = [i for i, text in enumerate(normalized) if one.answer in text]
    if not holding:
        return ()
    held = [set(terms(text)) for text in normalized]
    chosen = [max(holding, key=lambda i: len(missing & held[i]))]
    missing -= held[chosen[0]]
    neighbours = [i for i in (chosen[0] - 1, chosen[0] + 1) if 0 <= i < len(texts)]
    second = max(neighbours, key=lambda i: len(missing & held[i]), default=None)
    if second is not None and len(missing & held[second]) >= 2:
        chosen.append(second)
        missing -= held[second]
    if len(missing) > (1 - _COVERED) * len(wanted):
        return ()
    return tuple(texts[i] for i in sorted(chosen))


def _wrong_answer(
    one: _Answered, like: Sequence[_Answered], evidence: Sequence[str], near: bool, rng: random.Random
) -> _Answered | None:
    """Another answer of the type: from the same article if `near` and there is one, else from elsewhere."""
    said = fold(normalize("".join(evidence)) + one.statement.fill(""))
    article = [other for other in like if other.document.title == one.document.title] if near else []
    rng.shuffle(article)
    elsewhere = [other for other in rng.choices(like, k=_DRAWS) if other.document.title != one.document.title]
    for other in article + elsewhere:
        # What the evidence mentions may be right too, and 漱石 is 夏目漱石.
        if fold(other.answer) not in said and fold(one.answer) not in fold(other.answer):
            return other
    return None
