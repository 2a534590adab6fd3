import pytest
from hypothesis import given
from hypothesis import strategies as st

from fv.language.numeric.dates import find_dates, relate
from fv.language.numeric.timeline import years
from fv.language.text import normalize
from fv.result import Verdict

Y, C, U = Verdict.SUPPORTED, Verdict.CONTRADICTED, Verdict.UNKNOWN


def only(text, context=""):
    (date,) = find_dates(normalize(text), context)
    return date


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("１８６７年", 1867, 1867),
        ("一八六七年", 1867, 1867),
        ("大化元年", 645, 645),
        ("慶応三年", 1867, 1867),
        ("安政5年", 1858, 1858),
        ("天保12年", 1841, 1841),
        ("文禄元年", 1592, 1592),
        ("正平7年", 1352, 1352),
        ("観応元年", 1350, 1350),
        ("天平勝宝4年", 752, 752),
        ("推古天皇12年", 604, 604),
        ("文化 (元号)8年", 1811, 1811),
        ("1811年（文化8年）", 1811, 1811),
        ("1185(文治元)年", 1185, 1185),
        ("1909年〈明治42年〉", 1909, 1909),
        ("寛永十二年(1635)", 1635, 1635),
        ("紀元前221年", -221, -221),
        ("前3世紀", -300, -201),
        ("前5〜4世紀", -500, -301),
        ("15世紀の後半", 1451, 1500),
        ("1880年代", 1880, 1889),
        ("明治20年代", 1887, 1896),
        ("1467〜77年", 1467, 1477),
        ("1894～1905年", 1894, 1905),
        ("1898〜02年", 1898, 1902),
        ("1467年から1477年まで", 1467, 1477),
        ("元禄年間", 1688, 1704),
        ("唐代", 618, 907),
    ],
)
def test_years(text, first, last):
    date = only(text)
    expected = years(first, last)
    assert date.text == normalize(text)
    assert (date.interval.low, date.interval.high) == (expected.low, expected.high)


@pytest.mark.parametrize(
    "text",
    [
        "1146年生まれ",
        "1853年来航した",
        "1333年後醍醐天皇は",
        "1600年で終わる",
        "在位1643年",
        "57年に",
        "光緒26年(1900年)",
    ],
)
def test_a_year_is_not_taken_for_a_length(text):
    assert only(text).interval.width == years(1, 1).width


@pytest.mark.parametrize(
    "text",
    [
        "264年間",
        "約300年",
        "300年の歴史",
        "1300年前",
        "創立100年",
        "約1世紀",
        "3世紀にわたる",
        "5日かけて",
        "週に4日",
        "百年戦争",
        "前九年の役",
        "二月革命",
        "四日市",
        "一時は",
        "13月",
        "1日3回",
        "第3月曜日",
        "第2日曜日",
        "10^3年",
        "江戸幕府",
        "化政文化",
        "説明代わり",
        "翌年",
    ],
)
def test_no_date(text):
    assert find_dates(text) == []


