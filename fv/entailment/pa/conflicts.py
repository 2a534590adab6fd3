"""Conflicts other than negation: swapped roles, and another filler in a slot that holds one value."""

import re
from dataclasses import dataclass
from itertools import combinations

from fv.entailment.pa.alignment import Fit, Pairing, Slot, is_same_thing
from fv.entailment.pa.monotonicity import Reasoner, share_case, without_measures
from fv.entailment.pa.word_matching import is_katakana
from fv.language.numeric.measures import relation_of
from fv.language.pa.quantifiers import is_article, is_count
from fv.language.pa.structures import Argument, Case, Quantifier, Structure, Term
from fv.language.pa.word_classes import DONE_ONCE, HAPPENS_ONCE, RECURRING
from fv.language.rarity import rarity
from fv.language.words import terms
from fv.result import Relation

# A description that fits one thing only: 初代将軍, 日本の首都
_UNIQUE = re.compile(
    "初代|最[初後大小古高長]|唯一|[0-9一二三四五六七八九十]代|首都|開祖|創[始設立]者|[作著]者|^[父母]親?$"
)
_KANJI_COMPOUND = re.compile("[一-鿿]{4,}")  # 御成敗式目: with a rare word in it, as good as a name
_RARE = 0.7
_ROLES = (Case.GA, Case.WO, Case.NI, Case.KARA, Case.YORI, Case.MADE, Case.CAUSER)


@dataclass(frozen=True, slots=True)
class Conflict:
    relation: Relation  # ROLE, OTHER, DATE or NUMBER
    claim: Term
    text: Term


def swapped_roles(pairing: Pairing) -> list[Conflict]:
    """Two arguments, each of which the text has in the case of the other."""
    moved = [(slot.wanted, slot.said) for slot in pairing.slots if slot.said and slot.fit is Fit.OTHER_CASE]
    for (one, its), (other, others) in combinations(moved, 2):
        are_roles = one.case in _ROLES and other.case in _ROLES and its is not others
        if are_roles and share_case(its, other) and share_case(others, one):
            return [
                Conflict(Relation.ROLE, one.term, its.term),
                Conflict(Relation.ROLE, other.term, others.term),
            ]
    return []


def other_value(pairing: Pairing, reasoner: Reasoner) -> Conflict | None:
    """The text's own filler, where the event is the same and can have no second one."""
    text, claim = pairing.text, pairing.claim
    if not text or text.negated or claim.negated:
        return None
    if not pairing.corresponds:
        return _other_complement(pairing, text, reasoner) if text.is_nominal and claim.is_nominal else None
    conflicts = (_other_filler(slot, pairing, text, reasoner) for slot in pairing.slots)
    return next(filter(None, conflicts), None)


def has_open_slot(pairing: Pairing) -> bool:
    """All that differs is a subject or a date, of a deed that others can do too or that can be repeated."""
    differing = [slot for slot in pairing.slots if not slot.is_filled]
    if not pairing.corresponds or len(differing) != 1 or differing[0].fit is not Fit.RIVAL:
        return False
    (slot,) = differing
    if pairing.claim.predicate.key in RECURRING:
        return slot.wanted.case in (Case.GA, Case.TIME)
    is_particular = any(_is_definite(other.wanted) for other in pairing.slots if other is not slot)
    return slot.wanted.case is Case.GA and not is_particular


def _other_complement(pairing: Pairing, text: Structure, reasoner: Reasoner) -> Conflict | None:
    """塔の高さは50mだ, 日本の首都は東京だ."""
    if not pairing.slots or not all(_is_identical(slot, reasoner) for slot in pairing.slots):
        return None
    said, claimed = text.predicate, pairing.claim.predicate
    is_unique = any(_is_unique(slot.wanted.term) for slot in pairing.slots)
    is_rival = pairing.relation is Relation.OTHER or (is_unique and _are_rival_names(said, claimed))
    return _conflict(claimed, said) if is_rival else None


