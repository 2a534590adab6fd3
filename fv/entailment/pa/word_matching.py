"""How one word of a text stands to one word of a claim: names, numbers, dates and the lexicon."""

import re

from fv.language.names import NameKind
from fv.language.numeric.measures import relate_measures, relation_of
from fv.language.pa.compounds import TITLES
from fv.language.pa.quantifiers import WILDCARDS
from fv.language.pa.structures import Term
from fv.language.text import fold
from fv.lexicon import Lexicon
from fv.lexicon.syngraph import HYPERNYM_SCORE, SYNONYM_SCORE, syn_nodes
from fv.result import Relation, Verdict

INCLUDING = (Relation.SAME, Relation.SYNONYM, Relation.IS_A, Relation.NUMBER, Relation.DATE)
_TITLE = re.compile(f"(?<=..)(?:{'|'.join(sorted(TITLES))})$|^聖(?=[ァ-ヺ])")  # 桓武天皇, 聖パウロ
_OTHER_PERSON = ("後", "新", "小", "大")  # 後醍醐 is not 醍醐
_ANYONE = ("人", "人物", "者", "人間", "人々")
_LONG_KATAKANA = 5  # characters; below it a ー or a small kana tells words apart: ビル, ビール


class WordMatcher:
    """Without a lexicon, only spellings of one word match."""

    def __init__(self, lexicon: Lexicon | None = None) -> None:
        self.lexicon = lexicon
        self._known: dict[tuple[Term, Term], Relation] = {}
        self._syn_nodes: dict[Term, dict[int, float]] = {}

    def relate(self, text: Term, claim: Term) -> Relation:
        """Of the words alone, without modifiers. OTHER is a date or number that rules the claim's out."""
        relation = self._known.get((text, claim))
        if relation is None:
            relation = self._known[text, claim] = self._relate(text, claim)
        return relation

    def share_syn_node(self, text: Term, claim: Term) -> bool:
        """Whether a SYN node over a whole phrase of one is also over the other: 男の人 and 男性."""
        if not self.lexicon or not (text.phrase or claim.phrase):
            return False
        ours, theirs = self._nodes(text, self.lexicon), self._nodes(claim, self.lexicon)
        lowest = SYNONYM_SCORE if claim.is_named else HYPERNYM_SCORE
        return any(score == SYNONYM_SCORE and ours.get(synid, 0) >= lowest for synid, score in theirs.items())

    def _nodes(self, term: Term, lexicon: Lexicon) -> dict[int, float]:
        if term not in self._syn_nodes:
            nodes = syn_nodes([(term.phrase or term.text, term.phrase or term.lemma)], lexicon)
            self._syn_nodes[term] = {node.synid: node.score for node in nodes}
        return self._syn_nodes[term]

    def _relate(self, text: Term, claim: Term) -> Relation:
        if not text.text or not claim.text:
            return Relation.NONE
        if text.measure or claim.measure:
            return _relate_measures(text, claim)
        if is_same_word(text, claim):
            return Relation.SAME
        if claim.key in WILDCARDS or (claim.key in _ANYONE and _is_person(text)):
            return Relation.IS_A
        relation = self.lexicon.relate(text.lemma, claim.lemma) if self.lexicon else Relation.NONE
        if claim.is_named and relation in (Relation.IS_A, Relation.SIMILAR):
            return Relation.NONE  # a name has no kinds
        return relation


def _relate_measures(text: Term, claim: Term) -> Relation:
    verdict = relate_measures(text.measure, claim.measure)
    if verdict is None:
        return Relation.SAME if text.text == claim.text else Relation.NONE
    if verdict is Verdict.SUPPORTED and claim.measure:
        return relation_of(claim.measure)
    return Relation.OTHER if verdict is Verdict.CONTRADICTED else Relation.NONE


def is_same_word(text: Term, claim: Term) -> bool:
    """In any spelling, or for a person in a shorter form."""
    if text.key == claim.key or text.lemma == claim.lemma:
        return True
    if set(text.text).isdisjoint(claim.text):
        return False
    may_vary = text.is_named or claim.is_named or len(claim.text) >= _LONG_KATAKANA
    return (may_vary and fold(text.text) == fold(claim.text)) or _same_bearer(text, claim)


def _is_person(term: Term) -> bool:
    return term.head.name is not None and term.head.name.kind is NameKind.PERSON


def _same_bearer(text: Term, claim: Term) -> bool:
    """信長 for 織田信長, 桓武 for 桓武天皇, ナポレオン for ナポレオン・ボナパルト."""
    if text.parts or claim.parts or not (_is_person(text) or _is_person(claim)):
        return False
    short, long = sorted((_TITLE.sub("", term.text) for term in (text, claim)), key=len)
    titles = {found[0] for term in (text, claim) if (found := _TITLE.search(term.text))}
    if len(short) < 2 or len(titles) > 1:
        return False
    if fold(long).endswith(fold(short)):
        rest = long[: -len(short)]
        is_whole_word = rest.endswith(("・", "=")) or not is_katakana(short[0] + rest[-1:]) or not rest
        return is_whole_word and not rest.endswith(_OTHER_PERSON)
    return long.startswith((f"{short}・", f"{short}="))


def is_katakana(word: str) -> bool:
    return all("ァ" <= character <= "ー" for character in word)
