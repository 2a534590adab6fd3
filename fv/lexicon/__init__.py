"""Relations between words: synonyms, is-a, antonyms and the similarity of verbs."""

from fv.lexicon.lexicon import Lexicon
from fv.lexicon.relations import Fact, Relation

__all__ = ["Fact", "Lexicon", "Relation"]
