"""How a term of one text stands to a term of another. This is the only place that decides it."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import NamedTuple

from fv.language.analysis import Analysis
from fv.language.names import is_same_person
from fv.language.numeric.measures import relate_measures, relation_of
from fv.language.pa.chunks import Chunk
from fv.language.pa.quantifiers import WILDCARDS
from fv.language.pa.structures import Term
from fv.language.text import fold
from fv.lexicon import Lexicon
from fv.lexicon.syngraph import MAX_WORDS, SYNONYM_SCORE, syn_nodes
from fv.result import Relation, Verdict

INCLUDING = (Relation.SAME, Relation.SYNONYM, Relation.IS_A, Relation.NUMBER, Relation.DATE)
_ANYONE = ("人", "人物", "者", "人間", "人々")
_LONG_KATAKANA = 5  # characters; below it a ー or a small kana tells words apart: ビル, ビール


class _Expression(NamedTuple):
    """Terms that each depend on the next, and the score of each SYN node over them."""

    terms: list[Term]
    lemma: str
    nodes: dict[int, float]


class Relations:
    """Without a lexicon, only spellings of one word match."""

    def __init__(self, text: Analysis, claim: Analysis, lexicon: Lexicon | None) -> None:
        self._lexicon = lexicon
        self._known: dict[tuple[Term, Term], Relation] = {}
        # The 命 of 命を落とす beside 死ぬ: its expression matches as a whole, so it needs no counterpart.
        self.absorbed: dict[Term, Term] = {}
        if lexicon:
            for said, claimed in product(_expressions(text, lexicon), list(_expressions(claim, lexicon))):
                if len(said.terms) + len(claimed.terms) > 2:
                    self._match_expressions(said, claimed, lexicon)
                    self._match_expressions(claimed, said, lexicon)

    def relate(self, specific: Term, general: Term) -> Relation:
        """Of the words alone, without modifiers. OTHER is a date or number that rules the other out."""
        pair = specific, general
        return self._known.get(pair) or self._known.setdefault(pair, self._relate(specific, general))

    def _relate(self, specific: Term, general: Term) -> Relation:
        if not specific.text or not general.text:
            return Relation.NONE
        if specific.measure or general.measure:
            return _relate_measures(specific, general)
        if is_same_word(specific, general):
            return Relation.SAME
        if general.key in WILDCARDS or (general.key in _ANYONE and specific.is_person):
            return Relation.IS_A
        relation = self._lexicon.relate(specific.lemma, general.lemma) if self._lexicon else Relation.NONE
        if general.is_person and relation in (Relation.IS_A, Relation.SIMILAR):
            return Relation.NONE  # a person has no kinds
        return relation

    def _match_expressions(self, specific: _Expression, general: _Expression, lexicon: Lexicon) -> None:
        shared = general.nodes.keys() & specific.nodes.keys()
        score = max((specific.nodes[one] for one in shared if general.nodes[one] == SYNONYM_SCORE), default=0)
        relation = Relation.SYNONYM if score == SYNONYM_SCORE else Relation.IS_A
        if not score:  # the user's entries and a corpus's aliases have no SYNID
            relation = lexicon.relate(specific.lemma, general.lemma)
        heads = specific.terms[-1], general.terms[-1]
        if relation in INCLUDING and not is_same_word(*heads):
            self._known[heads] = relation
            self.absorbed |= dict.fromkeys(general.terms[:-1], heads[0])


def is_same_word(one: Term, other: Term) -> bool:
    """In any spelling, or for a person in a shorter form."""
    if one.key == other.key or one.lemma == other.lemma:
        return True
    if set(one.text).isdisjoint(other.text):
        return False
    may_vary = one.is_named or other.is_named or len(other.text) >= _LONG_KATAKANA
    if may_vary and fold(one.text) == fold(other.text):
        return True
    is_person = (one.is_person or other.is_person) and not one.parts and not other.parts
    return is_person and is_same_person(one.text, other.text)


def _relate_measures(specific: Term, general: Term) -> Relation:
    verdict = relate_measures(specific.measure, general.measure)
    if verdict is None:
        return Relation.SAME if specific.text == general.text else Relation.NONE
    if verdict is Verdict.SUPPORTED and general.measure:
        return relation_of(general.measure)
    return Relation.OTHER if verdict is Verdict.CONTRADICTED else Relation.NONE


def _expressions(analysis: Analysis, lexicon: Lexicon) -> Iterator[_Expression]:
    """SynGraph: each term and each run of terms that the lexicon has, such as 男の人 or 命を落とす."""
    run: list[Chunk] = []
    for chunk in analysis.chunks:
        run.append(chunk)
        if chunk.head and chunk.head.index == chunk.index + 1 and not chunk.comma:
            continue
        terms = [analysis.chunk_terms[one][-1] for one in run]
        words = [(one.written, term.lemma) for one, term in zip(run, terms, strict=True)]
        nodes = syn_nodes(words, lexicon)
        for start, end in combinations(range(len(run) + 1), 2):
            lemma = "".join(written for written, _ in words[start : end - 1]) + words[end - 1][1]
            own = {node.synid: node.score for node in nodes if (node.start, node.end) == (start, end)}
            if own or (end - start <= MAX_WORDS and lemma in lexicon):
                yield _Expression(terms[start:end], lemma, own)
        run = []
