import pytest

from fv.language.names import NameKind, find_names


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("足利義満は京都に金閣を建てた。", ["足利義満", "京都"]),
        ("後醍醐天皇は吉野へ身を移した。", ["後醍醐", "吉野"]),
        ("マルコ=ポーロは『世界の記述』を残した。", ["マルコ=ポーロ", "世界の記述"]),
        ("薩摩・長州が手を結んだ。", ["薩摩", "長州"]),
        ("農民は年貢を納めた。", []),
    ],
)
def test_names(text, names):
    assert [name.text for name in find_names(text)] == names


def test_a_name_has_a_kind_parts_and_a_head():
    person, place = find_names("高杉晋作は長州藩に生まれた。")
    assert (person.kind, person.parts) == (NameKind.PERSON, ("高杉", "晋作"))
    assert (place.kind, place.head) == (NameKind.PLACE, "藩")
