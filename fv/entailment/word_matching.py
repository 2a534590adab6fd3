"""How one word of a text stands to one word of a claim: names, numbers, dates and the lexicon."""

import functools
import re

from fv.language import dates, quantities
from fv.language.compounds import TITLES
from fv.language.names import NameKind
from fv.language.parse import Parse
from fv.language.pas import Term
from fv.language.quantifiers import WILDCARDS
from fv.language.text import Span, fold
from fv.lexicon import Lexicon
from fv.lexicon.syngraph import SYNONYM_SCORE, syn_nodes
from fv.result import Relation, Verdict

INCLUDING = (Relation.SAME, Relation.SYNONYM, Relation.IS_A, Relation.NUMBER, Relation.DATE)
_TITLE = re.compile(f"(?<=..)(?:{'|'.join(TITLES)})$|^聖(?=[ァ-ヺ])")  # 桓武天皇, 聖パウロ
_OTHER_PERSON = ("後", "新", "小", "大")  # 後醍醐 is not 醍醐
_ANYONE = ("人", "人物", "者", "人間", "人々")
_LONG_KATAKANA = 5  # characters; below it a ー or a small kana tells words apart: ビル, ビール


class WordMatcher:
    """Without a lexicon, only spellings of one word match."""

    def __init__(self, lexicon: Lexicon | None = None) -> None:
        self.lexicon = lexicon
        self._known: dict[tuple[Term, Term], Relation] = {}

    def relate(self, text: Term, claim: Term) -> Relation:
        """Of the words alone, whatever modifies them. OTHER is a date or number that rules the claim's out."""
        if (text, claim) not in self._known:
            self._known[text, claim] = self._relate(text, claim)
        return self._known[text, claim]

    def declare_synonyms(self, one: Term, other: Term) -> None:
        self._known[one, other] = self._known[other, one] = Relation.SYNONYM

    def _relate(self, text: Term, claim: Term) -> Relation:
        if not text.text or not claim.text:
            return Relation.NONE
        if text.measure or claim.measure:
            return _relate_measures(text, claim)
        if _same_word(text, claim) or _same_bearer(text, claim):
            return Relation.SAME
        if claim.key in WILDCARDS or (claim.key in _ANYONE and _is_person(text)):
            return Relation.IS_A
        relation = self.lexicon.relate(text.lemma, claim.lemma) if self.lexicon else Relation.NONE
        if claim.is_named and relation in (Relation.IS_A, Relation.SIMILAR):
            return Relation.NONE  # a name has no kinds
        return relation


def synonymous_phrases(text: Parse, claim: Parse, lexicon: Lexicon) -> list[tuple[Span, Span]]:
    """Spans that share a SYN node, at least one of them over several phrases: 一番近い and 最寄り."""
    ours, theirs = _syn_spans(text, lexicon), _syn_spans(claim, lexicon)
    return [
        (one, other)
        for synid in ours.keys() & theirs.keys()
        for one, one_is_long in ours[synid]
        for other, other_is_long in theirs[synid]
        if one_is_long or other_is_long
    ]


@functools.lru_cache(maxsize=256)
def _syn_spans(parse: Parse, lexicon: Lexicon) -> dict[int, list[tuple[Span, bool]]]:
    tokens = parse.tokens
    starts, ends = ({phrase.span[side]: number for number, phrase in enumerate(parse.phrases)} for side in (0, 1))
    spans: dict[int, list[tuple[Span, bool]]] = {}
    for node in syn_nodes([(token.surface, token.lemma) for token in tokens], lexicon):
        start, end = tokens[node.start].start, tokens[node.end - 1].end
        if node.score == SYNONYM_SCORE and start in starts and end in ends:
            spans.setdefault(node.synid, []).append(((start, end), starts[start] != ends[end]))
    return spans


def _relate_measures(text: Term, claim: Term) -> Relation:
    said, claimed = text.measure, claim.measure
    if isinstance(said, dates.Date) and isinstance(claimed, dates.Date):
        verdict, relation = dates.relate(said, claimed), Relation.DATE
    elif isinstance(said, quantities.Quantity) and isinstance(claimed, quantities.Quantity):
        verdict, relation = quantities.relate(said, claimed), Relation.NUMBER
    else:
        return Relation.SAME if text.text == claim.text else Relation.NONE
    if verdict is Verdict.UNKNOWN:
        return Relation.NONE
    return relation if verdict is Verdict.SUPPORTED else Relation.OTHER


def _same_word(text: Term, claim: Term) -> bool:
    if text.key == claim.key or text.lemma == claim.lemma:
        return True
    may_vary = text.is_named or claim.is_named or len(claim.text) >= _LONG_KATAKANA
    return may_vary and fold(text.text) == fold(claim.text)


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
        is_whole_word = rest.endswith(("・", "=")) or not _is_katakana(short[0] + rest[-1:]) or not rest
        return is_whole_word and not rest.endswith(_OTHER_PERSON)
    return long.startswith((f"{short}・", f"{short}="))


def _is_katakana(word: str) -> bool:
    return all("ァ" <= character <= "ー" for character in word)
