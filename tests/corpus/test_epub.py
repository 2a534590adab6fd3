import io
import zipfile

import pytest

from fv.corpus import Sentence
from fv.errors import InputError

BOOK = {
    "META-INF/container.xml": '<container><rootfile full-path="book/content.opf"/></container>',
    "book/content.opf": """<package xmlns:dc="urn:dc"><metadata><dc:title>日本史</dc:title></metadata>
        <manifest><item id="a" href="a.xhtml"/><item id="b" href="text/%E5%BA%8F.xhtml"/></manifest>
        <spine><itemref idref="b"/><itemref idref="a"/></spine></package>""",
    "book/a.xhtml": '<p>寺を建てた。</p><span epub:type="pagebreak" title="13">13</span><p>乱が起きた。</p>',
    "book/text/序.xhtml": """<?xml version="1.0"?><html><head><title/></head>
        <h1><span epub:type="pagebreak" title="12"/>古代</h1>
        <p><ruby>都<rt>みやこ</rt></ruby>を移した。</p></html>""",
}


def packed(entries):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, text in entries.items():
            archive.writestr(name, text)
    return data.getvalue()


def test_the_spine_in_order_with_printed_pages(read):
    document = read("a.epub", packed(BOOK))
    assert document.title == "日本史"
    assert document.sentences == (
        Sentence("都を移した。", "古代", 0, 12),
        Sentence("寺を建てた。", "古代", 1, 12),
        Sentence("乱が起きた。", "古代", 2, 13),
    )


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"META-INF/encryption.xml": '<e><CipherReference URI="book/a.xhtml"/></e>'}, "protected by DRM"),
        ({"book/a.xhtml": "<img/>", "book/text/序.xhtml": "<img/>"}, "no text"),
        ({"META-INF/container.xml": "<container/>"}, "damaged"),
    ],
)
def test_unreadable_books(read, change, message):
    with pytest.raises(InputError, match=rf"a\.epub: .*{message}"):
        read("a.epub", packed(BOOK | change))
