import bz2

import pytest

from fv.corpus import read_documents
from fv.errors import InputError

ARTICLE = """{{基礎情報|名前=頼朝}}
[[ファイル:像.jpg|thumb|[[神護寺]]の像]]
'''源頼朝'''（{{生年|1147}}）は[[鎌倉幕府|幕府]]を開いた&lt;ref&gt;注。&lt;/ref&gt;。
== 生涯 ==
{{和暦|1180}}に{{仮リンク|伊豆|en|Izu}}で挙兵した。&lt;!-- 要確認 --&gt;
* 侍所
* 政所
{| class="wikitable"
|-
| 1192年 || style="color:red" | 将軍になる
|}
[[Category:武将]]"""


def test_a_textbook(write):
    xml = """<textbook>
    <page><title>武士の登場</title><id>1</id>
      <text>
        <p>マルコ＝ポーロは，元（げん）を訪れた．<b>本</b>を残した．</p>
        <p>米&amp;麦を作った．</p>段落の外の文．
      </text></page>
    <page><title>付録</title><id>2</id><text>年表を見よ．</text></page>
    </textbook>"""
    first, second = read_documents(write("a.xml", xml))
    assert (first.id, first.title, second.id) == ("1", "武士の登場", "2")
    assert [(s.text, s.line) for s in first.sentences + second.sentences] == [
        ("マルコ＝ポーロは，元（げん）を訪れた．", 4),
        ("本を残した．", 4),
        ("米&麦を作った．", 5),
        ("段落の外の文．", 5),
        ("年表を見よ．", 7),
    ]


def test_a_mediawiki_dump(read):
    dump = f"""<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/">
    <page><title>頼朝</title><ns>0</ns><id>1</id><redirect title="源頼朝"/><revision/></page>
    <page><title>ノート:源頼朝</title><ns>1</ns><id>2</id><revision><text>議論。</text></revision></page>
    <page><title>源頼朝</title><ns>0</ns><id>3</id>
      <revision><id>8</id><text>古い版。</text></revision><revision><id>9</id><text>{ARTICLE}</text></revision>
    </page></mediawiki>"""
    document = read("wiki.xml.bz2", bz2.compress(dump.encode()))
    assert (document.id, document.title) == ("3", "源頼朝")
    assert [(s.statement, s.heading) for s in document.sentences] == [
        ("源頼朝は幕府を開いた。", ""),
        ("1180年に伊豆で挙兵した。", "生涯"),
        ("生涯：侍所。", "生涯"),
        ("生涯：政所。", "生涯"),
        ("生涯：1192年、将軍になる。", "生涯"),
    ]


@pytest.mark.parametrize(
    ("xml", "message"),
    [
        ("<dataset><pair/></dataset>", ": no <page> element"),
        ("<a>\n<page><p>都。</p></page></a>", ":2: the <page> has no <text>"),
        ("<a>" + "<page><id>1</id><text/></page>\n" * 2 + "</a>", ":2: the id '1' is already used on line 1"),
    ],
)
def test_other_xml(read, xml, message):
    with pytest.raises(InputError, match=rf"a\.xml{message}"):
        read("a.xml", xml)
