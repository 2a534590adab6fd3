"""HTML, which is also what Markdown, EPUB and textbook XML are read through."""

import re
from collections import Counter
from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path

from fv.corpus import aozora, plain
from fv.corpus.document import Document, DocumentBuilder, Line, one_line
from fv.corpus.files import parsing, read_text, stem
from fv.corpus.wrapping import unwrap

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = {
    *_HEADINGS,
    *("address", "article", "aside", "blockquote", "body", "caption", "center", "dd", "details", "div", "dl"),
    *("dt", "figcaption", "figure", "footer", "form", "header", "hr", "li", "main", "nav", "ol", "p", "pre"),
    *("section", "summary", "table", "tr", "ul"),
}
_VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
_NOT_TEXT = {"button", "nav", "noscript", "rp", "rt", "rtc", "script", "select", "style", "svg", "template"}
# Values of role and epub:type, then of class, that mark a page's number, a note's number or a menu.
_PAGE_BREAKS = {"pagebreak", "doc-pagebreak"}
_NOT_TEXT_ROLES = {*_PAGE_BREAKS, "noteref", "doc-noteref", "navigation"}
_NOT_TEXT_CLASSES = {"noteref", "footnote-ref", "footnote-backref", "mw-cite-backlink", "mw-editsection"}
# The open elements that a start tag closes, as their end tags may be left out.
_CLOSES = {
    **dict.fromkeys(("rb", "rp", "rt", "rtc"), ("rb", "rp", "rt")),
    **dict.fromkeys(("td", "th"), ("td", "th")),
    "tr": ("td", "th", "tr"),
    "li": ("li",),
    "p": ("p",),
}
_HIDDEN = re.compile(r"display\s*:\s*none")  # style="display: none"
_SPACES = re.compile("[ \t]+")


def read(path: Path) -> Iterator[Document]:
    reader = HtmlReader(DocumentBuilder())
    with parsing(path):
        reader.add(read_text(path), 1)
        reader.close()
    yield reader.builder.build(path.name, default_title=one_line(reader.title) or stem(path))


class HtmlReader(HTMLParser):
    """Passes the text that a browser would show to a builder, less ruby and navigation."""

    def __init__(self, builder: DocumentBuilder, page: int | None = None) -> None:
        super().__init__()
        self.builder = builder
        self.title = ""
        self.page = page  # of the printed book, where the file marks its pages
        self._offset: int | None = None
        self._open: list[tuple[str, bool]] = []  # each open element, and whether its text is left out
        self._count: Counter[str] = Counter()
        self._lines: list[list[Line]] = [[]]  # between <br>s, the parts on each line of the source
        self._cells = 0
        self._paragraphs: list[list[Line]] = []
        self._has_headings = False

    def add(self, html: str, line: int | None) -> None:
        """Add markup that starts on `line` of its file."""
        self._offset = None if line is None else line - self.getpos()[0]
        self.feed(html)

    def close(self) -> None:
        super().close()
        self._end_block()
        if self._has_headings:
            self._end_section()
        else:  # word processors and publishers mark them by style alone
            plain.add_paragraphs(self.builder, self._paragraphs)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        while self._open and self._open[-1][0] in _CLOSES.get(tag, ()):
            self._pop()
        attributes = {name: value or "" for name, value in attrs}
        roles = set(" ".join(attributes.get(name, "") for name in ("role", "epub:type")).split())
        number = attributes.get("title") or attributes.get("aria-label", "")
        if roles & _PAGE_BREAKS and number.isdecimal():
            self.page = int(number)
        if tag in _BLOCKS:
            self._end_block()
        elif tag == "br":
            self._lines.append([])
        elif tag in ("td", "th") and self._lines[-1]:
            self._cells += 1
        if tag not in _VOID:
            self._open.append((tag, self._skipping() or self._is_not_text(tag, attributes, roles)))
            self._count[tag] += 1

    def handle_endtag(self, tag: str) -> None:
        while self._count[tag] and self._pop() != tag:
            pass

    def handle_data(self, data: str) -> None:
        if self._skipping():
            return
        if self._count["title"]:
            self.title += data
            return
        for i, text in enumerate(data.split("\n")):
            if i and self._count["pre"]:
                self._lines.append([])
            self._append(text, None if self._offset is None else self._offset + self.getpos()[0] + i, i > 0)

    def _append(self, text: str, number: int | None, new_line: bool) -> None:
        parts = self._lines[-1]
        if self._cells and parts and text.strip():
            parts[:] = [parts[0]._replace(text=f"{_joined(parts)}　{text.strip()}")]
            self._cells = 0
        elif parts and not new_line and parts[-1].page == self.page:
            parts[-1] = parts[-1]._replace(text=parts[-1].text + text)
        elif parts or text.strip():
            parts.append(Line(text, number, self.page))

    def _is_not_text(self, tag: str, attributes: dict[str, str], roles: set[str]) -> bool:
        classes = set(attributes.get("class", "").split())
        return bool(
            tag in _NOT_TEXT
            or roles & _NOT_TEXT_ROLES
            or classes & _NOT_TEXT_CLASSES
            or (tag == "sup" and "reference" in classes)
            or (tag == "footer" and not (self._count["article"] or self._count["section"]))
            or attributes.get("hidden", "until-found") != "until-found"
            or _HIDDEN.search(attributes.get("style", ""))
        )

    def _skipping(self) -> bool:
        return bool(self._open) and self._open[-1][1]

    def _pop(self) -> str:
        tag = self._open[-1][0]
        if tag in _BLOCKS:
            self._end_block()
        self._open.pop()
        self._count[tag] -= 1
        return tag

    def _end_block(self) -> None:
        lines = [parts for parts in self._lines if parts]
        self._lines, self._cells = [[]], 0
        if not lines:
            return
        clean = (
            aozora.strip if any(aozora.has_markup(part.text) for parts in lines for part in parts) else str
        )
        lines = [
            [part._replace(text=_SPACES.sub(" ", clean(part.text))) for part in parts] for parts in lines
        ]
        lines = [parts for parts in lines if _joined(parts)]
        shown = [Line(_joined(parts)) for parts in lines]
        level = next((level for tag, level in _HEADINGS.items() if self._count[tag]), 0)
        if level and shown:
            self._end_section()
            self._has_headings = True
            self.builder.add_heading(lines[0][0]._replace(text=" ".join(line.text for line in shown)), level)
        elif shown:
            remaining = iter(lines)
            for paragraph in unwrap(shown):
                parts = [part for _ in paragraph for part in next(remaining)]
                self._paragraphs.append([p._replace(text=p.text.strip()) for p in parts if p.text.strip()])

    def _end_section(self) -> None:
        for paragraph in self._paragraphs:
            self.builder.add_paragraph(paragraph)
        self._paragraphs = []


def _joined(parts: list[Line]) -> str:
    return one_line("\n".join(part.text for part in parts))
