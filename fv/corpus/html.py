"""HTML, which is also what Markdown, EPUB, textbook XML and a wiki's tables are read through."""

import re
from collections.abc import Iterator
from pathlib import Path

import turbohtml
from turbohtml import Comment, Element, Node, Text

from fv.corpus import aozora, plain
from fv.corpus.blocks import Block, Cell, Heading, Line, ListItem, Paragraph, Table, TableRow, grid, text_of
from fv.corpus.document import Document, one_line
from fv.corpus.files import parsing, read_text, stem
from fv.corpus.markers import raised
from fv.corpus.statements import build_document
from fv.corpus.wrapping import unwrap
from fv.language.text import word_set

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_LISTS = word_set("ul ol dl menu")
_BLOCKS = {*_HEADINGS, *_LISTS} | word_set(
    "address article aside blockquote body caption center dd details div dt figcaption figure footer form "
    "header hr li main nav p pre section summary table td th tr"
)
_NOT_TEXT = word_set(
    "annotation button del head iframe nav noscript rp rt rtc s script select strike style svg template title"
)
# Values of role and epub:type, then of class, that mark a page's or a note's number, a menu or a colophon.
_PAGE_BREAKS = word_set("pagebreak doc-pagebreak")
_NOT_TEXT_ROLES = _PAGE_BREAKS | word_set("noteref doc-noteref navigation toc doc-toc")
_NOT_TEXT_CLASSES = word_set(
    "noteref footnote-ref footnote-backref mw-cite-backlink mw-editsection "
    "bibliographical_information notation_notes"
)
_UNSEEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden|line-through", re.I)
_RAISED = re.compile(r"vertical-align\s*:\s*super", re.I)
# A stylesheet's rule for one class: .old { text-decoration: line-through }
_CLASS_RULE = re.compile(r"(?:^|(?<=[},]))\s*\w*\.([\w-]+)\s*(?=(?:,[^{}]{0,200})?\{([^{}]{0,500})\})")
# HTML has no empty-element tags: to its parser, XHTML's <title/> would hold the rest of the file.
_EMPTY_ELEMENT = re.compile(r"<(?!br\b)([a-z]\w*)(\s[^<>]*)?/>")
_SPACES = re.compile("[ \t]+")
_LONGEST_ALT = 2  # characters of a picture that stands for a letter or a mark: 閒, ○


def read(path: Path) -> Iterator[Document]:
    with parsing(path):
        reader = HtmlReader(read_text(path), 1)
    yield build_document(reader.blocks, path.name, default_title=one_line(reader.title) or stem(path))


