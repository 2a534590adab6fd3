"""Compiling the synonymy database and the table of similar verbs."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from fv.corpus import Document, read_documents
from fv.errors import InputError
from fv.language.text import normalize
from fv.lexicon import similarity, store
from fv.lexicon.morphology import share_kanji
from fv.lexicon.relations import Fact, Relation, key
from fv.lexicon.sources import inference, juman
from fv.lexicon.sources.encyclopedia import lead_facts, without_shared_aliases
from fv.lexicon.sources.senses import VettedWordNet
from fv.lexicon.sources.sudachi import SudachiGroup, sudachi_groups
from fv.lexicon.sources.vectors import Vectors
from fv.lexicon.sources.wordnet import read_wordnet
from fv.lexicon.spelling import is_listed, standard
from fv.lexicon.synonymy import SynonymyBuilder
from fv.lexicon.thesaurus import Thesaurus

_COMPOUND = re.compile("[一-鿿々ァ-ヺー]{2,20}")  # 原子力発電
_KATAKANA = re.compile("[ァ-ヺー・]+")  # メトロナポリ


class Corpus(NamedTuple):
    files: Sequence[Path]
    excluded: Collection[str] = ()  # ids of documents to leave out

    def documents(self) -> Iterator[Document]:
        every = (document for file in self.files for document in read_documents(file))
        return (document for document in every if document.id not in self.excluded)

    def verb_contexts(self) -> similarity.Counts:
        sentences = (normalize(sentence.text) for each in self.documents() for sentence in each.sentences)
        return similarity.count_contexts(sentences)


def build_verbs(corpus: Corpus, folder: Path) -> int:
    """Write the table of similar verbs, and return how many verbs it has."""
    counts = corpus.verb_contexts()
    scores = similarity.similar_verbs(counts)
    if not any(scores.values()):
        raise InputError(
            "the corpus is too small to compare verbs: a verb must occur with at least "
            f"{similarity.MIN_CONTEXTS} different nouns, and share some with another"
        )
    return _write_verbs(counts, scores, Vectors(), Thesaurus(store.SHIPPED / store.SYNONYMY_FILE), folder)


def build_lexicon(juman_folder: Path, princeton: Path, japanese: Path, corpus: Corpus, folder: Path) -> int:
    """Write both tables, and return how many spellings the synonymy database has."""
    everyday = juman.read_everyday_words(juman_folder)
    wikipedia, ambiguous = juman.read_wikipedia(juman_folder)
    synsets, vectors, counts = read_wordnet(princeton, japanese), Vectors(), corpus.verb_contexts()
    scores = similarity.similar_verbs(counts)
    wordnet = VettedWordNet(synsets, vectors, scores)
    leads, mentioned = _read_articles(corpus)
    mentioned.update(word for synset in synsets.values() for word in _COMPOUND.findall(synset.definition))

    spellings = {spelling for entry in everyday for spelling in (entry.word, *entry.spellings)}
    spellings.update(word for synset in synsets.values() for word in synset.words)
    named = {word for _, *pair in (*wikipedia, *leads) for word in pair}
    sudachi = sudachi_groups(spellings | named | ambiguous | mentioned)
    near_synonyms = list(wordnet.synonymous_groups())

    # An article on a song or a place may bear the name of an everyday word.
    common = {standard(entry.word) for entry in everyday} | set(wordnet.senses)
    notable = [fact for fact in wikipedia if _is_notable(fact, mentioned)]
    encyclopedic = [fact for fact in (*notable, *leads) if standard(fact.word) not in common]
    antonyms = [(entry.word, other) for entry in everyday for other in entry.antonyms]
    facts = [
        *without_shared_aliases(encyclopedic, leads),
        *inference.defined_relations(wordnet),
        *juman.category_facts(everyday),
        *inference.species_kinds(everyday, wikipedia, wordnet),
        *inference.native_verbs(everyday, wordnet),
        *inference.spread_antonyms(antonyms, [*(group.words for group in sudachi), *near_synonyms], wordnet),
        *(Fact(Relation.ANTONYM, *pair) for pair in wordnet.antonym_pairs()),
    ]

    builder = SynonymyBuilder(_polysemous(wordnet, sudachi, facts) | ambiguous)
    _add_concepts(builder, wordnet, sudachi)
    for words, unambiguous in sudachi:
        builder.add_group(words, unambiguous=unambiguous)
    for words in near_synonyms:
        builder.add_group(words)
    builder.add_facts(facts)
    entries, groups = builder.tables(spellings)
    store.write_synonymy(folder / store.SYNONYMY_FILE, entries, groups)
    _write_verbs(counts, scores, vectors, Thesaurus(folder / store.SYNONYMY_FILE), folder)
    return len(entries)


def _write_verbs(
    counts: similarity.Counts, scores: similarity.Scores, vectors: Vectors, thesaurus: Thesaurus, folder: Path
) -> int:
    pairs = similarity.credible_pairs(scores, lambda a, b: share_kanji(a, b) or vectors.are_close(a, b))
    for pair in similarity.confirmed_pairs(counts, thesaurus.wu_palmer):
        for verb, other in (pair, pair[::-1]):
            pairs.setdefault(verb, {})[other] = max(scores[verb].get(other, 0), similarity.THRESHOLD)
    table = {key(verb): {key(other): s for other, s in others.items()} for verb, others in pairs.items()}
    store.write_verbs(folder / store.VERBS_FILE, table)
    return len(table)


def _read_articles(corpus: Corpus) -> tuple[list[Fact], set[str]]:
    """The facts of the lead sentences, and every compound that the corpus mentions."""
    leads: list[Fact] = []
    mentioned: set[str] = set()
    for document in corpus.documents():
        leads += lead_facts(document)
        mentioned.update(word for sentence in document.sentences for word in _COMPOUND.findall(sentence.text))
    return leads, mentioned


def _is_notable(fact: Fact, mentioned: Collection[str]) -> bool:
    """Most of Wikipedia's katakana entries are names that no other source knows, and only take up room."""
    words = (fact.word, fact.other) if fact.relation == Relation.SYNONYM else (fact.word,)
    return any(word in mentioned or not _KATAKANA.fullmatch(word) or is_listed(word) for word in words)


