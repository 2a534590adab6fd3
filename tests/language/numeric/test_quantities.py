import itertools

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from fv.language.numeric.dates import find_dates
from fv.language.numeric.quantities import Bound, find_quantities, relate
from fv.language.text import normalize
from fv.result import Verdict

Y, C, U = Verdict.SUPPORTED, Verdict.CONTRADICTED, Verdict.UNKNOWN


def only(text):
    (quantity,) = find_quantities(normalize(text))
    return quantity


@pytest.mark.parametrize(
    ("text", "number", "counter", "bound"),
    [
        ("100億歳だ", 10**10, "歳", Bound.EXACT),
        ("130億歳以上だ", 13 * 10**9, "歳", Bound.OVER),
        ("3億人を超えた", 3 * 10**8, "人", Bound.OVER),
        ("100万人をこえた", 10**6, "人", Bound.OVER),
        ("千人を超えない", 1000, "人", Bound.LESS),
        ("百名に満たない", 100, "人", Bound.LESS),
        ("3割5分", 35, "%", Bound.EXACT),
        ("1年6か月", 1.5, "年", Bound.EXACT),
        ("2km", 2000, "m", Bound.EXACT),
        ("51カ条からなる", 51, "条", Bound.EXACT),
        ("利益は△35億円だった", -35e8, "円", Bound.EXACT),
        ("▲2.5%", -2.5, "%", Bound.EXACT),
        ("前年比▲120人", -120, "人", Bound.EXACT),
        ("気温は−5℃", -5, "°C", Bound.EXACT),
        ("マイナス3度以下", -3, "度", Bound.LESS),
        ("▲3つの注意", 3, "個", Bound.EXACT),
        ("- 500円", 500, "円", Bound.EXACT),
        ("定員-30人", 30, "人", Bound.EXACT),
        ("KA-300は45Wだ", 45, "W", Bound.EXACT),
        ("第8条第2項の30日間", pytest.approx(30 / 365), "年", Bound.EXACT),
        ("10³m²", 1000, "m2", Bound.EXACT),
        ("3×10⁸ m", 3e8, "m", Bound.EXACT),
        ("1.5×10⁻³g", 0.0015, "g", Bound.EXACT),
        ("一二・五%", 12.5, "%", Bound.EXACT),
        ("〇・五キロ", 500, "キロ", Bound.EXACT),
        ("三、五〇〇円", 3500, "円", Bound.EXACT),
        ("1,200百万円", 12e8, "円", Bound.EXACT),
        ("0百万円", 0, "円", Bound.EXACT),
        ("350千円", 350_000, "円", Bound.EXACT),
        ("￥1,200", 1200, "円", Bound.EXACT),
        ("1887年の二度にわたって", 2, "度", Bound.EXACT),
        ("気温はー5℃", -5, "°C", Bound.EXACT),
        ("コピー5枚", 5, "枚", Bound.EXACT),
        ("100万 円", 1e6, "円", Bound.EXACT),
        ("300 dpi", 300, "dpi", Bound.EXACT),
        ("享年49", 49, "歳", Bound.EXACT),
        ("一匹もいない", 1, "匹", Bound.EXACT),
    ],
)
def test_reading(text, number, counter, bound):
    quantity = only(text)
    assert (quantity.number, quantity.counter, quantity.bound) == (number, counter, bound)


@pytest.mark.parametrize(
    "text",
    [
        "一条天皇",
        "四国と九州",
        "三河の一向一揆",
        "一部の武士",
        "十七条憲法",
        "五箇条の御誓文",
        "21カ条の要求",
        "三種の神器",
        "百年戦争",
        "後三年の役",
        "ルイ14世",
        "第一次世界大戦",
        "二・二六事件",
        "三国干渉",
        "五人組",
        "三十三間堂",
        "千利休と万葉集",
        "従五位下",
        "十分に",
        "五山の一つである",
        "1600年9月15日",
        "KA-300とCOVID-19とE1",
        "Windows 11の",
        "第8条第2項第3号",
        "民法709条1項",
        "第三条の二",
        "03-1234-5678",
        "単位:百万円",
        "四半期ごと",
        "酸素-二酸化炭素",
        "x^2と144^2",
    ],
)
def test_names_idioms_and_dates_are_no_quantities(text):
    assert find_quantities(text) == []