class HtmlReader:
    """The blocks that a browser would show, less ruby, navigation and what is struck out."""

    def __init__(self, html: str, line: int | None, page: int | None = None) -> None:
        """The markup starts on `line` of its file."""
        tree = turbohtml.parse(_EMPTY_ELEMENT.sub(r"<\1\2></\1>", html))
        self.blocks: list[Block] = []
        self.title = next((title.text for title in tree.select("head > title")), "")
        self.page = page  # of the printed book, where the file marks its pages
        rules = [rule for style in tree.iter_elements("style") for rule in _CLASS_RULE.findall(style.text)]
        self._unread = _NOT_TEXT_CLASSES | {name for name, rule in rules if "line-through" in rule}
        self._raised = {name for name, rule in rules if _RAISED.search(rule)}
        self._is_aozora = aozora.has_markup(html)
        self._first_line = line
        self._line = 1
        self._lines: list[list[Line]] = [[]]  # between <br>s, the parts on each line of the source
        self._level = 0  # of the open heading, until its text has ended
        self._items: list[ListItem] = []  # the open items, as patterns for their paragraphs
        self._numbers: list[int | None] = []  # the last number of each open list; None if it has bullets
        self._pre = 0
        self._walk(tree)
        self._end_block()

    def _walk(self, root: Node) -> None:
        # Not by recursion: the parser nests elements 512 deep.
        stack: list[tuple[Element | None, Iterator[Node]]] = [(None, iter(root.children))]
        while stack:
            node = next(stack[-1][1], None)
            if node is None:
                if (done := stack.pop()[0]) is not None:
                    self._close(done.tag)
            elif isinstance(node, Text):
                self._add_text(node.text)
            elif isinstance(node, Comment):
                self._line += node.html.count("\n")
            elif isinstance(node, Element):
                self._line = node.source_line or self._line
                if self._open(node):
                    stack.append((node, iter(node.children)))

    def _open(self, element: Element) -> bool:
        """Whether the element's children are still to be read."""
        tag = element.tag
        if self._is_left_out(element):
            self._line += element.text.count("\n")
            return False
        if tag in _BLOCKS:
            self._end_block()
        if tag == "table" and not _lays_out(element):
            self._add_table(element)
            return False
        if (text := self._as_a_whole(element)) is not None:
            self._add_text(text)
            return False
        if tag == "br":
            self._lines.append([])
        elif tag in _HEADINGS:
            self._level = _HEADINGS[tag]
        elif tag in _LISTS:
            self._numbers.append(_integer(element, "start", 1) - 1 if tag == "ol" else None)
        elif tag in ("li", "dt", "dd"):
            number = 0
            if self._numbers and self._numbers[-1] is not None:
                number = self._numbers[-1] = _integer(element, "value", self._numbers[-1] + 1)
            depth = 2 * len(self._numbers) + (tag == "dd")
            self._items.append(ListItem((), depth=depth, number=number, is_term=tag == "dt"))
        self._pre += tag == "pre"
        return True

    def _close(self, tag: str) -> None:
        if tag in _BLOCKS:
            self._end_block()
        if tag in _HEADINGS:
            self._level = 0
        elif tag in _LISTS:
            self._numbers.pop()
        elif tag in ("li", "dt", "dd"):
            self._items.pop()
        self._pre -= tag == "pre"

    def _is_left_out(self, element: Element) -> bool:
        tag = element.tag
        if tag in _NOT_TEXT or (tag == "footer" and element.closest("article, section") is None):
            return True
        if not element.attrs:
            return False
        roles = {*_attribute(element, "role").split(), *_attribute(element, "epub:type").split()}
        number = _attribute(element, "title") or _attribute(element, "aria-label")
        if roles & _PAGE_BREAKS and number.isdecimal():
            self.page = int(number)
        classes = set(_attribute(element, "class").split())
        return bool(
            roles & _NOT_TEXT_ROLES
            or classes & self._unread
            or ("hidden" in element.attrs and _attribute(element, "hidden") != "until-found")
            or _UNSEEN.search(_attribute(element, "style"))
        )

    def _as_a_whole(self, element: Element) -> str | None:
        """The text of an element that is not read piece by piece: a superscript, a formula, a gaiji."""
        tag = element.tag
        if tag == "img":
            alt = _attribute(element, "alt").strip()
            if "gaiji" in _attribute(element, "class") or alt.startswith("※"):
                return alt if 0 < len(alt) <= _LONGEST_ALT and alt != "※" else aozora.gaiji(alt)
            return alt if len(alt) == 1 else ""
        if tag in ("mfrac", "msup"):
            first, second, *_ = [
                *(child.text.strip() for child in element if isinstance(child, Element)),
                "",
                "",
            ]
            return f"{second}分の{first}" if tag == "mfrac" else first + raised(second)
        is_styled = tag == "span" and (
            _RAISED.search(_attribute(element, "style"))
            or self._raised & {*_attribute(element, "class").split()}
        )
        if (tag == "sup" or is_styled) and len(text := element.text) < 20:
            is_link = element.find("a") is not None or element.closest("a") is not None
            return "" if is_link else raised(text)  # an exponent links nowhere
        return None

    def _add_text(self, data: str) -> None:
        for i, text in enumerate(data.split("\n")):
            self._line += i > 0
            if i and self._pre:
                self._lines.append([])
            if text:
                number = None if self._first_line is None else self._first_line + self._line - 1
                self._lines[-1].append(Line("\n" * (i > 0) + text, number, self.page))

    def _end_block(self) -> None:
        pieces, self._lines = self._lines, [[]]
        if self._pre:
            texts = [
                p[0]._replace(text="".join(part.text for part in p).strip("\n").rstrip()) for p in pieces if p
            ]
            self.blocks += plain.line_blocks(texts, is_aozora=self._is_aozora)
            return
        lines = [parts for parts in map(self._source_lines, pieces) if parts]
        shown = [Line(one_line("\n".join(part.text for part in parts))) for parts in lines]
        if not lines:
            return
        if (
            self._level
        ):  # its text ends at the first block, so one that is never closed does not take the page
            self.blocks.append(
                Heading(lines[0][0]._replace(text=" ".join(s.text for s in shown)), self._level)
            )
            self._level = 0
            return
        remaining = iter(lines)
        for paragraph in unwrap(shown):
            parts = [part for _ in paragraph for part in next(remaining)]
            if self._items:
                self.blocks.append(self._items[-1]._replace(lines=parts))
                self._items[-1] = self._items[-1]._replace(number=0)
            else:
                self.blocks.append(Paragraph(parts))

    def _source_lines(self, pieces: list[Line]) -> list[Line]:
        """Pieces of text, joined up to each line break of the source and each new page."""
        groups: list[list[Line]] = []
        for piece in pieces:
            if not groups or piece.text[0] == "\n" or piece.page != groups[-1][0].page:
                groups.append([])
            groups[-1].append(piece)
        texts = (_SPACES.sub(" ", "".join([piece.text for piece in group])) for group in groups)
        shown = (one_line(aozora.strip(text) if self._is_aozora else text) for text in texts)
        return [group[0]._replace(text=text) for group, text in zip(groups, shown, strict=True) if text]

    def _add_table(self, table: Element) -> None:
        rows = []
        for row in table.iter_elements("tr"):
            if self._is_left_out(row):
                continue
            number = self._first_line and self._first_line + (row.source_line or self._line) - 1
            in_head = isinstance(row.parent, Element) and row.parent.tag == "thead"
            cells = [
                Cell(
                    self._text(cell),
                    in_head or cell.tag == "th",
                    _span(cell, "rowspan"),
                    _span(cell, "colspan"),
                )
                for cell in row.iter_elements(("td", "th"))
            ]
            rows.append(TableRow(cells, number, self.page))
        caption = " ".join(map(self._text, table.iter_elements("caption")))
        self.blocks.append(Table(grid(rows), Line(caption, *rows[0][1:]) if rows else Line(caption)))

    def _text(self, cell: Element) -> str:
        """A cell's paragraphs, a line each."""
        if self._is_left_out(cell):
            return ""
        outer, self.blocks = self.blocks, []
        self._walk(cell)
        self._end_block()
        inner, self.blocks = self.blocks, outer
        return "\n".join(text_of(block) for block in inner if isinstance(block, Paragraph | ListItem))


def _lays_out(table: Element) -> bool:
    """Whether a table only arranges the page, and so is read as running text."""
    inner = next(table.iter_elements(("table", "pre", *_HEADINGS)), None)
    return inner is not None or _attribute(table, "role") == "presentation"


def _attribute(element: Element, name: str) -> str:
    value = element.attrs.get(name) or ""
    return value if isinstance(value, str) else " ".join(value)


def _integer(element: Element, name: str, default: int) -> int:
    value = _attribute(element, name).strip()
    return int(value) if value.isdecimal() and len(value) < 9 else default


def _span(cell: Element, name: str) -> int:
    """As in browsers: at most 1,000 columns, and rowspan="0" reaches to the table's end."""
    count = _integer(cell, name, 1)
    return min(count or 1, 1000) if name == "colspan" else count or 65_534
