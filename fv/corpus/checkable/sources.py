"""Sources that a program hands over in memory, as documents."""

from collections.abc import Iterable, Mapping

from fv.corpus.document import Document
from fv.corpus.formats import document_of_text
from fv.errors import InputError

Source = str | Mapping[str, object]
Sources = Source | Iterable[Source]

MAX_SOURCES = 2_000_000  # characters in all, which is several books; more belong in an index


def source_documents(sources: Sources) -> list[Document]:
    """A source is its text, or has `text` and perhaps `id` and `title`. Ids default to "1", "2" …"""
    is_one = isinstance(sources, str | bytes | Mapping) or not isinstance(sources, Iterable)
    given: Iterable[object] = [sources] if is_one else sources
    documents: dict[str, Document] = {}
    size = 0
    for number, source in enumerate(given, 1):
        fields = source if isinstance(source, Mapping) else {"text": source}
        text, id, title = fields.get("text"), fields.get("id"), fields.get("title") or ""
        if not isinstance(text, str):
            raise InputError(f'source {number}: give a string, or a record with a string as its "text"')
        if not isinstance(id, str | int | None) or not isinstance(title, str):
            raise InputError(f'source {number}: its "id" and its "title" must be strings')
        if (id := str(number if id in (None, "") else id)) in documents:
            raise InputError(f"source {number}: an earlier source has the id {id!r}")
        if (size := size + len(text)) > MAX_SOURCES:
            raise InputError(
                f"the sources have more than the limit of {MAX_SOURCES:,} characters: index them"
            )
        document = document_of_text(text)
        documents[id] = document._replace(id=id, title=title or document.title)
    return list(documents.values())
