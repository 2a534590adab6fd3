import pytest

from fv.language.analysis import analyse
from fv.language.triples import expanded_triples, find_triples


@pytest.mark.parametrize(
    ("text", "triple"),
    [
        ("マルコ・ポーロが元を訪れた。", ("マルコ・ポーロ", "が", "訪れる")),
        ("金閣は足利義満によって建てられた。", ("足利義満", "によって", "建てる")),
        ("義満は金閣を建てた。", ("義満", "が", "建てる")),
        ("金閣は義満が建てた。", ("金閣", "を", "建てる")),
        ("弟も走った。", ("弟", "が", "走る")),
        ("京都には寺がある。", ("京都", "に", "ある")),
        ("義満が建てた寺は美しい。", ("建てる", "を", "寺")),
        ("寺を建てた将軍が死んだ。", ("建てる", "が", "将軍")),
        ("雨が降ったので、川が増水した。", ("降る", "ので", "増水")),
    ],
)
def test_triples(text, triple):
    assert triple in [one.words for one in find_triples(analyse(text))]


@pytest.mark.parametrize(
    ("text", "added"),
    [
        ("義満が建てた寺は美しい。", ("寺", "を", "建てる")),
        ("犬と猫が走った。", ("猫", "と", "犬")),
        ("犬と猫と猿が走った。", ("犬", "が", "走る")),
        ("学者が遺跡で調査をした。", ("学者", "が", "調査")),
    ],
)
def test_each_expansion_rule(text, added):
    assert added not in [one.words for one in find_triples(analyse(text))]
    assert added in [one.words for one in expanded_triples(analyse(text))]
