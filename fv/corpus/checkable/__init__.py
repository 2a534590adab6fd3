"""A text that is to be checked: which facts its sentences state, and where they stand."""

from fv.corpus.checkable.claims import Checkable, document_claims
from fv.corpus.checkable.offsets import located, spans_within
from fv.corpus.checkable.sources import Sources, source_documents
from fv.corpus.checkable.speech_acts import Skip, is_stem

__all__ = [
    "Checkable",
    "Skip",
    "Sources",
    "document_claims",
    "is_stem",
    "located",
    "source_documents",
    "spans_within",
]
