"""The subject that Japanese prose states once and then leaves out. All input is `normalize`d text."""

import re
from collections.abc import Sequence

from fv.language.names import TITLES, find_names
from fv.language.numeric.dates import find_dates
from fv.language.words import Word, words

_NOMINAL = ("名詞", "接頭辞", "接尾辞", "代名詞", "連体詞", "形状詞")
_PREDICATES = ("動詞", "形容詞", "助動詞")
_PERSONAL = re.compile("彼女(?!ら|たち)|彼(?![ら等岸方女]|たち)|同氏|(?:この|その)人物?(?=[はがのもをに])")
_SAME = re.compile("(?:同|この|その)(.+)")  # 同寺, この条約
# 父は義朝である: such a topic says something of the subject, which stays.
_ATTRIBUTES = re.compile(
    "[父母妻夫子兄弟姉妹号諱字名]|[別本幼]名|別称|通称|出身|本尊|開基|開山|作者|著者|首都"
)
_EMPTY_NOUNS = {"こと", "もの", "ところ", "ため", "者", "前者", "後者", "多く", "一部"}
_ASIDE = re.compile(r"\([^()]*\)|「[^「」]*[。はが][^「」]*」")  # (1147~99), 「敵は本能寺にあり」
_TOPIC = re.compile("(?:^|、)([^、。]+)は$")  # 1192年、源頼朝は
_ABOUT = re.compile("に(?:ついて|関して|関する|かんする)|の(?:説明|事績|業績)")
_NUMBERING = re.compile(r"^(?:第\w+?[編部章節]|[\d.()]+(?![\d年世]))\s*")  # 第3章, 2.1


class Subjects:
    """Reads sentences in order."""

    def __init__(self, subject: str = "") -> None:
        self._subject = subject
        self._person = ""

    @property
    def current(self) -> str:
        """The subject of the last sentence read, whether it stated it or not."""
        return self._subject

    def open_section(self, headings: Sequence[str]) -> None:
        """A section is about the innermost heading that is a name, and not about the section before."""
        phrases = (words(_NUMBERING.sub("", _ASIDE.sub("", heading))) for heading in reversed(headings))
        name = next(filter(None, map(_named_in_heading, phrases)), ())
        self._subject = _text(name)
        self._person = self._subject if _is_person(name) else self._person

    def read_stem(self, text: str) -> None:
        """A question's stem names its choices' subject: 源頼朝について述べた文を選べ, or just 源頼朝は."""
        periods = [date.span[0] for date in find_dates(text)]
        about = (
            name.text + name.head
            for name in find_names(text)
            if name.span[0] not in periods and _ABOUT.match(text, name.span[1] + len(name.head))
        )
        topic = _TOPIC.search(text)
        self._subject = self._person = topic[1] if topic else next(about, "")

    def read(self, text: str) -> str:
        """Who or what the sentence is about without naming it; empty if it names its subject."""
        text = _ASIDE.sub("", text)
        morphemes = words(text)
        phrase = _subject_phrase(morphemes)
        own = _text(phrase)
        carried = "" if own or _is_entry(morphemes) else self._subject
        if _PERSONAL.match(own) or (not own and _PERSONAL.search(text)):
            carried = self._person or self._subject
            self._subject = carried and (_PERSONAL.sub(lambda _: carried, own, count=1) or self._subject)
            return carried
        if _ATTRIBUTES.fullmatch(own):
            return self._subject
        if same := _SAME.fullmatch(own):
            carried = self._subject if self._subject.endswith(same[1]) else ""
            self._subject = carried if carried or phrase[0].surface in ("同", "この", "その") else own
        elif own:
            names_something = (
                phrase[-1].pos[0] not in ("代名詞", "助詞", "連体詞") and own not in _EMPTY_NOUNS
            )
            self._subject = own if names_something else ""
        if _is_person(phrase):
            self._person = own
        elif own and (people := [name for name in _noun_phrases(morphemes) if _is_person(name)]):
            self._person = _text(people[0])
        return carried


def stated_subject(text: str) -> str:
    return _text(_subject_phrase(words(text)))


def with_subject(text: str, subject: str) -> str:
    """The sentence with the subject that `Subjects.read` gave for it, in place of its pronoun or in front."""
    if not subject:
        return text
    own = stated_subject(text)
    if _SAME.fullmatch(own):
        return text.replace(own, subject, 1)
    replaced, count = _PERSONAL.subn(lambda _: subject, text, count=1)
    return replaced if count else f"{subject}は{text}"


