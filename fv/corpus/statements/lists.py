"""A list's items, each with its lead-in, its parent items and its heading's subject."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fv.corpus import phrasing
from fv.corpus.blocks import ListItem
from fv.corpus.document import Sentence
from fv.corpus.items import LABELLED
from fv.corpus.phrasing import attribute, closed, under
from fv.corpus.statements.prose import PROVISO, answered, restate, sentences
from fv.corpus.wrapping import FULL_STOPS
from fv.language.sentences import MAX_SENTENCE

# 出張の区分は、次のとおりとする。 says no more than 出張の区分.
_AS_FOLLOWS = re.compile(
    r"(?:(?P<topic>.+?)(?:について)?[はを]、?)?(?:次|つぎ|以下|下記|左記)の(?:とおり|通り|よう|\d+[つ点個]|[一二三四五]つ)"
    r"[にとで]?(?:です|だ|ある|する|します|定める|なる|なります|なって(?:い|おり)ます)?[。．:：]?"
    r"|(?:以下|下記)が(?P<after>.+?)(?:です|である)[。．:：]?"
)
_COLUMNS = re.compile(
    r"(?P<label>(?!\d+年)[^\s。、]{1,30})[\t　]+(?P<value>\S.*)"
)  # 近距離出張　片道50km以上のもの
_AMOUNT = re.compile(r"[^ぁ-ゖ]{0,4}\d[^ぁ-ゖ]{1,12}")  # 年額4,000円


class LeadIn(NamedTuple):
    """What the items of a list are read under."""

    text: str = ""  # as it goes into their statements
    written: str = ""
    binds: bool = False  # also items that are whole sentences; a mere topic is given only to fragments

    def to(self, statement: str, *, is_attribute: bool = False) -> str:
        """天文部の部費は4,000円, or 付属品：電源コード"""
        is_name = not self.binds and phrasing.is_noun(self.text) and not re.search("[の、：]", self.text)
        return (
            f"{self.text}の{statement}"
            if self.text and is_attribute and is_name
            else under(self.text, statement)
        )


def topic(label: str) -> LeadIn:
    """A heading or a short line as a lead-in."""
    bare = phrasing.bare_label(label)
    return LeadIn() if phrasing.says_nothing(bare) else LeadIn(bare, label, phrasing.is_norm(bare))


def lead_in(before: Sequence[Sentence]) -> LeadIn | None:
    """The lead-in among the sentences of the paragraph above a list, if there is one."""
    for sentence in reversed(before):
        if phrasing.points_ahead(sentence.statement):
            if plain := _AS_FOLLOWS.fullmatch(sentence.statement):
                return topic(plain["topic"] or plain["after"] or "")._replace(written=sentence.text)
            if not phrasing.is_label(sentence.statement.rstrip(":：")):
                return LeadIn(sentence.statement, sentence.text, binds=True)
            return topic(sentence.statement)._replace(written=sentence.text)
    if len(before) != 1:
        return None
    text = before[0].statement
    if phrasing.is_label(text):
        return topic(text)
    # 絶対にしないでください。 has no object of its own, so the list must be that.
    return LeadIn(text, before[0].text, not re.search("[はをが]", text)) if phrasing.is_norm(text) else None


def list_statements(items: Sequence[ListItem], top: LeadIn, heading: str) -> Iterator[list[Sentence]]:
    """The sentences of each item."""
    texts = [sentences(item, heading, 0) for item in items]
    children: list[list[int]] = [[] for _ in items]
    parents: list[int | None] = []
    path: list[int] = []
    for i, item in enumerate(items):
        while path and items[path[-1]].depth >= item.depth:
            path.pop()
        parents.append(path[-1] if path else None)
        if texts[i]:
            if path:
                children[path[-1]].append(i)
            path.append(i)
    leads: dict[int | None, LeadIn] = {None: top}  # what each item's children are read under
    values: set[int] = set()  # items that give the value of the attribute that their parent names
    for i, found in enumerate(texts):
        if not found:
            continue
        parent = parents[i]
        if parent is not None and i in values:
            label = texts[parent][0]
            own = _described(label.statement.rstrip(":："), label.text, found, leads[parents[parent]])
        else:
            own = _item(found, leads[parent])
        if children[i]:
            leads[i] = _parent(found, leads[parent])
            values.update(
                k
                for k in children[i]
                if _is_value(
                    items[i], found, texts[k], len(children[i]) == 1 and not items[k].marker.strip("・- ")
                )
            )
        if not values.intersection(children[i]):  # else it is shown as their lead
            yield own


def _is_value(parent: ListItem, label: list[Sentence], child: list[Sentence], is_sole: bool) -> bool:
    name, value = label[0].statement.rstrip(":："), child[0].statement
    if len(label) > 1 or LABELLED.match(value):
        return False
    if parent.is_term or phrasing.is_question(name):
        return True
    is_sole = is_sole and not value.endswith(FULL_STOPS) and phrasing.is_noun(value)
    return phrasing.is_label(name) and (is_sole or _AMOUNT.fullmatch(value) is not None)


def _parent(found: list[Sentence], outer: LeadIn) -> LeadIn:
    """What an item with a list under it gives to that list."""
    inner = lead_in(found) or LeadIn(found[0].statement, found[0].text)
    if not inner.text:
        return outer
    is_sentence = found[0].text.endswith(FULL_STOPS)
    if (is_sentence and not outer.binds) or len(outer.text) + len(inner.text) > MAX_SENTENCE:
        return inner
    text = outer.to(inner.text, is_attribute=phrasing.is_label(inner.text))
    return LeadIn(text, _both(outer.written, inner.written), outer.binds or inner.binds)


def _item(found: list[Sentence], lead: LeadIn) -> list[Sentence]:
    first, *rest = found
    text = first.statement
    pair = LABELLED.fullmatch(text) or _COLUMNS.fullmatch(text)
    if pair and phrasing.is_label(pair["label"]):
        value = [first._replace(restated=pair["value"]), *rest]
        return _described(pair["label"], "", value, lead)
    if lead.text and (lead.binds or not text.endswith(FULL_STOPS)):
        # Standing whole after a colon, a forbidden deed is easily taken for a permitted one.
        statement = phrasing.filled_in(lead.text, text) or lead.to(text)
        first = restate(first, closed(statement), lead.written)
    return [first, *rest]


def _described(label: str, written: str, found: list[Sentence], lead: LeadIn) -> list[Sentence]:
    """Sentences that give the value of an attribute, or describe a term."""
    if phrasing.is_question(label):
        return answered(label, written, found, is_marked=True)
    label = "" if phrasing.says_nothing(label) else label
    if not lead.binds and found[0].statement.endswith(FULL_STOPS):
        lead = LeadIn()
    shown = _both(lead.written, written)
    described: list[Sentence] = []
    for sentence in found:
        if described and sentence.statement.startswith(PROVISO):
            described.append(sentence)
            continue
        statement = attribute(label, sentence.statement)
        is_attribute = bool(label) and not phrasing.is_date(label) and lead.text not in label
        statement = closed(lead.to(statement, is_attribute=is_attribute))
        described.append(
            restate(sentence, statement, shown if written or not described else _both(shown, label))
        )
    return described


def _both(outer: str, inner: str) -> str:
    return " / ".join(filter(None, (outer, inner)))