def _other_filler(slot: Slot, pairing: Pairing, text: Structure, reasoner: Reasoner) -> Conflict | None:
    said, wanted, claim = slot.said, slot.wanted, pairing.claim
    others = [other for other in pairing.slots if other is not slot]
    all_agree = all(other.is_filled for other in others)
    if said and slot.fit is Fit.BARER and all_agree:
        return _other_count(said.term, wanted.term, reasoner)
    if not said or slot.fit is not Fit.RIVAL or said.is_inferred:
        return None
    is_one_event = any(_fixes_event(other, text, claim) for other in others)
    is_singled_out = any(one.is_focus or one.quantifier is Quantifier.ONLY for one in (said, wanted))
    is_exhaustive = all_agree and is_singled_out
    if said.term.measure or wanted.term.measure:
        is_amount = all_agree and bool(others) and wanted.case is not Case.TIME
        has_one_value = is_one_event or is_exhaustive or is_amount
        differ = reasoner.words.relate(said.term, wanted.term) is Relation.OTHER
    else:
        is_title = claim.is_nominal and _is_unique(claim.predicate)
        is_one_title = is_title and reasoner.covers(text.predicate, claim.predicate)
        has_one_value = is_exhaustive or (wanted.case is Case.GA and (is_one_event or is_one_title))
        differ = _are_rival_names(said.term, wanted.term) or said.quantifier is Quantifier.ONLY
        differ = differ and not any(is_same_thing(one.term, wanted.term, reasoner) for one in text.arguments)
    return _conflict(wanted.term, said.term) if has_one_value and differ else None


def _other_count(ours: Term, theirs: Term, reasoner: Reasoner) -> Conflict | None:
    """本を3冊買った, 本を5冊買った."""
    for claimed in filter(_is_number, theirs.modifiers):
        for said in filter(_is_number, ours.modifiers):
            is_ruled_out = reasoner.words.relate(said, claimed) is Relation.OTHER
            if is_ruled_out and _are_equal(without_measures(ours), without_measures(theirs), reasoner):
                return _conflict(claimed, said)
    return None


def _is_number(term: Term) -> bool:
    return is_count(term) and not is_article(term)


def _are_equal(ours: Term, theirs: Term, reasoner: Reasoner) -> bool:
    is_named = ours.head.name is not None
    return reasoner.covers(ours, theirs) and (is_named or reasoner.reverse.covers(theirs, ours))


def _is_identical(slot: Slot, reasoner: Reasoner) -> bool:
    return slot.said is not None and slot.is_filled and _are_equal(slot.said.term, slot.wanted.term, reasoner)


def _fixes_event(slot: Slot, text: Structure, claim: Structure) -> bool:
    """Whether the slot holds one definite thing, to which the predicate can happen only once."""
    verbs = {Case.GA: HAPPENS_ONCE, Case.WO: DONE_ONCE}.get(slot.wanted.case, frozenset())
    is_once = text.predicate.key in verbs or claim.predicate.key in verbs
    return is_once and slot.fit is Fit.FULL and _is_definite(slot.wanted)


def _is_definite(argument: Argument) -> bool:
    term = argument.term
    if argument.is_topic or any(one.is_named or one.measure for one in (term, *term.modifiers)):
        return True
    return bool(_KANJI_COMPOUND.fullmatch(term.text)) and any(rarity(one) > _RARE for one in terms(term.text))


def _is_unique(term: Term) -> bool:
    return any(_UNIQUE.search(one.text) for one in (term, *term.modifiers))


def _are_rival_names(one: Term, other: Term) -> bool:
    """The dictionary lacks many foreign names, so beside a name any word in katakana passes for one."""
    heads = (one.head, other.head)
    return any(head.name for head in heads) and all(head.name or is_katakana(head.text) for head in heads)


def _conflict(claimed: Term, said: Term) -> Conflict:
    return Conflict(relation_of(said.measure) if said.measure else Relation.OTHER, claimed, said)
