"""Labelled claims made by rule, to train on. The same input and seed give the same claims."""

from fv.tasks.synthesis.claim import SyntheticClaim
from fv.tasks.synthesis.questions import Question, from_questions
from fv.tasks.synthesis.sentences import from_sentences

__all__ = ["Question", "SyntheticClaim", "from_questions", "from_sentences"]
