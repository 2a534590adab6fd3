"""Conflicts other than negation: swapped roles, and another filler in a slot that holds one value."""

import re
from dataclasses import dataclass
from itertools import combinations

from fv.entailment.monotonicity import Reasoner, share_case
from fv.entailment.pa_alignment import Fit, Pairing, Slot, is_same_thing
from fv.entailment.word_matching import is_katakana
from fv.language.dates import Date
from fv.language.pas import Argument, Case, Quantifier, Term
from fv.language.quantifiers import is_article, is_count
from fv.language.rarity import rarity
from fv.language.words import terms
from fv.result import Relation

# What happens to a thing only once, so that it has one date and one agent. Normalized forms.
_ONCE = {
    Case.GA: "生まれる 誕生 死ぬ 没する 亡くなる 死去 死亡 病死 戦死 自害 自殺 切腹 崩御 滅ぶ 滅びる 滅亡 始まる 終わる "
    "終結 成立 完成 発足 開館 開業 開通 創業 即位 元服 勃発 起こる 起きる 発生 発効 伝来",
    Case.WO: "建てる 建立 創建 建設 建造 築く 開く 創始 創設 創立 設立 樹立 建国 結成 発明 発見 著す 書く 執筆 描く 作曲 "
    "編纂 編む 制定 調印 締結 結ぶ 発布 公布 施行 廃止 滅ぼす 倒す 殺す 殺害 暗殺 討つ 討ち取る 始める 起こす 行う 作る 完成",
}
_THEME_CASE = {
    verb: [case for case, verbs in _ONCE.items() if verb in verbs.split()]
    for verb in " ".join(_ONCE.values()).split()
}
# A description that fits one thing only: 初代将軍, 日本の首都
_UNIQUE = re.compile(
    "初代|最[初後大小古高長]|唯一|第?[0-9一二三四五六七八九十]+代|首都|開祖|創[始設立]者|作者|著者|[父母]親?$"
)
_KANJI_COMPOUND = re.compile("[一-鿿]{4,}")  # 御成敗式目: with a rare word in it, it is as good as a name
_RARE = 0.7
_ROLES = (Case.GA, Case.WO, Case.NI, Case.KARA, Case.YORI, Case.MADE, Case.CAUSER)


@dataclass(frozen=True, slots=True)
class Conflict:
    relation: Relation  # ROLE, OTHER, DATE or NUMBER
    claim: Term
    text: Term


def swapped_roles(pairing: Pairing) -> list[Conflict]:
    """Two arguments, each of which the text has in the case of the other."""
    moved = [slot for slot in pairing.slots if slot.fit is Fit.OTHER_CASE and slot.wanted.case in _ROLES]
    for one, other in combinations(moved, 2):
        assert one.said and other.said
        is_crossed = share_case(one.said, other.wanted) and share_case(other.said, one.wanted)
        if is_crossed and one.said is not other.said:
            return [
                Conflict(Relation.ROLE, slot.wanted.term, slot.said.term)
                for slot in (one, other)
                if slot.said
            ]
    return []


def other_value(pairing: Pairing, reasoner: Reasoner) -> Conflict | None:
    """The text's own filler, where the event is the same and can have no second one."""
    text, claim = pairing.text, pairing.claim
    if not text or text.negated or claim.negated:
        return None
    if text.is_nominal and claim.is_nominal and not pairing.corresponds:
        return _other_complement(pairing, reasoner)
    if not pairing.corresponds:
        return None
    for slot in pairing.slots:
        others = [other for other in pairing.slots if other is not slot]
        if slot.said and (conflict := _other_filler(slot, slot.said, others, pairing, reasoner)):
            return conflict
    return None


def _other_complement(pairing: Pairing, reasoner: Reasoner) -> Conflict | None:
    """宇宙の年齢は100億歳だ, 日本の首都は東京だ."""
    assert pairing.text
    said, claimed = pairing.text.predicate, pairing.claim.predicate
    if not pairing.slots or any(slot.fit is not Fit.FULL for slot in pairing.slots):
        return None
    if not all(
        reasoner.reverse.covers(s.wanted.term, s.said.term) or s.said.term.head.name
        for s in pairing.slots
        if s.said
    ):
        return None
    if pairing.relation is Relation.OTHER:
        return _measure_conflict(claimed, said)
    is_unique = any(_is_unique(slot.wanted.term) for slot in pairing.slots)
    return Conflict(Relation.OTHER, claimed, said) if is_unique and _are_rival_names(said, claimed) else None


