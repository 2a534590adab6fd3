import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fv.language.rarity import rarity
from fv.language.text import normalize
from fv.language.words import terms, words


def test_terms_are_content_words_in_dictionary_form():
    assert terms("空海は唐に渡った。") == ["空海", "唐", "渡る"]


def test_names_with_one_reading_stay_apart():
    assert terms("足利義満") != terms("足利義光")


def test_a_name_weighs_more_than_a_common_word():
    assert rarity("年") < rarity("幕府") < rarity("景時") <= rarity("どの表にもない語") == 1


@given(st.text(max_size=40).map(normalize))
def test_words_lie_where_they_say_and_terms_hold_no_space(text):
    assert all(text[word.start : word.end] == word.surface for word in words(text))
    assert " ".join(terms(text)).split() == terms(text)


def _terms_in_new_threads(texts):
    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(terms, texts))


@pytest.mark.skipif(sys.platform != "linux", reason="counts the mapped files")
def test_new_threads_do_not_each_load_the_dictionary_for_good():
    def copies():
        return Path("/proc/self/maps").read_text().count("dicdir/sys.dic")

    before = copies()
    for _ in range(20):
        found = _terms_in_new_threads(["空海は唐に渡った。", "最澄は天台宗を開いた。"] * 10)
        assert found == [["空海", "唐", "渡る"], terms("最澄は天台宗を開いた。")] * 10
    assert copies() <= before + 2
