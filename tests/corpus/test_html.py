import pytest
from hypothesis import given
from hypothesis import strategies as st

from fv.corpus import Sentence
from fv.corpus.html import HtmlReader
from fv.corpus.statements import build_document
from fv.errors import InputError


def test_a_page(read):
    document = read(
        "a.html",
        """<title>日本史</title><style>p { color: red }</style><nav><ul><li>目次</ul></nav>
        <h2 class="pagebreak">鎌倉<b>時代</b></h2>
        <p>頼朝が立った。平氏の
           政権は終わった。
           義経は逃げた。
        <footer>著作権表示</footer>""",
    )
    assert document.title == "日本史"
    assert document.sentences == (
        Sentence("頼朝が立った。", "鎌倉時代", 0, None, 3),
        Sentence("平氏の政権は終わった。", "鎌倉時代", 0, None, 3),
        Sentence("義経は逃げた。", "鎌倉時代", 0, None, 5),
    )


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("<ruby>執<rp>(</rp><rt>しっ</rt><rp>)</rp>権<rt>けん</ruby>を置く。", ["執権を置く。"]),
        ("<ruby><rb>執<rt>しっ<rb>権<rt>けん</ruby>を置く。", ["執権を置く。"]),
        ('都を移した<sup class="reference"><a>[1]</a></sup>。', ["都を移した。"]),
        ("<script>a = '<p>都'</script><!-- 注 --><p hidden>隠す</p>米&amp;麦&#x3002;", ["米&麦。"]),
        ("<ul><li>侍所<li>政所<ul><li>公文所</ul></ul>", ["侍所", "公文所"]),
        (
            "都を移した<br>寺を建てた<br>頼朝は、<br>兵をあげた。",
            ["都を移した", "寺を建てた", "頼朝は、兵をあげた。"],
        ),
        (
            "<table><tr><th>年\n<th>事件<tr><td>1221年</td>\n<td><b>承久</b>の乱</table>",
            ["承久の乱"],
        ),
        ("<pre>都を移した\n寺を建てた</pre>", ["都を移した", "寺を建てた"]),
        ("<p>New\n York に着いた。</div></p>", ["New York に着いた。"]),
        ("<div>" * 5000 + "深い。", ["深い。"]),
        ("<h2>空の章</h2><h2>次の章</h2>本文。", ["空の章", "本文。"]),
    ],
    ids=range(11),
)
def test_markup(texts, html, expected):
    assert texts("a.html", html) == expected


TAGS = [f"<{slash}{tag}>" for tag in ("p", "li", "tr", "td", "br", "pre", "b", "ruby") for slash in ("", "/")]


@given(st.lists(st.sampled_from([*TAGS, *"都寺を。 　\n\0", "&nbsp;"]), max_size=60))
def test_tag_soup_loses_no_text(pieces):
    blocks = HtmlReader("".join(pieces), 1).blocks
    kept = "".join(sentence.text for sentence in build_document(blocks, "a").sentences)
    assert "".join(kept.split()) == "".join(piece for piece in pieces if piece in "都寺を。")


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        (
            "<del>月曜</del><s>水曜</s><span style='text-decoration:line-through'>木曜</span>火曜。",
            ["火曜。"],
        ),
        ("<style>.a,.b{text-decoration:line-through}</style><i class=b>月曜</i>火曜。", ["火曜。"]),
        ("10<sup>3</sup>m<sup>2</sup>に300<sup><a href=#n>2</a></sup>人。", ["10³m²に300人。"]),
        ("<math><mfrac><mn>1</mn><mn>3</mn></mfrac></math>だ。", ["3分の1だ。"]),
        ('百<img class=gaiji alt="閒">と<img alt="※(「木＋世」、第3水準1-85-56)">。', ["百閒と枻。"]),
        (
            "<dl><dt>研修<dd>1回500円。<dt>返品できますか<dd>いいえ。</dl>",
            ["研修は1回500円。", "返品できますか？いいえ。"],
        ),
        ("<table><tr><th>設立<td>1990年<th>資本金<td>1億円</table>", ["設立は1990年。", "資本金は1億円。"]),
        ("<table><tr><td><h2>章</h2>本文だ。<td>脇の文だ。</table>", ["本文だ。", "脇の文だ。"]),
        (
            "<table><caption>売上（単位：億円）</caption><tr><th rowspan=2>店<th colspan=2>売上高"
            "<tr><th>2023年<th>2024年<tr><td>本店<td colspan=2>5</table>",
            ["売上（単位：億円）", "2023年の本店の売上高は5億円。", "2024年の本店の売上高は5億円。"],
        ),
    ],
    ids=range(9),
)
def test_what_a_browser_shows(statements, html, expected):
    assert statements("a.html", html) == expected


def test_a_heading_that_is_never_closed(read):
    sentences = read("a.html", "<h2>章" + "<p>都を移した。" * 100).sentences
    assert [sentence.heading for sentence in sentences] == ["章"] * 100


@pytest.mark.parametrize(
    "cells", ["<td>あ" * 16_385, "<td colspan=1000 rowspan=0>あ" * 16 + "<tr>" * 400], ids=["wide", "merged"]
)
def test_a_table_past_the_limits(read, cells):
    with pytest.raises(InputError, match=r"a\.html: a table.* limit of"):
        read("a.html", f"<table><tr>{cells}")
