import pytest

from fv.corpus import Document, Sentence
from fv.tasks.synthesis.events import find_events
from fv.tasks.synthesis.rewording import Draft


@pytest.mark.parametrize(
    ("sentences", "events"),
    [
        (["応永4年（1397年）4月、北山に金閣を建てた。"], ["足利義満は、1397年に北山に金閣を建てた。"]),
        (["1408年に北山で死去。"], ["足利義満は、1408年に北山で死去した。"]),
        (
            ["1394年、義満は太政大臣に任じられ、寺を建てた。"],
            ["足利義満は、1394年に太政大臣に任じられた。", "足利義満は、寺を建てた。"],
        ),
        (["大内義弘は堺で挙兵した。", "城を築いた。"], ["大内義弘は、堺で挙兵した。"]),
        (["皇位を狙ったという説がある。"], []),
        (["寺を建て、朝廷に寄進した。"], ["足利義満は、寺を建てた。"]),
        (["1378年、権大納言に任命。"], []),
        (["この寺を建てた。"], []),
        (["父が京都で死去した。"], []),
        (["明に使者を送ろうとした。"], []),
    ],
)
def test_events(sentences, events):
    document = Document("1", "足利義満", tuple(map(Sentence, ["足利 義満は将軍。", *sentences])))
    assert [Draft((event,)).text for event in find_events(document)] == events
