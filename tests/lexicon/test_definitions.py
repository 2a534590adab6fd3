import pytest

from fv.lexicon.definitions import defining_verb, definition_facts, synonymous_phrase


@pytest.mark.parametrize(
    ("entry", "definition", "expected"),
    [
        ("夕食", "夕方の食事。", "is-a 食事"),
        ("節分", "冬の年中行事。", "is-a 年中行事"),
        ("土星", "惑星の一つ。", "is-a 惑星"),
        ("トビ", "タカの一種である。", "is-a タカ"),
        ("大老", "幕府の役職(臨時(非常置))のこと。", "is-a 役職"),
        ("アイス", "アイスクリームの略。", "synonym アイスクリーム"),
        ("書物", "本。", "synonym 本"),
        ("供給", "需要の対義語。", "antonym 需要"),
        ("古刹", "山にある古い寺の別名。", ""),
        ("乗り物", "車または船。", ""),
        ("五穀", "主な穀物の総称。", ""),
        ("秀忠", "家康の三男。", ""),
        ("都", "昔の京都。", ""),
    ],
)
def test_definition_facts(entry, definition, expected):
    found = [f"{fact.relation} {fact.other}" for fact in definition_facts(entry, definition)]
    assert found == ([expected] if expected else [])


def test_a_short_definition_is_a_synonymous_phrase():
    assert synonymous_phrase("一番近いところ。") == "一番近い"
    assert synonymous_phrase("駅から一番近いところ。") == ""
    assert synonymous_phrase("火を付けない") == ""


def test_the_last_verb_defines_a_verb():
    assert defining_verb("水で洗って掃除する") == "掃除"
    assert defining_verb("声に出して読む") == "読む"
    assert defining_verb("切る、または割る") == ""
    assert defining_verb("声に出して読まない") == ""