@pytest.mark.parametrize(
    ("text", "claim", "verdict"),
    [
        ("2万5000人", "二万五千名", Y),
        ("二度", "2回", Y),
        ("5割", "50%", Y),
        ("50%", "半分", Y),
        ("33%", "3分の1", Y),
        ("60%", "過半数", Y),
        ("50%", "過半数", C),
        ("12か月", "1年間", Y),
        ("4時間30分", "270分", Y),
        ("1500m", "1.5キロ", Y),
        ("100人", "130人以上", C),
        ("13人以上", "10人", C),
        ("3億人を超えた", "2億人以上", Y),
        ("2億人以上", "3億人以上", U),
        ("3人を超える", "4人以上", Y),
        ("10人", "10人未満", C),
        ("10日間", "10日以内", Y),
        ("2950人", "約3000人", Y),
        ("約3000人", "2950人", U),
        ("約100万石", "約50万石", C),
        ("264年間", "260年余り", Y),
        ("45人", "数十人", Y),
        ("450人", "数十人", C),
        ("2万5000人", "2〜3万人", Y),
        ("十余歳", "十代のころ", Y),
        ("第8代", "八代将軍", Y),
        ("初代", "第1代", Y),
        ("3代目", "第5代", C),
        ("5mg", "5g", C),
        ("5000mg", "5グラム", Y),
        ("500MB", "500GB", C),
        ("1024MB", "1GB", U),
        ("1.2kW", "1200ワット", Y),
        ("45W", "45V", U),
        ("20dB", "2B", U),
        ("2.5L", "2500ml", Y),
        ("5㎡", "5m²", Y),
        ("1km²", "100ha", Y),
        ("25℃", "25度", Y),
        ("-5℃", "0℃未満", Y),
        ("5℃", "-10〜-5℃", C),
        ("0℃", "-5〜10℃", Y),
        ("800m", "500m〜2km", Y),
        ("△35億円", "35億円", C),
        ("△35億円", "35億円の赤字", Y),
        ("5%減った", "▲5%", Y),
        ("△34億円", "約△35億円", Y),
        ("△105億円", "△100億円余り", Y),
        ("10⁶トン", "100万トン", Y),
        ("10⁶トン", "106トン", C),
        ("三・五％", "3.5％", Y),
        ("二、三十人", "20〜30人", Y),
        ("13人", "十二、三人", Y),
        ("5人", "2、3人", C),
        ("第3四半期", "第三四半期", Y),
        ("第3月曜日", "第2月曜", C),
        ("3回目", "3回", U),
        ("3人", "3回", U),
        ("一匹もいない", "二匹", C),
    ],
)
def test_relate(text, claim, verdict):
    assert relate(only(text), only(claim)) is verdict


PIECES = "0 1 9 12 31 100 1600 一 十 万 元 年 月 日 時 間 分 の 世紀 代 人 割 半 前 後 翌 同 頃 末 約 第 〜 から まで 以上 ( ) . , 、 。 明治 時代 △ - ^ × ・ 二 三 m 度 正午"  # noqa: E501


@settings(max_examples=400)
@given(st.lists(st.sampled_from(PIECES.split()), max_size=12).map("".join))
@example("0分の0")
@example("9999999日前")
def test_spans_are_ordered_and_never_both_a_date_and_a_quantity(text):
    found = sorted([*find_dates(text), *find_quantities(text)], key=lambda item: item.span)
    assert all(item.text == text[slice(*item.span)] != "" for item in found)
    assert all(one.span[1] <= other.span[0] for one, other in itertools.pairwise(found))
