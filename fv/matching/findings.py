"""What matchers find. Features, vetoes, reasons and the table on screen are all views of findings."""

from collections.abc import Callable, Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from fv.matching.alignment import Alignment
from fv.result import Link, StructureMatch, TripleMatch


class Kind(StrEnum):
    """Each is also a feature of the SVM: the summed strength of the findings of that kind."""

    # Shares of the claim's morphemes and character n-grams that the text has
    OVERLAP_MORPHEMES = auto()
    OVERLAP_1GRAMS = auto()
    OVERLAP_2GRAMS = auto()
    OVERLAP_3GRAMS = auto()
    OVERLAP_4GRAMS = auto()

    TERM_MATCHED = auto()  # by its share of the claim
    TERM_RELATED = auto()  # the same, for a term that is only near in meaning
    TERM_IN_PLACE = auto()  # the same, by how far it has its neighbours in the text too
    TERM_MISSING = auto()  # by its rarity, unless a term is near in meaning
    TERM_VERB_MISSING = auto()  # the same for a predicate, which is reworded more freely
    TERM_RIVAL = auto()  # missing, and the text has another in its place: 郡国制, 郡県制
    TERM_DISPLACED = auto()  # the text has it, but has another in its place
    TERM_NARROWER = auto()  # マグロ, where the text says 魚
    TERM_ANTONYM = auto()
    TERM_NEGATED = auto()
    CLAUSE_MISSING = auto()  # of several clauses, one has no term in the text, nor one near in meaning

    NAME_MISSING = auto()
    NAME_OF_PLACE_MISSING = auto()  # often mere setting: a book on Japan does not keep saying 日本
    NAME_RIVAL = auto()
    NAME_NEARBY = auto()  # only the sentences before the passage have it

    DATE_MATCHED = auto()
    DATE_CONFLICT = auto()  # the text dates the event otherwise
    DATE_DISPLACED = auto()  # the text has the date, for another event
    DATE_UNDECIDED = auto()  # the text's date is wider, or the claim's is a period that the text omits
    DATE_MISSING = auto()
    NUMBER_MATCHED = auto()
    NUMBER_CONFLICT = auto()
    NUMBER_DISPLACED = auto()
    NUMBER_UNDECIDED = auto()
    NUMBER_MISSING = auto()
    NUMBER_OUTSIDE = auto()  # a case that the text's threshold does not cover: 20歳の者, 18歳未満の者
    COMPARISON_MATCHED = auto()  # the text's two figures bear out AはBより多い
    COMPARISON_CONFLICT = auto()
    COMPARISON_MISSING = auto()  # the text has figures, but not for both, and compares nothing itself

    PA_ENTAILS = auto()  # every structure of the claim follows
    PA_EXACT = auto()  # and does so without the lexicon
    PA_CONTRADICTS = auto()
    PA_STRUCTURES = auto()  # the share that follow
    PA_PREDICATE = auto()  # a predicate corresponds
    PA_ARGUMENTS = auto()  # the share found in their own case
    PA_NEGATION = auto()  # corresponding predicates differ in polarity
    PA_UNASSERTED = auto()  # the text only supposes, wishes or reports it
    PA_ROLE_SWAP = auto()
    PA_OTHER_CASE = auto()
    PA_OTHER_FILLER = auto()  # all agrees but one argument
    PA_ONE_VALUE = auto()  # and the event happens once
    PA_EXTRA_MODIFIER = auto()

    TRIPLE_SUBSUMPTION = auto()

    READER_ENTAILMENT = auto()  # probabilities
    READER_CONTRADICTION = auto()
    READER_SUPPORT_ODDS = auto()  # log-odds: of entailment against the rest
    READER_ENTAILMENT_ODDS = auto()  # of each against neutral
    READER_CONTRADICTION_ODDS = auto()
    READER_WRONG = auto()  # the words that it finds likeliest to be wrong
    READER_UNSTATED = auto()


class Finding(NamedTuple):
    kind: Kind
    strength: float = 1.0
    link: Link | None = None  # where it is, unless it is about the claim as a whole
    detail: StructureMatch | TripleMatch | None = None  # a row of the tables that users see


Matcher = Callable[[Alignment], Iterable[Finding]]


def features_of(findings: Iterable[Finding]) -> dict[str, float]:
    features: dict[str, float] = dict.fromkeys(map(str, Kind), 0.0)
    for finding in findings:
        features[finding.kind] += finding.strength
    return features
