"""Reading corpora: files of many formats in, documents of located sentences out."""

from fv.corpus.document import Document, Sentence
from fv.corpus.formats import Files, find_files, read_documents

__all__ = ["Document", "Files", "Sentence", "find_files", "read_documents"]
