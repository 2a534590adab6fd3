import pytest
from hypothesis import given
from hypothesis import strategies as st

from fv.corpus import Sentence, plain
from fv.corpus.statements import build_document

PROSE = [
    "源頼朝は，1180（治承4）年に伊豆で兵をあげ，鎌倉を本拠地として東国の武士をまとめた。",
    "1185年には守護と地頭を置くことを朝廷に認めさせた。",
    "マルコ・ポーロは「黄金の国がある。」と書いた。",
    "頼朝の死後は，北条氏が執権として政治の実権をにぎるようになった。",
]


def test_headings_lines_and_paragraphs(read):
    document = read("歴史.txt", "第1章　武士\n\n幕府の成立\n頼朝が立った。平氏は\n滅びた。\n\n第2章　付録\n")
    assert (document.id, document.title) == ("歴史.txt", "歴史")
    assert document.sentences == (
        Sentence("幕府の成立", "第1章　武士 > 幕府の成立", 0, None, 3),
        Sentence("頼朝が立った。", "第1章　武士 > 幕府の成立", 1, None, 4),
        Sentence("平氏は滅びた。", "第1章　武士 > 幕府の成立", 1, None, 4),
        Sentence("第2章　付録", "第2章　付録", 2, None, 7),
    )


@pytest.mark.parametrize("width", range(14, 60, 3))
def test_wrapped_text(texts, width):
    text = "".join(PROSE)
    lines = [text[i : i + width] for i in range(0, len(text), width)]
    assert texts("a.txt", "\r\n".join(["鎌倉幕府", *lines])) == ["鎌倉幕府", *PROSE]


@pytest.mark.parametrize(
    "lines",
    [
        ["源頼朝は鎌倉に幕府を開いた", "足利尊氏は京に幕府を開いた", "徳川家康は江戸に幕府を開いた"],
        ["源頼朝は鎌倉に幕府を開いた", "足利尊氏は京に幕府を開いた", "家康は江戸に幕府を開いた。"],
        ["はじめに", "この本は歴史を扱う。"],
        ["歌人として", "実朝は歌集を残した。"],
        ["幕府とは", "武家の政権である。"],
        ["主な役所は、", "・侍所と政所と問注所の三つ", "・京都に置かれた六波羅探題", "以上である。"],
        ["1185年　守護と地頭の設置", "1192年　征夷大将軍の就任", "1221年　承久の乱。"],
    ],
)
def test_lines_that_stand_alone(texts, lines):
    assert texts("a.txt", "\n".join(lines)) == lines


def test_aozora_markup(read):
    rule = "-" * 50
    document = read(
        "a.txt",
        f"{rule}\n【テキスト中に現れる記号について】\n《》：ルビ\n{rule}\n"
        "［＃３字下げ］序［＃「序」は大見出し］\n"
        "　初代｜執権《しっけん》の時政《ときまさ》は倫敦《ロンドン》を知らない［＃「ない」に傍点］。\n",
    )
    assert document.sentences == (Sentence("初代執権の時政は倫敦を知らない。", "序", 0, None, 6),)


def test_titles_of_paintings_are_not_ruby(texts):
    lines = ["ゴッホ《ひまわり》と代表作《たそがれ》は油絵だ。", "壁画《ゲルニカ》もある。"]
    assert texts("a.txt", "\n".join(lines)) == lines


@given(
    st.lists(st.sampled_from([*"あのを都。、（）・1 　\n\n\r\0", "第1章 ", "幕府を開いた" * 3])).map("".join)
)
def test_no_text_is_lost(text):
    sentences = build_document(plain.text_blocks(text, 1), "a").sentences
    kept = "".join(sentence.heading + sentence.lead + sentence.text + sentence.lead for sentence in sentences)
    letters = iter(kept)
    assert all(letter in letters for letter in "".join(text.replace("\0", "").split()))


def test_ruby_only_in_an_aozora_text(texts):
    line = "ゴッホは絵画《ひまわり》を、ピカソは壁画《ゲルニカ》を描いた。"
    assert texts("a.txt", line) == [line]


def test_gaiji_and_the_colophon(texts):
    text = (
        "※［＃「木＋世」、第3水準1-85-56］と※［＃「口＋七」、U+20B9F、3-1］。\n\n底本：「全集」\n入力：某\n"
    )
    assert texts("a.txt", text) == ["枻と𠮟。"]
