"""Repairs to GiNZA's tree, by rules that hold for Japanese at large."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from fv.language.numeric.dates import Date
from fv.language.numeric.measures import Measure
from fv.language.pa.cases import marked_cases
from fv.language.pa.chunks import Chunk, find_chunks
from fv.language.pa.endings import Ending, Junction, read_ending
from fv.language.pa.structures import Case
from fv.language.pa.word_classes import OUTER_NOUNS, QUANTIFIERS
from fv.language.parse import Parse

CONJUNCTIONS = ("及び", "並びに", "そして", "且つ")
DISJUNCTIONS = ("又は", "又", "若しくは", "或いは", "乃至", "それとも")
_ATTRIBUTIVE = (Junction.RELATIVE, Junction.CONTENT)
_NOT_ONLY = ("だけでなく", "だけではなく", "のみならず", "ばかりでなく")
_LISTING = ("と", "や", "か", "とか", "やら", *_NOT_ONLY)


def repaired_chunks(parse: Parse, measures: Sequence[Measure]) -> tuple[list[Chunk], dict[Chunk, Ending]]:
    """The chunks, and the ending of each predicate. Every head stays to the right of its dependent."""
    chunks = find_chunks(parse, measures)
    endings = {chunk: read_ending(chunk) for chunk in chunks if chunk.is_predicate}
    for _, sentence in groupby(chunks, lambda chunk: chunk.sentence):
        _Tree(list(sentence), endings).repair()
    return chunks, endings


def modifies_noun(chunk: Chunk, endings: Mapping[Chunk, Ending]) -> bool:
    if chunk.is_predicate:
        return endings[chunk].junction in _ATTRIBUTIVE
    is_attributive = "連体形" in chunk.last.inflection or chunk.marker.endswith(("の", "という", "による"))
    return is_attributive or chunk.last.tag == "連体詞"


def is_listed(chunk: Chunk) -> bool:
    """Whether the noun is the A of AとB, AやB or AかB."""
    precedes_noun = chunk.head is not None and chunk.head.is_noun
    return precedes_noun and not chunk.is_predicate and chunk.marker in _LISTING


def gapped_groups(dependents: Sequence[Chunk]) -> list[list[Chunk]]:
    """The two clauses of 「AがXを、BがYを治めた」, which share one verb; else all the dependents as one."""
    for cut, chunk in enumerate(dependents[:-2], 1):
        if cut < 2:
            continue
        first, last, second_first, second_last = (one.marker for one in dependents[cut - 2 : cut + 2])
        is_parallel = last == second_last or (chunk.comma and not last)
        if first and first == second_first != second_last and second_last and is_parallel:
            chunk.marker = second_last
            shared = dependents[: cut - 2]
            return [[*dependents[:cut], *dependents[cut + 2 :]], [*shared, *dependents[cut:]]]
    return [list(dependents)]


def _is_name(chunk: Chunk) -> bool:
    return "人名" in chunk.content[-1].tag


def _can_be_title(chunk: Chunk, following: Chunk) -> bool:
    return not _is_name(chunk) and _is_name(following) and following.marker == "の"


def _only_lists(chunk: Chunk) -> bool:
    """と may also mark a case, and the か of 誰か lists nothing."""
    return chunk.marker in ("や", "か", *_NOT_ONLY) and chunk.content[-1].tag != "代名詞"


class _Tree:
    def __init__(self, sentence: Sequence[Chunk], endings: Mapping[Chunk, Ending]) -> None:
        self._sentence = sentence
        self._endings = endings

    def repair(self) -> None:
        for chunk in self._sentence[:-1]:
            self._fit_category(chunk)
        for chunk in self._sentence[:-1]:
            self._lift_topic(chunk)
        for predicate in filter(self._endings.__contains__, self._sentence):
            self._drop_second(predicate, "を")
            self._drop_second(predicate, "が")
            self._lift_subject(predicate)

    def _fit_category(self, chunk: Chunk) -> None:
        """What modifies a noun hangs on a noun, and what marks a case on a predicate."""
        assert chunk.head
        following = self._after(chunk)
        if chunk.word in CONJUNCTIONS + DISJUNCTIONS:
            chunk.head = following[0]
        elif modifies_noun(chunk, self._endings):
            if chunk.head.word in QUANTIFIERS and chunk.head.marker.endswith("の"):  # 集まった多くの人
                chunk.head = chunk.head.head or chunk.head
            elif not chunk.head.is_noun and not self._is_subject_of_relative(chunk):
                chunk.head = next((other for other in following if other.is_noun), chunk.head)
        elif not chunk.is_predicate and (chunk.marker in _LISTING or not chunk.marker):
            self._fit_bare(chunk, following)
        elif not chunk.head.is_predicate:
            chunk.head = next(other for other in following if other.is_predicate)

    def _lift_topic(self, chunk: Chunk) -> None:
        """A topic belongs to no relative clause, nor to one with a ガ while a later one has no subject."""
        is_topic = chunk.marker == "は" or (chunk.marker == "が" and chunk.comma)
        if is_topic and not chunk.is_predicate and chunk.head and self._is_relative(chunk.head):
            outer = (above for above in self._predicates_above(chunk.head) if not self._is_relative(above))
            chunk.head = next(outer, chunk.head)
        if chunk.marker == "は" and chunk.head and self._marked(chunk.head, "が"):
            free = (above for above in self._predicates_above(chunk.head) if self._has_room(above, "が"))
            chunk.head = next((above for above in free if not self._is_relative(above)), chunk.head)

    def _drop_second(self, predicate: Chunk, marker: str) -> None:
        """One predicate takes one ガ and one ヲ: the spare one goes to a predicate that has none."""
        marked = self._marked(predicate, marker)
        if len(marked) < 2 or not predicate.is_verb or len(gapped_groups(self._dependents(predicate))) > 1:
            return
        first, second = marked[0], marked[-1]
        for chunk, end in ((first, second), (second, predicate)):
            between = (one for one in self._after(chunk) if one.index < end.index and one.is_predicate)
            if home := next((one for one in between if self._has_room(one, marker)), None):
                chunk.head = home
                return
        above = (other for other in self._predicates_above(predicate) if self._has_room(other, marker))
        first.head = next(above, predicate)

    def _lift_subject(self, predicate: Chunk) -> None:
        """In 「犬が走る猫を見た」 the relative clause has no room for 猫 unless 犬 goes with 見た."""
        subjects = self._marked(predicate, "が")
        outer = next(self._predicates_above(predicate), None)
        if not subjects or not outer or self._endings[predicate].junction is not Junction.RELATIVE:
            return
        noun = predicate.head
        assert noun
        is_outer = noun.word in OUTER_NOUNS and noun.word != "様子"
        if noun is outer or is_outer or marked_cases(noun.marker)[0] in (Case.GA, Case.TOPIC):
            return
        earlier = self._sentence[: subjects[0].index - self._sentence[0].index]
        has_subject = any(chunk.marker in ("は", "が") and not chunk.is_predicate for chunk in earlier)
        is_full = not predicate.takes_object or not self._has_room(predicate, "を")
        if is_full and predicate.is_verb and not has_subject and self._has_room(outer, "が"):
            subjects[0].head = outer

    def _fit_bare(self, chunk: Chunk, following: Sequence[Chunk]) -> None:
        assert chunk.head
        is_date = any(isinstance(measure, Date) for measure in chunk.measures)
        if not chunk.marker and (chunk.can_be_adverb or is_date):
            if not chunk.head.is_predicate and (chunk.comma or is_date):
                chunk.head = next(other for other in following if other.is_predicate)
        elif not chunk.marker and _can_be_title(chunk, following[0]):
            if chunk.head is following[0].head:  # 画家、モネの生涯
                chunk.head = following[0]
        elif is_listed(chunk) and chunk.head.measures and not chunk.measures and chunk.head.marker == "の":
            chunk.head = chunk.head.head  # 男と二人の女
        elif _only_lists(chunk) and not chunk.head.is_noun:
            chunk.head = next((other for other in following if other.is_noun), chunk.head)

    def _is_subject_of_relative(self, chunk: Chunk) -> bool:
        """信長の建てた城"""
        return chunk.marker == "の" and chunk.head is not None and self._is_relative(chunk.head)

    def _is_relative(self, chunk: Chunk) -> bool:
        return chunk in self._endings and self._endings[chunk].junction is Junction.RELATIVE

    def _has_room(self, predicate: Chunk, marker: str) -> bool:
        markers = {chunk.marker for chunk in self._dependents(predicate)}
        if marker == "を":
            return predicate.takes_object and marker not in markers
        return predicate.is_verb and not markers & {"が", "は"}

    def _after(self, chunk: Chunk) -> Sequence[Chunk]:
        return self._sentence[chunk.index - self._sentence[0].index + 1 :]

    def _dependents(self, head: Chunk) -> list[Chunk]:
        return [chunk for chunk in self._sentence if chunk.head is head and not chunk.is_predicate]

    def _marked(self, head: Chunk, marker: str) -> list[Chunk]:
        return [chunk for chunk in self._dependents(head) if chunk.marker == marker]

    def _predicates_above(self, chunk: Chunk) -> Iterator[Chunk]:
        while chunk.head:
            chunk = chunk.head
            if chunk.is_predicate:
                yield chunk
