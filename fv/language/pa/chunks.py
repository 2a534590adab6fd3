"""Phrases regrouped for PA analysis: a predicate with all its modality, a date or quantity whole."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from fv.language.numeric.measures import Measure
from fv.language.pa.word_classes import is_intransitive
from fv.language.parse import ROOT, Parse, Phrase, Token
from fv.language.text import Span, overlaps

# What follows a predicate and is grammar, though GiNZA may make phrases of it: 走った|わけではない
_CONTINUATION = re.compile(
    r"""(?:わけ|訳)(?=[でじがにだ]) | はず | 筈 | つもり
    | そう(?=[だで]) | よう(?=[だでにな、]) | らし[いくか]
    | (?:こと|事)(?![件業実態務情変典物柄績例])
      (?:[がはも]?(?:でき|出来|可能|不可能|あ[るっり]|[な無][いかく])|[にと](?:な[るっりら]|し[たて]|する))?
    | もの(?=だ|であ|と[さ考思み見]) | (?:ため|為)(?!替) | 場合 | 限り(?=[、は])
    | (?<=かも)[し知]れ | (?<=に)(?:違い|ちがい)(?:な|あり) | (?<=[はも])(?:限ら|かぎら|言え|いえ)
    | (?<=と)(?:[もは]?(?:され|[い言云]われ|伝えられ|伝わ|思われ|考えられ|[み見]られ)|いう|の(?=[^ぁ-ん]))
    | (?<=うと)(?:し|する|す) | (?<=[ただ]り)(?:し|する) | (?<=ように)な[るっりら] | (?<=[てで])(?:ほし|欲し)
    | (?<=ざるを)[得え] | (?<=ずには)[いお] | (?<=[ばは])(?:なら|いけ)[なずぬ]
    | (?<=[くはもで])(?:な[いかく]|ありませ)
    | (?<=にも)(?:かかわ|関わ|拘わ?)らず
    | (?:可能性|恐れ|おそれ|疑い|見込み|必要)[がもは](?:あ[るっり]|高[いく])""",
    re.VERBOSE,
)
# ではない, です
_COPULA = re.compile("で[はも]?(?:あ|な[いかく]|ござ)|だ(?!け)|です|でし|じゃ|らし|かもしれ|に違いな")
_STRESS = re.compile("(?:間違い|疑い|紛れ|まぎれ)も?なく|言うまでもなく")  # 間違いなく
_PERHAPS = re.compile("(?:もしか|ひょっと)(?:したら|すると|すれば|して)")  # もしかしたら
_TOGETHER = ("とも", "共", "一緒", "いっしょ")
_INFLECTED = ("動詞", "形容詞", "接尾辞-動詞的", "接尾辞-形容詞的")
_ADJECTIVAL = ("形容詞", "形状詞", "接尾辞-形容詞的", "接尾辞-形状詞的")


@dataclass(eq=False, slots=True)
class Chunk:
    content: list[Token]
    function: list[Token]
    comma: bool
    sentence: int
    index: int = 0
    head: "Chunk | None" = field(default=None, repr=False)
    measures: list[Measure] = field(default_factory=list)
    marker: str = ""
    is_predicate: bool = False

    @property
    def word(self) -> str:
        return "".join(token.normalized for token in self.content)

    @property
    def text(self) -> str:
        return "".join(token.surface for token in self.content)

    @property
    def written(self) -> str:
        return self.text + self.marker

    @property
    def span(self) -> Span:
        """Of the content part."""
        return self.content[0].start, self.content[-1].end

    @property
    def last(self) -> Token:
        return (self.function or self.content)[-1]

    @property
    def is_verb(self) -> bool:
        if self.measures and self.measures[-1].span[1] > self.content[-1].start:
            return False
        if self.function and self.function[0].normalized in ("為る", "出来る"):
            return True
        return self.content[-1].tag.startswith(("動詞", "接尾辞-動詞的"))

    @property
    def is_adjective(self) -> bool:
        return self.content[-1].tag.startswith(_ADJECTIVAL) and not self.measures and not self.is_verb

    @property
    def can_be_adverb(self) -> bool:
        tag = self.content[-1].tag
        return tag.startswith(("副詞", "接続詞")) or "副詞可能" in tag

    @property
    def is_noun(self) -> bool:
        return not (self.is_predicate and (self.is_verb or self.is_adjective))

    @property
    def is_passive(self) -> bool:
        return any(token.normalized in ("れる", "られる") for token in self.function[:3])

    @property
    def takes_object(self) -> bool:
        return self.is_verb and not self.is_passive and not is_intransitive(self.content[-1].normalized)


def find_chunks(parse: Parse, measures: Sequence[Measure]) -> list[Chunk]:
    chunks = _regroup(parse, measures)
    has_subject = False
    for chunk in chunks:
        chunk.is_predicate = _is_predicate(chunk, has_subject)
        has_subject = chunk.head is not None and (has_subject or chunk.marker in ("は", "が", "も"))
    stressed = {place for stress in _STRESS.finditer(parse.text) for place in range(*stress.span())}
    return _without(chunks, {chunk for chunk in chunks if chunk.span[0] in stressed})


def _regroup(parse: Parse, measures: Sequence[Measure]) -> list[Chunk]:
    """Each phrase opens a chunk, unless it goes on with the grammar or the measure of the one before."""
    chunks: list[Chunk] = []
    owners: list[Chunk] = []
    heads: dict[Chunk, int] = {}
    grammar_end = 0
    for phrase, held in zip(parse.phrases, _measures_by_phrase(parse, measures), strict=True):
        start = phrase.span[0]
        previous = chunks[-1] if chunks and chunks[-1].sentence == phrase.sentence else None
        if previous and not previous.comma and _inflects(previous):
            continuation = _CONTINUATION.match(parse.text, start)
            grammar_end = max(grammar_end, continuation.end() if continuation else 0)
        if previous and (perhaps := _PERHAPS.match(parse.text, previous.span[0])):
            grammar_end = perhaps.end()
        if previous and (start < grammar_end or _ends_particle(phrase, previous)):
            previous.function += [*phrase.content, *phrase.function]
        elif previous and held and held[0] in previous.measures:
            previous.content += [*previous.function, *phrase.content]
            previous.function = list(phrase.function)
            previous.measures += held[1:]
        else:
            chunks.append(Chunk(list(phrase.content), list(phrase.function), False, phrase.sentence))
            chunks[-1].measures = held
        chunk = chunks[-1]
        chunk.comma, chunk.marker = phrase.comma, "".join(token.surface for token in chunk.function)
        owners.append(chunk)
        heads[chunk] = phrase.head
    for chunk, head in heads.items():
        chunk.head = None if head == ROOT else owners[head]
    return chunks


def _ends_particle(phrase: Phrase, previous: Chunk) -> bool:
    """The 一緒に of と一緒に."""
    return previous.marker == "と" and phrase.text in _TOGETHER and phrase.marker == "に"


def _without(chunks: Sequence[Chunk], unwanted: set[Chunk]) -> list[Chunk]:
    kept = [chunk for chunk in chunks if chunk not in unwanted or chunk.head is None]
    for index, chunk in enumerate(kept):
        chunk.index = index
        while chunk.head and chunk.head in unwanted and chunk.head.head:
            chunk.head = chunk.head.head
    return kept


def _measures_by_phrase(parse: Parse, measures: Sequence[Measure]) -> Iterator[list[Measure]]:
    first = 0
    for phrase in parse.phrases:
        start = phrase.span[0]
        while first < len(measures) and measures[first].span[1] <= start:
            first += 1
        nearby = measures[first : first + len(phrase.content)]
        yield [one for one in nearby if overlaps(one.span, (token.span for token in phrase.content))]


def _inflects(chunk: Chunk) -> bool:
    return chunk.is_verb or chunk.content[-1].tag.startswith(_INFLECTED) or _has_copula(chunk)


def _has_copula(chunk: Chunk) -> bool:
    if not chunk.function:
        return False
    first = chunk.function[0]
    return bool(_COPULA.match(chunk.marker)) or (first.normalized == "だ" and first.surface != "に")


def _is_predicate(chunk: Chunk, has_subject: bool) -> bool:
    last = chunk.content[-1]
    if chunk.head is None:
        return True
    if _PERHAPS.match(chunk.written) or last.tag.startswith("接続詞"):
        return False
    if chunk.marker == "で" and last.tag.startswith(("名詞", "接尾辞-名詞")) and "形状詞" not in last.tag:
        # Sudachi takes the で of 年会費は4,900円で、 for a case.
        is_copula = bool(chunk.measures) or (_has_copula(chunk) and "サ変" not in last.tag)
        return has_subject and chunk.comma and is_copula
    if last.tag.startswith(_INFLECTED):
        used_as_noun = "連用形" in last.inflection and chunk.marker in ("を", "の", "は", "も")
        return not used_as_noun and (not chunk.measures or chunk.comma or bool(chunk.function))
    is_bare_verbal_noun = "サ変" in last.tag and last.pos == "VERB" and chunk.comma and not chunk.function
    return is_bare_verbal_noun or _inflects(chunk)
