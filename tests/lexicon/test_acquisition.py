import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fv.language.text import normalize
from fv.lexicon.acquisition import corpus_facts


@pytest.mark.parametrize(
    ("sentence", "fact"),
    [
        ("聖徳太子（厩戸王）が憲法を定めた。", "synonym 聖徳太子 厩戸王"),
        ("摂政聖徳太子（厩戸王）が憲法を定めた。", "synonym 聖徳太子 厩戸王"),
        ("中大兄皇子（のちの天智天皇）が立った。", "synonym 中大兄皇子 天智天皇"),
        ("最澄（伝教大師）が帰国した。", "synonym 最澄 伝教大師"),
        ("羽柴秀吉（豊臣秀吉）が勝った。", "synonym 羽柴秀吉 豊臣秀吉"),
        ("国際連合（国連）に加わった。", "synonym 国際連合 国連"),
        ("国際通貨基金（ＩＭＦ）に加わった。", "synonym 国際通貨基金 IMF"),
        ("日明貿易（勘合貿易）が始まった。", "synonym 日明貿易 勘合貿易"),
        ("姫路城（別名：白鷺城）を見た。", "synonym 姫路城 白鷺城"),
        ("姫路城は白鷺城とも呼ばれる。", "synonym 姫路城 白鷺城"),
        ("姫路城は播磨の城で、「白鷺城」ともよばれた。", "synonym 姫路城 白鷺城"),
        ("土偶（どぐう）は人形の一種である。", "is-a 土偶 人形"),
        ("執権とは、将軍を助ける役職である。", "is-a 執権 役職"),
    ],
)
def test_facts(sentence, fact):
    assert corpus_facts(normalize(sentence)) == [tuple(fact.split())]


@pytest.mark.parametrize(
    "sentence",
    [
        "文化 (元号)の頃である。",
        "阿保親王（平城天皇の皇子）が来た。",
        "阿保親王（平城天皇皇子）が来た。",
        "承久の乱（1221年）が起きた。",
        "北条時政（執権）が退いた。",
        "平城京（奈良）に移った。",
        "浄土宗（法然）が広まった。",
        "薬師寺（天武天皇）が建った。",
        "藤原不比等（元明天皇）が仕えた。",
        "本願寺（東本願寺）に参った。",
        "摂津源氏（清和源氏）の出である。",
        "次男（五男とも）として生まれた。",
        "姫路城は白鷺城とも呼ばれない。",
        "姫路城は天守が白鷺城とも呼ばれる。",
        "首都は京都である。",
        "土偶は人形の一種ではない。",
        "信長とは同盟を締結。",
    ],
)
def test_no_facts(sentence):
    assert corpus_facts(normalize(sentence)) == []


@given(
    st.lists(st.sampled_from([*"()、。のは", "とは", "とも呼ばれる", "の一種", "聖徳太子", "厩戸王", "寺"]))
)
def test_facts_name_two_words_of_the_sentence(pieces):
    sentence = "".join(pieces)
    for _, word, other in corpus_facts(sentence):
        assert word != other
        assert set(word + other) <= set(sentence)


@pytest.mark.parametrize("piece", ["(", "寺", "寺(寺", "太子(厩戸王)", "とも"])
def test_long_sentences_take_linear_time(piece):
    started = time.process_time()
    corpus_facts("土偶とは" + piece * 20_000)
    assert time.process_time() - started < 2
