"""`llm`: a second reader is shown all the passages at once, and its vote stands unless a veto forbids."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from fv.entailment.assessment import Assessment
from fv.entailment.engines import MATCHERS
from fv.entailment.reader_matcher import marked_terms
from fv.entailment.reading import Mark, PairReader
from fv.entailment.svm import decide
from fv.entailment.vetoes import vetoed
from fv.indexing.snapshot import Hit
from fv.lexicon import Lexicon
from fv.matching.alignment import Alignment
from fv.result import Decider, Verdict
from fv.retrieval.passages import Passage, as_sentence
from fv.settings import Engine

_LOCAL_SHARE = 0.01  # of the probabilities: enough to order an exam's choices that get the same vote


def read_again(
    reader: PairReader,
    claim: str,
    context: str,
    passages: Sequence[Passage],
    lexicon: Lexicon,
    local: Mapping[Verdict, float],
) -> tuple[Passage, Assessment, Decider]:
    """The passage that the reader cites, and the verdict on it. `local` is the first reading's."""
    passages = [one for one in passages if not any(set(one.hits) < set(other.hits) for other in passages)]
    passages = list({one.hits: one for one in passages}.values())
    text, places = "", {}
    for passage in passages:
        text += f"{passage.premise.label}:\n"
        for hit in passage.hits:
            places[len(text)] = passage, hit
            text += f"{as_sentence(hit)}\n"
        text += "\n"
    (reading,) = reader.read([(text.rstrip(), f"{context}\n{claim}")])

    passage = _joined([places[start][0] for start, _ in reading.cited] or passages[:1])
    alignment = Alignment(passage.premise, claim, lexicon)
    in_claim = [_moved(mark, -len(context) - 1) for mark in reading.claim_marks]
    in_text = [
        _moved(mark, _start(places[start][1], passage) - start)
        for mark in reading.text_marks
        for start, end in reading.cited
        if start <= mark.span[0] < end
    ]
    findings = [finding for matcher in MATCHERS[Engine.FULL] for finding in alignment.found_by(matcher)]
    findings += marked_terms(alignment, in_claim, in_text)

    entailment, neutral, contradiction = reading.probabilities
    vote = dict(zip(Verdict, (entailment, contradiction, neutral), strict=True))
    shares = vetoed({one: vote[one] + _LOCAL_SHARE * (local[one] - vote[one]) for one in Verdict}, findings)
    verdict = decide(shares)
    decider = Decider.LLM if verdict is decide(vote) else Decider.VETO
    return passage, Assessment(alignment, findings, verdict, shares[verdict], shares), decider


def _joined(passages: Sequence[Passage]) -> Passage:
    hits = tuple(dict.fromkeys(hit for passage in passages for hit in passage.hits))
    headings = " ".join(dict.fromkeys(passage.premise.headings for passage in passages))
    premise = replace(passages[0].premise, text="".join(map(as_sentence, hits)), headings=headings)
    return replace(passages[0], hits=hits, premise=premise)


def _start(hit: Hit, passage: Passage) -> int:
    return sum(len(as_sentence(one)) for one in passage.hits[: passage.hits.index(hit)])


def _moved(mark: Mark, by: int) -> Mark:
    return mark._replace(span=(mark.span[0] + by, mark.span[1] + by))
