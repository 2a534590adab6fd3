"""Predicate-argument structures. `fv.language.analysis` makes them and caches them: never change one."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto

from fv.language.names import Name, NameKind
from fv.language.numeric.measures import Measure
from fv.language.text import Span


class Case(StrEnum):
    GA = "ガ"
    WO = "ヲ"
    NI = "ニ"
    DE = "デ"
    TO = "ト"
    HE = "ヘ"
    KARA = "カラ"
    MADE = "マデ"
    YORI = "ヨリ"
    ABOUT = "ニツイテ"
    AS = "トシテ"
    BY = "ニヨッテ"
    TOPIC = "ハ"
    TIME = "時間"
    MANNER = "修飾"
    CAUSER = "使役"
    REASON = "理由"
    CONDITION = "条件"


class Quantifier(Enum):
    BARE = auto()
    SOME = auto()  # 何人かの, 一部の
    MANY = auto()
    MOST = auto()
    FEW = auto()  # and every upper bound
    ALL = auto()  # with a negated predicate, none
    GENERIC = auto()  # 鳥は飛ぶ
    ONLY = auto()


class Mood(Enum):
    ASSERTED = auto()
    POSSIBLE = auto()
    REPORTED = auto()
    WISHED = auto()  # also intended, attempted or ordered
    OBLIGED = auto()
    ASKED = auto()
    ALTERNATIVE = auto()  # one side of an "or"


class Voice(Enum):
    ACTIVE = auto()
    PASSIVE = auto()
    CAUSATIVE = auto()
    CAUSATIVE_PASSIVE = auto()


@dataclass(eq=False, slots=True)
class Term:
    """A noun phrase, or the word of a predicate. A clause used as an argument is a term with no text."""

    text: str
    span: Span
    lemma: str = ""  # the dictionary form, for the lexicon
    key: str = ""  # shared by the spellings of the word
    parts: tuple["Term", ...] = ()  # of a compound, head last: 自動車, 工場
    name: Name | None = None
    measure: Measure | None = None
    is_event: bool = False  # a verb or a verbal noun
    is_adjective: bool = False
    in_context: bool = False  # from the title or an earlier sentence, so `span` is not in the text
    quantifier: Quantifier = Quantifier.BARE
    modifiers: list["Term"] = field(default_factory=list, repr=False)
    clauses: list["Structure"] = field(default_factory=list, repr=False)
    aliases: list["Term"] = field(default_factory=list, repr=False)  # by apposition, or behind a pronoun
    predicated: list["Term"] = field(default_factory=list, repr=False)  # the B of AはBだ
    options: list["Term"] = field(default_factory=list, repr=False)  # the others in AかB

    @property
    def head(self) -> "Term":
        return self.parts[-1] if self.parts else self

    @property
    def attributes(self) -> tuple["Term", ...]:
        """Its modifiers, and the words of its compound that come before the head."""
        return (*self.modifiers, *self.parts[:-1])

    @property
    def is_person(self) -> bool:
        return self.head.name is not None and self.head.name.kind is NameKind.PERSON

    @property
    def is_named(self) -> bool:
        return self.name is not None or any(part.name for part in self.parts)


@dataclass(eq=False, slots=True)
class Argument:
    term: Term
    cases: tuple[Case, ...]  # as in the active voice, likeliest first
    quantifier: Quantifier = Quantifier.BARE  # the term's own, but for the gap of a relative clause
    is_topic: bool = False
    slot: int = -1  # shared by conjuncts: AとBが
    is_subject: bool = False  # as written, whatever the voice
    is_inferred: bool = False  # shared with another clause, or supplied by the context
    is_focus: bool = False  # the X of 〜したのはXだ

    @property
    def case(self) -> Case:
        return self.cases[0]


@dataclass(eq=False, slots=True)
class Structure:
    predicate: Term
    arguments: list[Argument] = field(default_factory=list)
    negated: bool = False
    mood: Mood = Mood.ASSERTED
    voice: Voice = Voice.ACTIVE
    is_nominal: bool = False  # a noun and the copula
    is_embedded: bool = False  # one of a term's `clauses`
    is_opaque: bool = False  # inside a belief, plan or condition, which does not commit the writer to it
    variants: list["Structure"] = field(default_factory=list, repr=False)  # same meaning, other cases

    @property
    def forms(self) -> list["Structure"]:
        return [self, *self.variants]

    @property
    def is_fact(self) -> bool:
        return self.mood is Mood.ASSERTED and not self.is_opaque and not self.filling(Case.CONDITION)

    def filling(self, case: Case) -> list[Argument]:
        return [argument for argument in self.arguments if argument.case is case]

    def besides(self, argument: Argument) -> list[Argument]:
        return [other for other in self.arguments if other is not argument]
