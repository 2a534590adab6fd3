import pytest

from fv.exams.dating import chance_before, date_event
from fv.result import Evidence, Result, Verdict


def dated(event, *evidence):
    found = tuple(one if isinstance(one, Evidence) else Evidence(one) for one in evidence)
    return date_event(Result(event, Verdict.UNKNOWN, 1.0, {}, found))


TWO_MOVES = "桓武天皇は784年に長岡京へ，ついで794（延暦13）年に平安京へ都を移した。"


@pytest.mark.parametrize(
    ("event", "evidence", "year"),
    [
        ("桓武天皇が長岡京に都を移した。", TWO_MOVES, "784年"),
        ("桓武天皇が平安京に都を移した。", TWO_MOVES, "794年"),
        ("平治の乱が起こった。", "保元の乱（1156年）と平治の乱（1159年）で武士は力を示した。", "1159年"),
        ("保元の乱が起こった。", "保元の乱（1156年）と平治の乱（1159年）で武士は力を示した。", "1156年"),
        ("後鳥羽上皇が兵をあげた。", "承久3年，後鳥羽上皇は兵をあげた。", "1221年"),
        ("カエサルが暗殺された。", "カエサルは紀元前44年に暗殺された。", "紀元前44年"),
        (
            "日米和親条約が結ばれた。",
            Evidence("翌年に日米和親条約を結んだ。", before=("1853年，ペリーが来航した。",)),
            "1854年",
        ),
        (
            "隠岐に流された。",
            Evidence("上皇は隠岐に流された。", before=("1221年，乱がおこった。",)),
            "1221年",
        ),
        ("隠岐に流された。", Evidence("上皇は隠岐に流された。", heading="承久の乱（1221年）"), "1221年"),
        ("1600年に関ヶ原の戦いが起こった。", "1615年に戦いが起こった。", "1600年"),
    ],
)
def test_the_date_is_that_of_the_events_own_clause(event, evidence, year):
    assert dated(event, evidence)[0].text == year


def test_a_sentence_on_something_else_gives_no_date():
    assert dated("ルターが贖宥状の販売を批判した。", "1492年，コロンブスは大西洋を横断した。") == ()


def test_a_life_counts_for_less_than_a_year():
    life, deed = "源頼朝（1147年～1199年）は侍所を設けた。", "1180年，源頼朝は侍所を設けた。"
    assert dated("源頼朝が侍所を設けた。", life, deed)[0].text == "1180年"


def test_order_within_a_year_and_without_a_date():
    first, second = (dated(f"1945年8月{day}日に原爆が投下された。") for day in (6, 9))
    assert (chance_before(first, second), chance_before(second, first), chance_before(first, ())) == (
        1,
        0,
        0.5,
    )
