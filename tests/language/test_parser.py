import pytest
from hypothesis import given
from hypothesis import strategies as st

from fv.language import parser as parser_module
from fv.language.parse import ROOT
from fv.language.parser import Parser
from fv.language.text import normalize

PARSER = Parser()
PIECES = [
    "頼朝",
    "は",
    "幕府を",
    "開いた",
    "。",
    "、",
    "(",
    ")",
    "「",
    "」",
    "〜",
    "…",
    "&",
    "1192年",
    " ",
    "ﷺ",
]


def phrases(text):
    return [(one.text, one.marker, one.head) for one in PARSER.parse([text])[0].phrases]


def test_phrases_have_a_content_part_a_function_part_and_a_head():
    assert phrases("マルコ=ポーロは元の都を訪れていない。") == [
        ("マルコ=ポーロ", "は", 3),
        ("元", "の", 2),
        ("都", "を", 3),
        ("訪れ", "ていない", ROOT),
    ]


def test_a_verbal_noun_keeps_its_suru_in_the_function_part():
    assert phrases("秦が中国を統一した。")[-1] == ("統一", "した", ROOT)


def test_tokens_carry_dictionary_and_normalized_forms():
    (parse,) = PARSER.parse(["ヴェルサイユへ行った。"])
    place, _, verb, *_ = parse.tokens
    assert (place.normalized, verb.pos, place.head) == ("ベルサイユ", "VERB", 2)
    assert (verb.lemma, verb.inflection, verb.head) == ("行く", "五段-カ行;連用形-促音便", ROOT)


def test_an_aside_is_left_out_and_offsets_stay_in_the_text():
    text = "頼朝(1147年(久安3年)生まれ)は鎌倉(現在の神奈川県)に入った。"
    (parse,) = PARSER.parse([text])
    assert [text[slice(*span)] for span in parse.asides] == ["1147年(久安3年)生まれ", "現在の神奈川県"]
    assert [text[token.start : token.end] for token in parse.tokens] == [t.surface for t in parse.tokens]
    assert phrases(text) == phrases("頼朝は鎌倉に入った。")


def test_a_sentence_wholly_in_brackets_is_parsed():
    assert phrases("(犬が走った。)") == phrases("犬が走った。")


def test_each_sentence_is_a_tree_of_its_own():
    assert phrases("犬が走った。猫が寝た。") == [
        ("犬", "が", 1),
        ("走っ", "た", ROOT),
        ("猫", "が", 3),
        ("寝", "た", ROOT),
    ]


def test_two_sentences_in_one_quotation_stay_in_one_tree():
    heads = [head for *_, head in phrases("彼は「行こう。急げ。」と言った。")]
    assert heads.count(ROOT) == 1


@pytest.mark.parametrize("text", ["", " ", "〜〜〜", "………", "()"])
def test_text_without_words_has_no_phrases(text):
    assert phrases(text) == []


def test_input_longer_than_sudachi_takes_is_parsed_whole():
    text = "ア" * 17_000
    assert PARSER.parse([text])[0].tokens[-1].end == len(text)


def test_a_parse_does_not_depend_on_its_batch():
    texts = ["桓武天皇は都を平安京に移した。", "犬。", "米の値段が上がり、各地で打ちこわしが起こった。"]
    model = PARSER.load()
    assert model.analyse(texts) == [model.analyse([text])[0] for text in texts]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join).map(normalize))
def test_tokens_are_in_order_and_phrases_hang_to_the_right(text):
    (parse,) = PARSER.parse([text])
    edges = [edge for token in parse.tokens for edge in (token.start, token.end)]
    assert edges == sorted(edges)
    assert all(0 <= edge <= len(text) for edge in edges)
    for number, phrase in enumerate(parse.phrases):
        assert phrase.head == ROOT or phrase.head > number
        assert phrase.head == ROOT or parse.phrases[phrase.head].sentence == phrase.sentence


def test_a_batch_larger_than_the_memory_is_returned_whole(monkeypatch):
    monkeypatch.setattr(parser_module, "REMEMBERED", 1)
    texts = ["鳥が鳴く。", "魚が泳ぐ。", "鳥が鳴く。"]
    assert [parse.phrases[0].text for parse in PARSER.parse(texts)] == ["鳥", "魚", "鳥"]
