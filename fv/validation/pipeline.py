"""From claims to results: search, judge, explain. Users' claims and training claims both go through here."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, islice

from fv.entailment.assessment import Judgement
from fv.entailment.cascade import FIRM
from fv.entailment.engines import Judge
from fv.entailment.reading import PairReader
from fv.entailment.second_reading import read_again
from fv.errors import LlmError
from fv.language.analysis import PARSER
from fv.language.text import is_japanese, normalize
from fv.lexicon import Lexicon
from fv.matching.alignment import Alignment
from fv.result import ReasonKind, Result, Verdict
from fv.retrieval.search import Request, Source, retrieve
from fv.settings import Engine
from fv.validation.claims import Assertion, Claim, assertions
from fv.validation.explanation import Decision, combine, explain

_REPLACEABLE = (ReasonKind.NAME, ReasonKind.TERM, ReasonKind.DATE, ReasonKind.NUMBER)


class Pipeline:
    """A `second` reader is asked of each sentence whose confidence is no higher than `below`."""

    def __init__(
        self,
        judge: Judge,
        lexicon: Lexicon,
        second: PairReader | None = None,
        below: float = 1.0,
        *,
        corrections: bool = False,
    ) -> None:
        self._judge, self._lexicon, self._second, self._below = judge, lexicon, second, below
        self._corrections = corrections

    def results(self, claims: Sequence[tuple[Source, Claim]]) -> list[Result]:
        if self._judge.reads:
            self._judge.reader()  # so that a missing model is reported even where nothing is found
        parts = [[(source, one) for one in assertions(claim)] for source, claim in claims]
        decisions = iter(self.decide([part for own in parts for part in own]))
        results = []
        for (source, claim), own in zip(claims, parts, strict=True):
            result = self._claim(claim, list(islice(decisions, len(own))), source)
            results.append(replace(result, engine=str(Engine.LLM if self._second else self._judge.engine)))
        return results

    def decide(self, sentences: Sequence[tuple[Source, Assertion]]) -> list[Decision]:
        retrievals = []
        for source, group in groupby(sentences, lambda sentence: sentence[0]):
            requests = [Request(one.text, one.hints) for _, one in group]
            retrievals += retrieve(requests, source, self._lexicon, self._judge.ranker)
        found = [(one, retrieval) for (_, one), retrieval in zip(sentences, retrievals, strict=True)]
        # The parser is quicker in batches, and remembers.
        firsts = ((best.premise, one.text) for one, own in found for best in own.passages[:1])
        PARSER.parse([text for pair in firsts for text in Alignment.texts_to_parse(*pair)])
        return [
            Decision(
                one,
                own,
                self._judge.judge(one.text, own) if own.passages and is_japanese(one.written) else None,
            )
            for one, own in found
        ]

    def _claim(self, claim: Claim, decisions: Sequence[Decision], source: Source) -> Result:
        sentences, sent = [], 0
        for decision in decisions:
            result, clauses = self._sentence(claim.text, decision, source)
            if self._second and decision.judgement and result.confidence <= self._below:
                sent += 1
                try:
                    result = self._read_again(self._second, claim, result, decision, clauses)
                except LlmError as error:
                    nothing = dict.fromkeys(Verdict, 0.0)
                    return Result(claim.text, Verdict.UNKNOWN, 0.0, nothing, sent=sent, error=str(error))
            sentences.append(result)
        return replace(combine(sentences), sent=sent)

    def _read_again(
        self, reader: PairReader, claim: Claim, local: Result, decision: Decision, clauses: Sequence[Decision]
    ) -> Result:
        assertion, retrieval, first = decision
        passages = [*retrieval.passages, *(best for one in clauses for best in one.retrieval.passages[:1])]
        cited, assessment, decider = read_again(
            reader, assertion.text, normalize(claim.context), passages, retrieval.lexicon, local.probabilities
        )
        # What was made of other documents is kept, so that a disagreement can still be shown.
        documents, last = {hit.key for hit in cited.hits}, len(retrieval.passages)
        read = first.assessments if first else {}
        others = {at: one for at, one in read.items() if passages[at].anchor.key not in documents}
        retrieval = replace(retrieval, passages=[*retrieval.passages, cited])
        decision = Decision(assertion, retrieval, Judgement(others | {last: assessment}, last))
        return replace(self._corrected(explain(claim.text, decision), decision), decided_by=decider)

    def _sentence(self, claim: str, decision: Decision, source: Source) -> tuple[Result, list[Decision]]:
        """A sentence that no one passage decides is checked clause by clause, each with its own evidence."""
        whole = self._corrected(explain(claim, decision), decision)
        is_decided = whole.verdict is Verdict.SUPPORTED or whole.probabilities[Verdict.CONTRADICTED] >= FIRM
        if (
            is_decided
            or self._judge.is_baseline
            or decision.retrieval.is_whole_text
            or not decision.judgement
        ):
            return whole, []
        clauses = decision.assertion.clauses()
        if len(clauses) < 2:
            return whole, []
        parts = self.decide([(source, clause) for clause in clauses])
        together = combine([explain(claim, one) for one in parts])
        if together.verdict is Verdict.UNKNOWN:
            is_better = (
                together.partly_supported and whole.verdict is Verdict.UNKNOWN and not whole.partly_supported
            )
        else:
            is_better = together.confidence >= FIRM or (
                together.verdict is Verdict.SUPPORTED and whole.verdict is Verdict.UNKNOWN
            )
        return together if is_better else whole, parts

    def _corrected(self, result: Result, decision: Decision) -> Result:
        """With the source's words in the place of the wrong ones, if the same passage supports that."""
        reason, judgement = result.reasons[0], decision.judgement
        is_replaceable = reason.kind in _REPLACEABLE and reason.text
        if not (self._corrections and judgement and is_replaceable and reason.claim_span):
            return result
        wrong = normalize(reason.claim)
        if decision.assertion.text.count(wrong) != 1:
            return result
        text = decision.assertion.text.replace(wrong, normalize(reason.text))
        passage = decision.retrieval.passages[judgement.deciding]
        if self._judge.assess(text, decision.retrieval, passage).verdict is not Verdict.SUPPORTED:
            return result
        start, end = reason.claim_span
        return replace(result, correction=result.claim[:start] + reason.text + result.claim[end:])
