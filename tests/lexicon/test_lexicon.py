from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fv.errors import InputError
from fv.lexicon import Fact, Lexicon, Relation, user

NOUNS = ["犬", "猫", "動物", "男性", "女性", "人", "寺", "寺院", "東大寺"]
WORDS = [*NOUNS, "上昇", "下落", "創設", "設立", "関わる", "携わる", "死ぬ", "没する"]
any_word = st.sampled_from(WORDS) | st.text(max_size=6)


@pytest.mark.parametrize(
    ("text", "claim", "relation"),
    [
        ("引越", "引っ越し", "same"),
        ("ヴェルサイユ", "ベルサイユ", "same"),
        ("マルコ＝ポーロ", "マルコ・ポーロ", "same"),
        ("セーター", "セータ", "same"),
        ("ツバメ", "燕", "same"),
        ("ビール", "ビル", "none"),
        ("創設", "設立", "synonym"),
        ("米国", "アメリカ", "synonym"),
        ("没する", "死ぬ", "synonym"),
        ("犬", "動物", "is-a"),
        ("動物", "犬", "none"),
        ("東大寺", "寺院", "is-a"),
        ("熟読", "読む", "is-a"),
        ("製糸工場", "工場", "is-a"),
        ("副将軍", "将軍", "none"),
        ("後白河天皇", "白河天皇", "none"),
        ("犬", "実体", "none"),
        ("停戦", "戦う", "none"),
        ("男性", "女性", "antonym"),
        ("就任", "辞任", "antonym"),
        ("非公開", "公開", "antonym"),
        ("左大臣", "右大臣", "antonym"),
        ("関わる", "携わる", "similar"),
        ("中止", "廃止", "similar"),
        ("統一", "統合", "similar"),
        ("中止", "開始", "none"),
        ("暗殺", "自殺", "none"),
        ("撤去", "設置", "none"),
        ("兼任", "辞任", "none"),
        ("足利義満", "足利義政", "none"),
        ("第一次世界大戦", "第二次世界大戦", "none"),
        ("皇子", "皇女", "none"),
        ("祖父", "父", "none"),
        ("寺", "神社", "none"),
        ("オーストリア", "オーストラリア", "none"),
    ],
)
def test_relate(lexicon, text, claim, relation):
    assert lexicon.relate(text, claim) == relation


@given(any_word, any_word)
def test_every_relation_but_is_a_holds_both_ways(lexicon, a, b):
    forth, back = lexicon.relate(a, b), lexicon.relate(b, a)
    assert forth == back or Relation.IS_A in (forth, back)
    assert (forth, back) != (Relation.IS_A, Relation.IS_A)
    assert 0 <= lexicon.wu_palmer(a, b) == lexicon.wu_palmer(b, a) <= 1
    assert 0 <= lexicon.verb_similarity(a, b) == lexicon.verb_similarity(b, a) <= 1


def test_the_lists_agree_with_relate(lexicon):
    assert "設立" in lexicon.synonyms("創設")
    assert "創設" not in lexicon.synonyms("創設")
    assert "動物" in lexicon.hypernyms("犬")
    assert "輸出" in lexicon.antonyms("輸入")
    assert "携わる" in lexicon.similar_verbs("関わる")
    assert {lexicon.relate("犬", word) for word in lexicon.hypernyms("犬")} == {Relation.IS_A}


def test_siblings(lexicon):
    assert lexicon.are_siblings("犬", "猫")
    assert lexicon.are_siblings("鎌倉幕府", "室町幕府")
    assert not lexicon.are_siblings("犬", "動物")
    assert not lexicon.are_siblings("犬", "机")
    assert not lexicon.are_siblings("創設", "設立")


def test_wu_palmer_falls_with_distance(lexicon):
    scores = [lexicon.wu_palmer("犬", other) for other in ("犬", "猫", "鯛", "机", "ぬぬぬ")]
    assert scores == sorted(set(scores), reverse=True)
    assert (scores[0], scores[-1]) == (1, 0)


def test_antonyms_never_match_as_similar_verbs(lexicon):
    opposed = lexicon.with_facts([Fact("antonym", "関わる", "携わる")])
    assert lexicon.verb_similarity("関わる", "携わる") >= 0.2
    assert opposed.verb_similarity("関わる", "携わる") == 0
    assert opposed.without("syngraph").relate("関わる", "携わる") is Relation.NONE


def test_learned_facts_do_not_chain_or_leak(lexicon):
    facts = [
        Fact("synonym", "甲太郎", "乙太郎"),
        Fact("synonym", "乙太郎", "丙次郎"),
        Fact("is-a", "ポチ丸", "燕"),
    ]
    taught = lexicon.with_facts(facts[:1]).with_facts(facts[1:])
    assert taught.synonyms("乙太郎") == {"甲太郎", "丙次郎"}
    assert taught.relate("甲太郎", "丙次郎") is Relation.NONE
    assert taught.relate("ポチ丸", "ツバメ") is Relation.IS_A
    assert taught.relate("燕", "ポチ丸") is Relation.NONE
    assert "ポチ丸" in taught
    assert "ポチ丸" not in lexicon


def test_a_corpus_cannot_make_antonyms_synonyms(lexicon):
    assert lexicon.with_facts([Fact("synonym", "就任", "辞任")]).relate("就任", "辞任") is Relation.ANTONYM


def test_the_users_entries_win_and_change_the_signature(lexicon, tmp_path):
    entries = [
        Fact("none", "創設", "設立"),
        Fact("none", "関わる", "携わる"),
        Fact("is-a", "米国", "アメリカ"),
    ]
    user.add_entries(tmp_path, entries)
    own = Lexicon.open(tmp_path)
    assert own.relate("設立", "創設") is own.relate("関わる", "携わる") is Relation.NONE
    assert (own.relate("米国", "アメリカ"), own.relate("アメリカ", "米国")) == (Relation.IS_A, Relation.NONE)
    assert "設立" not in own.synonyms("創設")
    assert own.signature != lexicon.signature == Lexicon.open().signature


def test_ablations(lexicon):
    plain = lexicon.without("syngraph")
    assert [plain.relate(*pair) for pair in [("犬", "動物"), ("米国", "アメリカ"), ("男性", "女性")]] == [
        "none"
    ] * 3
    assert plain.relate("引越", "引っ越し") is Relation.SAME
    assert not plain.synonyms("創設")
    assert plain.wu_palmer("犬", "猫") == 0
    assert plain.relate("関わる", "携わる") is Relation.SIMILAR
    assert lexicon.without("similarity").relate("関わる", "携わる") is Relation.NONE
    with pytest.raises(InputError, match="syngraph, similarity"):
        lexicon.without("wordnet")


def test_threads_share_a_lexicon(lexicon):
    pairs = [(a, b) for a in WORDS for b in WORDS]
    fresh = Lexicon.open()
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda pair: fresh.relate(*pair), pairs)) == [lexicon.relate(*p) for p in pairs]
