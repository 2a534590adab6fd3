"""Relations that no source lists, but that follow from its definitions or from several of its entries."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from fv.language.words import words
from fv.lexicon.definitions import defining_verb, definition_facts, synonymous_phrase
from fv.lexicon.morphology import share_kanji
from fv.lexicon.relations import Fact, Relation
from fv.lexicon.sources.juman import EverydayWord
from fv.lexicon.sources.senses import VettedWordNet
from fv.lexicon.spelling import standard

_NATIVE_VERB = re.compile("[一-鿿][ぁ-ん]{1,3}")  # 出す
_SINO_JAPANESE = re.compile("[一-鿿]{2}")  # 輸出
_STOPPING = "停休終断禁防止廃解免失不無未非中拒欠閉辞除耐避絶反減脱"  # 停戦 is no kind of 戦う
_MIN_SPECIES = 3


def defined_relations(wordnet: VettedWordNet) -> Iterator[Fact]:
    """The definition patterns, applied to each synset's definition for the words that mainly mean it."""
    for name, synset in wordnet.synsets.items():
        if not (entries := wordnet.trusted(name)):
            continue
        if phrase := synonymous_phrase(synset.definition):
            monosemous = [word for word in entries if len(wordnet.senses[word]) == 1]
            yield from (Fact(Relation.SYNONYM, word, phrase) for word in monosemous)
        found = definition_facts("", synset.definition) if synset.pos == "n" else []
        if synset.pos == "v" and (verb := defining_verb(synset.definition)):
            found = [Fact(Relation.IS_A, "", verb)]
        for relation, _, other in found:
            facts = (Fact(relation, word, standard(other)) for word in entries)
            yield from (fact for fact in facts if _is_borne_out(fact, name, wordnet))


def native_verbs(everyday: Sequence[EverydayWord], wordnet: VettedWordNet) -> Iterator[Fact]:
    """A verbal noun is a kind of the verb that one of its characters writes: 熟読 of 読む."""
    verbs = defaultdict(list)
    for entry in everyday:
        if entry.pos == "動詞" and _NATIVE_VERB.fullmatch(entry.word):
            verbs[entry.word[0]].append(standard(entry.word))
    for entry in everyday:
        if entry.is_verbal and _SINO_JAPANESE.fullmatch(noun := standard(entry.word)):
            explaining = _explaining_words(noun, wordnet)
            for verb in verbs[noun[0]] + ([] if noun[0] in _STOPPING else verbs[noun[1]]):
                # 入国 against 出国 shows that 入 is the verb, and 国 its object.
                is_contrasted = any(
                    verb[0] not in other and share_kanji(noun, other) for other in entry.antonyms
                )
                is_used_alike = wordnet.are_close(noun, verb) or wordnet.share_contexts(noun, verb)
                if verb in explaining or is_contrasted or is_used_alike:
                    yield Fact(Relation.IS_A, noun, verb)


def species_kinds(
    everyday: Iterable[EverydayWord], facts: Iterable[Fact], wordnet: VettedWordNet
) -> Iterator[Fact]:
    """If the animals whose names end in イワシ are said to be fish, an イワシ is a fish."""
    living = [entry for entry in everyday if entry.categories & {"動物", "植物"}]
    names = {spelling for entry in living for spelling in entry.spellings if len(spelling) > 2}
    # Endings mislead at times (a ライチョウ is no チョウ), so this only fills WordNet's gaps.
    names = {name for name in names if standard(name) not in wordnet.senses}
    kinds: dict[str, Counter[str]] = defaultdict(Counter)
    for relation, word, other in facts:
        for ending in (word[start:] for start in range(1, len(word))):
            if relation == Relation.IS_A and ending in names and ending not in other:
                kinds[ending][other] += 1
    for name, votes in kinds.items():
        for kind, count in votes.items():
            if count >= max(_MIN_SPECIES, votes.total() / 5):
                yield Fact(Relation.IS_A, name, kind)


def spread_antonyms(
    pairs: Iterable[tuple[str, str]], groups: Sequence[Sequence[str]], wordnet: VettedWordNet
) -> Iterator[Fact]:
    """Each pair, and each of its words against those synonyms of the other that are used like both."""
    synonyms: dict[str, set[str]] = defaultdict(set)
    for group in groups:
        for word in group:
            synonyms[word].update(group)
    for pair in pairs:
        a, b = map(standard, pair)
        yield Fact(Relation.ANTONYM, a, b)
        for word, opposite in ((a, b), (b, a)):
            for other in sorted(synonyms[opposite] - synonyms[word]):
                if wordnet.are_close(other, word) and wordnet.are_close(other, opposite):
                    yield Fact(Relation.ANTONYM, word, other)


def _is_borne_out(fact: Fact, name: str, wordnet: VettedWordNet) -> bool:
    """The definitions are translations too, so WordNet's own links or the words' usage must agree."""
    relation, word, other = fact
    senses = wordnet.senses.get(other, set())
    if relation == Relation.SYNONYM:
        return name in senses and word != other
    above = senses.intersection(wordnet.ancestors(name))
    # The hierarchy already says it, or else finds the word too general.
    if name in senses or any(other in wordnet.trusted(near) or not wordnet.reach(near) for near in above):
        return False
    return bool(above) or (share_kanji(word, other) and wordnet.are_close(word, other))


def _explaining_words(word: str, wordnet: VettedWordNet) -> set[str]:
    """The words in, right above and in the definitions of any of the word's synsets."""
    found: set[str] = set()
    for name in wordnet.senses.get(word, ()):
        synset = wordnet.synsets[name]
        found.update(*(wordnet.members[near] for near in (name, *synset.parents)))
        found.update(part.lemma for part in words(synset.definition))
    return found