@pytest.mark.parametrize(
    ("text", "claim", "verdict"),
    [
        ("1467年", "15世紀後半", Y),
        ("1467年", "15世紀前半", C),
        ("15世紀", "1467年", U),
        ("1500年", "15世紀", Y),
        ("1598年", "16世紀末", Y),
        ("1570年", "16世紀末", U),
        ("1550年", "16世紀半ば", Y),
        ("1550年", "16世紀初め", C),
        ("743年", "奈良時代", Y),
        ("796年", "奈良時代", U),
        ("894年", "奈良時代", C),
        ("1185年", "鎌倉時代", Y),
        ("1185年", "平安時代末期", Y),
        ("1860年", "幕末", Y),
        ("元禄年間", "江戸時代", Y),
        ("1889年", "大正時代", C),
        ("450年", "南北朝時代", Y),
        ("1350年", "南北朝時代", Y),
        ("1405年", "宋代", C),
        ("1598年", "1600年頃", Y),
        ("1598年頃", "1600年", U),
        ("1550年頃", "1600年", C),
        ("1650年", "1600年以降", Y),
        ("1600年", "1600年より前", C),
        ("1600年", "1600年までに", Y),
        ("1650年以降", "1600年以前", C),
        ("1650年から", "1600年から", C),
        ("1467〜77年", "1467〜70年", C),
        ("1779〜1817年", "18世紀後半から19世紀前半まで", Y),
        ("1582年6月2日", "1582年6月", Y),
        ("1582年6月2日", "6月2日", Y),
        ("1582年6月2日", "7月", C),
        ("1582年", "6月", U),
        ("6月2日", "1582年6月2日", U),
        ("5月22〜24日", "5月", Y),
        ("午後3時", "15時", Y),
        ("18時", "午後6時", Y),
        ("18:30", "夕方6時半", Y),
        ("夜12時", "24時", Y),
        ("正午", "12時", Y),
        ("午前6時", "18時", C),
        ("6時", "午後6時", U),
        ("6時", "午後7時", C),
        ("10時から18時まで", "午前10時から午後6時まで", Y),
        ("午後1時から5時まで", "13:00〜17:00", Y),
        ("2020年2月", "2019年度", Y),
        ("2020年2月", "2020年度", C),
        ("2020年3月", "令和元年度末", Y),
        ("2019年5月", "2019年度下半期", C),
        ("2019年度", "2019年", U),
        ("2019年度2月", "2020年2月", Y),
        ("2021年3月", "2018〜2020年度", Y),
        ("H30", "2018年", Y),
        ("R5.4.1", "2023年4月1日", Y),
        ("2021/04/15", "令和3年4月16日", C),
        ("1588 年", "16世紀", Y),
        ("明治5年12月2日 (旧暦)(1872年12月31日)", "1872年12月31日", Y),
        ("慶応3年12月9日(1868年1月3日)", "1867年", Y),
        ("慶応3年12月9日(1868年1月3日)", "1868年", Y),
        ("慶応3年12月9日(1868年1月3日)", "1869年", C),
    ],
)
def test_relate(text, claim, verdict):
    assert relate(only(text), only(claim)) is verdict


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("1600年に勝ち、翌年", "1601年"),
        ("1600年に勝った。同年10月", "1600年10月"),
        ("1600年に勝った。その3年後", "1603年"),
        ("1600年9月に勝ち、11月", "1600年11月"),
        ("2020年2月に決め、翌年度", "2020年度"),
        ("2019年度に決め、翌年度", "2020年度"),
        ("1600年の前年", "1599年"),
        ("明治4年に始まり、同6年", "1873年"),
        ("1894年に始まり、95年に", "1895年"),
        ("1945年8月31日に着き、翌日", "1945年9月1日"),
    ],
)
def test_a_date_is_completed_from_an_earlier_one(text, meant):
    assert find_dates(text)[-1].interval == only(meant).interval


def test_the_context_completes_a_date():
    assert only("翌年に開いた。", "1602年に上洛した。").interval == years(1603, 1603)


def test_the_year_after_an_event_does_not_count_from_an_unrelated_date():
    assert [date.text for date in find_dates("1600年に生まれた。父が没した翌年に継いだ。")] == ["1600年"]


def test_last_year_does_not_count_from_an_earlier_date():
    assert find_dates("1600年に建ち、昨年4月に直した。")[-1].interval == only("4月").interval


@given(st.integers(101, 2100))
def test_a_year_lies_in_its_own_century_only(year):
    century = (year - 1) // 100 + 1
    verdicts = [
        relate(only(f"{year}年"), only(f"{number}世紀")) for number in range(century - 1, century + 2)
    ]
    assert verdicts == [C, Y, C]


@pytest.mark.parametrize(
    "text", ["定員(300)", "範囲(100〜200)", "手順(12)", "内線(5234)", "電話(03)1234", "f(1842)"]
)
def test_another_number_in_brackets_is_no_year(text):
    assert find_dates(normalize(text)) == []


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("エカチェリーナ2世（在位1762～96）は", 1762, 1796),
        ("ルイ14世(位1643～1715)は", 1643, 1715),
        ("武帝(在位前141～前87)は", -141, -87),
        ("秦が統一した(前221)。", -221, -221),
        ("三十年戦争(1618～48)で", 1618, 1648),
        ("南京条約(1842)を", 1842, 1842),
    ],
)
def test_years_in_brackets_need_no_counter(text, first, last):
    assert only(text).interval == years(first, last)


def test_a_reign_in_brackets_is_not_the_date_last_named():
    *_, date = find_dates("1661年に親政を始めたルイ14世(位1643~1715)は、翌年に")
    assert date.interval == years(1662, 1662)
