"""Reading corpora: files of many formats in, documents of located statements out."""

from fv.corpus.document import Document, Sentence
from fv.corpus.formats import READER_VERSION, Files, document_of_text, find_files, read_documents
from fv.corpus.outputs import is_own_output

__all__ = [
    "READER_VERSION",
    "Document",
    "Files",
    "Sentence",
    "document_of_text",
    "find_files",
    "is_own_output",
    "read_documents",
]
