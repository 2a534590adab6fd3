import bz2
import sys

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
        ("1192年、将軍になる。", "生涯"),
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


def dump(markup):
    return f"<mediawiki><page><id>1</id><revision><text>{markup}</text></revision></page></mediawiki>"


def test_a_part_of_a_dump_with_broken_sentences_and_a_table(statements):
    markup = """{{山}}白鷹岳は火山である{{Sfn|某|1990}}。標高は{{convert|2450|m}}である。{{誰か}}
{{仮称}}は登った。
{|
|+ 記録
|-
! 年 !! できごと
|-
| rowspan="2" | 1707年 || 噴火した
|-
| 村が埋まった
|}"""
    assert statements("articles1.xml-p1p114794.bz2", bz2.compress(dump(markup).encode())) == [
        "白鷹岳は火山である。",
        "記録",
        "1707年、噴火した。",
        "1707年、村が埋まった。",
    ]


def test_a_dump_names_the_extra_that_it_needs(read, monkeypatch):
    monkeypatch.setitem(sys.modules, "mwparserfromhell", None)
    with pytest.raises(InputError, match=r"fv\[wikipedia\]"):
        read("a.xml", dump("山である。"))


LAW = """<Law><LawNum>令和元年法律第一号</LawNum><LawBody><LawTitle>公園法</LawTitle>
<TOC><TOCChapter><ChapterTitle>第一章　総則</ChapterTitle></TOCChapter></TOC>
<MainProvision><Chapter Num="1"><ChapterTitle>第一章　総則</ChapterTitle>
<Article Num="8"><ArticleCaption>（利用）</ArticleCaption><ArticleTitle>第八条</ArticleTitle>
<Paragraph Num="1"><ParagraphNum/>
<ParagraphSentence><Sentence>誰でも入れる。</Sentence></ParagraphSentence></Paragraph>
<Paragraph Num="2"><ParagraphNum>２</ParagraphNum>
<ParagraphSentence><Sentence>前項は、次の者に適用しない。</Sentence></ParagraphSentence>
<Item Num="1"><ItemTitle>一</ItemTitle>
<ItemSentence><Sentence>十頭の<Ruby>狼<Rt>おおかみ</Rt></Ruby>を連れた者</Sentence></ItemSentence></Item>
</Paragraph></Article></Chapter></MainProvision></LawBody></Law>"""


def test_a_law_from_e_gov(read):
    document = read("a.xml", LAW)
    assert (document.id, document.title) == ("令和元年法律第一号", "公園法")
    assert [
        (s.heading.removeprefix("第一章　総則 > 第八条（利用） > "), s.statement) for s in document.sentences
    ] == [
        ("第8条第1項", "誰でも入れる。"),
        ("第8条第2項", "第8条第1項は、次の者に適用しない。"),
        ("第8条第2項第1号", "第8条第1項は、次の者に適用しない：十頭の狼を連れた者。"),
    ]
