"""EPUB: the XHTML files of the spine, in reading order, as one document."""

import io
import posixpath
import zipfile
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from fv.corpus.blocks import Block
from fv.corpus.document import Document
from fv.corpus.files import decode, parse_xml, parsing, read_zip, stem
from fv.corpus.html import HtmlReader
from fv.corpus.statements import build_document
from fv.errors import InputError


def read(path: Path) -> Iterator[Document]:
    title, blocks = title_and_blocks(path)
    document = build_document(blocks, path.name, title, default_title=stem(path))
    if not document.sentences:
        raise InputError(f"{path}: the book has no text, only pictures; run OCR on it first")
    yield document


def title_and_blocks(path: Path) -> tuple[str, list[Block]]:
    blocks: list[Block] = []
    page = None
    with parsing(path), zipfile.ZipFile(read_zip(path)) as book:
        location = _elements(book, path, "META-INF/container.xml", "rootfile")[0].attrib["full-path"]
        (package,) = _elements(book, path, location, "package")
        chapters = _spine(package, posixpath.dirname(location))
        if set(chapters) & _encrypted(book, path):
            raise InputError(f"{path}: the book is protected by DRM")
        for name in chapters:
            reader = HtmlReader(decode(book.read(name), path / name), None, page)
            blocks += reader.blocks
            page = reader.page
    title = package.findtext("metadata//title", "").removeprefix("Unknown Title")  # LibreOffice's stand-in
    return title, blocks


def _spine(package: Element, folder: str) -> list[str]:
    items = {item.get("id"): item for item in package.iter("item")}
    names = [
        posixpath.normpath(posixpath.join(folder, unquote(item.attrib["href"])))
        for reference in package.iter("itemref")
        if "html" in (item := items[reference.get("idref")]).get("media-type", "html")
    ]
    return list(dict.fromkeys(names))


def _encrypted(book: zipfile.ZipFile, path: Path) -> set[str]:
    name = "META-INF/encryption.xml"
    references = _elements(book, path, name, "CipherReference") if name in book.namelist() else []
    return {unquote(reference.get("URI", "")) for reference in references}


def _elements(book: zipfile.ZipFile, path: Path, name: str, tag: str) -> list[Element]:
    text = io.StringIO(decode(book.read(name), path / name))
    return [element for _, element in parse_xml(text, path / name, tag)]
