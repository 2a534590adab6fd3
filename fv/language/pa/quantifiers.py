"""How many of its kind a noun phrase speaks of."""

import re

from fv.language.numeric.counters import DISCRETE
from fv.language.numeric.quantities import Bound, Quantity
from fv.language.pa.chunks import Chunk
from fv.language.pa.structures import Argument, Case, Quantifier, Structure, Term
from fv.language.pa.word_classes import QUANTIFIERS

WILDCARDS = ("誰", "何", "どこ", "何処", "どれ")
_ONLY = re.compile("(?:だけ|のみ)(?!では?なく|ならず)|しか")  # 太郎だけが
_SCALES = ("階", "層", "代", "級", "等", "段")  # counted, but they grade a thing
_ONE = re.compile("(?:[一1].|ひと[りつ]|1?人っ子一人)")  # the 一匹 of 一匹もいない


def is_count(term: Term) -> bool:
    """三人 counts what it modifies; 6階以上 and 20歳 describe it."""
    measure = term.measure
    if not isinstance(measure, Quantity) or measure.is_ordinal:
        return False
    return measure.counter in ("", "%") or (measure.counter in DISCRETE and measure.counter not in _SCALES)


def is_article(term: Term) -> bool:
    """一人の男 is hardly more than "a man"."""
    return _ONE.fullmatch(term.text) is not None and (term.measure is None or is_count(term))


def quantifier_of(chunk: Chunk) -> Quantifier | None:
    """What the chunk says, if it is a quantifying word and no more: すべての, 何人かの, 一人も."""
    if chunk.marker in ("も", "として") and _ONE.fullmatch(chunk.text):
        return Quantifier.ALL
    return None if chunk.is_predicate else QUANTIFIERS.get(chunk.word)


def quantify(term: Term, chunk: Chunk) -> None:
    """From the noun's particles and its numbers."""
    if _ONLY.search(chunk.marker) and not chunk.is_predicate:
        term.quantifier = Quantifier.ONLY
    elif term.key in WILDCARDS and chunk.marker.endswith("も"):
        term.quantifier = Quantifier.ALL
    for modifier in term.modifiers:
        _bound(term, modifier)


def float_back(floating: Term | Quantifier, arguments: list[Argument]) -> bool:
    """Give the 3人 of 学生が3人来た to the argument before it. False if there is none."""
    hosts = [argument for argument in arguments if argument.case in (Case.GA, Case.WO, Case.TOPIC)]
    if not hosts:
        return False
    for host in hosts:
        if host.slot == hosts[-1].slot:
            if isinstance(floating, Term):
                host.term.modifiers.append(floating)
                _bound(host.term, floating)
            else:
                host.term.quantifier = floating
            host.quantifier = host.term.quantifier
    return True


def generalize(structure: Structure) -> None:
    """The topic of a timeless statement stands for its whole kind: 鳥は飛ぶ."""
    for argument in structure.arguments:
        is_common = argument.term.text and not argument.term.head.name and not argument.term.measure
        if argument.is_subject and argument.is_topic and is_common and argument.quantifier is Quantifier.BARE:
            argument.quantifier = Quantifier.GENERIC


def _bound(term: Term, modifier: Term) -> None:
    if not isinstance(modifier.measure, Quantity) or modifier.measure.bound is Bound.EXACT:
        return
    if not is_count(modifier):
        term.quantifier = Quantifier.GENERIC  # 25歳以上の男子 sets a condition
    elif modifier.measure.bound is Bound.LESS:
        term.quantifier = Quantifier.FEW
