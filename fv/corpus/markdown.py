"""Markdown, rendered to HTML in which everything stays on the line that it was written on."""

import functools
import re
from collections.abc import Iterator
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from fv.corpus.blocks import Block
from fv.corpus.document import Document
from fv.corpus.files import parsing, read_text, stem
from fv.corpus.html import HtmlReader
from fv.corpus.statements import build_document

_TITLE = re.compile(r"""^title:[ \t]*["']?(.*?)["']?$""", re.M)  # title: "日本史"
_RUBY = re.compile(r"\{([^{}|]{1,50})\|[ぁ-ヺー|]{1,100}\}")  # {執権|しっけん}
# CommonMark sees no emphasis in **「幕府」**は, and nothing struck out in ~~「幕府」~~は.
_STRAY_MARKS = re.compile(r"\*\*+|~~[^~]{1,400}~~")
_HTML = re.compile(r"</(?:p|div|table|li|b|strong|del|s|sup|span|ruby|h\d)>|<br|<!--", re.I)


def read(path: Path) -> Iterator[Document]:
    with parsing(path):
        markdown = _parser(is_file=True, has_html=True)
        tokens = markdown.parse(read_text(path).replace("\0", ""))
        blocks = _blocks(markdown, tokens)
    titles = [
        title
        for token in tokens[:1]
        if token.type == "front_matter"
        for title in _TITLE.findall(token.content)
    ]
    yield build_document(blocks, path.name, "".join(titles[:1]), default_title=stem(path))


def text_blocks(text: str) -> list[Block]:
    """For a text that only may be Markdown, in which List<T> or "[1]: 出典" must not vanish as markup."""
    markdown = _parser(is_file=False, has_html=_HTML.search(text) is not None)
    return _blocks(markdown, markdown.parse(text.replace("\0", "")))


@functools.cache
def _parser(*, is_file: bool, has_html: bool) -> MarkdownIt:
    # With `breaks`, whether a line break ends a statement is judged as in plain text.
    markdown = MarkdownIt("commonmark", {"breaks": True, "maxNesting": 100, "html": has_html})
    markdown.enable(["table", "strikethrough"]).use(footnote_plugin, inline=False, move_to_end=False)
    return markdown.use(front_matter_plugin) if is_file else markdown.disable(["reference", "lheading"])


def _blocks(markdown: MarkdownIt, tokens: list[Token]) -> list[Block]:
    parts, line = [], 0
    for token in tokens:
        if token.type.startswith(("front_matter", "footnote")):
            continue
        token.hidden = False  # the <p> of an item in a tight list
        html = markdown.renderer.render(
            _cleaned(token) if token.type == "inline" else [token], markdown.options, {}
        )
        if token.type not in ("inline", "html_block"):
            html = html.rstrip("\n")
        start = token.map[0] + (token.type == "fence") if token.map else 0
        parts.append("\n" * (start - line) + html)
        line = max(line, start) + html.count("\n")
    return HtmlReader("".join(parts), 1).blocks


def _cleaned(inline: Token) -> list[Token]:
    """The inline tokens without notes' numbers, ruby and stray marks."""
    kept = [token for token in inline.children or () if token.type != "footnote_ref"]
    for token in kept:
        if token.type == "text":
            token.content = _STRAY_MARKS.sub("", _RUBY.sub(r"\1", token.content))
    return kept