def _polysemous(wordnet: VettedWordNet, sudachi: Iterable[SudachiGroup], facts: Iterable[Fact]) -> set[str]:
    """Words in several synsets or Sudachi groups, and phrases that define several words."""
    groups = Counter(word for group in sudachi for word in group.words)
    defining = Counter(
        other for relation, word, other in facts if relation == Relation.SYNONYM and word in wordnet.senses
    )
    return {
        *(word for word, senses in wordnet.senses.items() if len(senses) > 1),
        *(word for word, count in (groups | defining).items() if count > 1),
    }


def _add_concepts(builder: SynonymyBuilder, wordnet: VettedWordNet, sudachi: Iterable[SudachiGroup]) -> None:
    """The nouns and verbs that have a Japanese word, and all that lie above them."""
    groups_of = defaultdict(list)
    for group in sudachi:
        for word in group.words:
            groups_of[word].append(group)
    names = [name for name, synset in wordnet.synsets.items() if synset.pos in "nv" and wordnet.trusted(name)]
    synids: dict[str, int] = {}
    for name in names:
        if name in synids:
            continue
        words = wordnet.trusted(name)
        # A Sudachi group with two words in the synset is the same sense, and brings its other words.
        shared = Counter(group for word in words for group in groups_of[word])
        words += [word for group, count in shared.items() if count > 1 for word in group.unambiguous]
        synids[name] = builder.add_group(words, depth=wordnet.depth(name), reach=wordnet.reach(name))
        names += wordnet.synsets[name].parents
    for name, synid in synids.items():
        builder.add_parents(synid, (synids[parent] for parent in wordnet.synsets[name].parents))
