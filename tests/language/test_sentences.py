import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fv.language.sentences import MAX_SENTENCE, sentence_spans, split_sentences


@pytest.mark.parametrize(
    "marked",
    [
        "都を移した。|寺を建てた。",
        "都を移した．|寺を建てた．",
        "ﾐﾔｺｦ移した｡|寺を建てた｡",
        "都を移した.|寺を建てた.",
        "米は３．５倍になった．|麦は2.5倍だ。",
        "Ｊ．Ｆ．ケネディが当選した．",
        "命じたのはＧＨＱ．|政府は従った．",
        "1. はじめに",
        "彼は「城は落ちた。逃げよ。」と言った。|皆が逃げた。",
        "「行こう。」|頼朝は立った。",
        "「行こう。」と頼朝は言った。",
        "「『古い。』と読む。よいか。」と問うた。|答えはない。",
        "執権（将軍の補佐役。北条氏が継いだ)が置かれた。|次の文。",
        "乱が起きた。|（諸説ある。）|翌年に終わった。",
        "彼は「行くと言った。|翌日「来た。見た」と書いた。|終わり。",
        "閉じる括弧」だけある。|次の文。",
        "なぜか？|理由は二つある！|まず地形だ。",
        "なぜ？と問うた。",
        "そして……。|終わった。。。|〜〜〜〜",
        "句点のない文",
    ],
)
def test_splits_at_the_marks(marked):
    assert split_sentences(marked.replace("|", "")) == marked.split("|")


def test_white_space_and_line_breaks():
    assert split_sentences("　見出し\r\n\n一つ目。　二つ目。 ") == ["見出し", "一つ目。", "二つ目。"]
    assert split_sentences("The city fell. Mr. Perry came.") == ["The city fell.", "Mr. Perry came."]
    assert split_sentences("") == split_sentences(" \n") == []


def test_a_long_run_is_cut_at_commas():
    clause = "あ" * 149 + "、"
    assert split_sentences(clause * 5) == [clause * 2, clause * 2, clause]


def test_a_quotation_longer_than_a_sentence_is_split_inside():
    assert split_sentences("「" + "城は落ちた。" * 100 + "」")[1:-1] == ["城は落ちた。"] * 98


@pytest.mark.parametrize(
    "unit", ["あ", "「", "「あ。", "。」", "（あ）", "．", "！", "あ！", " ", "\0\ud800"]
)
def test_time_is_linear(unit):
    text = "始" + unit * 60_000 + "と。終。"
    start = time.process_time()
    sentences = split_sentences(text)
    assert time.process_time() - start < 2
    assert "".join(sentences) == text.replace(" ", "")


@given(st.lists(st.sampled_from([*"あと3A。．.？「」（）『』、 　\n", "亜" * 190])).map("".join))
def test_only_white_space_is_lost(text):
    spans = sentence_spans(text)
    assert "".join("".join(text[a:b] for a, b in spans).split()) == "".join(text.split())
    assert all(0 < b - a <= MAX_SENTENCE and text[a:b] == text[a:b].strip() for a, b in spans)


def test_a_note_mark_after_the_full_stop_stays_with_its_sentence():
    assert split_sentences("開いた。[2]閉じた。¹次だ。①") == ["開いた。[2]", "閉じた。¹", "次だ。①"]
    assert split_sentences("選べ。①鑑真は来た。") == ["選べ。", "①鑑真は来た。"]
