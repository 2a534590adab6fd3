"""A file as the lines that its author typed, and the words that are underlined in it."""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from fv.corpus import Document, files, read_documents, tables
from fv.corpus.blocks import Block, Heading, ListItem, Table
from fv.corpus.document import HEADING_SEPARATOR
from fv.errors import InputError

MAX_PAPER = 500_000  # characters; an entrance exam has about 20,000

_HTML = (".html", ".htm", ".xhtml")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\u200b-\u200f\u2060\ufeff]")
# ## 問1, > 引用, - ① 行基, **誤っている**, |---|---|, 1\.
_MARKDOWN = re.compile(
    r"^ *(?:#+ |>+ ?|[-*+] )+|\*\*|^[-|:=*` ]{3,}$|\\(?=[^\w\s])|</?(?:b|su[bp])>|<!--.*?-->", re.M
)
_STRUCK_OUT = re.compile(r"~~[^~\n]+~~|<(del|s|strike)>[^<]*</\1>")
_UNDERLINE = re.compile(r"<(u|ins)>([^<>]*)</\1>")  # <u>摂関政治</u>


class Typed(NamedTuple):
    lines: list[str]  # an empty one stands between paragraphs
    underlined: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


def read_lines(path: Path) -> Typed:
    """From as near the file as can be: the corpus's statements join lines and take tables apart."""
    suffix = files.suffix(path)
    if suffix in (".txt", ".text"):
        return from_text(files.read_text(path), path)
    if suffix in (".md", ".markdown"):
        text = _STRUCK_OUT.sub("", files.read_text(path))
        return from_text(_MARKDOWN.sub("", text).replace("|", "　"), path)
    warnings: list[str] = []
    if suffix in tables.SUFFIXES:
        sheets = tables.read_sheets(path, {}, left_out=warnings.append)
        text = "\n".join("　".join(cells) for sheet in sheets for _, cells in sheet.rows)
    elif suffix in (".jsonl", ".ndjson"):  # beside its id and title, a record's text is its longest field
        text = "\n\n".join(
            max(map(str, row.values()), key=len, default="") for _, row in files.read_jsonl(path)
        )
    elif (blocks := _blocks(path)) is not None:
        text = "\n".join(line for block in blocks for line in _block_lines(block))
    else:
        text = _document_text(path, warnings)
    return from_text(text, path)._replace(underlined=_underlined(path), warnings=tuple(warnings))


def from_text(text: str, source: Path | str) -> Typed:
    _check_size(len(text), source)
    underlined = tuple(words for _, words in _UNDERLINE.findall(text))
    text = _INVISIBLE.sub("", _UNDERLINE.sub(r"\2", text))
    return Typed([line.rstrip() for line in text.splitlines()], underlined)


def _check_size(size: int, source: Path | str) -> None:
    if size > MAX_PAPER:
        raise InputError(f"{source}: longer than the limit of {MAX_PAPER:,} characters; split it")


def _blocks(path: Path) -> list[Block] | None:
    """A format's library is imported only when such a file is read."""
    if files.suffix(path) in _HTML:
        from fv.corpus.html import HtmlReader

        with files.parsing(path):
            return HtmlReader(files.read_text(path), None).blocks
    if files.suffix(path) == ".docx":
        from fv.corpus import word

        return word.file_blocks(path)
    if files.suffix(path) == ".epub":
        from fv.corpus import epub

        return epub.title_and_blocks(path)[1]
    return None


def _block_lines(block: Block) -> list[str]:
    if isinstance(block, Heading):
        return ["", block.line.text]
    if isinstance(block, Table):
        # A merged cell stands at each place that it covers.
        rows = ("　".join(cell.text for cell in dict.fromkeys(row.cells)) for row in block.rows)
        return [block.caption.text, *rows]
    number = f"{block.number}. " if isinstance(block, ListItem) and block.number else ""
    first, *rest = [line.text for line in block.lines] or [""]
    return [f"{block.marker or number}{first}", *rest]


def _document_text(path: Path, warnings: list[str]) -> str:
    lines: list[str] = []
    size = 0
    for document in read_documents(path):
        _check_size(size := size + sum(len(sentence.text) for sentence in document.sentences), path)
        lines += _paragraphs(document)
        warnings += document.warnings
    if files.suffix(path) == ".pdf":
        from fv.exams.pdf import printed_lines

        lines = printed_lines(path)
    return "\n".join(lines)


def _paragraphs(document: Document) -> Iterator[str]:
    """With the headings put back, since a question's number or stem may be one."""
    before: list[str] = []
    for _, group in groupby(document.sentences, lambda sentence: sentence.paragraph):
        sentences = list(group)
        # Sentences are split at the dot of ア． too, and a table's cells have no dot.
        text = "".join(one.text + "　" * (one.text[-1] not in "。．.") for one in sentences).rstrip()
        path = sentences[0].heading.split(HEADING_SEPARATOR)
        for depth, heading in enumerate(path, 1):
            if path[:depth] != before[:depth] and "".join(heading.split()) != "".join(text.split()):
                yield heading
        yield text
        before = path


def _underlined(path: Path) -> tuple[str, ...]:
    if files.suffix(path) in _HTML:
        return tuple(words for _, words in _UNDERLINE.findall(files.read_text(path)))
    if files.suffix(path) != ".docx":
        return ()
    import docx

    paragraphs = docx.Document(files.read_zip(path)).paragraphs
    stretches = (groupby(paragraph.runs, lambda run: bool(run.underline)) for paragraph in paragraphs)
    return tuple("".join(run.text for run in runs) for one in stretches for under, runs in one if under)