def _subject_phrase(morphemes: Sequence[Word]) -> Sequence[Word]:
    """The first topic, else the first が or も phrase that is not inside a subordinate clause."""
    for particles in (("は",), ("が", "も")):
        for i, word in enumerate(morphemes):
            if word.pos[0] != "助詞" or word.surface not in particles:
                continue
            if i > 0 and morphemes[i - 1].pos[1] == "準体助詞":  # 幕府を開いたのは頼朝である
                return _focus(morphemes[i + 1 :]) or morphemes[i - 1 : i]
            # 執権とは defines its subject; には and では mark none.
            end = i - (word.surface == "は" and i > 0 and morphemes[i - 1].surface == "と")
            if end < i and _phrase_start(morphemes, end) > 0 and _text(morphemes[i + 1 : i + 2]) != "、":
                continue
            phrase = morphemes[_phrase_start(morphemes, end) : end]
            if phrase and not _is_time(phrase) and (word.surface == "は" or _is_main(morphemes[i + 1 :])):
                return phrase
    return ()


def _focus(rest: Sequence[Word]) -> Sequence[Word]:
    """The person whom a cleft sentence names at its end."""
    return next((phrase for phrase in _noun_phrases(rest)[-1:] if _is_person(phrase)), ())


def _is_entry(morphemes: Sequence[Word]) -> bool:
    """Whether this is a line of a list or table, such as 1221年 承久の乱, which has no subject to omit."""
    return not any(word.pos[0] in _PREDICATES or word.surface in ("。", "を", "に") for word in morphemes)


def _phrase_start(morphemes: Sequence[Word], end: int) -> int:
    """Where the noun phrase that ends at `end` starts: 頼朝の弟, マルコ=ポーロ, 『源氏物語』."""
    start = end
    while start > 0:
        word = morphemes[start - 1]
        joins = (
            word.surface in ("の", "と", "・", "=") and 1 < start < end and _is_nominal(morphemes[start - 2])
        )
        # A date before a name is not part of it: 1192年源頼朝は.
        is_date = start < end and word.surface in ("年", "月", "日") and morphemes[start].pos[0] == "名詞"
        if is_date or not (_is_nominal(word) or joins):
            break
        start -= 1
    return start


def _is_main(rest: Sequence[Word]) -> bool:
    """Whether the next predicate ends the sentence or a coordinate clause, unlike 法皇が没した後."""
    start = next((i for i, word in enumerate(rest) if word.pos[0] in _PREDICATES), len(rest))
    after = next(
        (word for word in rest[start:] if word.pos[0] not in _PREDICATES and word.surface != "て"), None
    )
    if after is None or after.surface in ("、", "。", "が", "こと", "の"):
        return True
    # 頼朝が開いた幕府である has its own subject all the same, when no other clause follows.
    return not any(word.pos[0] == "動詞" and word.lemma != "有る" for word in rest[rest.index(after) :])


def _is_time(phrase: Sequence[Word]) -> bool:
    text = _text(phrase)
    return (
        phrase[-1].pos[2] == "副詞可能"
        or text.endswith(("その後", "晩年"))
        or any(date.span[1] == len(text) and not date.is_period for date in find_dates(text))
    )


def _named_in_heading(morphemes: Sequence[Word]) -> Sequence[Word]:
    """源頼朝 in 源頼朝 or 源頼朝の生涯; nothing in 武士の登場."""
    name = next(iter(_noun_phrases(morphemes)), ())
    whole = len(name) == len(morphemes) and any(word.pos[1] == "固有名詞" for word in name)
    owns = _is_person(name) and _text(morphemes[len(name) :]).startswith(("の", "について", "とは"))
    return name if whole or owns else ()


def _noun_phrases(morphemes: Sequence[Word]) -> list[list[Word]]:
    phrases: list[list[Word]] = [[]]
    for word in morphemes:
        if _is_nominal(word) or (phrases[-1] and word.surface in ("・", "=")):
            phrases[-1].append(word)
        elif phrases[-1]:
            phrases.append([])
    return [phrase for phrase in phrases if phrase]


def _is_nominal(word: Word) -> bool:
    return word.pos[0] in _NOMINAL or word.surface in ("『", "』", "「", "」")


def _is_person(phrase: Sequence[Word]) -> bool:
    if not phrase:
        return False
    last = phrase[-1]
    foreign = re.fullmatch("[ァ-ヺー]+", last.surface) and last.pos[2] != "地名"
    return last.pos[2] == "人名" or bool(foreign) or _text(phrase).endswith((*TITLES, "氏", "世"))


def _text(phrase: Sequence[Word]) -> str:
    return "".join(word.surface for word in phrase)
