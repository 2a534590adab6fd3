"""The content of one chunk as terms: a compound with its parts, a name whole, a date or quantity apart."""

import re
from collections.abc import Sequence

from fv.language.names import TITLES, Name, NameKind
from fv.language.numeric.measures import Measure
from fv.language.pa.chunks import Chunk
from fv.language.pa.structures import Term
from fv.language.parse import Token
from fv.language.text import fold, overlaps

_PLURALS = ("たち", "達", "ら", "等", "さん", "様", "君", "ちゃん")
_KIN = "父母兄弟姉妹子孫妻夫娘甥姪僧"
_KATAKANA = re.compile("[ァ-ヺー・=]+")  # マルコ=ポーロ
_SAME_ADJECTIVE = {"大きな": "大きい", "小さな": "小さい"}


def chunk_terms(chunk: Chunk, names: Sequence[Name]) -> list[Term]:
    """One term, or several for a list such as 浅井氏・朝倉氏."""
    measures = [_measure_term(measure) for measure in chunk.measures]
    measured = [measure.span for measure in measures]
    tokens = [token for token in chunk.content if not overlaps(token.span, measured)]
    while len(tokens) > 1 and tokens[-1].surface in _PLURALS:
        tokens.pop()
    if measures and all(token.tag.startswith(("接", "助", "補助記号")) for token in tokens):
        measures[-1].modifiers += measures[:-1]
        return [measures[-1]]
    terms = [_compound(units, names) for units in _listed(_units(tokens, names), names)]
    terms[-1].modifiers += measures
    terms[-1].is_event |= chunk.is_verb
    terms[-1].is_adjective |= chunk.is_adjective
    return terms


def _measure_term(measure: Measure) -> Term:
    return Term(measure.text, measure.span, measure.text, measure.text, measure=measure)


def _units(tokens: Sequence[Token], names: Sequence[Name]) -> list[list[Token]]:
    """The words of a compound that could stand alone."""
    units = [[tokens[0]]]
    for token in tokens[1:]:
        if _sticks(units[-1], token, names):
            units[-1].append(token)
        else:
            units.append([token])
    return units


def _sticks(unit: Sequence[Token], token: Token, names: Sequence[Name]) -> bool:
    last = unit[-1]
    if any(overlaps(name.span, [last.span]) and overlaps(name.span, [token.span]) for name in names):
        return True
    if "・" in (token.surface, last.surface):
        return False
    if token.tag.startswith(("接尾辞", "動詞")) or last.tag.startswith("接頭辞"):
        return True
    if token.surface in TITLES or token.tag == "名詞-数詞":
        return _name(unit, names) is not None or len(token.surface) == 1
    is_fragment = len(unit) == 1 and len(last.surface) == 1 and "固有名詞" not in last.tag
    is_fragment &= last.surface not in _KIN
    return is_fragment or (len(token.surface) == 1 and "固有名詞" not in token.tag and token.tag != "接頭辞")


def _listed(units: Sequence[list[Token]], names: Sequence[Name]) -> list[list[list[Token]]]:
    """A dot lists things, unless it joins katakana or stands between a title and a name."""
    items: list[list[list[Token]]] = [[]]
    for position, unit in enumerate(units):
        if unit[0].surface != "・" or position in (0, len(units) - 1):
            items[-1].append(unit)
            continue
        before, after = units[position - 1], units[position + 1]
        is_title = _name(after, names) is not None and _name(before, names) is None
        if items[-1] and not is_title and not _KATAKANA.fullmatch(before[-1].surface + after[0].surface):
            items.append([])
    return items


def _compound(units: Sequence[Sequence[Token]], names: Sequence[Name]) -> Term:
    parts = tuple(_word(unit, _name(unit, names)) for unit in units)
    if len(parts) == 1:
        return parts[0]
    whole = _word([token for unit in units for token in unit], None)
    whole.parts = parts
    return whole


def _word(tokens: Sequence[Token], name: Name | None) -> Term:
    last = tokens[-1]
    text = "".join(token.surface for token in tokens)
    key = "".join(token.normalized for token in tokens if token.surface not in ("・", "="))
    key = _SAME_ADJECTIVE.get(key, key)
    if last.inflection:
        lemma = text.removesuffix(last.surface) + last.normalized
    else:
        lemma = _SAME_ADJECTIVE.get(text, text)
    is_adjective = text in _SAME_ADJECTIVE
    is_event = "サ変" in last.tag and not name
    span = tokens[0].start, last.end
    return Term(text, span, lemma, key, name=name, is_event=is_event, is_adjective=is_adjective)


def _name(tokens: Sequence[Token], names: Sequence[Name]) -> Name | None:
    text = "".join(token.surface for token in tokens)
    proper = [token.tag for token in tokens if "固有名詞" in token.tag]
    for name in names:
        # A rare word in katakana is as often a loan word, so Sudachi has to agree.
        is_loan = name.kind is NameKind.THING and _KATAKANA.fullmatch(text) and not proper
        if not is_loan and overlaps(name.span, (token.span for token in tokens)):
            return name
    if not proper:
        return None
    return Name(text, (tokens[0].start, tokens[-1].end), _kind(proper[0]), (fold(text),))


def _kind(tag: str) -> NameKind:
    if "人名" in tag:
        return NameKind.PERSON
    return NameKind.PLACE if "地名" in tag else NameKind.THING