def _other_filler(
    slot: Slot, said: Argument, others: list[Slot], pairing: Pairing, reasoner: Reasoner
) -> Conflict | None:
    ours, theirs = said.term, slot.wanted.term
    all_agree = all(other.is_filled for other in others)
    if slot.fit is Fit.BARER and all_agree and said.quantifier is not Quantifier.SOME:
        return _other_count(ours, theirs, reasoner)
    if slot.fit is not Fit.RIVAL or said.is_inferred:
        return None
    is_once = _is_one_event(others, pairing)
    is_exhaustive = all_agree and any(
        one.is_focus or one.quantifier is Quantifier.ONLY for one in (said, slot.wanted)
    )
    if ours.measure or theirs.measure:
        is_amount = all_agree and bool(others) and slot.wanted.case is not Case.TIME
        is_ruled_out = reasoner.words.relate(ours, theirs) is Relation.OTHER
        return (
            _measure_conflict(theirs, ours)
            if is_ruled_out and (is_once or is_exhaustive or is_amount)
            else None
        )
    is_agent = slot.wanted.case is Case.GA
    is_holder = is_agent and pairing.claim.is_nominal and _is_unique(pairing.claim.predicate)
    is_holder = (
        is_holder
        and pairing.text is not None
        and reasoner.covers(pairing.text.predicate, pairing.claim.predicate)
    )
    has_one_value = (is_agent and is_once) or is_holder or is_exhaustive
    differ = _are_rival_names(ours, theirs) or (said.quantifier is Quantifier.ONLY and is_exhaustive)
    is_absent = not any(
        is_same_thing(one.term, theirs, reasoner) for one in (pairing.text.arguments if pairing.text else ())
    )
    return Conflict(Relation.OTHER, theirs, ours) if has_one_value and differ and is_absent else None


def _other_count(ours: Term, theirs: Term, reasoner: Reasoner) -> Conflict | None:
    plain = [[one for one in term.modifiers if not one.measure] for term in (ours, theirs)]
    if len(plain[0]) != len(plain[1]) or not all(map(reasoner.covers, *plain)):
        return None
    for claimed in theirs.modifiers:
        for said in ours.modifiers:
            is_number = (
                is_count(claimed) and is_count(said) and not is_article(claimed) and not is_article(said)
            )
            if is_number and reasoner.words.relate(said, claimed) is Relation.OTHER:
                return _measure_conflict(claimed, said)
    return None


def _is_one_event(others: list[Slot], pairing: Pairing) -> bool:
    assert pairing.text
    cases = _THEME_CASE.get(pairing.text.predicate.key, []) + _THEME_CASE.get(pairing.claim.predicate.key, [])
    return any(
        slot.fit is Fit.FULL and slot.wanted.case in cases and _is_definite(slot.wanted) for slot in others
    )


def _is_definite(argument: Argument) -> bool:
    term = argument.term
    if argument.is_topic or any(one.is_named or one.measure for one in (term, *term.modifiers)):
        return True
    return (
        bool(_KANJI_COMPOUND.fullmatch(term.text)) and max(map(rarity, terms(term.text)), default=0) > _RARE
    )


def _is_unique(term: Term) -> bool:
    return any(_UNIQUE.search(one.text) for one in (term, *term.modifiers))


def _are_rival_names(one: Term, other: Term) -> bool:
    """The dictionary lacks many foreign names, so beside a name any word in katakana passes for one."""
    heads = (one.head, other.head)
    return any(head.name for head in heads) and all(head.name or is_katakana(head.text) for head in heads)


def _measure_conflict(claimed: Term, said: Term) -> Conflict:
    return Conflict(Relation.DATE if isinstance(said.measure, Date) else Relation.NUMBER, claimed, said)
