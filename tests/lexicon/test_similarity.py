from collections import Counter

import pytest

from fv.lexicon.similarity import confirmed_pairs, credible_pairs, similar_verbs, verb_contexts


@pytest.mark.parametrize(
    ("sentence", "contexts"),
    [
        ("政府が制度を廃止した。", "廃止:政府が 廃止:制度を"),
        ("制度が廃止された。", "廃止:制度を"),
        ("本を読んで手紙を書く。", "読む:本を 書く:手紙を"),
        ("寺を山にある村に移す。", "移す:村に"),
        ("寺を火で焼けた村に移す。", "焼ける:火で 移す:村に"),
        ("子供に本を読ませる。", ""),
        ("1600年に京都へ行く。", ""),
    ],
)
def test_contexts(sentence, contexts):
    assert [f"{verb}:{noun}{case}" for verb, (case, noun) in verb_contexts(sentence)] == contexts.split()


def counted(**nouns):
    return Counter((verb, ("を", str(noun))) for verb, numbers in nouns.items() for noun in numbers)


def test_the_measure_is_the_mean_of_jaccard_and_simpson():
    scores = similar_verbs(counted(廃止=range(10), 中止=range(5, 25), 食べる=range(100, 200), 飲む=range(3)))
    assert scores["廃止"] == {"中止": pytest.approx((5 / 25 + 5 / 10) / 2)}
    assert scores["食べる"] == {}
    assert "飲む" not in scores


def test_a_context_without_positive_mutual_information_does_not_count():
    counts = counted(廃止=range(20), 中止=range(10, 30))
    counts.update({("中止", ("を", str(noun))): 5 for noun in range(10, 20)})
    assert similar_verbs(counts)["廃止"] == {}


def test_pairs_need_other_support_and_must_be_mutual_neighbours():
    scores = {"hub": {str(n): 0.9 - n / 100 for n in range(12)}}
    scores |= {other: {"hub": score} for other, score in scores["hub"].items()}
    kept = credible_pairs(scores, lambda a, b: "0" not in (a, b))
    assert set(kept["hub"]) == set(kept) - {"hub"} == {str(n) for n in range(1, 11)}


def test_a_sparse_pair_needs_the_thesaurus_a_kanji_and_shared_contexts():
    counts = counted(
        統一=range(20), 統合=range(17, 40), 統計=range(100, 120), 合併=range(3), 食べる=range(200, 400)
    )
    counts += counted(併呑=range(20))
    assert list(confirmed_pairs(counts, lambda a, b: 0.95)) == [("統一", "統合")]
    assert list(confirmed_pairs(counts, lambda a, b: 0.8)) == []
