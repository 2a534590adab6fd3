"""The characters of each page and their places, from PDFium."""

import math
import threading
import unicodedata
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

import pypdfium2
from pypdfium2 import raw

from fv.corpus.files import read_bytes, suffix
from fv.errors import InputError

MAX_PAGES = 10_000  # not a size in bytes, most of which are pictures that are never read

# Where a font draws two characters with one glyph, PDF writers often record the wrong one: the radical ⽇
# for the kanji 日, or the vertical form of a punctuation mark.
_SAME_GLYPH: dict[int, str | int] = {
    **{code: unicodedata.normalize("NFKC", chr(code)) for code in range(0x2F00, 0x2FD6)},
    **str.maketrans("⺟⺠⻁⻄⻑⻘⻝⻣⻤⻨⻩⻫⻭⻯⻲⼾⿊", "母民虎西長青食骨鬼麦黄斉歯竜亀戸黒"),
    **str.maketrans(
        "︐︑︒︓︔︕︖︙︱︵︶︹︺︻︼︽︾︿﹀﹁﹂﹃﹄﹇﹈",
        "，、。：；！？…―（）〔〕【】《》〈〉「」『』［］",
    ),
    2: "",  # PDFium's mark for a hyphen at the end of a line
}
_OUTLINES = 100  # this many paths on a page without text are letters drawn as shapes
_THIN = 3  # points; PDFium's bounds of a hairline are about 2 high
_NO_WIDTH = 0.01  # points, as in PDFium
_PDFIUM = threading.Lock()  # it is not thread-safe


class Glyph(NamedTuple):
    text: str
    x: float  # of its centre, from the page's left
    y: float  # from the page's top
    size: float
    space: str  # the white space before it; a line break stands for a gap
    drawn: int  # its place in the order of drawing


class Stroke(NamedTuple):
    """A horizontal line: a table's rule, an edge of a box, or a line that strikes text out."""

    y: float
    left: float
    right: float
    is_thin: bool  # drawn as a line, and not the edge of something larger


class Page(NamedTuple):
    glyphs: list[Glyph]  # much as drawn, which common programs do in the order of reading
    width: float
    height: float
    has_pictures: bool
    unmapped: int  # glyphs for which the font names no character
    strokes: list[Stroke]  # from the top down


def read_pages(path: Path) -> Iterator[Page]:
    with _PDFIUM, closing(_open(path)) as pdf:
        if len(pdf) > MAX_PAGES:
            raise InputError(f"{path}: longer than the limit of {MAX_PAGES:,} pages; split it")
        for page in pdf:
            with closing(page):
                left, bottom, right, top = page.get_bbox()
                objects = list(page.get_objects())
                _widen_empty_text(objects)
                with closing(page.get_textpage()) as text:
                    glyphs, unmapped = _glyphs(text.raw, objects, left, top)
                strokes = sorted([*_strokes(objects, left, top), *_strike_outs(page, left, top)])
                yield Page(glyphs, right - left, top - bottom, _has_pictures(objects), unmapped, strokes)


def _open(path: Path) -> Any:
    packed = path.suffix.lower() != suffix(path)
    try:
        return pypdfium2.PdfDocument(read_bytes(path) if packed else path)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise InputError(f"{path}: the PDF is encrypted; save a copy without a password") from None
        raise


def _widen_empty_text(objects: list[Any]) -> None:
    """PDFium passes over text of no width, such as a lone 。 whose font is not embedded or installed.

    Outlined text is at least as wide as its pen. Only the copy in memory changes.
    """
    for item in objects:
        if item.type == raw.FPDF_PAGEOBJ_TEXT:
            start, _, end, _ = item.get_bounds()
            if end - start < _NO_WIDTH:
                raw.FPDFTextObj_SetTextRenderMode(item, raw.FPDF_TEXTRENDERMODE_STROKE)
                raw.FPDFPageObj_SetStrokeWidth(item, 1)
                item.transform(pypdfium2.PdfMatrix())  # which makes PDFium measure it again


def _glyphs(text: Any, objects: list[Any], left: float, top: float) -> tuple[list[Glyph], int]:
    glyphs: list[Glyph] = []
    order = {bytes(item.raw): i for i, item in enumerate(objects)}  # by address
    box, matrix = raw.FS_RECTF(), raw.FS_MATRIX()
    space, unmapped = "", 0
    for i in range(raw.FPDFText_CountChars(text)):
        code = raw.FPDFText_GetUnicode(text, i)
        letter = chr(code).translate(_SAME_GLYPH)
        if not letter or letter.isspace():
            # PDFium puts a space in every gap, also in those of justified Japanese.
            real = letter in (" ", "　") and not raw.FPDFText_IsGenerated(text, i)
            space = letter if real else space or ("\n" if letter else "")
        elif raw.FPDFText_HasUnicodeMapError(text, i):
            unmapped += 1
        elif 0xDC00 <= code <= 0xDFFF and glyphs:  # the second half of 𠮷
            pair = (glyphs[-1].text + letter).encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
            glyphs[-1] = glyphs[-1]._replace(text=pair)
        else:
            raw.FPDFText_GetLooseCharBox(text, i, box)
            raw.FPDFText_GetMatrix(text, i, matrix)
            size = abs(raw.FPDFText_GetFontSize(text, i)) * math.hypot(matrix.c, matrix.d)
            x, y = (box.left + box.right) / 2 - left, top - (box.top + box.bottom) / 2
            drawn = order.get(bytes(raw.FPDFText_GetTextObject(text, i)), len(order))
            glyphs.append(Glyph(letter, x, y, size, space, drawn))
            space = ""
    return glyphs, unmapped


def _has_pictures(objects: list[Any]) -> bool:
    kinds = [item.type for item in objects]
    return raw.FPDF_PAGEOBJ_IMAGE in kinds or kinds.count(raw.FPDF_PAGEOBJ_PATH) >= _OUTLINES


def _strokes(objects: list[Any], left: float, top: float) -> Iterator[Stroke]:
    for item in objects:
        if item.type == raw.FPDF_PAGEOBJ_PATH and not item.level:  # within a form, places are the form's own
            start, low, end, high = item.get_bounds()
            is_thin = high - low < _THIN
            if end - start > 2 * _THIN:
                for y in [(low + high) / 2] if is_thin else [low, high]:
                    yield Stroke(top - y, start - left, end - left, is_thin)


def _strike_outs(page: Any, left: float, top: float) -> Iterator[Stroke]:
    """The lines that a PDF viewer's strike-out tool adds."""
    box = raw.FS_QUADPOINTSF()
    for i in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, i)
        if raw.FPDFAnnot_GetSubtype(annotation) == raw.FPDF_ANNOT_STRIKEOUT:
            for k in range(raw.FPDFAnnot_CountAttachmentPoints(annotation)):
                raw.FPDFAnnot_GetAttachmentPoints(annotation, k, box)
                yield Stroke(top - (box.y1 + box.y3) / 2, box.x1 - left, box.x2 - left, True)
        raw.FPDFPage_CloseAnnot(annotation)
