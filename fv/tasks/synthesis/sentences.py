"""Claims from what a corpus says that people did.

True, false and unsupported claims are reworded alike, so that overlap with the source tells little.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from statistics import median_low

from fv.corpus import Document
from fv.language.text import normalize
from fv.language.words import terms
from fv.result import Verdict
from fv.tasks.synthesis.changes import Falsifier, name_type
from fv.tasks.synthesis.claim import SyntheticClaim
from fv.tasks.synthesis.clauses import Clause
from fv.tasks.synthesis.events import find_events
from fv.tasks.synthesis.rewording import Draft, is_achievement, reword
from fv.tasks.synthesis.vocabulary import ANTONYMS, LIFE_EVENTS, SYNONYMS

# In order of choice: few clauses can be made false in a telling way.
_SHARES = {Verdict.CONTRADICTED: 0.4, Verdict.SUPPORTED: 0.4, Verdict.UNKNOWN: 0.2}
# Nearly any clause allows these, so they would crowd out the rest. Shares are of one verdict's claims.
_MOST = {"excerpt": 0.25, "date": 0.35, "negation": 0.12, "number": 0.15}
_SLACK = 10  # claims by which a verdict or kind may run ahead
_SHORTEST = 16  # characters; a shorter claim says too little to be checked
_DRAWS = 30


def from_sentences(documents: Iterable[Document], count: int, seed: int) -> Iterator[SyntheticClaim]:
    """Up to `count` claims, one a sentence at most: 40% supported, 40% contradicted and 20% unknown."""
    found = [(document, clauses) for document in documents if (clauses := find_events(document))]
    return islice(_Maker(found, random.Random(seed)).claims(), count)


class _Maker:
    def __init__(self, found: Sequence[tuple[Document, list[Clause]]], rng: random.Random) -> None:
        self._found = found
        self._rng = rng
        self._verdicts: Counter[Verdict] = Counter()
        self._kinds: Counter[str] = Counter()
        clauses = [clause for _, own in found for clause in own]
        self._donors: dict[int | None, list[Clause]] = defaultdict(list)
        for _, own in found:
            self._donors[_century(own)] += filter(_can_be_lent, own)
        self._centuries = {document.id: _century(own) for document, own in found}
        names: dict[str, list[str]] = defaultdict(list)
        nouns = (
            noun for clause in clauses for noun in (clause.subject, *(one.noun for one in clause.phrases))
        )
        for noun in dict.fromkeys(nouns):
            if type_ := name_type(noun):
                names[type_].append(noun)
        self._falsifier = Falsifier(names, rng)

    def claims(self) -> Iterator[SyntheticClaim]:
        sources = [(document, group) for document, clauses in self._found for group in self._groups(clauses)]
        self._rng.shuffle(sources)
        for document, clauses in sources:
            total = self._verdicts.total() + _SLACK
            wanted = (
                verdict for verdict, share in _SHARES.items() if self._verdicts[verdict] < share * total
            )
            claims = (self._claim(document, clauses, verdict) for verdict in wanted)
            if claim := next((claim for claim in claims if claim and self._has_room(claim)), None):
                self._verdicts[claim.verdict] += 1
                self._kinds[claim.kind] += 1
                yield claim

    def _has_room(self, claim: SyntheticClaim) -> bool:
        return self._kinds[claim.kind] < _MOST.get(claim.kind, 1) * (self._verdicts[claim.verdict] + _SLACK)

    def _groups(self, clauses: Sequence[Clause]) -> Iterator[tuple[Clause, ...]]:
        """Single clauses, and neighbours with one subject. No sentence is used twice."""
        used = -1
        for clause, following in zip(clauses, [*clauses[1:], None], strict=True):
            if clause.sentence <= used:
                continue
            if following and _can_join(clause, following) and self._rng.random() < 0.5:
                used = following.sentence
                yield clause, following
            elif clause.is_informative:
                used = clause.sentence
                yield (clause,)

    def _claim(
        self, document: Document, clauses: Sequence[Clause], verdict: Verdict
    ) -> SyntheticClaim | None:
        evidence = tuple(dict.fromkeys(document.sentences[clause.sentence].text for clause in clauses))
        source = normalize("".join(evidence))
        draft = reword(clauses, self._rng)
        if len(draft.text) < _SHORTEST or _is_copy(draft, source):
            return None
        if verdict is Verdict.SUPPORTED:
            return SyntheticClaim(draft.text, verdict, (*draft.steps, "excerpt")[0], document.id, evidence)
        if verdict is Verdict.CONTRADICTED:
            made = self._falsified(draft, source)
        else:
            made, evidence = self._unsupported(clauses, document), ()
        return SyntheticClaim(made[1].text, verdict, made[0], document.id, evidence) if made else None

    def _falsified(self, draft: Draft, source: str) -> tuple[str, Draft] | None:
        options = [
            (kind, replace(draft, clauses=tuple(changed if one is clause else one for one in draft.clauses)))
            for clause in draft.clauses
            for kind, changed in self._falsifier.changes(clause, source, draft.by_century).items()
            if kind != "negation" or draft.can_be_negated
            if changed.subject == clause.subject or len(draft.clauses) == 1  # two clauses share one subject
        ]
        self._rng.shuffle(options)
        return min(options, key=lambda option: self._kinds[option[0]], default=None)

    def _unsupported(self, clauses: Sequence[Clause], document: Document) -> tuple[str, Draft] | None:
        own = clauses[0]
        known = set(terms(normalize("".join(sentence.text for sentence in document.sentences))))
        century = self._centuries[document.id]
        donors = self._donors[century] if century else []  # an anachronism would be false, not unknown
        drawn = self._rng.choices(donors, k=_DRAWS) if donors else []
        donor = next((one for one in drawn if one.subject != own.subject and _is_new(one, known)), None)
        if donor is None:
            return None
        lent = replace(donor, subject=own.subject, year=None, sentence=own.sentence)
        if own.verb in LIFE_EVENTS:  # a newborn or a dead man does nothing more that year
            return None
        if self._rng.random() < 0.5:
            return "other-predicate", reword([replace(lent, year=own.year)], self._rng)
        return "added-clause", reword([own, lent], self._rng)


def _can_join(first: Clause, second: Clause) -> bool:
    near = second.sentence - first.sentence <= 1 and first.subject == second.subject
    # A year at the front would be read as the second clause's too.
    dated = first.year is None or second.year is not None or first.sentence == second.sentence
    return near and dated and first.verb != second.verb and (first.is_informative or second.is_informative)


def _is_copy(draft: Draft, source: str) -> bool:
    return draft.text.replace("、", "").rstrip("。") in source.replace("、", "")


def _can_be_lent(clause: Clause) -> bool:
    """A deed that anybody might have done besides their own: no birth or death, and nobody else's feat."""
    has_object = len(clause.phrases) > 1 and any(phrase.particle == "を" for phrase in clause.phrases)
    is_unique = clause.verb in LIFE_EVENTS or is_achievement(clause)
    return has_object and clause.is_flat and not clause.negative and not is_unique


def _century(clauses: Sequence[Clause]) -> int | None:
    years = [clause.year for clause in clauses if clause.year]
    return median_low(years) // 100 + 1 if years else None


def _is_new(clause: Clause, known: set[str]) -> bool:
    """Whether the document has neither the clause's verb, nor one like or opposite to it, nor its object."""
    related = (verb for table in (SYNONYMS, ANTONYMS) for _, verb in table.get(clause.verb, ()))
    objects = (phrase.noun for phrase in clause.phrases if phrase.particle == "を")
    said = "、".join([clause.verb.plain, *(verb.plain for verb in related), *objects])
    return known.isdisjoint(terms(said))
