"""Markdown, rendered block by block so that each sentence keeps its line."""

import re
from collections.abc import Iterator
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from fv.corpus.document import Document, DocumentBuilder
from fv.corpus.files import parsing, read_text, stem
from fv.corpus.html import HtmlReader

_TITLE = re.compile(r"""^title:[ \t]*["']?(.*?)["']?$""", re.M)  # title: "日本史"
_RUBY = re.compile(r"\{([^{}|]{1,50})\|[ぁ-ヺー|]{1,100}\}")  # {執権|しっけん}
# CommonMark sees no emphasis in **「幕府」**は, and leaves the marks in the text.
_STRAY_EMPHASIS = re.compile(r"\*\*+")


def read(path: Path) -> Iterator[Document]:
    with parsing(path):
        yield document(read_text(path), path.name, stem(path))


def document(text: str, id: str, default_title: str) -> Document:
    # With `breaks`, whether a line break ends a statement is judged as in plain text.
    markdown = MarkdownIt("commonmark", {"breaks": True, "maxNesting": 100}).enable(
        ["table", "strikethrough"]
    )
    markdown.use(front_matter_plugin).use(footnote_plugin, inline=False, move_to_end=False)
    reader, title, line = HtmlReader(DocumentBuilder()), "", 1
    for token in markdown.parse(text.replace("\0", "")):
        line = token.map[0] + 1 if token.map else line
        if token.type == "front_matter":
            title = "".join(_TITLE.findall(token.content)[:1])
        elif token.type == "inline":
            reader.add(markdown.renderer.render(_cleaned(token), markdown.options, {}), line)
        elif not token.type.startswith("footnote"):
            token.hidden = False  # the <p> of an item in a tight list
            html = markdown.renderer.render([token], markdown.options, {})
            reader.add(html, line + (token.type == "fence"))
    reader.close()
    return reader.builder.build(id, title, default_title=default_title)


def _cleaned(inline: Token) -> list[Token]:
    """The inline tokens without notes' numbers, ruby, and what the writer struck out."""
    kept, struck = [], 0
    for token in inline.children or ():
        struck += (token.type == "s_open") - (token.type == "s_close")
        if token.type == "text":
            token.content = "" if struck else _STRAY_EMPHASIS.sub("", _RUBY.sub(r"\1", token.content))
        if token.type != "footnote_ref":
            kept.append(token)
    return kept
